// Monkey Math's part in a check.
#pragma once

#include "dojo/judge.hpp"

namespace sagui::dojo {

extern const Rules monkey_rules;

std::string monkey_case(const Settings& settings, std::uint64_t index);
void shrink_puzzle(Search& search);
void explain_puzzle(const Judge& judge, Fault& fault);

}  // namespace sagui::dojo
