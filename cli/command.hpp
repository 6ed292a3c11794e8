// A command as a table: its words, its options and the function that runs it.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sagui/error.hpp"

namespace sagui::cli {

/// Exit statuses, as grep has them. A later one is worse.
enum class Status { answered = 0, none = 1, failed = 2 };

struct UsageError : Error {
  using Error::Error;
};

/// What the user typed after the command's words.
struct Arguments {
  std::vector<std::string> operands;
  std::vector<std::string> program;  ///< What follows `--`, for a command that runs a program.
  std::map<std::string, std::vector<std::string>, std::less<>> options;  ///< By long name: "--count".

  [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
  [[nodiscard]] std::optional<std::string> value(std::string_view option) const;
  [[nodiscard]] std::span<const std::string> values(std::string_view option) const;
  /// A decimal number from `least` to `most`; anything else is a UsageError.
  [[nodiscard]] std::optional<std::uint64_t> number(
      std::string_view option, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  /// Throws a UsageError if `option` is given together with any of `others`, which it would leave unused.
  void refuse_together(std::string_view option, std::initializer_list<std::string_view> others) const;
};

struct Option {
  std::string_view names;  ///< "--count", or "-o,--output"
  std::string_view value;  ///< "K"; empty for a flag
  std::string_view help;
  bool repeatable = false;
};

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

struct Command {
  std::string_view summary;
  std::string_view operands;  ///< As the usage line shows them: "FILE [NAME...]".
  std::size_t least_operands = 0;
  std::size_t max_operands = 0;
  bool runs_program = false;
  std::vector<Option> options;
  std::string_view example;  ///< `$ command` lines, each followed by its output. The tests run them.
  Status (*run)(const Arguments&) = nullptr;
};

/// Reads the words after `sagui NAME`. If they ask for help, prints it and returns nothing.
std::optional<Arguments> parse_arguments(std::string_view name, const Command& command,
                                         std::span<const std::string> words);

}  // namespace sagui::cli
