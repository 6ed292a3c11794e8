// Fills a Graph. Both the general parser and the kernel for common lines write through it.
#pragma once

#include "formula/graph.hpp"
#include "formula/linker.hpp"
#include "formula/percentages.hpp"
#include "machine/prefault.hpp"

namespace sagui::formula {

constexpr std::size_t max_definitions = 50'000'000;
constexpr std::size_t max_nodes = 250'000'000;

/// An operand: a node, or a name that link() will turn into one.
struct Operand {
  std::uint32_t node_or_offset = 0;
  Key key = 0;  ///< Zero for a node.
};

/// Memory for a kernel to write whole definitions into, a node each. It adds up what it wrote.
struct OutputBuffer {
  static constexpr std::size_t max_lines = 256;

  Node* nodes;
  Key* keys;
  Reference* references;
  NodeId first_node;
  std::size_t lines;
  std::size_t lines_written = 0;
  std::size_t references_written = 0;
};

class Builder {
 public:
  Builder(Graph& graph, std::size_t expected_nodes) : Builder{graph, graph.source_, expected_nodes} {}
  /// For a later part of another graph's text, to be given to append().
  Builder(Graph& graph, const Source& source, std::size_t expected_nodes);

  [[nodiscard]] const Source& source() const { return source_; }
  /// Never in a later part, whose own graph has no text.
  [[nodiscard]] bool may_be_in_title(Offset line) const {
    return &source_ == &graph_.source_ && graph_.may_be_in_title(line);
  }
  [[nodiscard]] const Cells* cells() const { return graph_.cells_.get(); }
  void set_cells(std::shared_ptr<const Cells> cells) { graph_.cells_ = std::move(cells); }
  [[nodiscard]] Notation& notation() { return graph_.notation_; }
  [[nodiscard]] bool has_titles() const { return !titles_.empty(); }
  [[nodiscard]] std::size_t definition_count() const { return definition_count_; }

  [[gnu::always_inline]] Operand add(Node node) {
    if (graph_.size() >= max_nodes) fail_too_many_nodes(node.offset);
    graph_.operation_count_ += node.op != Op::number ? 1 : 0;
    graph_.nodes_.push_back(node);
    keys_.push_back(0);
    return {graph_.size() - 1};
  }

  Operand add(Op op, Offset offset, Operand left, Operand right = {}) {
    const std::uint32_t place = place_of(graph_.nodes_.size());
    if (left.key != 0) references_.push_back({left.key, place});
    if (right.key != 0) references_.push_back({right.key, place + 1});
    return add({left.node_or_offset, right.node_or_offset, offset, op});
  }

  /// The operand as a node of its own: the last one added.
  NodeId as_node(Operand value) {
    return (value.key != 0 ? add(Op::copy, value.node_or_offset, value) : value).node_or_offset;
  }

  void define(Key key, Offset name, Operand value);
  void add_condition(NodeId comparison) { graph_.conditions_.push_back(comparison); }
  /// link() decides whether these two are allowed.
  void add_title(Offset line) { titles_.push_back(line); }
  void add_percentage_sum(const PercentageSum& sum) { percentage_sums_.push_back(sum); }

  OutputBuffer open_buffer();
  void close_buffer(const OutputBuffer& buffer);

  /// Adds the lines that follow this builder's. Returns false, having done nothing, if they must be read
  /// in order to find their error.
  bool append(const Builder& later);

  /// Call once, after the file's last line. Throws for a name defined twice.
  void enter_definitions(std::size_t more_to_come);
  /// After that: a definition that takes the place of any earlier one.
  void redefine(Key key, Offset name, Operand value);
  /// Last of all: turns every reference into a node. One that has no definition gets an Op::missing.
  /// Throws for the first text that the rest of the file has not shown to have one meaning.
  void link();

 private:
  NodeId name_last_node(Offset name, Operand value);
  NodeId add_undefined(Name name, Offset offset);
  void refuse_ambiguities() const;
  void require_used(Key key, Offset name);
  [[noreturn]] void fail_too_many_nodes(Offset offset) const;

  Graph& graph_;
  const Source& source_;
  std::size_t definition_count_ = 0;
  machine::Array<Key> keys_;
  machine::Array<Reference> references_;
  std::vector<std::pair<NodeId, NodeId>> replacements_;
  std::vector<Offset> titles_;
  std::vector<PercentageSum> percentage_sums_;
  std::optional<machine::Prefault> prefault_;
};

}  // namespace sagui::formula
