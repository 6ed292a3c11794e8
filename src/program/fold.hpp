// Exact evaluation. Folding computes every step whose operands are known, and leaves a smaller program of the
// rest. A step that fails gives a fault for its value, which is an error only once it is asked for.
#pragma once

#include "program/run.hpp"
#include "program/schedule.hpp"

namespace sagui::program {

/// Which faults the caller will look at. If only the first in the file, the work after it is spared.
enum class Faults { first, all };

/// Every step of the result depends on an input, and is needed by an output.
Program fold(Program scheduled, Faults faults = Faults::first);

inline Program compile(const Graph& graph, std::span<const NodeId> outputs, std::span<const NodeId> inputs,
                       Division division) {
  return fold(schedule(graph, outputs, inputs, division));
}

/// Gives a folded program its first inputs, and folds it again. The others are the inputs of the result.
Program bind(const Program& program, std::span<const Number> first_inputs);

/// Gives a folded program all its inputs. Big values other than the outputs may have been cleared.
Frame<Value> evaluate(const Program& program, std::span<const Number> inputs);
Frame<Value> evaluate(const Program& program, const Real& input);

/// Raises the fault among these slots that comes first in the file, if there is one.
void raise_first_fault(std::span<const Value> values, std::span<const Slot> slots);

/// The values of nodes. With Faults::first, that is raised.
std::vector<Value> values_of(const Graph& graph, std::span<const NodeId> nodes, Division division,
                             Faults faults = Faults::first);

}  // namespace sagui::program
