// The faults that evaluation makes.
#pragma once

#include "program/program.hpp"

namespace sagui::program {

/// For an undefined name, or that of a comparison, where a number is needed.
Value misuse(const Graph& graph, NodeId user, NodeId used);
/// For the error that is being handled.
Value failure(const Program& program, const Step& step, ErrorCode code);

/// Where every fault reaches an output and only the first in the file is wanted, this keeps that one alone,
/// and skips the steps that cannot lead to an earlier one. A program with choices gets neither saving.
class FirstFault {
 public:
  explicit FirstFault(const Program& program) : program_{program} {}

  /// Replaces the fault by one that all share.
  void see(const Step& step, Value& fault);
  /// If so, it fills in the result.
  bool skips(const Step& step, Value& result) const {
    if (needed_.empty() || needed_[step.result]) return false;
    result = shared_;
    return true;
  }
  /// Puts the first fault in the outputs that have any.
  void restore(std::span<Value> frame) const;

 private:
  const Program& program_;
  std::optional<bool> has_choices_;
  Value first_;
  Value shared_;
  std::vector<bool> needed_;  // by slot
};

}  // namespace sagui::program
