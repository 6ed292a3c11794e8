// Chooses what a plot of a goal shows, and samples its curves.
#pragma once

#include "model/goal.hpp"

namespace sagui::model {

void write_plot(const Writer& writer, const Goal& goal, const Solutions& solutions, const Style& style);

}  // namespace sagui::model
