// The kernel for the lines that puzzles are made of.
#pragma once

#include "formula/builder.hpp"
#include "sagui/cpu.hpp"

namespace sagui::formula {

/// Takes lines `name: 123` and `name: left OP right`, spaced just so and with words of up to eight ASCII
/// characters, until the buffer is full, `end` is reached or a line is anything else. Returns where it
/// stopped. It reports no errors: they are the general parser's. The set is not `portable`.
Offset take_common_lines(const Source& source, Offset begin, Offset end, OutputBuffer& buffer,
                         InstructionSet set);

}  // namespace sagui::formula
