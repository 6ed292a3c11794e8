#include "solve/solve.hpp"

#include "formula/evaluate.hpp"
#include "solve/pull_back.hpp"

namespace sagui::solve {
namespace {

using formula::Op;
using formula::Plan;
using formula::Relation;
using formula::Slot;
using formula::Step;

bool forks(const Step& step) { return step.left_varies && step.right_varies; }

bool rounds(const Step& step) { return step.op >= Op::quotient && formula::rounding_of(step.op); }

bool goal_forks(const Plan& plan) { return plan.target_varies[0] && plan.target_varies[1]; }

void refuse_unsupported(const Plan& plan) {
  bool on_single_path = !goal_forks(plan);
  for (auto step = plan.steps.rbegin(); step != plan.steps.rend(); ++step) {
    if (step->op == Op::power && step->right_varies) {
      throw UnsupportedError{plan.locate(*step), "cannot solve for an unknown in an exponent",
                             "solve for another name, or try values with 'sagui eval --set'"};
    }
    if (step->op == Op::round_to && step->right_varies) {
      throw UnsupportedError{plan.locate(*step),
                             "cannot solve for an unknown in the decimal places of a rounding"};
    }
    if (!on_single_path && rounds(*step)) {
      throw UnsupportedError{plan.locate(*step),
                             std::string{"cannot solve through this "} +
                                 (step->op == Op::quotient ? "truncating division" : "rounding") +
                                 " completely: it rounds a value that depends on the unknown, which reaches "
                                 "the goal by more than one path",
                             step->op == Op::quotient
                                 ? "solve with exact division"
                                 : "leave the rounding out, or round only the final result"};
    }
    on_single_path = on_single_path && !forks(*step);
  }
}

Relation mirrored(Relation relation) {
  constexpr Relation mirrors[] = {Relation::equal,    Relation::not_equal, Relation::greater,
                                  Relation::at_least, Relation::less,      Relation::at_most};
  return mirrors[static_cast<int>(relation)];
}

class Solver {
 public:
  Solver(const Plan& plan, const Options& options) : plan_{plan}, options_{options}, steps_{plan.steps} {}

  RealSet run(Relation relation) && {
    const Slot left = plan_.targets[0];
    const Slot right = plan_.targets[1];
    if (goal_forks(plan_)) {
      set_ = compared_with(relation, {});
      use_function(nullptr, 0, build_function(plan_, steps_, left, right));
    } else {
      set_ = plan_.target_varies[0] ? compared_with(relation, plan_.values[right])
                                    : compared_with(mirrored(relation), plan_.values[left]);
    }
    // Every step that is left lies under the last one, so that is always the one to undo.
    while (steps_.size() > 1) {
      const Step& step = steps_.back();
      try {
        undo(step);
      } catch (Error& error) {
        if (error.line() == 0) error.place_at(plan_.locate(step));
        throw;
      }
    }
    return std::move(set_);
  }

 private:
  void undo(const Step& step) {
    const RealSet before = options_.watch ? set_ : RealSet{};
    const Number& constant = plan_.values[step.left_varies ? step.right : step.left];
    if (rounds(step)) {
      const Number scale = step.op == Op::round_to ? number::scale_for_places(constant) : 1;
      set_ = before_rounding(set_, *formula::rounding_of(step.op), scale);
    }
    if (forks(step) || options_.prefer_functions || !pull_back(set_, step.op, step.left_varies, constant)) {
      const std::size_t start = next_rounding();
      use_function(&step, start, build_function(plan_, steps_.subspan(start), step.result, std::nullopt));
      return;
    }
    steps_ = steps_.first(steps_.size() - 1);
    if (options_.watch)
      options_.watch({&step, steps_.back().result, steps_.size() - 1, before, set_, nullptr});
  }

  /// The index of the highest rounding under the last step, or else of the unknown.
  [[nodiscard]] std::size_t next_rounding() const {
    std::size_t index = steps_.size() - 2;
    while (index > 0 && !rounds(steps_[index])) --index;
    return index;
  }

  void use_function(const Step* step, std::size_t start, const Function& function) {
    const RealSet before = std::exchange(set_, solve_function(function, set_));
    steps_ = steps_.first(start + 1);
    if (options_.watch)
      options_.watch({step, steps_.back().result, steps_.size() - 1, before, set_, &function});
  }

  const Plan& plan_;
  const Options& options_;
  std::span<const Step> steps_;
  RealSet set_;
};

}  // namespace

RealSet solve(const Plan& plan, Relation relation, const Options& options) {
  refuse_unsupported(plan);
  return Solver{plan, options}.run(relation);
}

}  // namespace sagui::solve
