// A file to read, or standard input.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "sagui/stream.hpp"

namespace sagui::cli {

class InputFile {
 public:
  /// Opens a path, or standard input for `-`. Throws an IoError.
  explicit InputFile(const std::string& path);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  /// The path, or `<stdin>`.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// How many bytes a regular file had left when it was opened; nothing for a pipe or a terminal.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }

  /// Whether read() would return without waiting.
  [[nodiscard]] bool is_ready() const;
  /// Reads what is there, waiting only if nothing is. A file that has shrunk is an IoError.
  std::size_t read(std::span<char> buffer);
  Reader reader() {
    return [this](std::span<char> buffer) { return read(buffer); };
  }

 private:
  std::string name_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
  std::int64_t size_when_opened_ = 0;
};

}  // namespace sagui::cli
