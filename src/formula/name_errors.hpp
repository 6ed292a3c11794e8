// Errors about names, with the near miss where there is one. They search the whole file, so they are for
// failure only.
#pragma once

#include <span>

#include "formula/graph.hpp"

namespace sagui::formula {

NameError undefined_name(const Graph& graph, Location where, std::string_view name);
/// For the Op::missing `used`, where the line of `user` mentions it.
NameError undefined_name(const Graph& graph, NodeId user, NodeId used);

/// Where the line of `user` takes the name of a comparison for a number.
NameError comparison_as_value(const Graph& graph, NodeId user, NodeId comparison);

/// "did you mean ...?" for the name among these nodes that is near to `name`; empty if none is.
std::string suggest_among(const Graph& graph, std::span<const NodeId> nodes, std::string_view name);

/// For an unknown that is not among the nodes that the subject ("the goal") needs.
NameError unneeded_unknown(const Graph& graph, std::span<const NodeId> needed, std::string_view subject,
                           std::string_view name);

/// As much of a cycle as its message shows.
class Cycle {
 public:
  /// Each name needs the next, and the last needs the first. O(1).
  explicit Cycle(std::span<const NodeId> names);

  [[nodiscard]] CycleError error(const Graph& graph) const;

 private:
  static constexpr std::size_t shown_at_each_end = 5;

  std::size_t length_;
  std::vector<NodeId> shown_;
};

/// The node of a name that the file defines, or a NameError.
NodeId require_defined(const Graph& graph, std::string_view name);
/// The same, and it must not be a comparison.
NodeId require_value(const Graph& graph, std::string_view name);

}  // namespace sagui::formula
