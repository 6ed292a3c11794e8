#include "render/steps_down.hpp"

#include "formula/operations.hpp"
#include "render/expression.hpp"
#include "render/numbers.hpp"
#include "render/values_up.hpp"
#include "text/format.hpp"

namespace sagui::render {
namespace {

using algebra::RationalFunction;
using algebra::RealSet;
using formula::NodeId;
using formula::Op;
using text::format;

constexpr std::size_t max_terms = 8;
constexpr std::size_t max_pieces = 12;

const Number* single_rational(const RealSet& set) {
  const bool single = !set.first && set.changes.size() == 1 && !set.changes[0].after;
  return single ? set.changes[0].at.rational() : nullptr;
}

/// The arithmetic that undoes one of the four operations, such as `150 * 4`; empty for any other.
std::string inverse_arithmetic(Op op, bool left_varies, const Number& result, const Number& constant,
                               DecimalMark mark) {
  const auto written = [mark](const Number& left, char sign, const Number& right) {
    return format("{} {} {}", operand(left, mark), sign, operand(right, mark));
  };
  switch (op) {
    case Op::add: return written(result, '-', constant);
    case Op::multiply: return written(result, '/', constant);
    case Op::subtract: return left_varies ? written(result, '+', constant) : written(constant, '-', result);
    case Op::divide: return left_varies ? written(result, '*', constant) : written(constant, '/', result);
    default: return {};
  }
}

/// A label that can stand inside a larger formula.
std::string term(const formula::Graph& graph, NodeId id) {
  const bool loose = !graph[id].has_name() && (is_infix(graph[id].op) || graph[id].op == Op::negate);
  return loose ? format("({})", label(graph, id)) : label(graph, id);
}

std::string fraction_text(const RationalFunction& fraction, std::string_view variable, DecimalMark mark) {
  if (fraction.is_constant()) return shown(fraction.intercept(), mark);
  if (fraction.is_line()) {
    const Number& slope = fraction.slope();
    const Number& intercept = fraction.intercept();
    std::string text =
        format("{}{}{}", slope < 0 ? "-" : "",
               number::abs(slope) == 1 ? "" : operand(number::abs(slope), mark) + '*', variable);
    return intercept == 0
               ? text
               : format("{} {} {}", text, intercept < 0 ? '-' : '+', operand(number::abs(intercept), mark));
  }
  const auto ratio = fraction.ratio();
  const auto part = [=](const number::Polynomial& polynomial) {
    const std::string text = polynomial_text(polynomial, variable, max_terms, mark);
    return polynomial.degree() > 0 && text != variable ? '(' + text + ')' : text;
  };
  if (ratio->denominator == number::Polynomial::constant(1))
    return polynomial_text(ratio->numerator, variable, max_terms, mark);
  return format("{} / {}", part(ratio->numerator), part(ratio->denominator));
}

std::string piece_lines(const algebra::Piecewise& function, std::string_view variable, DecimalMark mark) {
  std::string lines;
  const std::size_t count = function.changes.size() + 1;
  for (std::size_t piece = 0; piece < std::min(count, max_pieces); ++piece) {
    lines += "    " + fraction_text(function.before(piece), variable, mark);
    if (count > 1) lines += "  where ";
    if (piece > 0) lines += brief(function.changes[piece - 1].at, {.decimal = mark}) + " <= ";
    if (count > 1) lines += variable;
    if (piece + 1 < count) lines += " <= " + brief(function.changes[piece].at, {.decimal = mark});
    lines += '\n';
  }
  return count > max_pieces ? lines + format("    ... {} pieces in all\n", text::with_commas(count)) : lines;
}

}  // namespace

std::string describe(const RealSet& set, DecimalMark mark) {
  constexpr std::size_t max_listed = 6;
  if (const Number* const value = single_rational(set))
    return (is_rounded(shown(*value, mark)) ? "" : "= ") + shown(*value, mark);
  std::vector<Interval> intervals = algebra::intervals_of(set);
  const std::size_t count = intervals.size();
  if (count == 0) return "has no value that fits";
  intervals.resize(std::min(count, max_listed));
  std::string text;
  for (const Piece& piece : styled_pieces(intervals, {.decimal = mark})) {
    const std::string next =
        piece.is_point ? brief(*piece.interval.from, piece.from_style) : "in " + piece.interval_text("");
    if (text.empty() && piece.is_point && !is_rounded(next)) text = "= ";
    text += (&piece.interval == intervals.data() ? "" : " or ") + next;
  }
  return count > max_listed ? format("{} or ... ({} pieces in all)", text, text::with_commas(count)) : text;
}

void StepsDown::see(const solve::Move& move) {
  const bool near_the_end = move.steps_left <= max_path_lines / 2;
  if (++seen_ > max_path_lines / 2 && !near_the_end) {
    ++omitted_;
    return;
  }
  if (omitted_ > 0)
    lines_ += format("  ... {} more steps ...\n", text::with_commas(std::exchange(omitted_, 0)));
  lines_ += move.function != nullptr ? reduction(move) : inverse_step(move);
}

void StepsDown::write(text::Output& out) const {
  const formula::Graph& graph = *program_.graph;
  out << "From " << label(graph, goal_) << " down to " << label(graph, program_.nodes[program_.inputs[0]])
      << ":\n";
  for (const std::size_t side : {0U, 1U}) {
    const NodeId id = program_.nodes[program_.outputs[side]];
    const std::string value =
        program_.output(side).varies() ? "" : shown(program_.output(side).number(), mark_);
    if (!value.empty() && value != label(graph, id))
      out << "  " << label(graph, id) << (is_rounded(value) ? " " : " = ") << value << '\n';
  }
  out << lines_;
}

std::string StepsDown::inverse_step(const solve::Move& move) const {
  const formula::Graph& graph = *program_.graph;
  const program::Step& step = *move.step;
  const NodeId id = program_.nodes[step.result];
  const NodeId varying = program_.nodes[move.reached];
  const bool left_varies = program_.varies(step.left);
  const program::Slot other = left_varies ? step.right : step.left;
  const Replace constant_by_value = [&](NodeId each) {
    return each == program_.nodes[other] && each != varying ? operand(program_.values[other].number(), mark_)
                                                            : "";
  };
  const std::string formula = clipped(expression(graph, id, constant_by_value), 100);
  const std::string subject = graph[id].has_name() ? format("{} = {}", label(graph, id), formula) : formula;

  const Number* const result = single_rational(move.before);
  const std::string arithmetic =
      result != nullptr && single_rational(move.after) != nullptr && !program_.varies(other)
          ? inverse_arithmetic(step.op, left_varies, *result, program_.values[other].number(), mark_)
          : "";
  return format("  {} {}, so {} {}{}\n", subject, describe(move.before, mark_), label(graph, varying),
                arithmetic.empty() ? "" : format("= {} ", arithmetic), describe(move.after, mark_));
}

std::string StepsDown::reduction(const solve::Move& move) const {
  const formula::Graph& graph = *program_.graph;
  const solve::Function& function = *move.function;
  const NodeId reached = program_.nodes[move.reached];
  const std::string unknown = term(graph, reached);
  const RationalFunction& line = function.variable;
  const bool renamed = line != RationalFunction{1, 0};
  const std::string variable = !renamed ? unknown : unknown == "t" ? "u" : "t";
  std::string subject = move.step != nullptr
                            ? label(graph, program_.nodes[move.step->result])
                            : format("{} - {}", label(graph, goal_.left), term(graph, goal_.right));
  if (move.step != nullptr && move.step->op == Op::quotient) subject += ", before it is truncated,";

  std::string lines = format("  {} {}", subject, describe(move.before, mark_));
  lines += renamed
               ? format(". With {} = {}, it is\n", variable,
                        fraction_text({1 / line.slope(), -line.intercept() / line.slope()}, unknown, mark_))
               : format(". In terms of {}, it is\n", unknown);
  lines += piece_lines(function.pieces, variable, mark_);
  if (const Number* const value = single_rational(move.before);
      value != nullptr && function.pieces.changes.empty()) {
    const auto ratio = (function.pieces.first - RationalFunction{0, *value}).ratio();
    lines += format("  which gives the equation\n    {} = 0\n",
                    polynomial_text(ratio->numerator.primitive(), variable, max_terms, mark_));
  }
  if (function.undefined.first || !function.undefined.changes.empty()) {
    lines += format("  leaving out {} {}, where a divisor is zero\n", variable,
                    describe(function.undefined, mark_));
  }
  return lines + format("  so {} {}\n", label(graph, reached), describe(move.after, mark_));
}

}  // namespace sagui::render
