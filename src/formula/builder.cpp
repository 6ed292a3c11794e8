#include "formula/builder.hpp"

#include "formula/near_miss.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {

Builder::Builder(Graph& graph, std::size_t expected_definitions) : graph_{graph} {
  const std::size_t room = std::min(expected_definitions, most_definitions);
  graph_.defined_ = NameTable{room};
  graph_.nodes_.reserve_more(room + batch);
  references_.reserve_more(room + 2 * batch);
}

Operand Builder::add(Node node) {
  if (graph_.size() >= most_nodes) {
    throw LimitError{source().locate(node.offset),
                     "the file passes the limit of 250 million numbers and operations"};
  }
  graph_.operation_count_ += node.op != Op::integer ? 1 : 0;
  graph_.nodes_.push_back(node);
  return {graph_.size() - 1};
}

Operand Builder::add(Op op, Offset offset, Operand left, Operand right) {
  const auto place = static_cast<std::uint32_t>(2 * graph_.nodes_.size());
  if (left.key != 0) references_.push_back({left.key, place});
  if (right.key != 0) references_.push_back({right.key, place + 1});
  return add({left.node_or_offset, right.node_or_offset, offset, op});
}

NodeId Builder::as_node(Operand value) {
  return (value.key != 0 ? add(Op::copy, value.node_or_offset, value) : value).node_or_offset;
}

NodeId Builder::name_last_node(Offset name, Operand value) {
  const NodeId id = as_node(value);
  Node& node = graph_.nodes_[id];
  const Offset distance = node.offset - name;
  node.to_operator = distance <= UINT16_MAX ? static_cast<std::uint16_t>(distance) : 0;
  node.offset = name;
  node.defines_name = true;
  return id;
}

void Builder::define(Key key, Offset name, Operand value) {
  if (waiting_ == batch) enter_definitions();
  definitions_[waiting_] = {key, name_last_node(name, value)};
  ++waiting_;
}

void Builder::redefine(Key key, Offset name, Operand value) {
  enter_definitions();
  const NodeId earlier = graph_.find(scan_name(source().at(name)));
  if (earlier != no_node) {
    replacements_.emplace_back(earlier, name_last_node(name, value));
    return;
  }
  const char* const text = source().at(name);
  const auto mention = [this](const Mention& reference) { return source().at(operand_at(reference)); };
  const auto is_use = [&](const Mention& reference) {
    return reference.key == key && operand_at(reference) < source().file().end &&
           same_name(mention(reference), text);
  };
  if (std::ranges::none_of(references_, is_use)) {
    NearMiss near{scan_name(text).text};
    for (NodeId id = 0; id < graph_.size(); ++id) {
      if (graph_[id].defines_name) near.consider(graph_.name(id));
    }
    for (const Mention& reference : references_) near.consider(scan_name(mention(reference)).text);
    throw NameError{source().locate(name),
                    "the file neither defines nor uses " + text::quoted(scan_name(text).text),
                    near.suggestion()};
  }
  define(key, name, value);
}

void Builder::note(Offset offset, std::string text) {
  graph_.notes_.push_back({source().locate(offset), std::move(text)});
}

Room Builder::open_room() {
  if (waiting_ == batch) enter_definitions();
  graph_.nodes_.reserve_more(batch);
  references_.reserve_more(2 * batch);
  return {graph_.nodes_.end(), &definitions_[waiting_], references_.end(), graph_.size(), batch - waiting_};
}

void Builder::close_room(const Room& room) {
  const auto lines = static_cast<std::size_t>(room.nodes - graph_.nodes_.end());
  const auto references = static_cast<std::size_t>(room.references - references_.end());
  graph_.nodes_.claim(lines);
  graph_.operation_count_ += references / 2;
  references_.claim(references);
  waiting_ += lines;
}

void Builder::enter_definitions() {
  const std::size_t count = std::exchange(waiting_, 0);
  if (entered_ + count > most_definitions) {
    throw LimitError{source().locate(graph_[definitions_[most_definitions - entered_].place].offset),
                     "the file passes the limit of 50 million definitions"};
  }
  entered_ += count;
  NameTable& table = graph_.defined_;
  std::array<std::size_t, batch> homes;
  for (std::size_t index = 0; index < count; ++index) {
    homes[index] = table.home_of(definitions_[index].key);
    table.prefetch(homes[index]);
  }
  for (std::size_t index = 0; index < count; ++index) {
    const Key key = definitions_[index].key;
    const NodeId node = definitions_[index].place;
    const NodeId earlier = table.find(
        key, homes[index], [&](NodeId other) { return graph_.is_called(key, graph_.text_of(node))(other); });
    if (earlier != no_node) fail_defined_twice(earlier, node);
    table.insert(key, homes[index], node);
  }
}

void Builder::fail_defined_twice(NodeId first, NodeId second) const {
  throw NameError{source().locate(graph_[second].offset),
                  text::format("{} is defined twice: here and at {}", text::quoted(graph_.name(second)),
                               source().locate(graph_[first].offset).label()),
                  "remove or rename one of the two"};
}

std::uint32_t& Builder::operand_at(const Mention& reference) {
  Node& node = graph_.nodes_[reference.place / 2];
  return reference.place % 2 == 0 ? node.left : node.right;
}

/// Links the references that the table knows, and clears their keys.
void Builder::link_defined(std::span<Mention> references) {
  const NameTable& table = graph_.defined_;
  std::array<std::size_t, batch> homes;
  std::array<NodeId, batch> guesses;
  while (!references.empty()) {
    const std::size_t count = std::min(batch, references.size());
    bool any_hashed = false;
    for (std::size_t index = 0; index < count; ++index) {
      homes[index] = table.home_of(references[index].key);
      table.prefetch(homes[index]);
      any_hashed |= is_hashed(references[index].key);
    }
    // Confirming a long name reads its node and then its text: two more misses to take in batches.
    for (std::size_t index = 0; any_hashed && index < count; ++index) {
      guesses[index] = table.find(references[index].key, homes[index], [](NodeId) { return true; });
      if (guesses[index] != no_node) __builtin_prefetch(&graph_[guesses[index]]);
    }
    for (std::size_t index = 0; any_hashed && index < count; ++index) {
      if (guesses[index] != no_node) __builtin_prefetch(graph_.text_of(guesses[index]));
    }
    for (std::size_t index = 0; index < count; ++index) {
      Mention& reference = references[index];
      std::uint32_t& operand = operand_at(reference);
      const NodeId node =
          table.find(reference.key, homes[index], graph_.is_called(reference.key, source().at(operand)));
      if (node == no_node) continue;
      operand = node;
      reference.key = 0;
    }
    references = references.subspan(count);
  }
}

void Builder::link() {
  enter_definitions();
  link_defined(references_);
  for (const Mention& reference : references_) {
    if (reference.key == 0) continue;
    const Offset offset = operand_at(reference);
    const Name name = scan_name(source().at(offset));
    NodeId node = graph_.find(name);
    if (node == no_node) {
      node = add({.offset = offset, .op = Op::missing}).node_or_offset;
      graph_.missing_.emplace(normalised(name), node);
    }
    operand_at(reference) = node;
  }
  for (const auto& [earlier, later] : replacements_) {
    graph_.nodes_[earlier] = std::exchange(graph_.nodes_[later], Node{});
  }
}

}  // namespace sagui::formula
