#include "solve/solve.hpp"

#include "formula/operations.hpp"
#include "text/format.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using namespace program;
using formula::operation;

Relation mirrored(Relation relation) {
  constexpr Relation mirrors[] = {Relation::equal,    Relation::not_equal, Relation::greater,
                                  Relation::at_least, Relation::less,      Relation::at_most};
  return mirrors[static_cast<int>(relation)];
}

class Solver {
 public:
  Solver(const Program& program, const Options& options)
      : program_{program}, options_{options}, steps_{program.steps()} {}

  RealSet run(Relation relation) && {
    refuse_unsupported();
    if (goal_forks()) {
      set_ = compared_with(relation, {});
      use_function(nullptr, 0, build_function(program_));
    } else {
      set_ = program_.output(0).varies() ? compared_with(relation, program_.output(1).number())
                                         : compared_with(mirrored(relation), program_.output(0).number());
    }
    // Every step that is left lies under the last one, so that is always the one to undo.
    while (!steps_.empty()) {
      const Step& step = steps_.back();
      try {
        undo(step);
      } catch (Error& error) {
        if (error.line() == 0) error.place_at(program_.locate(step));
        throw;
      }
    }
    return std::move(set_);
  }

 private:
  [[nodiscard]] bool goal_forks() const { return program_.output(0).varies() && program_.output(1).varies(); }
  [[nodiscard]] bool forks(const Step& step) const {
    return operand_count(step.op) > 1 && program_.varies(step.left) && program_.varies(step.right);
  }

  void refuse_unsupported() const {
    bool on_single_path = !goal_forks();
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      const formula::Operation& row = operation(step->op);
      if (!row.constant_right.empty() && program_.varies(step->right)) {
        throw UnsupportedError{program_.locate(*step),
                               text::format("cannot solve for an unknown in {}", row.constant_right),
                               "solve for another name"};
      }
      if (!on_single_path && row.rounding) {
        const bool divides = step->op == Op::quotient;
        throw UnsupportedError{
            program_.locate(*step),
            text::format("cannot solve through this {} completely: it rounds a value that depends on the "
                         "unknown, which reaches the goal by more than one path",
                         divides ? "truncating division" : "rounding"),
            divides ? "solve with exact division" : "leave the rounding out, or round only the final result"};
      }
      on_single_path = on_single_path && !forks(*step);
    }
  }

  void undo(const Step& step) {
    const RealSet before = options_.watch ? set_ : RealSet{};
    const formula::Operation& row = operation(step.op);
    const bool left_is_constant = !program_.varies(step.left);
    const Value& other = program_.values[left_is_constant ? step.left : step.right];
    const Number& constant = other.varies() ? none_ : other.number();
    if (row.rounding) {
      const bool has_places = !row.constant_right.empty();
      set_ = before_rounding(set_, *row.rounding, has_places ? number::scale_for_places(constant) : 1);
    }
    if (forks(step) || options_.prefer_functions || row.inverse == nullptr ||
        !row.inverse(set_, {constant, left_is_constant})) {
      const std::size_t kept = steps_to_next_rounding();
      use_function(&step, kept,
                   build_function(slice(program_, std::array{step.result}, std::array{top_of(kept)})));
      return;
    }
    steps_ = steps_.first(steps_.size() - 1);
    if (options_.watch) options_.watch({&step, top_of(steps_.size()), steps_.size(), before, set_, nullptr});
  }

  /// How many steps there are up to the highest rounding under the last step, if there is one.
  [[nodiscard]] std::size_t steps_to_next_rounding() const {
    std::size_t count = steps_.size() - 1;
    while (count > 0 && !operation(steps_[count - 1].op).rounding) --count;
    return count;
  }

  /// What the first steps come to.
  [[nodiscard]] Slot top_of(std::size_t count) const {
    return count > 0 ? steps_[count - 1].result : program_.inputs[0];
  }

  void use_function(const Step* step, std::size_t kept, const Function& function) {
    const RealSet before = std::exchange(set_, solve_function(function, set_));
    steps_ = steps_.first(kept);
    if (options_.watch) options_.watch({step, top_of(kept), kept, before, set_, &function});
  }

  const Program& program_;
  const Options& options_;
  std::span<const Step> steps_;
  RealSet set_;
  Number none_;
};

}  // namespace

RealSet solve(const Program& program, Relation relation, const Options& options) {
  return Solver{program, options}.run(relation);
}

}  // namespace sagui::solve
