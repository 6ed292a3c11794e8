// Gives a stranger's program one input after another, and leaves nothing of it behind.
#pragma once

#include <optional>

#include "io/child_process.hpp"
#include "io/workspace.hpp"

namespace sagui::cli {

class Runner {
 public:
  /// The input is the command's standard input; or a file, whose path stands wherever an argument holds `{}`;
  /// or the file `input_name`, in a mirror of the current folder.
  Runner(std::vector<std::string> command, std::chrono::milliseconds timeout,
         const std::optional<std::string>& input_name);

  /// If Sagui is interrupted meanwhile, it cleans up and then dies of the signal.
  [[nodiscard]] dojo::Run run(std::string_view input, const OutputTest& is_enough = {}) const;

 private:
  Workspace workspace_;
  std::filesystem::path input_;
  Launch launch_;
};

}  // namespace sagui::cli
