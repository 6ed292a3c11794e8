#include "workbook/lookups.hpp"

#include "number/work.hpp"
#include "workbook/compiler.hpp"

namespace sagui::workbook {
namespace {

/// Fibonacci hashing, since keys often go up in even steps.
std::uint32_t mixed(std::uint64_t hash) {
  return static_cast<std::uint32_t>(hash * 0x9E37'79B9'7F4A'7C15 >> 32);
}

}  // namespace

/// A numeral in quotes hashes as its number, since a criterion takes it for that.
std::optional<std::uint32_t> Lookups::hash_of(const Scalar& value) const {
  const Scalars::Text* const words = compiler_.scalars.constant_text(value);
  if (words != nullptr && !words->number) return mixed(value.only_text);
  const Real& number = compiler_.nodes.own(value.value).value;
  if (!compiler_.scalars.is_constant(value) || number.rational() == nullptr) return std::nullopt;
  return mixed(number::hash_of(number));
}

Lookups::Bucket& Lookups::Listing::bucket_of(std::uint32_t hash) {
  std::size_t place = hash * std::uint64_t{buckets.size()} >> 32;
  for (; buckets[place].first != none && buckets[place].hash != hash; place = (place + 1) % buckets.size())
    number::work::spend(2);
  buckets[place].hash = hash;
  return buckets[place];
}

std::shared_ptr<Lookups::Listing> Lookups::listing_of(const Range& range) {
  constexpr std::size_t max_listed = 4'000'000;
  if (const auto known = listings_.find(range); known != listings_.end()) return known->second;
  auto listing = std::make_shared<Listing>();
  const std::size_t cycles = compiler_.cycles_met();
  compiler_.for_each_in(range, [&](Address cell, const Scalar& value) {
    listing->items.push_back({cell.row - range.first.row, cell.column - range.first.column, value});
  });
  number::work::spend(50 * listing->items.size());
  listing->buckets.resize(2 * listing->items.size() + 1);
  listing->next.resize(listing->items.size());
  for (auto index = static_cast<std::uint32_t>(listing->items.size()); index-- > 0;) {
    const std::optional<std::uint32_t> hash = hash_of(listing->items[index].value);
    listing->next[index] =
        std::exchange(hash ? listing->bucket_of(*hash).first : listing->first_unhashed, index);
    const Scalars::Text* const words = compiler_.scalars.constant_text(listing->items[index].value);
    if (words != nullptr && words->may_be_a_number) listing->local_numerals.push_back(index);
  }
  listed_ += listing->items.size() + 10;
  if (listed_ > max_listed) {
    listings_.clear();
    listed_ = 0;
  }
  if (!compiler_.is_postponed() && compiler_.cycles_met() == cycles) listings_.emplace(range, listing);
  return listing;
}

std::vector<Lookups::Item> Lookups::items_of(const Range& range) {
  const std::shared_ptr<Listing> listing = listing_of(range);
  number::work::spend(listing->items.size());
  return listing->items;
}

void Lookups::for_each_candidate(const Range& range, const Scalar* key, const Visitor& visit) {
  const std::shared_ptr<Listing> listing = listing_of(range);
  const Scalars::Text* const words = key != nullptr ? compiler_.scalars.constant_text(*key) : nullptr;
  const std::optional<std::uint32_t> hash = key != nullptr ? hash_of(*key) : std::nullopt;
  if (!hash || (words != nullptr && words->has_wildcards())) {
    for (const Item& item : listing->items) {
      if (!visit(item)) break;
    }
    return;
  }
  std::uint32_t hashed = listing->bucket_of(*hash).first;
  std::uint32_t unhashed = listing->first_unhashed;
  while (hashed != none || unhashed != none) {
    std::uint32_t& earlier = hashed < unhashed ? hashed : unhashed;
    if (!visit(listing->items[std::exchange(earlier, listing->next[earlier])])) return;
  }
}

void Lookups::for_each_local_numeral(const Range& range, const Visitor& visit) {
  const std::shared_ptr<Listing> listing = listing_of(range);
  for (const std::uint32_t index : listing->local_numerals) {
    if (!visit(listing->items[index])) return;
  }
}

Scalar Lookups::not_found() { return compiler_.scalars.error("the lookup does not find its key"); }

const Lookups::Sorted& Lookups::sorted(Listing& listing, Scalar::Type type, Op order) {
  if (const auto known = listing.sorted.find({type, order}); known != listing.sorted.end())
    return known->second;
  Nodes& nodes = compiler_.nodes;
  Scalars& scalars = compiler_.scalars;
  Sorted keys;
  const Item* last = nullptr;  // of those that count at the workbook's own inputs
  for (const Item& item : listing.items) {
    const NodeId has_value = scalars.has_value(item.value);
    const NodeId counts = nodes.both(has_value, scalars.is(item.value, type));
    if (!item.value.may_be(type) || nodes.truth(counts) == false) continue;
    keys.items.push_back(item);
    keys.always_count = keys.always_count && nodes.truth(counts) == true;
    if (nodes.own(counts).value == 0) continue;
    // What Excel finds among such keys is an accident of its search.
    if (last != nullptr && nodes.own(scalars.compare(order, last->value, item.value)).value == 0)
      throw Uncomputable{"an approximate lookup among keys that are not sorted"};
    last = &item;
  }
  return listing.sorted[{type, order}] = std::move(keys);
}

Scalar Lookups::first_match(const std::function<void(const Visitor&)>& for_each, Op op, const Scalar& key,
                            const Getter& get) {
  std::vector<std::pair<NodeId, std::uint32_t>> tests;
  for_each([&](const Item& item) {
    const NodeId test = compiler_.scalars.matches(op, item.value, key);
    if (compiler_.nodes.truth(test) != false) tests.emplace_back(test, item.row + item.column);
    return compiler_.nodes.truth(test) != true;
  });
  Scalar found = not_found();
  for (auto test = tests.rbegin(); test != tests.rend(); ++test)
    found = compiler_.scalars.choose(test->first, get(test->second), found);
  return found;
}

Scalar Lookups::search(std::span<const Item> items, const Item* best, const Scalar& key, Op order,
                       const Getter& get) {
  if (items.empty()) return best != nullptr ? get(best->row + best->column) : not_found();
  const std::size_t middle = (items.size() - 1) / 2;
  return compiler_.scalars.choose(
      compiler_.scalars.compare(order, items[middle].value, key),
      [&] { return search(items.subspan(middle + 1), &items[middle], key, order, get); },
      [&] { return search(items.first(middle), best, key, order, get); });
}

Scalar Lookups::find(const Scalar& key, const Range& keys, int order, const Getter& get) {
  Scalars& scalars = compiler_.scalars;
  Scalar found = not_found();
  if (keys.rows > 1 && keys.columns > 1) return found;
  if (order == 0) {
    found = first_match([&](const Visitor& visit) { for_each_candidate(keys, &key, visit); }, Op::equal, key,
                        get);
  } else {
    const std::shared_ptr<Listing> listing = listing_of(keys);
    const Scalar filled = scalars.filled(key);
    const Op op = order > 0 ? Op::at_most : Op::at_least;
    for (const Scalar::Type type : {Scalar::number, Scalar::text, Scalar::boolean}) {
      const auto among_its_type = [&] {
        const Sorted& alike = sorted(*listing, type, op);
        const auto backwards = [&alike](const Visitor& visit) {
          for (auto item = alike.items.rbegin(); item != alike.items.rend() && visit(*item);) ++item;
        };
        return alike.always_count ? search(alike.items, nullptr, filled, op, get)
                                  : first_match(backwards, op, filled, get);
      };
      found = scalars.choose(scalars.is(filled, type), among_its_type, [&] { return found; });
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
