// The only file that includes CLI11, which is slow to compile. Every value is taken as a string, because
// CLI11 reads 010 as octal and wraps -1.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "command.hpp"
#include "io/console.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::cli {
namespace {

// No argument can hold NUL, so one in front hides a word from CLI11's own readings of it.
constexpr char shield = '\0';

/// CLI11 would split `[1,2]`, and take `-.5` or the goal `-x = 1` for short options.
bool needs_shield(std::string_view word) {
  if (word.starts_with('[') || word == "++") return true;
  if (word.size() < 2 || word[0] != '-' || word[1] == '-') return false;
  return word[1] == '.' || word.find_first_of("=<>") != std::string_view::npos;
}

std::vector<std::string> unshielded(std::vector<std::string> words) {
  for (std::string& word : words) std::erase(word, shield);
  return words;
}

std::string help_page(std::string_view name, const Command& command) {
  std::string page = text::format("Usage: sagui {} [OPTION...] {}\n\n{}\n\nOptions:\n", name,
                                  command.operands, command.summary);
  for (const Option& option : command.options) {
    std::string names{option.names};
    if (const std::size_t comma = names.find(','); comma != std::string::npos) names.insert(comma + 1, " ");
    page += text::format("  {:<22}  {}\n", text::format("{} {}", names, option.value), option.help);
  }
  page += text::format("  {:<22}  Show this help\n\nExamples:\n  ", "-h, --help");
  for (const char byte : command.example) page += byte == '\n' ? std::string{"\n  "} : std::string{byte};
  page.erase(page.find_last_not_of(" \n") + 1);
  return page + '\n';
}

void declare(CLI::App& app, const Option& option) {
  const std::string names{option.names};
  if (option.value.empty()) {
    app.add_flag(names)->disable_flag_override();
    return;
  }
  using Policy = CLI::MultiOptionPolicy;
  app.add_option(names)->multi_option_policy(option.repeatable ? Policy::TakeAll : Policy::Throw);
}

void check_operands(const Command& command, const Arguments& arguments, std::string_view advice) {
  if (arguments.operands.size() < command.least_operands) {
    throw UsageError{text::format("too few arguments: expected {}", command.operands), advice};
  }
  if (arguments.operands.size() > command.most_operands) {
    throw UsageError{"unexpected argument " + text::quoted(arguments.operands[command.most_operands]),
                     advice};
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(std::string_view name, const Command& command,
                                         std::vector<std::string> words) {
  const std::string advice = text::format("see 'sagui {} --help'", name);
  const auto cut = std::ranges::find(words, "--");
  const std::vector<std::string> verbatim(cut == words.end() ? cut : cut + 1, words.end());
  words.erase(cut, words.end());
  for (std::string& word : words) {
    if (needs_shield(word)) word.insert(0, 1, shield);
    // CLI11 would give `--name=` the next word as its value.
    if (word.starts_with("--") && word.find('=') == word.size() - 1) word += shield;
  }

  CLI::App app;
  for (const Option& option : command.options) declare(app, option);
  const CLI::Option* const operands = app.add_option("operands")->expected(0, -1)->allow_extra_args();
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    print(help_page(name, command));
    return std::nullopt;
  } catch (const CLI::ParseError& fault) {
    throw UsageError{fault.what(), advice};
  }

  Arguments arguments{.operands = unshielded(operands->results())};
  for (const CLI::Option* const option : app.get_options()) {
    if (option != operands && option->count() > 0) {
      arguments.options[option->get_name()] = unshielded(option->results());
    }
  }
  std::vector<std::string>& rest = command.runs_program ? arguments.program : arguments.operands;
  rest.insert(rest.end(), verbatim.begin(), verbatim.end());
  check_operands(command, arguments, advice);
  return arguments;
}

}  // namespace sagui::cli
