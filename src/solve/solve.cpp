#include "solve/solve.hpp"

#include "number/bracket.hpp"
#include "solve/search.hpp"
#include "text/format.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using namespace program;
using formula::operation;
using Method = Move::Method;

Relation mirrored(Relation relation) {
  constexpr Relation mirrors[] = {Relation::equal,    Relation::not_equal, Relation::greater,
                                  Relation::at_least, Relation::less,      Relation::at_most};
  return mirrors[static_cast<int>(relation)];
}

class Solver {
 public:
  Solver(const Program& program, const Options& options)
      : program_{program}, options_{options}, steps_{program.steps()} {}

  Answer run(Relation relation) && {
    if (program_.output(0).varies() == program_.output(1).varies()) {
      set_ = compared_with(relation, {});
      reduce(nullptr);
    } else {
      set_ = program_.output(0).varies() ? compared_with(relation, program_.output(1).real())
                                         : compared_with(mirrored(relation), program_.output(0).real());
    }
    return descend();
  }

 private:
  Answer descend() {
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
    return {std::move(set_), std::move(undecided_)};
  }

  /// Follows the holes at which the function would be in the set down to the unknown.
  void report_holes(const Function& function, std::size_t cut) const {
    RealSet holes;
    const StepFunction<Defined>& domain = function.piecewise.domain;
    for (std::size_t index = 0; index < domain.changes.size(); ++index) {
      const auto& [at, on, after] = domain.changes[index];
      if (on != Defined::no || after != domain.before(index) || at.rational() == nullptr) continue;
      const Smooth& formula = function.piecewise.pieces.at(at);
      const bool is_pole = number::sign_at(formula.ratio()->ratio()->denominator, *at.rational()) == 0;
      if (!is_pole && contains(set_, formula.at(at))) holes.push(at, true, false);
    }
    if (is_empty(holes)) return;
    const Options quietly{options_.allowed, options_.step};
    Solver below{program_, quietly};
    below.steps_ = steps_.first(cut);
    below.set_ = function.unmoved(holes);
    options_.on_holes(below.descend().found);
  }

  void undo(const Step& step) {
    if (options_.watch) before_ = set_;
    const formula::Operation& row = operation(step.op);
    const bool left_is_constant = !program_.varies(step.left);
    const Value& other = program_.values[left_is_constant ? step.left : step.right];
    if (row.rounding) set_ = before_rounding(set_, *row.rounding, scale_of(row, other));
    if (row.inverse == nullptr || program_.forks(step) || options_.prefer_functions ||
        !row.inverse(set_, {other.varies() ? none_ : other.real(), left_is_constant}))
      return reduce(&step);
    steps_ = steps_.first(steps_.size() - 1);
    if (options_.watch)
      options_.watch(
          {Method::inverse, &step, top_of(steps_.size()), steps_.size(), before_, set_, undecided_});
  }

  /// What the first steps come to.
  [[nodiscard]] Slot top_of(std::size_t count) const {
    return count > 0 ? steps_[count - 1].result : program_.inputs[0];
  }

  /// How many steps to leave under the next function: down to a rounding, or as far as the function stays
  /// rational, since the rest may then be undone directly. Nothing if a rounding is not a cut.
  [[nodiscard]] std::optional<std::size_t> find_cut(const Step* top) const {
    std::size_t lowest =
        steps_.size();  // the fewest steps that hold an operand of those that have been passed
    const auto reach = [&](Slot slot) {
      if (program_.varies(slot))
        lowest =
            std::min<std::size_t>(lowest, slot == program_.inputs[0] ? 0 : program_.values[slot].index() + 1);
    };
    reach(top != nullptr ? top->left : program_.outputs[0]);
    reach(top != nullptr ? top->right : program_.outputs[1]);
    bool rational = has_rational_ends(set_) && (top == nullptr || is_rational(program_, *top));
    std::size_t rational_cut = 0;
    for (std::size_t count = steps_.size() - (top != nullptr ? 1 : 0); count > 0; --count) {
      const Step& step = steps_[count - 1];
      if (count < steps_.size() && steps_[count].op == Op::has_value)
        lowest = 0;  // a cut would hide the domain
      if (operation(step.op).rounding) return lowest == count ? std::optional{count} : std::nullopt;
      if (lowest == count && rational) rational_cut = count;
      rational = rational && is_rational(program_, step);
      if (!rational && rational_cut > 0) return rational_cut;
      reach(step.left);
      reach(step.right);
    }
    return 0;
  }

