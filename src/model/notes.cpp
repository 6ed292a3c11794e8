#include "model/notes.hpp"

#include "render/numbers.hpp"
#include "text/format.hpp"

namespace sagui::model {
namespace {

using algebra::RealSet;
using text::format;

constexpr std::size_t max_of_a_kind = 3;

class Notes {
 public:
  Notes(const Goal& goal, const Seek& seeking, Solutions& solutions)
      : goal_{goal}, seeking_{seeking}, style_{*seeking.options.notes}, solutions_{solutions} {}

  void on_the_nearest() {
    const std::optional<Real> own =
        solutions_.pieces.size() > 1 && !goal_.options.nearest ? goal_.own_value(seeking_.row) : std::nullopt;
    const std::vector<Interval> nearest = own ? nearest_of(solutions_.pieces, *own) : std::vector<Interval>{};
    if (nearest.size() == 1) add(format("nearest to the file's own {} is {}", named(*own), named(nearest)));
  }

  void on_holes(RealSet holes) {
    if (solutions_.step) holes = multiples_of(holes, *solutions_.step);
    // In an inequality, a hole is plain to see.
    if (algebra::is_empty(holes) || seeking_.goal.goals[0].comparison != formula::Op::equal) return;
    add(named(algebra::intervals_of(holes)) + " would meet the goal, but for a division by zero");
  }

  void on_missed_steps(const Found& found) {
    const Number& step = *solutions_.step;
    std::size_t count = 0;
    for (const Interval& missed : algebra::intervals_of(found.before_steps)) {
      if (!algebra::is_empty(multiples_of(algebra::set_of(missed), step)) || ++count > max_of_a_kind)
        continue;
      const Number below = number::rounded(*missed.from / step, number::Rounding::down) * step;
      add(format("{} meets the goal, and lies between {}", named({missed}), steps_from(below)));
    }
    if (count == 0 && solutions_.pieces.empty()) on_jumps_past_the_goal(found.allowed);
  }

  void on_broken_equations() {
    const program::Program equations = program::bind(*goal_.equations, seeking_.row);
    std::size_t count = 0;
    for (const Interval& piece : solutions_.pieces) {
      if (!piece.is_point() || ++count > max_of_a_kind) continue;
      const auto frame = program::evaluate(equations, *piece.from);
      for (const program::Slot slot : equations.outputs) {
        if (!equations.varies(slot) || frame[slot].fault() != nullptr || frame[slot].real() != 0) continue;
        add(format("{} breaks {}, which has a name and so is not a condition", named({piece}),
                   text::quoted(equations.graph->name(equations.nodes[slot]))));
      }
    }
  }

 private:
  /// Through a rounding, the two sides may pass each other and never be equal.
  void on_jumps_past_the_goal(const RealSet& allowed) {
    if (seeking_.goal.goals.empty() || seeking_.goal.goals[0].comparison != formula::Op::equal ||
        !solve::may_repeat(seeking_.goal.sides))
      return;
    std::optional<program::Program> bound;
    const program::Program& sides = for_row(seeking_.goal.sides, seeking_.row, bound);
    const Number& step = *solutions_.step;
    const solve::Options options{allowed, step};
    const auto where = [&](algebra::Relation relation) {
      return multiples_of(solve::solve(sides, relation, options).found & options.allowed, step);
    };
    const RealSet below = where(algebra::Relation::less);
    const RealSet above = where(algebra::Relation::greater);
    const std::vector<Interval> crossings =
        algebra::intervals_of((below & moved(above, 1, -step)) | (above & moved(below, 1, -step)));
    for (const Interval& crossing : std::span{crossings}.first(std::min(crossings.size(), max_of_a_kind))) {
      if (crossing.is_point())
        add(format("the goal is passed between {}", steps_from(*crossing.from->rational())));
    }
  }

  [[nodiscard]] std::string steps_from(const Number& below) const {
    return format("the steps {} and {}", render::show(below, style_).text(),
                  render::show(below + *solutions_.step, style_).text());
  }
  [[nodiscard]] std::string named(const Real& value) const {
    return solutions_.unknown + ' ' + render::show_decimal(value, style_).predicate();
  }
  [[nodiscard]] std::string named(const std::vector<Interval>& pieces) const {
    if (pieces.size() == 1 && pieces[0].is_point()) return named(*pieces[0].from);
    return solutions_.unknown + ' ' + render::describe(pieces, style_);
  }
  void add(std::string note) { solutions_.notes.push_back(std::move(note)); }

  const Goal& goal_;
  const Seek& seeking_;
  const Style& style_;
  Solutions& solutions_;
};

}  // namespace

std::vector<Interval> nearest_of(const std::vector<Interval>& pieces, const Real& value) {
  const auto above =
      std::ranges::find_if(pieces, [&](const Interval& piece) { return !piece.to || *piece.to >= value; });
  if (pieces.size() < 2) return pieces;
  if (above == pieces.end()) return {pieces.back()};
  if (above == pieces.begin() || *above->from <= value) return {*above};
  const int order = number::try_compare(value - *above[-1].to, *above->from - value).value_or(0);
  return {order <= 0 ? above - 1 : above, order >= 0 ? above + 1 : above};
}

std::string endless_note(std::string_view objective, int sign, std::string_view unknown,
                         const algebra::Stretch& stretch, const Style& style) {
  const bool upward = stretch.direction * sign > 0;
  const std::optional<Real>& end = upward ? stretch.part.to : stretch.part.from;
  return format("{} has no {}: it keeps {} as {} {}", objective, sign > 0 ? "maximum" : "minimum",
                sign > 0 ? "rising" : "falling", unknown,
                end ? format("nears {} from {}", render::show(*end, style).text(), upward ? "below" : "above")
                : upward ? "grows without bound"
                         : "falls without bound");
}

void add_notes(const Goal& goal, const Seek& seeking, const Found& found, Solutions& solutions) {
  Notes notes{goal, seeking, solutions};
  try {
    notes.on_the_nearest();
    if (goal.equations) notes.on_broken_equations();
    notes.on_holes(found.holes);
    if (solutions.step && !goal.objective) notes.on_missed_steps(found);
  } catch (const CancelledError&) {
    throw;
  } catch (const Error&) {  // the answer stands without its notes
  }
}

}  // namespace sagui::model
