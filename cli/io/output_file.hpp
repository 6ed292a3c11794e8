// A file that appears whole or not at all: it is written under another name, and renamed at the end.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "sagui/stream.hpp"

namespace sagui::cli {

/// Until commit(), an existing file stays as it was, and an error or Ctrl-C leaves nothing behind.
/// A replaced file keeps its permissions, a symbolic link is followed, and a file that the user may not write
/// is refused. A device, a pipe or `-` for standard output cannot be replaced, so it is written directly.
/// Every failure is an IoError. Use these from one thread.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  ~OutputFile() { discard(); }
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// Unbuffered, so give it large pieces.
  void write(std::string_view bytes);
  Writer writer() {
    return [this](std::string_view bytes) { write(bytes); };
  }

  /// Does all of commit() that is slow or likely to fail, so that several files can then appear together.
  void close();
  /// Puts the file in its place.
  void commit();

 private:
  void open_draft();
  void discard() noexcept;

  std::string name_;
  std::filesystem::path target_;
  std::string draft_;  // empty if the writing is direct
  int descriptor_ = -1;
  bool replaces_ = false;
};

}  // namespace sagui::cli
