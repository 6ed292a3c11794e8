// Monkey Math's part in a check.
#pragma once

#include "dojo/judge.hpp"
#include "dojo/monkey/answers.hpp"

namespace sagui::dojo {

extern const Rules monkey_rules;

std::string monkey_case(const Settings& settings, std::uint64_t index);
/// As near to a real input as can be made: in its size, its answers and its slope.
std::string real_sized_puzzle(std::uint64_t seed);
std::string reach_of_puzzle(const Judge& judge, std::string_view first_input, const Trial& smallest);
/// The numbers that count as the solution's answers. The first time that they are wrong, it is run twice
/// more.
Answers answers_of(const Judge& judge, const Trial& trial);
void shrink_puzzle(Search& search);
void explain_puzzle(const Judge& judge, Fault& fault);

}  // namespace sagui::dojo
