#include "render/dot.hpp"

#include <algorithm>

#include "formula/name_errors.hpp"
#include "machine/context_scope.hpp"
#include "render/expression.hpp"
#include "render/numbers.hpp"
#include "render/outline.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::render {
namespace {

using formula::Graph;
using formula::NodeId;
using formula::Op;

class Picture {
 public:
  Picture(const Graph& graph, std::span<const NodeId> targets, NodeId highlight)
      : graph_{graph},
        targets_{targets},
        highlight_{highlight},
        outline_{make_outline(graph, targets, highlight, true)} {
    if (highlight == formula::no_node) return;
    if (!outline_.on_path[highlight]) {
      throw formula::unneeded_unknown(graph, outline_.names, "the graph", graph.name(highlight));
    }
    // A constant stays if a formula on the path uses it, or if nothing does.
    std::vector<bool> kept = outline_.on_path;
    for (const NodeId id : outline_.names) {
      if (!outline_.on_path[id] || id == highlight) continue;
      for (const NodeId operand : graph.names_used_by(id)) kept[operand] = true;
    }
    const std::vector<bool> used = graph.used_nodes();
    std::erase_if(outline_.names, [&](NodeId id) { return used[id] && !kept[id]; });
  }

  void write(text::Output& out, program::Division division) const {
    const std::vector<std::optional<Real>> values = evaluate(division);
    // Wide graphs read better sideways, where boxes stack by their short side.
    const bool sideways = highlight_ == formula::no_node && outline_.names.size() > 40;
    out << "digraph sagui {\n  graph [rankdir=" << (sideways ? "LR" : "BT")
        << ", nodesep=0.2, ranksep=0.35, pad=0.2];\n"
           "  node [shape=box, style=\"rounded,filled\", color=\"#5b7083\", fillcolor=\"#e8f0f7\", "
           "fontname=\"Helvetica\", fontsize=11, margin=\"0.12,0.06\", height=0.3];\n"
           "  edge [color=\"#7d8b99\", arrowsize=0.7];\n";
    for (std::size_t index = 0; index < values.size(); ++index) {
      const NodeId id = outline_.names[index];
      machine::check_cancelled();
      prefetch_after(index);
      write_node(out, id, values[index]);
      if (!is_open(id)) continue;
      for (const NodeId used : graph_.names_used_by(id)) {
        out << "  " << identifier(used) << " -> " << identifier(id)
            << (outline_.on_path[used] ? " [color=\"#c2410c\", penwidth=2, weight=8];\n" : ";\n");
      }
    }
    out << "}\n";
  }

 private:
  /// Each line has the names of a node and of its operands, which lie anywhere in a large file.
  [[gnu::always_inline]] void prefetch_after(std::size_t index) const {
    constexpr std::size_t lag = 4;
    if (index + 3 * lag >= outline_.names.size()) return;
    const auto coming = [&](std::size_t stage) { return outline_.names[index + stage * lag]; };
    __builtin_prefetch(&graph_[coming(3)]);
    graph_.prefetch_name(coming(2));
    for (const std::size_t stage : {1U, 2U}) {
      const formula::Node& node = graph_[coming(stage)];
      for (unsigned side = 0; side < operand_count(node.op); ++side) {
        const NodeId operand = side == 0 ? node.left : node.right;
        stage == 2 ? __builtin_prefetch(&graph_[operand]) : graph_.prefetch_name(operand);
      }
    }
  }

  /// Whether its formula and operands are drawn.
  [[nodiscard]] bool is_open(NodeId id) const {
    return operand_count(graph_[id].op) > 0 && graph_[id].defines_name && id != highlight_ &&
           (highlight_ == formula::no_node || outline_.on_path[id]);
  }

  /// An equation has no value, and neither has what depends on a highlighted name that is not defined.
  [[nodiscard]] std::vector<std::optional<Real>> evaluate(program::Division division) const {
    const bool undefined = highlight_ != formula::no_node && graph_[highlight_].op == Op::missing;
    const auto has_value = [&](NodeId id) {
      return !is_comparison(graph_[id].op) && !(undefined && outline_.on_path[id]);
    };
    std::vector<NodeId> valued;
    std::ranges::copy_if(outline_.names, std::back_inserter(valued), has_value);
    const std::vector<program::Value> found =
        program::values_of(graph_, valued, division, program::Faults::all);
    if (std::ranges::any_of(found, [](const program::Value& value) {
          return value.fault() != nullptr;
        })) {  // that is harmless only in a branch that is not chosen
      std::vector<NodeId> needed;
      for (const NodeId id : targets_)
        std::ranges::copy_if(has_value(id) ? std::vector{id} : graph_.names_used_by(id),
                             std::back_inserter(needed), has_value);
      (void)program::values_of(graph_, needed, division);
    }
    std::vector<std::optional<Real>> values(outline_.names.size());
    auto next = found.begin();
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (has_value(outline_.names[index]) && next++->fault() == nullptr) values[index] = next[-1].real();
    }
    return values;
  }

  [[nodiscard]] std::string identifier(NodeId id) const {
    const std::string_view name = graph_.name(id);
    const bool is_plain =
        name.size() <= 200 && name.find_first_of("\"\\") == std::string_view::npos;  // dot refuses long ones
    return is_plain ? '"' + std::string{name} + '"' : std::to_string(id);
  }

  void write_node(text::Output& out, NodeId id, const std::optional<Real>& value) const {
    out << "  " << identifier(id) << " [label=<<b>" << text::markup_escaped(label(graph_, id)) << "</b>";
    if (value) out << ' ' << shown(*value, graph_.decimal()).predicate();
    const bool folded =
        !is_open(id) && id != highlight_ && graph_[id].defines_name && operand_count(graph_[id].op) > 0;
    if (is_open(id))
      out << "<br/><font color=\"#44525f\" point-size=\"10\">"
          << text::markup_escaped(clipped(expression(graph_, id), 60)) << "</font>";
    out << '>';
    if (outline_.on_path[id]) {
      out << ", color=\"#c2410c\", fillcolor=\""
          << (id == highlight_ ? "#fdba74\", penwidth=2" : "#ffedd5\"");
    } else if (folded) {
      out << ", style=\"rounded,filled,dashed\"";
    } else if (!is_open(id)) {
      out << ", fillcolor=\"#ffffff\"";
    }
    out << "];\n";
  }

  const Graph& graph_;
  std::span<const NodeId> targets_;
  NodeId highlight_;
  Outline outline_;
};

}  // namespace

void write_dot(text::Output& out, const Graph& graph, program::Division division,
               std::span<const NodeId> targets, NodeId highlight) {
  Picture{graph, targets, highlight}.write(out, division);
}

}  // namespace sagui::render
