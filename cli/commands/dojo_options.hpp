// What `gen` and `check` share.
#pragma once

#include <string>

#include "command.hpp"
#include "sagui/dojo.hpp"

namespace sagui::cli {

constexpr Option seed_option{"--seed", "S", "The same seed gives the same inputs (default: 1)"};
constexpr Option hard_option{"--hard", "", "Add what the statement allows but real inputs lack"};
constexpr Option max_sz_option{"--max-sz", "SZ",
                               "The spiral's largest grid (default: 999999; UVa's is 99999)"};

/// From the first operand and the three options above.
dojo::Recipe recipe_of(const Arguments& arguments);

/// Writes FOLDER/NAME.in and FOLDER/NAME.out, making the folder if need be.
void save_pair(const std::string& folder, const std::string& name, std::string_view input,
               std::string_view output);

}  // namespace sagui::cli
