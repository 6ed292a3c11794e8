// Finding a key in a range, and a range's cell by its position. Where the key or the position varies, the
// result is a tree of choices, which the solver takes as a function in pieces.
#pragma once

#include <map>

#include "workbook/scalars.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {

class Compiler;

class Lookups {
 public:
  struct Item {
    std::uint32_t row;  ///< These two are counted from the range's first cell.
    std::uint32_t column;
    Scalar value;
  };

  explicit Lookups(Compiler& compiler) : compiler_{compiler} {}

  using Getter = std::function<Scalar(std::uint32_t index)>;

  /// `get(index)` of a cell in one row or column. With `order` 0, that is the first that equals the key. With
  /// 1, in ascending cells, it is the last that is at most the key; -1 is the reverse.
  Scalar find(const Scalar& key, const Range& keys, int order, const Getter& get);

  /// `get(index)` for the whole part of the position, which is counted from 1 up to `count`. From `filled`
  /// on, it is not asked, and the result is a blank.
  Scalar pick(NodeId position, std::uint32_t count, std::uint32_t filled, const Getter& get);
  Scalar cell_at(const Range& range, NodeId row, NodeId column);

  /// The cells that are not blank.
  std::vector<Item> items_of(const Range& range);
  /// Returns whether to go on.
  using Visitor = std::function<bool(const Item&)>;
  /// Visits the cells that are not blank, column by column. With a key, some that cannot equal it are left
  /// out.
  void for_each_candidate(const Range& range, const Scalar* key, const Visitor& visit);
  /// The texts that are numbers only in some countries, such as `1,5`.
  void for_each_local_numeral(const Range& range, const Visitor& visit);

 private:
  /// The keys of one type.
  struct Sorted {
    std::vector<Item> items;
    bool always_count = true;  ///< Or some may be errors, or of another type, which a search passes over.
  };
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Bucket {
    std::uint32_t hash = 0;
    std::uint32_t first = none;
  };
  /// A range is read once, however many formulas look into it.
  struct Listing {
    /// The one that has that hash, or else the free one where it belongs.
    Bucket& bucket_of(std::uint32_t hash);

    std::vector<Item> items;
    std::vector<Bucket> buckets;
    std::uint32_t first_unhashed = none;  // of those that vary, or are irrational
    std::vector<std::uint32_t> local_numerals;
    std::vector<std::uint32_t> next;  // for each item, the next that has its hash or, like it, none
    std::map<std::pair<Scalar::Type, Op>, Sorted> sorted;  // by type and order, once checked
  };

  std::shared_ptr<Listing> listing_of(const Range& range);
  [[nodiscard]] std::optional<std::uint32_t> hash_of(const Scalar& value) const;
  const Sorted& sorted(Listing& listing, Scalar::Type type, Op order);
  Scalar first_match(const std::function<void(const Visitor&)>& for_each, Op op, const Scalar& key,
                     const Getter& get);
  Scalar search(std::span<const Item> items, const Item* best, const Scalar& key, Op order,
                const Getter& get);
  Scalar not_found();

  Compiler& compiler_;
  std::map<Range, std::shared_ptr<Listing>> listings_;
  std::size_t listed_ = 0;
};

}  // namespace sagui::workbook
