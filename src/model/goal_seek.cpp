#include "model/goal_seek.hpp"

#include "number/big.hpp"
#include "render/steps_down.hpp"
#include "render/values_up.hpp"
#include "solve/linear.hpp"
#include "text/format.hpp"

namespace sagui::model {
namespace {

using algebra::Answer;
using algebra::RealSet;
using program::Program;

/// An interval that runs into what is undecided far out would seem to end wherever the search happened to
/// stop.
void round_off_far_ends(Answer& answer) {
  const Number far = number::scale_for_places(30);
  for (const Number& end : {far, -far}) {
    const RealSet side = algebra::set_of(end > 0 ? Interval{end} : Interval{std::nullopt, end});
    if (algebra::is_empty(side & answer.undecided)) continue;
    const std::vector<Interval> parts = algebra::intervals_of((answer.found | answer.undecided) & side);
    const RealSet cut =
        algebra::contains(answer.found, end) ? side : algebra::set_of(end > 0 ? parts.back() : parts.front());
    if (!algebra::is_empty(cut & answer.undecided)) answer = {answer.found & ~cut, answer.undecided | cut};
  }
}

/// A goal or a condition that repeats is solved last, and only where the others leave room.
class Seeker {
 public:
  Seeker(const Seek& seek, std::string_view unknown)
      : seek_{seek},
        options_{seek.options},
        unknown_{unknown},
        so_far_{.allowed = algebra::set_of({options_.min, options_.max, true, true}), .step = seek.step()},
        met_(seek.conditions.goals.size()) {}

  Found run() && {
    solve_conditions(false);
    solve_goal();
    solve_conditions(true);
    auto& [set, undecided] = found_.answer;
    for (const std::optional<Answer>& met : met_) undecided = undecided | met->undecided;
    if (!algebra::is_empty(undecided)) undecided = undecided & so_far_.allowed;
    if (!algebra::is_empty(undecided)) round_off_far_ends(found_.answer);
    if (options_.working) explain_narrowing();
    if (options_.min || options_.max || !met_.empty()) set = set & so_far_.allowed & ~undecided;
    if (so_far_.step) {
      if (options_.notes) std::tie(found_.before_steps, found_.allowed) = std::tie(set, so_far_.allowed);
      found_.answer = {multiples_of(set, *so_far_.step), multiples_of(undecided, *so_far_.step)};
    }
    return std::move(found_);
  }

 private:
  void solve_conditions(bool repeating) {
    for (std::size_t index = 0; index < met_.size(); ++index) {
      if (met_[index]) continue;
      const Program& all = bound_conditions_ ? *bound_conditions_
                                             : for_row(seek_.conditions.sides, seek_.row, bound_conditions_);
      const Program sides = slice(all, std::span{all.outputs}.subspan(2 * index, 2), all.inputs);
      if (!repeating && solve::may_repeat(sides)) continue;
      met_[index] = solve::solve(sides, relation_of(seek_.conditions.goals[index].comparison), so_far_);
      so_far_.allowed = so_far_.allowed & (met_[index]->found | met_[index]->undecided);
    }
  }

  void solve_goal() {
    if (seek_.goal.goals.empty()) {
      found_.answer = {algebra::all_reals_if(true)};
      return;
    }
    const bool is_plain_row =
        !seek_.row.empty() && !options_.working && seek_.goal.goals[0].comparison == formula::Op::equal;
    const std::optional<Number> root =
        is_plain_row ? solve::linear_root(seek_.goal.sides, seek_.row) : std::nullopt;
    found_.answer =
        root ? Answer{algebra::compared_with(algebra::Relation::equal, *root)} : solve_in_general();
    if (!algebra::is_empty(found_.holes)) found_.holes = found_.holes & so_far_.allowed;
    if (std::ranges::any_of(met_, [](const std::optional<Answer>& answer) { return !answer; }))
      so_far_.allowed = so_far_.allowed & (found_.answer.found | found_.answer.undecided);
  }

  Answer solve_in_general() {
    const formula::Goal& goal = seek_.goal.goals[0];
    std::optional<Program> bound;
    const Program& sides = for_row(seek_.goal.sides, seek_.row, bound);
    solve::Options options = so_far_;
    if (options_.notes)
      options.on_holes = [this](const RealSet& holes) { found_.holes = found_.holes | holes; };
    if (seek_.is_in_a_hurry && solve::has_high_power(sides)) {
      options.prefer_terms = true;
      if (Answer answer = solve::solve(sides, relation_of(goal.comparison), options);
          algebra::is_empty(answer.undecided))
        return answer;
      options.prefer_terms = false;
    }
    render::StepsDown steps{sides, goal};
    if (options_.working) options.watch = [&steps](const solve::Move& move) { steps.see(move); };
    Answer answer = solve::solve(sides, relation_of(goal.comparison), options);
    if (options_.working) {
      text::Output out{options_.working};
      if (seek_.row.empty())
        render::write_constants(out, *sides.graph, seek_.division, goal, sides.nodes[sides.inputs[0]]);
      steps.write(out);
      out.flush();
    }
    return answer;
  }

  void explain_narrowing() const {
    const formula::Graph* const graph =
        seek_.goal.goals.empty() ? seek_.conditions.sides.graph : seek_.goal.sides.graph;
    const DecimalMark mark = graph != nullptr ? graph->decimal() : DecimalMark::point;
    RealSet set = found_.answer.found;
    const auto keep = [&](const std::string& which) {
      options_.working(
          text::format("  keeping only {}, {} {}\n", which, unknown_, render::describe(set, mark)));
    };
    for (std::size_t index = 0; index < met_.size(); ++index) {
      set = set & met_[index]->found;
      keep("values where " + render::label(*seek_.conditions.sides.graph, seek_.conditions.goals[index]));
    }
    const bool bounded = options_.min || options_.max;
    const std::optional<Number>& step = so_far_.step;
    if (!step && !bounded) return;
    set = set & algebra::set_of({options_.min, options_.max, true, true});
    if (step) set = multiples_of(set, *step);
    keep((!step       ? "values"
          : step == 1 ? "integers"
                      : "multiples of " + render::shown(*step, mark).text()) +
         (bounded ? " within the bounds" : ""));
  }

  const Seek& seek_;
  const SolveOptions& options_;
  std::string_view unknown_;
  solve::Options so_far_;
  std::vector<std::optional<Answer>> met_;
  std::optional<Program> bound_conditions_;
  Found found_;
};

}  // namespace

std::optional<Number> Seek::step() const {
  const bool integers = options.integer || division == program::Division::truncating;
  if (!options.step) return integers ? std::optional<Number>{1} : std::nullopt;
  return integers ? number::from_integer(number::numerator_of(*options.step))
                  : options.step;  // their least common multiple
}

const Program& for_row(const Program& program, std::span<const Number> row, std::optional<Program>& bound) {
  const Program& result = row.empty() ? program : bound.emplace(program::bind(program, row));
  program::raise_first_fault(result.values, result.outputs);
  return result;
}

Found seek(const Seek& seek, std::string_view unknown) { return Seeker{seek, unknown}.run(); }

Solutions solutions_of(const Answer& answer, std::string unknown, const std::optional<Number>& step) {
  return {std::move(unknown), algebra::intervals_of(answer.found), step == 1,
          algebra::intervals_of(answer.undecided), step};
}

}  // namespace sagui::model
