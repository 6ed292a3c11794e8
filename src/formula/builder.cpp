#include "formula/builder.hpp"

#include "formula/near_miss.hpp"
#include "formula/titles.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {

Builder::Builder(Graph& graph, const Source& source, std::size_t expected_nodes)
    : graph_{graph}, source_{source} {
  const std::size_t capacity = std::min(expected_nodes, max_definitions) + OutputBuffer::max_lines;
  graph_.nodes_.reserve_more(capacity);
  keys_.reserve_more(capacity);
  references_.reserve_more(capacity + OutputBuffer::max_lines);
  prefault_.emplace({graph_.nodes_.block(), keys_.block(), references_.block()});
}

void Builder::fail_too_many_nodes(Offset offset) const {
  throw LimitError{source().locate(offset),
                   "the file passes the limit of 250 million numbers and operations"};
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
  if (definition_count_ == max_definitions) {
    throw LimitError{source().locate(name), "the file passes the limit of 50 million definitions"};
  }
  const NodeId id = name_last_node(name, value);
  keys_[id] = key;
  ++definition_count_;
}

OutputBuffer Builder::open_buffer() {
  graph_.nodes_.reserve_more(OutputBuffer::max_lines);
  keys_.reserve_more(OutputBuffer::max_lines);
  references_.reserve_more(2 * OutputBuffer::max_lines);
  return {graph_.nodes_.end(), keys_.end(), references_.end(), graph_.size(),
          std::min(OutputBuffer::max_lines, max_definitions - definition_count_)};
}

void Builder::close_buffer(const OutputBuffer& buffer) {
  graph_.nodes_.claim(buffer.lines_written);
  keys_.claim(buffer.lines_written);
  references_.claim(buffer.references_written);
  graph_.operation_count_ += buffer.references_written / 2;
  definition_count_ += buffer.lines_written;
}

bool Builder::append(const Builder& later) {
  const NodeId shift = graph_.size();
  if (definition_count_ + later.definition_count_ > max_definitions ||
      shift + later.graph_.size() > max_nodes || later.has_titles() ||
      !notation().append(later.graph_.notation_))
    return false;
  for (const NodeId condition : later.graph_.conditions_) add_condition(condition + shift);
  for (PercentageSum sum : later.percentage_sums_) {
    sum.node += shift;
    add_percentage_sum(sum);
  }
  graph_.nodes_.append(later.graph_.nodes_);
  keys_.append(later.keys_);
  definition_count_ += later.definition_count_;
  graph_.operation_count_ += later.graph_.operation_count_;
  for (Node& node : std::span{graph_.nodes_}.subspan(shift)) {
    node.left += shift * std::min(1U, operand_count(node.op));
    node.right += shift * (operand_count(node.op) / 2);
  }
  for (const Reference& reference : later.references_) {
    const std::uint32_t place = reference.place + place_of(shift);
    references_.push_back({reference.key, place});
    operand_at(graph_.nodes_.begin(), place) -= shift;  // it is a name's offset, not a node
  }
  return true;
}

void Builder::enter_definitions(std::size_t more_to_come) {
  graph_.buckets_ = NameTable::buckets_for(definition_count_ + more_to_come);
  graph_.defined_ = NameTable{graph_.buckets_};
  prefault_.emplace({graph_.buckets_.block()});
  Linker{graph_, keys_}.enter(0);
}

void Builder::redefine(Key key, Offset name, Operand value) {
  const NodeId earlier = graph_.find(source().name_at(name));
  if (earlier != no_node) {
    replacements_.emplace_back(earlier, name_last_node(name, value));
    return;
  }
  if (source().file().end > 0) require_used(key, name);
  define(key, name, value);
  Linker{graph_, keys_}.enter(graph_.size() - 1);
}

void Builder::require_used(Key key, Offset name) {
  const auto offset_of = [this](const Reference& reference) {
    return operand_at(graph_.nodes_.begin(), reference.place);
  };
  for (const Reference& reference : references_) {
    if (reference.key != key || offset_of(reference) > source().file().end) continue;
    if (same_name(source().at(offset_of(reference)), source().at(name))) return;
  }
  const std::string_view typed = scan_name(source().at(name)).text;
  NearMiss near{typed};
  for (NodeId id = 0; id < graph_.size(); ++id) {
    if (graph_[id].defines_name) near.consider(graph_.name(id));
  }
  for (const Reference& reference : references_)
    near.consider(scan_name(source().at(offset_of(reference))).text);
  throw NameError{source().locate(name), "the file neither defines nor uses " + text::quoted(typed),
                  near.suggestion()};
}

NodeId Builder::add_undefined(Name name, Offset offset) {
  const bool is_true = same_letters(name.text, "true");
  if (same_letters(name.text, "pi"))
    return add(Op::constant, offset, add({.offset = offset, .op = Op::pi})).node_or_offset;
  if (!is_true && !same_letters(name.text, "false"))
    return add({.offset = offset, .op = Op::missing}).node_or_offset;
  return add(Op::constant, offset, add(number_node(is_true ? 1 : 0, offset))).node_or_offset;
}

void Builder::link() {
  for (const std::uint32_t place : Linker{graph_, keys_}.link(references_)) {
    const Offset offset = operand_at(graph_.nodes_.begin(), place);
    const Name name = source().name_at(offset);
    NodeId node = graph_.find(name);
    if (node == no_node) {
      node = add_undefined(name, offset);
      graph_.missing_.emplace(normalised(name), node);
    }
    operand_at(graph_.nodes_.begin(), place) = node;
  }
  // A name is a percentage if the file says so, or a setting does.
  erase_unambiguous(percentage_sums_, graph_);
  for (const auto& [earlier, later] : replacements_) {
    graph_.nodes_[earlier] = std::exchange(graph_.nodes_[later], Node{});
  }
  erase_unambiguous(percentage_sums_, graph_);
  refuse_ambiguities();
  if (has_titles()) graph_.notes_.push_back(title_note(source_, titles_));
}

void Builder::refuse_ambiguities() const {
  for (const Offset title : titles_) {
    if (!gives_a_formula(graph_, title)) continue;
    SyntaxError error = not_a_definition(source_, title);
    error.add_fix(title_advice);
    throw SyntaxError{error};
  }
  const std::optional<Offset> number = graph_.notation_.doubtful_number();
  if (!percentage_sums_.empty() && (!number || percentage_sums_.front().sign < *number)) {
    throw ambiguous_percentage(source_, percentage_sums_.front());
  }
  if (number) throw ambiguous_point(source_, *number);
}

}  // namespace sagui::formula
