#include "commands/dojo_options.hpp"

#include <filesystem>

#include "format.hpp"
#include "io/console.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"
#include "sagui/spiral/kata.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

std::string path_of(const TestCase& test, std::string_view ending) {
  return (std::filesystem::path{test.folder} / test.name).string().append(ending);
}

/// A link that leads nowhere counts: writing would follow it.
bool is_taken(const std::string& path) {
  std::error_code unreachable;  // writing reports that
  return std::filesystem::exists(std::filesystem::symlink_status(path, unreachable));
}

bool holds(const std::string& path, std::string_view bytes) {
  std::error_code not_a_file;
  if (std::filesystem::file_size(path, not_a_file) != bytes.size()) return false;
  InputFile file{path};
  std::vector<char> buffer(1 << 16);
  while (const std::size_t count = file.read(buffer)) {
    if (!bytes.starts_with({buffer.data(), count})) return false;
    bytes.remove_prefix(count);
  }
  return bytes.empty();
}

}  // namespace

dojo::Recipe recipe_of(const Arguments& arguments) {
  const std::string& kata = arguments.operands[0];
  if (kata != "spiral" && kata != "monkey") {
    throw UsageError{"no kata is called " + text::quoted(kata), "write spiral or monkey"};
  }
  if (const char* const foreign = kata == "spiral" ? "--part" : "--max-sz"; arguments.has(foreign)) {
    throw UsageError{cli::format("{} does not apply to {}", foreign, kata), "leave it out"};
  }
  dojo::Recipe recipe{.kata = kata == "spiral" ? dojo::Kata::spiral : dojo::Kata::monkey,
                      .hard = arguments.has("--hard")};
  recipe.seed = arguments.number("--seed").value_or(recipe.seed);
  recipe.max_sz = static_cast<std::uint32_t>(
      arguments.number("--max-sz", 1, spiral::largest_grid).value_or(recipe.max_sz));
  return recipe;
}

bool TestCase::exists() const { return is_taken(path_of(*this, ".in")) || is_taken(path_of(*this, ".out")); }

void TestCase::refuse_to_replace() const {
  for (const auto& [ending, bytes] : {std::pair{".in", &input}, {".out", &output}}) {
    if (const std::string path = path_of(*this, ending); is_taken(path) && !holds(path, *bytes)) {
      throw IoError{cli::format("'{}' exists and holds something else", path),
                    "choose another folder, or add --force to replace it"};
    }
  }
}

void TestCase::save() const {
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) throw IoError{cli::format("cannot make the folder '{}': {}", folder, fault.message())};
  OutputFile input_file{path_of(*this, ".in")};
  OutputFile output_file{path_of(*this, ".out")};
  input_file.write(input);
  output_file.write(output);
  input_file.close();
  output_file.close();
  input_file.commit();
  output_file.commit();
}

}  // namespace sagui::cli
