// Turns names into nodes, once the lines are read.
//
// Looking a name up as it is read would stall on one cache miss after another. Here all the names are known,
// so each look-up's memory is asked for well before it is used, and a large file's are shared by two threads.
#pragma once

#include <span>

#include "formula/graph.hpp"

namespace sagui::formula {

/// A name that an operand stands for. Until it is linked, the operand holds the offset of the name.
struct [[gnu::packed, gnu::aligned(4)]] Reference {
  Key key;
  std::uint32_t place;
};

/// The place of a node's left operand, in operands from the start of the nodes. Its right one is next.
constexpr std::uint32_t place_of(std::size_t node) {
  return static_cast<std::uint32_t>(node * sizeof(Node) / sizeof(NodeId));
}

inline NodeId& operand_at(Node* nodes, std::uint32_t place) {
  return *reinterpret_cast<NodeId*>(reinterpret_cast<char*>(nodes) + place * sizeof(NodeId));
}

/// `keys` has, for each node, the key of the name that it defines, or zero.
class Linker {
 public:
  Linker(Graph& graph, std::span<const Key> keys) : graph_{graph}, keys_{keys} {}

  /// Enters the names of the nodes from `first` on. Throws for a name defined twice.
  void enter(NodeId first);
  /// Links the references to defined names, and returns the places of the others.
  std::vector<std::uint32_t> link(std::span<const Reference> references);

 private:
  template <std::size_t lag>
  void enter_with_lag(NodeId first);
  template <std::size_t lag, bool long_names>
  std::vector<std::uint32_t> link_with_lag(std::span<const Reference> references);
  [[nodiscard]] NodeId find(Key key, NameTable::Hash hash, Offset name) const;
  void require_new(NodeId node, NameTable::Hash hash) const;

  Graph& graph_;
  std::span<const Key> keys_;
};

}  // namespace sagui::formula
