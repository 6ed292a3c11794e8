// A temporary likeness of the user's folders, in which one file is the check's own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sagui/error.hpp"

namespace sagui::cli {

struct Mirror {
  std::filesystem::path folder;      ///< Stands for the current one.
  std::filesystem::path input;       ///< Not there yet. Every folder above it is real, and no link.
  std::vector<std::string> command;  ///< With absolute paths to the solution's files leading into the mirror.
};

/// Builds it under `root`, for a command that opens `input`. Nothing in it leads to a file outside `root`
/// that can be written.
Mirror build_mirror(const std::filesystem::path& root, const std::filesystem::path& input,
                    std::vector<std::string> command);

/// Names what such a mirror has no room for below the current folder, if anything.
std::optional<Note> note_on_mirror(const std::filesystem::path& input, std::vector<std::string> command);

}  // namespace sagui::cli
