// Formulas written out again from their nodes, with names or with values in their place.
#pragma once

#include <functional>
#include <string>

#include "formula/graph.hpp"
#include "render/numbers.hpp"

namespace sagui::render {

/// The text for a node inside a formula, or an empty one to have its name or its own formula written.
using Replace = std::function<std::string(formula::NodeId)>;

/// The node's own formula, with no more brackets than it needs. The depths of a very long one become `...`.
std::string expression(const formula::Graph& graph, formula::NodeId id, const Replace& replace = {});

/// A node's name, or else its formula, clipped.
std::string label(const formula::Graph& graph, formula::NodeId id);

/// `x >= 0`.
std::string label(const formula::Graph& graph, const formula::Goal& goal);

/// A value as an explanation shows it: as show() does, but a very long integer is rounded too.
Shown shown(const Real& value, DecimalMark mark);
/// The same as an operand: in brackets unless it is a plain numeral.
std::string operand(const Real& value, DecimalMark mark);

std::string clipped(std::string text, std::size_t longest);

}  // namespace sagui::render
