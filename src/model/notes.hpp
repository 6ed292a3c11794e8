// What a person would otherwise miss about an answer.
#pragma once

#include "model/goal.hpp"

namespace sagui::model {

/// One piece, or two that are equally near.
std::vector<Interval> nearest_of(const std::vector<Interval>& pieces, const Real& value);

/// Why an optimum is never reached. The sign is -1 for a minimum.
std::string endless_note(std::string_view objective, int sign, std::string_view unknown,
                         const algebra::Stretch& stretch, const Style& style);

void add_notes(const Goal& goal, const Seek& seeking, const Found& found, Solutions& solutions);

}  // namespace sagui::model
