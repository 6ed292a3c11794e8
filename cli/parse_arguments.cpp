// Sorts the words of a command line into options and operands. Option libraries take the goal `-x = 1` and
// the number `-.5` for options, and the next option for a missing value.
#include <algorithm>
#include <array>
#include <cctype>

#include "command.hpp"
#include "format.hpp"
#include "io/console.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

/// Whether the word is written as an option, known or not. `-`, `-2`, `-.5` and the goal `-x = 1` are not.
bool is_option(std::string_view word) {
  if (word.size() < 2 || word[0] != '-') return false;
  constexpr std::array signs{"=", "<", ">", "≤", "≥", "≠", "("};
  const auto is_letter = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; };
  if (word[1] == '-') return word.size() > 2 && is_letter(word[2]);
  return is_letter(word[1]) &&
         std::ranges::none_of(signs, [word](std::string_view sign) { return word.contains(sign); });
}

std::string_view long_name(const Option& option) { return option.names.substr(option.names.find("--")); }

const Option* find_option(const Command& command, std::string_view name) {
  const auto found = std::ranges::find_if(command.options, [name](const Option& option) {
    return name == long_name(option) || name == option.names.substr(0, option.names.find(','));
  });
  return found == command.options.end() ? nullptr : &*found;
}

std::string help_page(std::string_view name, const Command& command) {
  std::string page = cli::format("Usage: sagui {} [OPTION...] {}\n\n{}\n\nOptions:\n", name, command.operands,
                                 command.summary);
  for (const Option& option : command.options) {
    std::string names{option.names};
    if (const std::size_t comma = names.find(','); comma != std::string::npos) names.insert(comma + 1, " ");
    page += cli::format("  {:<22}  {}\n", cli::format("{} {}", names, option.value), option.help);
  }
  page += cli::format("  {:<22}  Show this help\n\nExamples:\n  ", "-h, --help");
  for (const char byte : command.example) page += byte == '\n' ? std::string{"\n  "} : std::string{byte};
  page.erase(page.find_last_not_of(" \n") + 1);
  return page + '\n';
}

/// A value may start with one dash, as the formula `-rate` does, unless that makes it one of the options.
bool could_be_value(std::string_view word, const Command& command) {
  return !is_option(word) || (!word.starts_with("--") && find_option(command, word.substr(0, 2)) == nullptr);
}

/// Takes the option that opens the words, with its value: `--name VALUE`, `--name=VALUE`, `-o VALUE` or
/// `-oVALUE`.
void take_option(std::span<const std::string>& words, const Command& command, Arguments& arguments,
                 std::string_view advice) {
  const std::string_view word = words.front();
  words = words.subspan(1);
  const bool is_long = word.starts_with("--");
  const std::string_view name = word.substr(0, is_long ? word.find('=') : 2);
  const Option* const option = find_option(command, name);
  if (option == nullptr) throw UsageError{"unknown option " + text::quoted(is_long ? name : word), advice};
  std::vector<std::string>& values = arguments.options[std::string{long_name(*option)}];
  const bool has_value = name.size() < word.size();
  if (option->value.empty()) {
    if (has_value)
      throw UsageError{cli::format("{} takes no value", name),
                       cli::format("write {} alone, or leave it out", name)};
  } else if (!values.empty() && !option->repeatable) {
    throw UsageError{cli::format("{} is given twice", name), "leave out one of the two"};
  } else if (has_value) {
    values.emplace_back(word.substr(name.size() + (is_long ? 1 : 0)));
  } else if (words.empty() || !could_be_value(words.front(), command)) {
    throw UsageError{cli::format("{} needs a value", name),
                     cli::format("write {} {}, or {}={} if it starts with '-'", name, option->value,
                                 long_name(*option), option->value)};
  } else {
    values.push_back(words.front());
    words = words.subspan(1);
  }
}

void check_operands(const Command& command, const Arguments& arguments, std::string_view advice) {
  if (arguments.operands.size() < command.least_operands) {
    throw UsageError{cli::format("too few arguments: expected {}", command.operands), advice};
  }
  if (arguments.operands.size() > command.max_operands) {
    throw UsageError{"unexpected argument " + text::quoted(arguments.operands[command.max_operands]), advice};
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(std::string_view name, const Command& command,
                                         std::span<const std::string> words) {
  const auto cut = std::ranges::find(words, "--");
  std::span<const std::string> left{words.begin(), cut};
  if (std::ranges::any_of(left, [](const std::string& word) { return word == "-h" || word == "--help"; })) {
    print(help_page(name, command));
    return std::nullopt;
  }
  const std::string advice = cli::format("see 'sagui {} --help'", name);
  Arguments arguments;
  while (!left.empty()) {
    if (is_option(left.front())) {
      take_option(left, command, arguments, advice);
    } else {
      arguments.operands.push_back(left.front());
      left = left.subspan(1);
    }
  }
  std::vector<std::string>& rest = command.runs_program ? arguments.program : arguments.operands;
  if (cut != words.end()) rest.insert(rest.end(), cut + 1, words.end());
  check_operands(command, arguments, advice);
  return arguments;
}

}  // namespace sagui::cli
