#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace sagui::test {
namespace {

std::string bytes_of(const std::filesystem::path& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) throw std::runtime_error{"cannot read " + path.string()};
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "sagui-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error{"cannot make " + pattern};
  root_ = pattern;
  std::filesystem::create_directory(path());
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

void Scratch::write(const std::string& name, std::string_view bytes) const {
  std::ofstream{path() / name, std::ios::binary} << bytes;
}

std::string Scratch::read(const std::string& name) const { return bytes_of(path() / name); }

Outcome Scratch::run(const std::string& script, std::string_view input) const {
  write("../script", script);
  write("../in", input);
  const std::string programs = std::filesystem::path{SAGUI_PROGRAM}.parent_path();
  const std::string command = "cd '" + path().string() + "' && PATH='" + programs +
                              "':\"$PATH\" bash ../script <../in >../out 2>../err";
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"), read("../err")};
}

Outcome run(const std::string& script, std::string_view input) { return Scratch{}.run(script, input); }

std::string source_file(const std::string& path) {
  return bytes_of(std::filesystem::path{SAGUI_SOURCE_DIR} / path);
}

}  // namespace sagui::test
