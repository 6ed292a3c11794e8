// Whether a cell that Sagui cannot compute may keep its saved value. It follows references and computes
// nothing.
#pragma once

#include <set>

#include "workbook/syntax.hpp"

namespace sagui::workbook {

class Dependence {
 public:
  /// `changed` are the cells that the question sets or solves for.
  Dependence(const Book& book, std::vector<Address> changed) : book_{book}, changed_{std::move(changed)} {}

  /// Why the formula may depend on one of them. Empty if it certainly does not.
  std::string doubt_about(Address cell);

 private:
  // These throw Uncomputable, with the doubt.
  void follow(Address cell);
  void follow(const Expression& expression, Address origin, Address cell, int depth);
  void follow(const Range& range);
  void check_call(const Expression& call, Address origin, Address cell) const;

  const Book& book_;
  std::vector<Address> changed_;
  std::vector<bool> is_seen_;  // by cell; between searches, those that are certain
  std::set<Range> seen_ranges_;
  std::unordered_map<std::uint32_t, std::string> doubts_;
  // Of the search that is under way:
  std::vector<Address> queue_;
  std::vector<Range> new_ranges_;
};

}  // namespace sagui::workbook
