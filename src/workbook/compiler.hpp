// Turns the cells that one question needs into nodes: compiler.cpp has the cells, and expressions.cpp their
// formulas. A choice that the question cannot change is made here, so a branch that is not taken is never
// read.
#pragma once

#include <map>

#include "workbook/aggregates.hpp"
#include "workbook/criteria.hpp"
#include "workbook/dependence.hpp"
#include "workbook/entries.hpp"
#include "workbook/lookups.hpp"

namespace sagui::workbook {

/// An array that a formula computes is a range too, on a sheet past the book's.
using Value = std::variant<Scalar, Range>;

/// Or a LimitError.
Range within_the_limit(const Range& range);

class Compiler {
 public:
  /// A cell that the question sets or solves for. Unless it is a text, its node is a leaf for that to
  /// replace.
  struct Change {
    enum class Kind { input, number, truth, formula, text };

    Address cell;
    Kind kind = Kind::input;
    std::string text = {};
  };

  Compiler(const Book& book, const std::string& file, Nodes& its_nodes, Entries& entries,
           const std::vector<Change>& changes, bool truncates);

  /// Compiles it, with all that it needs.
  Scalar compile(Address cell);

  /// Cells whose saved values stand in for their formulas, with what Sagui cannot compute in each.
  std::vector<std::pair<Address, std::string>> kept;
  bool has_unchecked_cells = false;
  bool has_refusals = false;

  // The rest is for functions. Each may throw Uncomputable.
  Value evaluate(const Expression& expression);
  /// Of a range: inside an array, the element whose turn it is; otherwise the cell in line with this one.
  Scalar scalar(const Value& value);
  Scalar scalar(const Expression& expression);
  NodeId number(const Expression& expression) { return scalars.as_number(scalar(expression)); }
  NodeId test(const Expression& expression) { return scalars.as_test(scalar(expression)); }
  /// For a function that takes ranges. With `as_array`, or in an array formula, `A1:A9*2` is one.
  Value argument(const Expression& expression, bool as_array = false);
  Range table(const Expression& expression, bool as_array = false);
  /// One of the results of a choice that varies.
  Scalar branch(const Value& value);
  /// Whether what is being compiled stands where a function takes a range.
  [[nodiscard]] bool wants_a_range() const { return place_.wants_a_range; }
  /// Where scalar() would take its value from, for ROW.
  Address element_of(const Range& range);

  Scalar at(Address cell);
  /// Those that are not blank, column by column.
  void for_each_in(const Range& range, const std::function<void(Address, const Scalar&)>& visit);
  /// Without the rows and columns at its ends that are only blank. It may have none left.
  [[nodiscard]] Range filled_part(const Range& range) const;

  [[nodiscard]] Address here() const { return place_.cell; }
  [[nodiscard]] bool is_array(const Range& range) const { return range.first.sheet >= book_.sheets.size(); }
  /// While so, values are stand-ins, and must not be kept: see compile().
  [[nodiscard]] bool is_postponed() const { return is_postponed_; }
  /// Nor must a value be kept if this rose while it was made: a cell that was still open was refused in it.
  [[nodiscard]] std::size_t cycles_met() const { return cycles_met_; }

  Nodes& nodes;
  Scalars scalars{nodes};
  Aggregates aggregates{*this};
  Lookups lookups{*this};
  ConditionalSums conditional_sums{*this};

 private:
  /// An array's shape grows with each range that its formula meets.
  struct Element {
    std::uint32_t row = 0;
    std::uint32_t column = 0;
    std::uint32_t rows = 1;
    std::uint32_t columns = 1;
  };
  struct Place {
    Address cell;
    Address origin;  ///< Where the formula was written.
    std::uint32_t entry = 0;
    int depth = 0;
    int floor = 0;  ///< The depth at which postponed cells are tried again.
    bool is_in_array_formula = false;
    bool wants_a_range = false;
    Element* element = nullptr;
  };
  struct Array {
    std::uint32_t columns;
    std::vector<Scalar> elements;
  };

  Scalar value_of(Address address, const Cell* cell);
  void finish_all_but(std::size_t count);
  void attempt(std::uint32_t entry);
  Scalar changed_value(const Change& change, const Cell* cell);
  Scalar saved_value(const Cell* cell);
  Scalar computed_value(const Cell& cell);
  Scalar stand_in_for(const Cell& cell, const std::string& uncomputable);
  Scalar cycle_through(std::uint32_t entry);
  void check(const Cell& cell, const Scalar& computed);

  Value evaluate_parts(const Expression& expression);
  Value defined_name(const Expression& name);
  Scalar operations(const Expression& list);
  Scalar concatenation(const Expression& list);
  Value array_of(const Expression& expression);
  Range keep(Array array);

  const Book& book_;
  const std::string& file_;
  Entries& entries_;
  bool truncates_;
  std::size_t change_count_;
  Dependence dependence_;
  std::vector<Address> changed_blanks_;
  Place place_;
  std::vector<std::uint32_t> open_;  // entries, each needed by the one before
  bool is_postponed_ = false;
  std::size_t cycles_met_ = 0;
  std::optional<Scalar> stand_in_;
  std::vector<Array> arrays_;
  std::uint64_t element_count_ = 0;
  std::unordered_map<const void*, Expression> parsed_;  // shared formulas and defined names
  std::unordered_map<std::uint32_t, Range> array_formulas_;
};

}  // namespace sagui::workbook
