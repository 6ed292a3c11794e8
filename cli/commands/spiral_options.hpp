// What the spiral's commands share: the options that choose a spiral and an area, and the stream of queries.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "sagui/spiral_text.hpp"

namespace sagui::cli {

/// A command's own options, followed by those that spiral_of() reads.
std::vector<Option> with_spiral_options(std::vector<Option> options = {});

inline constexpr Option rect_option{"--rect", "X0,Y0,X1,Y1",
                                    "The area by its lower left and upper right cells"};

spiral::BigSpiral spiral_of(const Arguments& arguments);

/// From the operand `W` or `WxH`, or from --rect. `forms` is the fix if there is not just one area.
spiral::BigRect area_of(const Arguments& arguments, const spiral::BigSpiral& spiral,
                        std::string_view forms = "give one of W, WxH and --rect X0,Y0,X1,Y1, such as 5x3");

/// An option's whole numbers, as many as `form` ("X,Y") names.
std::vector<spiral::Integer> integers_of(std::string_view option, std::string_view form,
                                         std::string_view typed);

/// Whether there is no operand, or only `-`.
inline bool reads_standard_input(const Arguments& arguments) {
  return arguments.operands.empty() || (arguments.operands.size() == 1 && arguments.operands[0] == "-");
}

/// Prints the answers to the queries in a file, or in standard input for `-`.
Status answer_file(const std::string& path, spiral::QueryOptions options);

}  // namespace sagui::cli
