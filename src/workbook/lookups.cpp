#include "workbook/lookups.hpp"

#include "number/work.hpp"
#include "workbook/compiler.hpp"

namespace sagui::workbook {

/// A numeral in quotes hashes as its number, since a criterion takes it for that.
std::size_t Lookups::hash_of(const Scalar& constant) const {
  const Scalars::Text* const words = compiler_.scalars.constant_text(constant);
  if (words != nullptr && !words->number) return constant.only_text;
  const Real& value = compiler_.nodes.own(constant.value).value;
  return value.rational() != nullptr ? number::hash_of(value) : 0;
}

std::shared_ptr<Lookups::Listing> Lookups::listing_of(const Range& range) {
  constexpr std::size_t max_listed = 4'000'000;
  if (const auto known = listings_.find(range); known != listings_.end()) return known->second;
  auto listing = std::make_shared<Listing>();
  compiler_.for_each_in(range, [&](Address cell, const Scalar& value) {
    listing->by_hash.emplace_back(hash_of(value), listing->items.size());
    listing->items.push_back({cell.row - range.first.row, cell.column - range.first.column, value});
    listing->is_constant = listing->is_constant && compiler_.scalars.is_constant(value) &&
                           compiler_.nodes.own(value.value).value.rational() != nullptr;
  });
  number::work::spend(50 * listing->items.size());
  std::ranges::sort(listing->by_hash);
  listed_ += listing->items.size() + 10;
  if (listed_ > max_listed) {
    listings_.clear();
    listed_ = 0;
  }
  if (!compiler_.is_postponed()) listings_.emplace(range, listing);
  return listing;
}

std::vector<Lookups::Item> Lookups::candidates(const Range& range, const Scalar* key) {
  const std::shared_ptr<Listing> listing = listing_of(range);
  const Scalars::Text* const words = key != nullptr ? compiler_.scalars.constant_text(*key) : nullptr;
  if (key == nullptr || !listing->is_constant || !compiler_.scalars.is_constant(*key) ||
      compiler_.nodes.own(key->value).value.rational() == nullptr ||
      (words != nullptr && words->lower.find_first_of("*?~") != std::string::npos)) {
    number::work::spend(listing->items.size());
    return listing->items;
  }
  std::vector<Item> alike;
  for (const auto& [hash, index] : std::ranges::equal_range(listing->by_hash, hash_of(*key), {},
                                                            &std::pair<std::size_t, std::uint32_t>::first))
    alike.push_back(listing->items[index]);
  number::work::spend(alike.size());
  return alike;
}

Scalar Lookups::position_at(const Item* item) {
  return item != nullptr ? compiler_.scalars.number(compiler_.nodes.integer(item->row + item->column + 1))
                         : compiler_.scalars.error("the lookup does not find its key");
}

const std::vector<Lookups::Item>& Lookups::sorted(Listing& listing, Scalar::Type type, int order) {
  if (const auto known = listing.sorted.find({type, order}); known != listing.sorted.end())
    return known->second;
  Scalars& scalars = compiler_.scalars;
  std::vector<Item> items;
  for (const Item& item : listing.items) {
    if (!item.value.may_be(type) || compiler_.nodes.truth(scalars.has_value(item.value)) == false) continue;
    if (compiler_.nodes.truth(scalars.is(item.value, type)) != true)
      throw Uncomputable{"a lookup among keys whose types vary"};
    const NodeId is_in_order = scalars.compare(order > 0 ? Op::at_most : Op::at_least,
                                               items.empty() ? item.value : items.back().value, item.value);
    // What Excel finds among such keys is an accident of its search.
    if (const Nodes::Own& own = compiler_.nodes.own(is_in_order);
        own.state == Nodes::Own::known && own.value == 0)
      throw Uncomputable{"an approximate lookup among keys that are not sorted"};
    items.push_back(item);
  }
  return listing.sorted[{type, order}] = std::move(items);
}

Scalar Lookups::search(std::span<const Item> items, const Item* best, const Scalar& key, int order) {
  if (items.empty()) return position_at(best);
  const std::size_t middle = (items.size() - 1) / 2;
  return compiler_.scalars.choose(
      compiler_.scalars.compare(order > 0 ? Op::at_most : Op::at_least, items[middle].value, key),
      [&] { return search(items.subspan(middle + 1), &items[middle], key, order); },
      [&] { return search(items.first(middle), best, key, order); });
}

NodeId Lookups::position_of(const Scalar& key, const Range& keys, int order) {
  Nodes& nodes = compiler_.nodes;
  Scalars& scalars = compiler_.scalars;
  Scalar position = position_at(nullptr);
  if (keys.rows > 1 && keys.columns > 1) return position.value;
  if (order == 0) {
    std::vector<std::pair<NodeId, Item>> tests;
    for (const Item& item : candidates(keys, &key)) {
      tests.emplace_back(scalars.matches(Op::equal, item.value, key), item);
      if (nodes.truth(tests.back().first) == true) break;
    }
    for (auto test = tests.rbegin(); test != tests.rend(); ++test)
      position = scalars.choose(test->first, position_at(&test->second), position);
  } else {
    const std::shared_ptr<Listing> listing = listing_of(keys);
    const Scalar filled = scalars.filled(key);
    for (const Scalar::Type type : {Scalar::number, Scalar::text, Scalar::boolean}) {
      position = scalars.choose(
          scalars.is(filled, type),
          [&] { return search(sorted(*listing, type, order), nullptr, filled, order); },
          [&] { return position; });
    }
  }
  return nodes.after(scalars.value_or_zero(key), position.value);
}

Scalar Lookups::pick(NodeId position, std::uint32_t count, std::uint32_t filled,
                     const std::function<Scalar(std::uint32_t)>& get) {
  Nodes& nodes = compiler_.nodes;
  Scalars& scalars = compiler_.scalars;
  // The stretches of positions: 0 is before the first, and `last` is past the end.
  const std::uint32_t last = filled < count ? filled + 2 : count + 1;
  const std::function<Scalar(std::uint32_t, std::uint32_t)> among = [&](std::uint32_t low,
                                                                        std::uint32_t high) {
    if (low == high) {
      return low == 0 || low == last ? scalars.error("a position is outside its range or list")
             : low > filled          ? scalars.blank()
                                     : get(low - 1);
    }
    const std::uint32_t middle = (low + high + 1) / 2;
    return scalars.choose(
        nodes.fold(Op::at_least, position, nodes.integer(middle == last ? count + 1 : middle)),
        [&] { return among(middle, high); }, [&] { return among(low, middle - 1); });
  };
  return among(0, last);
}

Scalar Lookups::cell_at(const Range& range, NodeId row, NodeId column) {
  const Range filled = compiler_.filled_part(range);
  return pick(row, range.rows, filled.rows, [&](std::uint32_t down) {
    return pick(column, range.columns, filled.columns,
                [&](std::uint32_t across) { return compiler_.at(range.at(down, across)); });
  });
}

}  // namespace sagui::workbook
