// Fills a Graph. Both the general parser and the kernel for common lines write through it.
//
// Names are not looked up as they are read, which would stall on one cache miss after another. Definitions
// enter the table in prefetched batches, and references wait until link().
#pragma once

#include <array>
#include <span>

#include "formula/graph.hpp"

namespace sagui::formula {

constexpr std::size_t most_definitions = 50'000'000;
constexpr std::size_t most_nodes = 250'000'000;

/// A name, and the index of the node that defines it or (doubled, plus 1 on the right) that refers to it.
struct [[gnu::packed, gnu::aligned(4)]] Mention {
  Key key;
  std::uint32_t place;
};

/// An operand: a node, or a name that link() will turn into one.
struct Operand {
  std::uint32_t node_or_offset = 0;
  Key key = 0;  ///< Zero for a node.
};

/// Room for a kernel to write whole definitions into, a node each. It moves the pointers past what it wrote.
struct Room {
  Node* nodes;
  Mention* definitions;
  Mention* references;
  NodeId next_node;
  std::size_t lines;
};

class Builder {
 public:
  /// The graph must not have more than `expected_definitions`, unless that is the limit.
  Builder(Graph& graph, std::size_t expected_definitions);

  [[nodiscard]] const Source& source() const { return graph_.source_; }
  [[nodiscard]] std::size_t definition_count() const { return entered_ + waiting_; }

  Operand add(Node node);
  Operand add(Op op, Offset offset, Operand left, Operand right = {});
  /// The operand as a node of its own: the last one added.
  NodeId as_node(Operand value);
  void define(Key key, Offset name, Operand value);
  /// Like define(), but takes the place of any earlier definition when the graph is linked.
  void redefine(Key key, Offset name, Operand value);
  void note(Offset offset, std::string text);

  Room open_room();
  void close_room(const Room& room);

  /// Enters the waiting definitions. Throws for a name defined twice.
  void enter_definitions();
  /// Turns every reference into a node; one that has no definition gets an Op::missing.
  void link();

 private:
  static constexpr std::size_t batch = 256;

  NodeId name_last_node(Offset name, Operand value);
  std::uint32_t& operand_at(const Mention& reference);
  void link_defined(std::span<Mention> references);
  [[noreturn]] void fail_defined_twice(NodeId first, NodeId second) const;

  Graph& graph_;
  std::array<Mention, batch> definitions_;
  std::size_t waiting_ = 0;
  std::size_t entered_ = 0;
  Array<Mention> references_;
  std::vector<std::pair<NodeId, NodeId>> replacements_;
};

}  // namespace sagui::formula
