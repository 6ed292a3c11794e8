// Every command, each defined in the file of its name.
#pragma once

#include "command.hpp"

namespace sagui::cli {

Command spiral_command();
Command spiral_xy_command();
Command spiral_index_command();
Command spiral_walk_command();
Command spiral_draw_command();

Command monkey_command();
Command eval_command();
Command solve_command();
Command graph_command();

Command gen_command();
Command check_command();

}  // namespace sagui::cli
