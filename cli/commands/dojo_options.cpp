#include "commands/dojo_options.hpp"

#include <filesystem>

#include "io/console.hpp"
#include "io/output_file.hpp"
#include "sagui/spiral/kata.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::cli {

dojo::Recipe recipe_of(const Arguments& arguments) {
  const std::string& kata = arguments.operands[0];
  if (kata != "spiral" && kata != "monkey") {
    throw UsageError{"no kata is called " + text::quoted(kata), "write spiral or monkey"};
  }
  if (const char* const foreign = kata == "spiral" ? "--part" : "--max-sz"; arguments.has(foreign)) {
    throw UsageError{text::format("{} does not apply to {}", foreign, kata), "leave it out"};
  }
  dojo::Recipe recipe{.kata = kata == "spiral" ? dojo::Kata::spiral : dojo::Kata::monkey,
                      .hard = arguments.has("--hard")};
  recipe.seed = arguments.number("--seed").value_or(recipe.seed);
  recipe.max_sz = static_cast<std::uint32_t>(
      arguments.number("--max-sz", 1, spiral::largest_grid).value_or(recipe.max_sz));
  return recipe;
}

void save_pair(const std::string& folder, const std::string& name, std::string_view input,
               std::string_view output) {
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) throw IoError{text::format("cannot make the folder '{}': {}", folder, fault.message())};
  const std::string stem = std::filesystem::path{folder} / name;
  OutputFile input_file{stem + ".in"};
  OutputFile output_file{stem + ".out"};
  input_file.write(input);
  output_file.write(output);
  input_file.commit();
  output_file.commit();
}

}  // namespace sagui::cli
