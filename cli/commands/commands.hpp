// Every command, each defined in the file of its name.
#pragma once

#include "command.hpp"

namespace sagui::cli {

Command spiral_command();

Command monkey_command();

Command gen_command();

}  // namespace sagui::cli
