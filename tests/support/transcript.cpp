#include "support/transcript.hpp"

#include <span>

namespace sagui::test {
namespace {

struct Exchange {
  std::string command;
  Lines output;
};

Lines split(std::string_view text, char end) {
  Lines pieces;
  while (!text.empty()) {
    pieces.emplace_back(text.substr(0, text.find(end)));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
  }
  return pieces;
}

/// The word that ends the here-document which the command opens; empty if it opens none.
std::string here_document_end(const std::string& command) {
  const std::size_t mark = command.find("<<");
  if (mark == std::string::npos || command[mark + 2] == '<') return "";
  const std::size_t start = command.find_first_not_of(" '\"", mark + 2);
  return command.substr(start, command.find_first_of(" '\"", start) - start);
}

std::vector<Exchange> exchanges_of(const Lines& transcript) {
  std::vector<Exchange> exchanges;
  for (auto line = transcript.begin(); line != transcript.end(); ++line) {
    if (!line->starts_with("$ ")) {
      exchanges.back().output.push_back(*line);
      continue;
    }
    std::string command = line->substr(2);
    const std::string end = here_document_end(command);
    while ((end.empty() ? line->ends_with('\\') || line->ends_with('|') : *line != end) &&
           line + 1 != transcript.end()) {
      command += '\n' + *++line;
    }
    exchanges.push_back({command, {}});
  }
  for (auto& [command, output] : exchanges) {  // a blank line may part two commands
    while (!output.empty() && output.back().empty()) output.pop_back();
  }
  return exchanges;
}

bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown[0] != "...") {
    return !printed.empty() && shown[0] == printed[0] && matches(shown.subspan(1), printed.subspan(1));
  }
  for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
    if (matches(shown.subspan(1), printed.subspan(skipped))) return true;
  }
  return false;
}

}  // namespace

Lines lines_of(std::string_view text) { return split(text, '\n'); }

std::string replay(const Scratch& folder, const Lines& transcript) {
  if (transcript.empty() || !transcript[0].starts_with("$ ")) return "an example must open with '$ '";
  const std::vector<Exchange> exchanges = exchanges_of(transcript);
  // A record separator follows each command's output, and the command's status is kept for the next.
  std::string script = "exec 2>&1\nend_of_output() { local status=$?; printf '\\036'; return $status; }\n";
  for (const Exchange& exchange : exchanges) script += exchange.command + "\nend_of_output\n";
  const std::string everything = folder.run(script).out;
  const Lines outputs = split(everything, '\036');
  if (outputs.size() != exchanges.size()) return transcript[0] + "\nended early:\n" + everything;

  std::string differences;
  for (std::size_t index = 0; index < exchanges.size(); ++index) {
    if (!matches(exchanges[index].output, lines_of(outputs[index]))) {
      differences += "$ " + exchanges[index].command + "\nprinted instead:\n" + outputs[index];
    }
  }
  return differences;
}

}  // namespace sagui::test
