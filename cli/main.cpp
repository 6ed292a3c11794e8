// Finds the command that the first words name, runs it, and turns every failure into a message and a status.
#include <csignal>
#include <new>

#include "commands/commands.hpp"
#include "format.hpp"
#include "io/console.hpp"
#include "io/progress.hpp"
#include "out_of_memory.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

struct Entry {
  std::string_view name;
  Command (*describe)();
};

// In the order of the help page. A command is described only when it is used, which keeps start-up short.
const std::initializer_list<Entry> entries = {
    // The spiral
    {"spiral", spiral_command},
    {"spiral xy", spiral_xy_command},
    {"spiral index", spiral_index_command},
    {"spiral walk", spiral_walk_command},
    {"spiral draw", spiral_draw_command},

    // Formula files
    {"monkey", monkey_command},
    {"eval", eval_command},
    {"solve", solve_command},
    {"graph", graph_command},

#ifndef __EMSCRIPTEN__  // the dojo runs programs, which a web page cannot
    {"gen", gen_command},
    {"check", check_command},
#endif

};

std::string overview() {
  std::string page =
      "Usage: sagui COMMAND [OPTION...] [ARGUMENT...]\n\n"
      "Exact answers, forwards and backwards, to the square spiral and to files of named formulas.\n\n"
      "Commands:\n";
  for (const Entry& entry : entries) {
    const std::string_view summary = entry.describe().summary;
    page += cli::format("  {:<14}{}\n", entry.name, summary.substr(0, summary.find('\n')));
  }
  return page +
         "\nOptions:\n"
         "  -h, --help    Show this help; after a command, that command's help\n"
         "  --version     Show the version\n\n"
         "The exit status is 0 for an answer, 1 if the answer is \"none\", and 2 for an error.\n\n"
         "Examples:\n"
         "  $ echo '5 10' | sagui spiral\n"
         "  Line = 5, column = 4.\n";
}

const Entry* find_entry(std::string_view name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

Status run(const std::vector<std::string>& words) {
  if (words.empty()) {
    tell(overview());
    return Status::failed;
  }
  if (words.size() == 1 && (words[0] == "--help" || words[0] == "-h" || words[0] == "--version")) {
    print(words[0] == "--version" ? "sagui " SAGUI_VERSION "\n" : overview());
    return Status::answered;
  }
  const Entry* const of_two_words = words.size() > 1 ? find_entry(words[0] + ' ' + words[1]) : nullptr;
  const Entry* const entry = of_two_words != nullptr ? of_two_words : find_entry(words[0]);
  if (entry == nullptr)
    throw UsageError{"no command is called " + text::quoted(words[0]), "see 'sagui --help'"};

  const Command command = entry->describe();
  const auto rest = words.begin() + (of_two_words != nullptr ? 2 : 1);
  const std::optional<Arguments> arguments = parse_arguments(entry->name, command, {rest, words.end()});
  if (!arguments) return Status::answered;
  const progress::Display display;
  return command.run(*arguments);
}

}  // namespace
}  // namespace sagui::cli

int main(int count, char** words) {
  using namespace sagui::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // so that a cap on file size is a failed write, with a message
  exit_instead_of_aborting();
  Status status = Status::failed;
  try {
    status = run({words + 1, words + count});
  } catch (const sagui::Error& error) {
    tell(error);
  } catch (const std::bad_alloc&) {
    exit_out_of_memory();
  } catch (const std::exception& error) {
    tell(sagui::Error{error.what()});
  }
  tell_what_is_left();
  return static_cast<int>(status);
}
