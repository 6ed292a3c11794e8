#include "solve/optimum.hpp"

#include <queue>

#include "algebra/evaluate.hpp"
#include "number/big.hpp"
#include "solve/search.hpp"
#include "solve/survey.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using namespace program;

bool has_rounding(const Program& program) {
  return std::ranges::any_of(
      program.steps(), [](const Step& step) { return formula::operation(step.op).rounding.has_value(); });
}

bool may_jump(const Program& program) {
  return has_rounding(program) || std::ranges::any_of(program.steps(), [&](const Step& step) {
           return is_comparison(step.op) || is_choice(step.op) || step.op == Op::has_value ||
                  (step.op == Op::power && program.varies(step.right));
         });
}

/// Of a rational function at an end. Nothing if it is infinite.
std::optional<Real> limit_of(const Smooth& formula, const std::optional<Real>& end) {
  const auto ratio = formula.ratio()->ratio();
  const auto& [above, below] = *ratio;
  if (!end) {
    if (above.degree() > below.degree()) return std::nullopt;
    return above.degree() < below.degree() ? 0 : number::from_fraction(above.leading(), below.leading());
  }
  try {
    return formula.at(*end);
  } catch (const ValueError&) {
    return std::nullopt;
  }
}

class Optimiser {
 public:
  Optimiser(const Program& program, int sign, const std::optional<Number>& step)
      : program_{program}, sign_{sign}, step_{step} {}

  void take(const RealSet& allowed, const std::function<void(const Piecewise&)>& watch = {}) {
    // Without a high power, a rational function's variable is the input itself.
    const Piecewise function =
        restricted(build_function(program_, allowed, !has_high_power(program_)).piecewise, allowed);
    if (watch) watch(function);
    const std::vector<Stretch> stretches = stretches_of(function);
    const bool is_continuous = !may_jump(program_);
    for (std::size_t index = 0; index < stretches.size(); ++index) {
      const auto& [part, formula, direction] = stretches[index];
      const bool upward = direction * sign_ > 0;
      const std::vector<Interval> members =
          step_ ? intervals_of(multiples_of(set_of(part), *step_)) : std::vector{part};
      if (members.empty()) continue;
      const std::optional<Real>& best_end = upward ? members[0].to : members[0].from;
      const std::size_t beside = upward ? index + 1 : index - 1;
      if (direction == 0) {
        offer(members[0],
              part.from_included ? formula.at(*part.from) : formula.at(Box{part.from, part.to}.middle));
      } else if (direction != unknown_sign && step_ && best_end) {
        offer({best_end, best_end, true, true}, formula.at(*best_end));
      } else if (direction == unknown_sign || beside >= stretches.size() ||
                 !stretches[beside].part.from_included || stretches[beside].direction != 0 ||
                 stretches[beside].part.from != best_end ||
                 !(is_continuous || stretches[beside].formula == formula)) {
        open_.push_back(stretches[index]);
      }
    }
  }

  /// For a function with too many pieces: the part whose enclosure reaches highest is halved first, until
  /// none reaches the best value found.
  void search(const RealSet& allowed) {
    for (const Interval& part : intervals_of(allowed)) add(part);
    for (const number::work::Share share{10}; !parts_.empty();) {
      const Part next = parts_.top();
      parts_.pop();
      if (best_ && next.heights.is_below(number::enclose(*best_, next.heights.bits()))) continue;
      const Box box{next.part.from, next.part.to};
      if (share.is_spent()) {
        undecided_ = undecided_ | set_of(next.part);
      } else if (!(is_worth_listing(box, next.jumps, step_) && try_to_take(next.part))) {
        if (is_last(box, step_) && !box.bounds.is_bounded()) {
          throw UnsupportedError{"the objective may go on improving without end",
                                 "give the unknown a lower and an upper bound", ErrorCode::needs_bounds};
        }
        for (const Interval& half : halves_of(next.part, box))
          is_last(box, step_) ? void(undecided_ = undecided_ | set_of(half)) : add(half);
      }
    }
  }

