// A parsed file: its text, its nodes in file order, and its names. It does not change once it is built.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "formula/cells.hpp"
#include "formula/name_table.hpp"
#include "formula/node.hpp"
#include "formula/notation.hpp"
#include "formula/source.hpp"

namespace sagui::formula {

/// A smaller graph fits in the cache, where prefetching and threads cost more than they save.
constexpr std::size_t large_graph_nodes = 30'000;

/// A goal is a small Graph on top of its file's: its nodes are numbered after the file's, and may refer to
/// them.
class Graph {
 public:
  explicit Graph(Source source, const Graph* base = nullptr)
      : source_{std::move(source)},
        base_{base},
        first_{base != nullptr ? base->size() : 0},
        notation_{base != nullptr ? base->notation_ : Notation{}},
        cells_{base != nullptr ? base->cells_ : nullptr} {}

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] DecimalMark decimal() const { return source_.decimal(); }

  [[nodiscard]] bool has_cells() const { return cells_ != nullptr; }

  [[nodiscard]] NodeId size() const { return first_ + static_cast<NodeId>(nodes_.size()); }
  /// How many nodes are not small numbers.
  [[nodiscard]] std::size_t operation_count() const {
    return operation_count_ + (base_ != nullptr ? base_->operation_count_ : 0);
  }
  const Node& operator[](NodeId id) const { return nodes()[id]; }

  /// For a loop to keep in registers.
  struct Nodes {
    const Node& operator[](NodeId id) const { return id < first_above ? file[id] : above[id - first_above]; }

    const Node* file;
    const Node* above;
    NodeId first_above;
  };
  [[nodiscard]] Nodes nodes() const {
    return {(base_ != nullptr ? base_ : this)->nodes_.begin(), nodes_.begin(),
            base_ != nullptr ? first_ : no_node};
  }

  /// By node: whether it is some node's operand.
  [[nodiscard]] std::vector<bool> used_nodes() const;

  /// The node of a name that is defined or used, or no_node.
  [[nodiscard]] NodeId find(std::string_view name) const;
  /// As it was typed. The node must have a name.
  [[nodiscard]] std::string_view name(NodeId id) const {
    return is_of_a_cell(id) ? cells_->name((*this)[id]) : source_of(id).name_at((*this)[id].offset).text;
  }
  /// Has a node's name fetched into the cache, once the node is there.
  void prefetch_name(NodeId id) const {
    if (!is_of_a_cell(id)) __builtin_prefetch(text_of(id));
  }
  /// The text of an Op::number or an Op::numeral.
  [[nodiscard]] std::string numeral(NodeId id) const;
  [[nodiscard]] Number numeral_value(NodeId id) const;
  /// The name of the function whose formula the node is a part of, if that is not its own operation.
  [[nodiscard]] std::string_view lowered_from(NodeId id) const;
  /// An Op::call as it was typed, with each name as `replace` gives it, unless that is empty.
  [[nodiscard]] std::string call_text(NodeId id, const std::function<std::string(NodeId)>& replace) const;
  /// The nodes with names that a node's own formula mentions, from left to right, each once.
  [[nodiscard]] std::vector<NodeId> names_used_by(NodeId id) const;

  /// The comparisons that stand on lines of their own in the file.
  [[nodiscard]] const std::vector<NodeId>& conditions() const {
    return (base_ != nullptr ? base_ : this)->conditions_;
  }
  [[nodiscard]] Goal goal_of(NodeId comparison) const {
    return {(*this)[comparison].left, (*this)[comparison].op, (*this)[comparison].right};
  }

  /// Whether a place in the file may belong to a heading such as `Day 21: Monkey Math`: no name of one word
  /// is defined above it.
  [[nodiscard]] bool may_be_in_title(Offset offset) const;
  [[nodiscard]] bool is_in_file(NodeId id) const {
    return (base_ == nullptr || id < first_) && (*this)[id].offset < source_of(id).file().end;
  }

  /// The place of the node's operator.
  [[nodiscard]] Location locate(NodeId id) const;
  /// The place where the line of `user` mentions the name of `used`.
  [[nodiscard]] Location locate_use(NodeId user, NodeId used) const;
  /// The file as a whole.
  [[nodiscard]] Location file() const { return {.file = source_of(0).file().name}; }

  [[nodiscard]] const std::vector<Note>& notes() const { return notes_; }

 private:
  friend class Builder;
  friend class Linker;

  [[nodiscard]] bool is_of_a_cell(NodeId id) const {
    return cells_ && (*this)[id].offset >= first_cell_offset;
  }
  [[nodiscard]] const Source& source_of(NodeId id) const { return id >= first_ ? source_ : base_->source_; }
  [[nodiscard]] const char* text_of(NodeId id) const { return source_of(id).at((*this)[id].offset); }
  [[nodiscard]] NodeId find(Name name) const;

  Source source_;
  const Graph* base_;
  NodeId first_;
  Notation notation_;
  std::shared_ptr<const Cells> cells_;
  machine::Array<Node> nodes_;
  std::vector<NodeId> conditions_;
  std::size_t operation_count_ = 0;
  machine::Array<NameTable::Bucket> buckets_;
  NameTable defined_;
  std::unordered_map<std::string, NodeId> missing_;
  std::vector<Note> notes_;
};

}  // namespace sagui::formula
