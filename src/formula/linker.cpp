#include "formula/linker.hpp"

#include "machine/background_task.hpp"
#include "machine/pipeline.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

constexpr std::size_t memory_lag = 64;

}  // namespace

[[gnu::noinline]] NodeId Linker::find(Key key, NameTable::Hash hash, Offset name) const {
  return graph_.defined_.find(hash, [&](NodeId id) {
    return keys_[id] == key && (!is_hashed(key) || same_name(graph_.text_of(id), graph_.source_.at(name)));
  });
}

void Linker::require_new(NodeId node, NameTable::Hash hash) const {
  const NodeId earlier = find(keys_[node], hash, graph_[node].offset);
  if (earlier == no_node) return;
  const Source& source = graph_.source_;
  throw NameError{source.locate(graph_[node].offset),
                  text::format("{} is defined twice: here and at {}", text::quoted(graph_.name(node)),
                               source.locate(graph_[earlier].offset).label()),
                  "remove or rename one of the two", ErrorCode::defined_twice};
}

template <std::size_t lag>
void Linker::enter_with_lag(NodeId first) {
  const NameTable table = graph_.defined_;
  const Key* const keys = keys_.data() + first;
  machine::Ring<NameTable::Hash, lag> hashes;
  const auto hash = [&](std::size_t index) {
    hashes[index] = table.hash(keys[index]);
    machine::prefetch_for<lag>(hashes[index].bucket);
  };
  const auto insert = [&](std::size_t index) {
    if (keys[index] == 0) return;
    const auto node = static_cast<NodeId>(first + index);
    if (!NameTable::is_surely_new(hashes[index])) [[unlikely]] {
      require_new(node, hashes[index]);
    }
    table.insert(hashes[index], node);
  };
  machine::pipeline<lag>(keys_.size() - first, hash, insert);
}

template <std::size_t lag, bool long_names>
std::vector<std::uint32_t> Linker::link_with_lag(std::span<const Reference> references) {
  const NameTable table = graph_.defined_;
  const Key* const keys = keys_.data();
  Node* const nodes = graph_.nodes_.begin();
  std::vector<std::uint32_t> unlinked;
  machine::Ring<NameTable::Hash, lag> hashes;
  machine::Ring<NodeId, lag> guesses;
  const auto hash = [&](std::size_t index) {
    hashes[index] = table.hash(references[index].key);
    machine::prefetch_for<lag>(hashes[index].bucket);
  };
  const auto guess = [&](std::size_t index) {
    guesses[index] = NameTable::guess(hashes[index]);
    machine::prefetch_for<lag>(keys + guesses[index]);
    if (long_names) machine::prefetch_for<lag>(nodes + guesses[index]);
  };
  // Confirming a long name reads its node and then its text: two more misses to hide.
  const auto fetch_text = [&](std::size_t index) {
    const char* const name = graph_.source_.at(nodes[guesses[index]].offset);
    machine::prefetch_for<lag>(name);
    machine::prefetch_for<lag>(name + 31);
  };
  const auto settle = [&](std::size_t index) {
    const Key key = references[index].key;
    NodeId& operand = operand_at(nodes, references[index].place);
    if (keys[guesses[index]] == key && !is_hashed(key)) [[likely]] {
      operand = guesses[index];
    } else if (const NodeId node = find(key, hashes[index], operand); node != no_node) {
      operand = node;
    } else {
      unlinked.push_back(references[index].place);
    }
  };
  if constexpr (long_names) {
    machine::pipeline<lag>(references.size(), hash, guess, fetch_text, settle);
  } else {
    machine::pipeline<lag>(references.size(), hash, guess, settle);
  }
  return unlinked;
}

void Linker::enter(NodeId first) {
  keys_.size() < large_graph_nodes ? enter_with_lag<0>(first) : enter_with_lag<memory_lag>(first);
}

std::vector<std::uint32_t> Linker::link(std::span<const Reference> references) {
  if (keys_.size() < large_graph_nodes) return link_with_lag<0, false>(references);
  const auto link_share = [this](std::span<const Reference> share) {
    const auto is_long = [](const Reference& reference) { return is_hashed(reference.key); };
    return std::ranges::any_of(share.last(std::min(share.size(), memory_lag)), is_long)
               ? link_with_lag<memory_lag, true>(share)
               : link_with_lag<memory_lag, false>(share);
  };
  const std::size_t half = references.size() / 2;
  std::vector<std::uint32_t> later;
  machine::BackgroundTask second{[&] { later = link_share(references.subspan(half)); }};
  std::vector<std::uint32_t> unlinked = link_share(references.first(half));
  second.finish();
  unlinked.append_range(later);
  return unlinked;
}

}  // namespace sagui::formula
