// Evaluation in exact numbers.
#pragma once

#include "formula/plan.hpp"
#include "number/functions.hpp"

namespace sagui::formula {

enum class Division { exact, truncating };

/// Computes every step that does not depend on the unknown. Afterwards `plan.steps` holds only the others,
/// starting with the unknown itself, and the values that they or the targets need are in their slots.
void evaluate(Plan& plan, Division division);

/// The targets' values for one value of the unknown, after evaluate(). The plan can be used again.
std::vector<Number> values_at(Plan& plan, const Number& unknown);

/// Plans and evaluates.
std::vector<Number> values_of(const Graph& graph, std::span<const NodeId> targets, Division division);

/// One operation. `right` is ignored if it takes one operand.
Number apply(Op op, const Number& left, const Number& right);

/// How the operation rounds, if it does.
std::optional<number::Rounding> rounding_of(Op op);

}  // namespace sagui::formula