  Optimum result() && {
    std::optional<Stretch> endless;
    for (const Stretch& stretch : open_) {
      const std::optional<bool> climbs = climbs_higher(stretch);
      if (climbs == true && stretch.direction != unknown_sign) {
        if (stretch.formula.ratio() != nullptr && !top_of(stretch)) return {{}, std::nullopt, stretch};
        if (!endless || rough_top_of(stretch) > rough_top_of(*endless)) endless = stretch;
      } else if (climbs != false) {
        undecided_ = undecided_ | set_of(stretch.part) | (climbs == true ? at_ : RealSet{});
      }
    }
    if (endless && is_far_out(undecided_)) return {{{}, undecided_}, std::nullopt, endless};
    if (!best_ || !is_far_out(undecided_)) return {{{}, undecided_}};
    return {{step_ ? multiples_of(at_, *step_) : at_, undecided_}, *best_ * sign_};
  }

 private:
  struct Part {
    Interval part;
    number::Bounds heights;
    double jumps;

    bool operator<(const Part& other) const {
      return heights.high_estimate() < other.heights.high_estimate();
    }
  };

  void offer(const Interval& part, const Real& value) {
    const Real height = value * sign_;
    const std::strong_ordering order = best_ ? height <=> *best_ : std::strong_ordering::greater;
    if (is_lt(order)) return;
    at_ = is_gt(order) ? set_of(part) : at_ | set_of(part);
    if (is_gt(order) || height.rational() != nullptr) best_ = height;
    check_pieces(at_.changes.size() / 2);
  }

  void add(const Interval& whole) {
    const std::optional<Interval> part = steps_in(whole, step_);
    if (!part) return;
    if (part->is_point()) {
      if (part->from->rational() == nullptr) return take(set_of(*part));
      if (const std::optional<Real> value = value_at(program_, *part->from->rational())) offer(*part, *value);
      return;
    }
    const auto [range, defined, jumps] = survey(program_, {part->from, part->to});
    if (defined == Defined::yes && range.is_point()) return offer(*part, range.low());
    if (defined != Defined::no) parts_.push({*part, sign_ > 0 ? range : -range, jumps});
  }

  bool try_to_take(const Interval& part) {
    try {
      take(set_of(part));
      return true;
    } catch (const LimitError& error) {
      if (error.code() != ErrorCode::piece_limit) throw;
      return false;
    }
  }

  /// Of a rational function, times the sign. Nothing if it is infinite.
  [[nodiscard]] std::optional<Real> top_of(const Stretch& stretch) const {
    const std::optional<Real> limit =
        limit_of(stretch.formula, stretch.direction * sign_ > 0 ? stretch.part.to : stretch.part.from);
    return limit ? std::optional{*limit * sign_} : std::nullopt;
  }

  /// It only chooses the stretch that a note names.
  [[nodiscard]] double rough_top_of(const Stretch& stretch) const {
    if (stretch.formula.ratio() != nullptr) return top_of(stretch)->to_double();
    return enclose(stretch.formula.term() * sign_, Box{stretch.part.from, stretch.part.to}).high_estimate();
  }

  /// Whether it rises above the best value so far. Nothing if that cannot be settled.
  [[nodiscard]] std::optional<bool> climbs_higher(const Stretch& stretch) const {
    const auto& [part, formula, direction] = stretch;
    if (!best_) return true;
    if (formula.ratio() != nullptr) {
      if (direction == unknown_sign) return std::nullopt;
      const std::optional<Real> top = top_of(stretch);
      return !top || *top > *best_;
    }
    const Signs signs = signs_of(formula.term() * sign_ - *best_, part.from, part.to);
    if (signs.first == 1 || std::ranges::contains(signs.changes, 1, &Signs::Change::after)) return true;
    return signs.first == -1 && signs.changes.empty() ? std::optional{false} : std::nullopt;
  }

  const Program& program_;
  int sign_;
  const std::optional<Number>& step_;
  std::optional<Real> best_;  // times the sign
  RealSet at_;
  RealSet undecided_;
  std::vector<Stretch> open_;  // whose best end is not among the points that were offered
  std::priority_queue<Part> parts_;
};

}  // namespace

Optimum optimum(const Program& program, int sign, const RealSet& allowed, const std::optional<Number>& step,
                const std::function<void(const Piecewise&)>& watch) {
  Optimiser optimiser{program, sign, step};
  try {
    if (!has_rounding(program)) {
      optimiser.take(allowed, watch);
    } else {
      optimiser.search(allowed);
    }
  } catch (const LimitError& error) {  // a negative base with an unknown exponent
    if (error.code() != ErrorCode::piece_limit || has_rounding(program)) throw;
    optimiser.search(allowed);
  }
  Optimum found = std::move(optimiser).result();
  check_repeats(program.steps(), found.at.undecided);
  return found;
}

}  // namespace sagui::solve
