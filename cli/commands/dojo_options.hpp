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
constexpr Option force_option{"--force", "", "Replace files in D that hold something else"};

/// From the first operand, --seed, --hard and --max-sz.
dojo::Recipe recipe_of(const Arguments& arguments);

/// A test case, as the files FOLDER/NAME.in and FOLDER/NAME.out.
struct TestCase {
  std::string folder;
  std::string name;
  std::string input;
  std::string output;

  /// Whether there is anything under either name. It looks at the folder and the name alone.
  [[nodiscard]] bool exists() const;
  /// Throws if saving would replace a file that holds something else.
  void refuse_to_replace() const;
  /// Writes both files, making the folder if need be.
  void save() const;
};

}  // namespace sagui::cli
