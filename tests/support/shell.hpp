// Runs the built command as a user would, in a folder of its own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sagui::test {

struct Outcome {
  int status;  // 128 + N after signal N
  std::string out;
  std::string err;
};

/// An empty folder that is removed afterwards.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::filesystem::path path() const { return root_ / "work"; }
  void write(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  /// Runs a bash script here, with the built `sagui` first on the PATH and `input` as standard input.
  [[nodiscard]] Outcome run(const std::string& script, std::string_view input = {}) const;

 private:
  std::filesystem::path root_;
};

/// Runs a script in a fresh Scratch.
Outcome run(const std::string& script, std::string_view input = {});

/// The bytes of a file, by its path from the top of the source tree.
std::string source_file(const std::string& path);

inline bool contains(std::string_view text, std::string_view part) { return text.contains(part); }

}  // namespace sagui::test