  /// The steps above the first `count`, as a program. A rounding at the top has been undone already.
  [[nodiscard]] Program upper_part(const Step* top, std::size_t count) const {
    Program part = slice(program_, top != nullptr ? std::span{&top->result, 1} : program_.outputs,
                         std::array{top_of(count)});
    if (top != nullptr && operation(top->op).rounding) {
      Step& last = part.step_storage[part.step_storage.size() - 1];
      last = top->op == Op::quotient ? Step{last.result, last.left, last.right, Op::divide}
                                     : Step{last.result, last.left, last.left, Op::copy};
    }
    return part;
  }

  void reduce(const Step* top) {
    const std::optional<std::size_t> cut = find_cut(top);
    if (cut && use_function(top, *cut)) return;
    finish(Method::search, top, 0, search(upper_part(top, 0), set_, options_.allowed, options_.step),
           nullptr);
  }

  /// False if it has too many pieces, or leaves something undecided above a cut.
  bool use_function(const Step* top, std::size_t cut) {
    const Program part = upper_part(top, cut);
    const bool rational = !options_.prefer_terms && has_rational_ends(set_) && is_rational(part);
    // Polynomials give all roots for the price of one, and the explanation then shows what the bounds leave
    // out.
    // But a long schedule may have new pieces in each row.
    const bool is_cheap = rational && part.steps().size() <= few_steps;
    const RealSet allowed = cut > 0 || is_cheap ? all_reals_if(true) : options_.allowed;
    try {
      Function function = build_function(part, allowed, rational);
      Answer answer = solve_function(function, set_);
      // A wave is given up on an endless interval, though the domain may have turned out to be bounded.
      if (const RealSet open = answer.found | answer.undecided;
          !is_empty(answer.undecided) && !open.first && !open.last() && (allowed.first || allowed.last()) &&
          std::ranges::any_of(part.steps(), is_wave)) {
        function = build_function(part, open, rational);
        answer = solve_function(function, set_);
      }
      if (cut > 0 && !is_empty(answer.undecided)) return false;
      if (options_.on_holes && function.variable) report_holes(function, cut);
      finish(Method::function, top, cut, std::move(answer), &function);
      return true;
    } catch (const LimitError& error) {
      if (error.code() != ErrorCode::piece_limit || rational || std::ranges::any_of(part.steps(), is_wave))
        throw;
      return false;
    }
  }

  void finish(Method method, const Step* top, std::size_t cut, Answer answer, const Function* function) {
    undecided_ = std::move(answer.undecided);
    check_repeats(steps_, undecided_);
    const RealSet before = std::exchange(set_, std::move(answer.found));
    steps_ = steps_.first(cut);
    if (options_.watch) options_.watch({method, top, top_of(cut), cut, before, set_, undecided_, function});
  }

  const Program& program_;
  const Options& options_;
  std::span<const Step> steps_;
  RealSet set_;
  RealSet before_;
  RealSet undecided_;
  Real none_;
};

}  // namespace

void refuse_unsupported(const Program& program) {
  const auto is_choosy = [](const Step& step) { return !operation(step.op).constant_right.empty(); };
  if (program.inputs.back() == no_slot || std::ranges::none_of(program.steps(), is_choosy)) return;
  std::vector<bool> depends(program.nodes.size());
  depends[program.inputs.back()] = true;
  for (const Step& step : program.steps()) {
    depends[step.result] = depends[step.left] || depends[step.right];
    if (!is_choosy(step) || !depends[step.right]) continue;
    throw UnsupportedError{
        program.locate(step),
        text::format("cannot solve for an unknown in {}", operation(step.op).constant_right),
        "solve for another name"};
  }
}

bool may_repeat(const Program& program) {
  return std::ranges::any_of(program.steps(),
                             [](const Step& step) { return operation(step.op).rounding || is_wave(step); });
}

Answer solve(const Program& program, Relation relation, const Options& options) {
  refuse_unsupported(program);
  return Solver{program, options}.run(relation);
}

}  // namespace sagui::solve
