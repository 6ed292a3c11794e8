#include "solve/search.hpp"

#include "program/fold.hpp"
#include "solve/survey.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using program::Program;

Answer operator|(const Answer& left, const Answer& right) {
  return {left.found | right.found, left.undecided | right.undecided};
}

class Search {
 public:
  Search(const Program& program, const RealSet& values, const std::optional<Number>& step)
      : program_{program}, values_{values}, step_{step} {}

  Answer in(const Interval& whole) {
    const std::optional<Interval> steps = steps_in(whole, step_);
    if (!steps) return {};
    const Interval& part = *steps;
    if (part.is_point()) {
      if (part.from->rational() == nullptr) return exactly(part);
      const std::optional<Real> value = value_at(program_, *part.from->rational());
      return {value && contains(values_, *value) ? set_of(part) : RealSet{}};
    }
    if (share_.is_spent()) return {{}, set_of(part)};
    if (patience_ && --*patience_ < 0) throw needs_bounds();
    const Box box{part.from, part.to};
    const auto [range, defined, jumps] = survey(program_, box);
    const std::optional<bool> meets = lies_in(values_, range);
    if (defined == Defined::no || meets == false) return {};
    if (defined == Defined::yes && meets == true) return {set_of(part)};

    try {
      if (is_worth_listing(box, jumps, step_)) return exactly(part);
    } catch (const LimitError& error) {
      if (error.code() != ErrorCode::piece_limit) throw;
    }
    if (is_last(box, step_)) {
      if (box.bounds.is_bounded() && patience_) throw needs_bounds();
      if (!box.bounds.is_bounded()) patience_ = 600;
      return {{}, set_of(part)};
    }

    const auto [first, second] = halves_of(part, box);
    const Answer one = in(first);
    Answer both = one | in(second);
    if (step_) both.found = multiples_of(both.found, *step_);
    check_pieces(count_intervals(both.found));
    return both;
  }

 private:
  [[nodiscard]] Answer exactly(const Interval& part) const {
    const RealSet set = set_of(part);
    const Answer answer = solve_function(
        build_function(program_, set, has_rational_ends(values_) && !has_high_power(program_)), values_);
    return {answer.found & set, answer.undecided & set};
  }

  const Program& program_;
  const RealSet& values_;
  const std::optional<Number>& step_;
  number::work::Share share_{10};
  std::optional<int> patience_;  // in parts, once the solutions may never end
};

}  // namespace

std::optional<Interval> steps_in(const Interval& part, const std::optional<Number>& step) {
  if (!step) return part;
  const std::vector<Interval> steps = intervals_of(multiples_of(set_of(part), *step));
  return steps.empty() ? std::nullopt : std::optional{steps[0]};
}

bool is_last(const Box& box, const std::optional<Number>& step) {
  return box.is_extreme(farthest_box, narrowest_box) && !(step && box.bounds.is_bounded());
}

bool is_worth_listing(const Box& box, double jumps, const std::optional<Number>& step) {
  constexpr double few_jumps = 8;
  return jumps <= few_jumps || (is_last(box, step) && box.bounds.is_bounded());
}

std::array<Interval, 2> halves_of(const Interval& part, const Box& box) {
  const Interval lower{part.from, box.middle, part.from_included, false};
  const Interval upper{box.middle, part.to, true, part.to_included};
  return box.middle >= 0 ? std::array{upper, lower} : std::array{lower, upper};
}

bool is_wave(const program::Step& step) {
  const Elementary* const function = formula::operation(step.op).elementary;
  return function != nullptr && function->is_wave();
}

void check_repeats(std::span<const program::Step> steps, const RealSet& undecided) {
  if ((undecided.first || undecided.last()) && !is_far_out(undecided) && std::ranges::any_of(steps, is_wave))
    throw needs_bounds();
}

UnsupportedError needs_bounds() {
  return UnsupportedError{"this goal may repeat without end, and have infinitely many solutions",
                          "give the unknown a lower and an upper bound", ErrorCode::needs_bounds};
}

std::optional<Real> value_at(const Program& program, const Number& point) {
  const auto frame = program::evaluate(program, std::array{point});
  for (const program::Slot output : program.outputs) {
    if (frame[output].fault() != nullptr && frame[output].fault()->is_about_a_value()) return std::nullopt;
  }
  const Real& first = frame[program.outputs[0]].real();
  return program.outputs.size() > 1 ? first - frame[program.outputs[1]].real() : first;
}

Answer search(const Program& program, const RealSet& values, const RealSet& allowed,
              const std::optional<Number>& step) {
  Answer answer;
  for (const Interval& part : intervals_of(allowed)) answer = answer | Search{program, values, step}.in(part);
  return answer;
}

}  // namespace sagui::solve
