#include "workbook/lookups.hpp"

#include "number/work.hpp"
#include "workbook/compiler.hpp"

namespace sagui::workbook {

/// A numeral in quotes hashes as its number, since a criterion takes it for that.
std::optional<std::size_t> Lookups::hash_of(const Scalar& value) const {
  const Scalars::Text* const words = compiler_.scalars.constant_text(value);
  if (words != nullptr && !words->number) return value.only_text;
  const Real& number = compiler_.nodes.own(value.value).value;
  if (!compiler_.scalars.is_constant(value) || number.rational() == nullptr) return std::nullopt;
  return number::hash_of(number);
}

std::shared_ptr<Lookups::Listing> Lookups::listing_of(const Range& range) {
  constexpr std::size_t max_listed = 4'000'000;
  if (const auto known = listings_.find(range); known != listings_.end()) return known->second;
  auto listing = std::make_shared<Listing>();
  compiler_.for_each_in(range, [&](Address cell, const Scalar& value) {
    const auto index = static_cast<std::uint32_t>(listing->items.size());
    const std::optional<std::size_t> hash = hash_of(value);
    hash ? listing->by_hash.push_back({*hash, index}) : listing->unhashed.push_back(index);
    listing->items.push_back({cell.row - range.first.row, cell.column - range.first.column, value});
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
  const std::optional<std::size_t> hash = key != nullptr ? hash_of(*key) : std::nullopt;
  if (!hash || (words != nullptr && words->has_wildcards())) {
    number::work::spend(listing->items.size());
    return listing->items;
  }
  std::vector<std::uint32_t> indices = listing->unhashed;
  for (const auto& hit :
       std::ranges::equal_range(listing->by_hash, *hash, {}, &std::pair<std::size_t, std::uint32_t>::first))
    indices.push_back(hit.second);
  number::work::spend(10 * indices.size());
  std::ranges::sort(indices);
  std::vector<Item> alike(indices.size());
  std::ranges::transform(indices, alike.begin(), [&](std::uint32_t index) { return listing->items[index]; });
  return alike;
}

Scalar Lookups::not_found() { return compiler_.scalars.error("the lookup does not find its key"); }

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

Scalar Lookups::search(std::span<const Item> items, const Item* best, const Scalar& key, int order,
                       const Getter& get) {
  if (items.empty()) return best != nullptr ? get(best->row + best->column) : not_found();
  const std::size_t middle = (items.size() - 1) / 2;
  return compiler_.scalars.choose(
      compiler_.scalars.compare(order > 0 ? Op::at_most : Op::at_least, items[middle].value, key),
      [&] { return search(items.subspan(middle + 1), &items[middle], key, order, get); },
      [&] { return search(items.first(middle), best, key, order, get); });
}

Scalar Lookups::find(const Scalar& key, const Range& keys, int order, const Getter& get) {
  Scalars& scalars = compiler_.scalars;
  Scalar found = not_found();
  if (keys.rows > 1 && keys.columns > 1) return found;
  if (order == 0) {
    std::vector<std::pair<NodeId, std::uint32_t>> tests;
    for (const Item& item : candidates(keys, &key)) {
      const NodeId test = scalars.matches(Op::equal, item.value, key);
      if (compiler_.nodes.truth(test) != false) tests.emplace_back(test, item.row + item.column);
      if (compiler_.nodes.truth(test) == true) break;
    }
    for (auto test = tests.rbegin(); test != tests.rend(); ++test)
      found = scalars.choose(test->first, get(test->second), found);
  } else {
    const std::shared_ptr<Listing> listing = listing_of(keys);
    const Scalar filled = scalars.filled(key);
    for (const Scalar::Type type : {Scalar::number, Scalar::text, Scalar::boolean}) {
      found = scalars.choose(
          scalars.is(filled, type),
          [&] { return search(sorted(*listing, type, order), nullptr, filled, order, get); },
          [&] { return found; });
    }
  }
  return scalars.choose(scalars.has_value(key), found, scalars.number(scalars.value_or_zero(key)));
}

Scalar Lookups::pick(NodeId position, std::uint32_t count, std::uint32_t filled, const Getter& get) {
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
