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

  Answer in(Interval part) {
    if (step_) {
      const std::vector<Interval> steps = intervals_of(multiples_of(set_of(part), *step_));
      if (steps.empty()) return {};
      part = steps[0];
    }
    if (part.is_point()) {
      if (part.from->rational() == nullptr) return exactly(part);
      const std::optional<Real> value = value_at(program_, *part.from->rational());
      return {value && contains(values_, *value) ? set_of(part) : RealSet{}};
    }
    if (share_.is_spent()) return {{}, set_of(part)};
    const Box box{part.from, part.to};
    const auto [range, defined, jumps] = survey(program_, box);
    const std::optional<bool> meets = lies_in(values_, range);
    if (defined == Defined::no || meets == false) return {};
    if (defined == Defined::yes && meets == true) return {set_of(part)};

    const bool is_tail = !part.from || !part.to;
    const bool is_last = box.is_extreme(farthest_box, narrowest_box) && (is_tail || !step_);
    try {
      if (jumps <= few_jumps || (is_last && !is_tail)) return exactly(part);
    } catch (const LimitError& error) {
      if (error.code() != ErrorCode::piece_limit) throw;
    }
    if (is_last && is_tail) throw needs_bounds();
    if (is_last) return {{}, set_of(part)};

    // The half that is further from 0 goes first: if it is endless, it may show that the rest is not worth
    // doing, and pieces that crowd toward 0 must not use up the budget.
    Interval first{part.from, box.middle, part.from_included, false};
    Interval second{box.middle, part.to, true, part.to_included};
    if (box.middle >= 0) std::swap(first, second);
    const Answer one = in(first);
    Answer both = one | in(second);
    if (step_) both.found = multiples_of(both.found, *step_);
    check_pieces(count_intervals(both.found));
    return both;
  }

 private:
  static constexpr double few_jumps = 8;

  [[nodiscard]] Answer exactly(const Interval& part) const {
    const RealSet set = set_of(part);
    const Answer answer = solve_function(build_function(program_, set, has_rational_ends(values_)), values_);
    return {answer.found & set, answer.undecided & set};
  }

  const Program& program_;
  const RealSet& values_;
  const std::optional<Number>& step_;
  number::work::Share share_{10};
};

}  // namespace

UnsupportedError needs_bounds() {
  return UnsupportedError{"this goal repeats without end, and may have infinitely many solutions",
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
