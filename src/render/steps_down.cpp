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

const Real* single_point(const RealSet& set) {
  const bool single = !set.first && set.changes.size() == 1 && !set.changes[0].after;
  return single ? &set.changes[0].at : nullptr;
}

/// The arithmetic that undoes an operator, such as `150 * 4`; empty for any other.
std::string inverse_arithmetic(Op op, bool left_varies, const Real& result, const Real& constant,
                               DecimalMark mark) {
  const auto written = [mark](const Real& left, char sign, const Real& right) {
    return format("{} {} {}", operand(left, mark), sign, operand(right, mark));
  };
  switch (op) {
    case Op::add: return written(result, '-', constant);
    case Op::multiply: return written(result, '/', constant);
    case Op::subtract: return left_varies ? written(result, '+', constant) : written(constant, '-', result);
    case Op::power:
      return left_varies
                 ? ""
                 : format("ln({}) / ln({})", shown(result, mark).text(), shown(constant, mark).text());
    case Op::ratio:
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
  if (fraction.is_constant()) return shown(fraction.intercept(), mark).text();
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

std::string piece_lines(const algebra::StepFunction<algebra::Smooth>& function, std::string_view variable,
                        DecimalMark mark) {
  std::string lines;
  const std::size_t count = function.changes.size() + 1;
  const auto place = [mark](const auto& change) { return show(change.at, {.decimal = mark}).text(); };
  for (std::size_t piece = 0; piece < std::min(count, max_pieces); ++piece) {
    const algebra::Smooth& formula = function.before(piece);
    const auto sign = [&formula](const auto& change) { return change.on == formula ? " <= " : " < "; };
    lines += "    " + fraction_text(*formula.ratio(), variable, mark);
    if (count > 1) lines += "  where ";
    if (piece > 0) lines += place(function.changes[piece - 1]) + sign(function.changes[piece - 1]);
    if (count > 1) lines += variable;
    if (piece + 1 < count) {
      const auto& change = function.changes[piece];
      lines += sign(change) + place(change);
      if (change.on != formula && change.on != change.after)
        lines += format("\n    {}  where {} = {}", fraction_text(*change.on.ratio(), variable, mark),
                        variable, place(change));
    }
    lines += '\n';
  }
  return count > max_pieces ? lines + format("    ... {} pieces in all\n", text::with_commas(count)) : lines;
}

}  // namespace

std::string stretch_lines(const algebra::Piecewise& function, DecimalMark mark, const solve::Move* move) {
  std::vector<algebra::Stretch> stretches = stretches_of(function);
  if (std::ranges::contains(stretches, algebra::unknown_sign, &algebra::Stretch::direction))
    return "    in ever smaller intervals, enclosures of it and of its slope show where it passes each "
           "value\n";
  const Real* const goal = move != nullptr ? single_point(move->before) : nullptr;
  std::erase_if(stretches, [&](const algebra::Stretch& stretch) {
    return stretch.part.from_included && (goal == nullptr || !contains(move->after, *stretch.part.from));
  });
  std::string lines = stretches.empty() ? "    it has no value on any interval\n" : "";
  for (const auto& [part, formula, direction] :
       std::span{stretches}.first(std::min(stretches.size(), max_pieces))) {
    if (part.from_included) {
      lines +=
          format("    at {} it is exactly {}\n", shown(*part.from, mark).text(), shown(*goal, mark).text());
      continue;
    }
    lines += "    " + render::describe({part}, {.decimal = mark});
    if (direction == 0) {
      lines += " it is constant\n";
      continue;
    }
    lines += direction > 0 ? " it rises" : " it falls";
    if (goal != nullptr && algebra::is_empty(move->after & algebra::set_of(part))) {
      lines += algebra::is_empty(move->undecided & algebra::set_of(part)) ? ", and never gets there" : "";
    } else if (goal != nullptr) {
      lines += format(" and {}, so there is exactly one solution",
                      *goal == 0 ? "changes sign" : "passes " + shown(*goal, mark).text());
    }
    lines += '\n';
  }
  return stretches.size() > max_pieces
             ? lines + format("    ... {} stretches in all\n", text::with_commas(stretches.size()))
             : lines;
}

std::string describe(const RealSet& set, DecimalMark mark) {
  if (const Real* const value = single_point(set)) return shown(*value, mark).predicate();
  return describe(algebra::intervals_of(set), {.decimal = mark});
}

void StepsDown::see(const solve::Move& move) {
  const formula::Graph& graph = *program_.graph;
  const bool is_inverse = move.method == solve::Move::Method::inverse;
  // The steps inside a lowered call are undone as one, under the call's own name.
  if (is_inverse && move.step->op == Op::call && !call_)
    call_ = {program_.nodes[move.step->result], move.reached, move.before};
  if (is_inverse && call_) {
    const formula::Node& reached = graph[program_.nodes[move.reached]];
    if (!reached.has_name() && reached.offset == graph[call_->node].offset + graph[call_->node].to_operator)
      return;
  }
  const std::optional<Call> call = std::exchange(call_, std::nullopt);
  const bool near_the_end = move.steps_left <= max_path_lines / 2;
  if (++seen_ > max_path_lines / 2 && !near_the_end) {
    ++omitted_;
    return;
  }
  if (omitted_ > 0)
    lines_ += format("  ... {} more steps ...\n", text::with_commas(std::exchange(omitted_, 0)));
  if (!is_inverse) {
    const bool is_whole_call = call && call->inside == move.step->result;
    lines_ += reduction(move, is_whole_call ? call->node : formula::no_node);
  } else if (call) {
    lines_ += format("  {} {}, so {} {}\n", subject(call->node, {}), describe(call->before, mark_),
                     label(graph, program_.nodes[move.reached]), describe(move.after, mark_));
  } else {
    lines_ += inverse_step(move);
  }
}

std::string StepsDown::subject(NodeId id, const Replace& replace) const {
  const formula::Graph& graph = *program_.graph;
  const std::string formula = clipped(expression(graph, id, replace), 100);
  return graph[id].has_name() ? format("{} = {}", label(graph, id), formula) : formula;
}

void StepsDown::write(text::Output& out) const {
  const formula::Graph& graph = *program_.graph;
  out << "From " << label(graph, goal_) << " down to " << label(graph, program_.nodes[program_.inputs[0]])
      << ":\n";
  for (const std::size_t side : {0U, 1U}) {
    const NodeId id = program_.nodes[program_.outputs[side]];
    if (program_.output(side).varies()) continue;
    const Shown value = shown(program_.output(side).real(), mark_);
    if (value.text() != label(graph, id)) out << "  " << label(graph, id) << ' ' << value.predicate() << '\n';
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
    const bool is_replaced = each == program_.nodes[other] && !program_.varies(other);
    return is_replaced ? operand(program_.values[other].real(), mark_) : "";
  };
  const Real* const result = single_point(move.before);
  const std::string arithmetic =
      result != nullptr && single_point(move.after) != nullptr && !program_.varies(other)
          ? inverse_arithmetic(step.op, left_varies, *result, program_.values[other].real(), mark_)
          : "";
  const algebra::Elementary* const function = formula::operation(step.op).elementary;
  const std::string_view how = function != nullptr                    ? function->undoing
                               : step.op == Op::power && !left_varies ? algebra::exponential.undoing
                                                                      : "";
  return format("  {} {}{} {} {}{}\n", subject(id, constant_by_value), describe(move.before, mark_),
                how.empty() ? ", so" : format("; {}:", how), label(graph, varying),
                arithmetic.empty() ? "" : format("= {} ", arithmetic), describe(move.after, mark_));
}

std::string StepsDown::reduction(const solve::Move& move, NodeId call) const {
  const formula::Graph& graph = *program_.graph;
  const NodeId reached = program_.nodes[move.reached];
  const std::string unknown = term(graph, reached);
  std::string subject =
      move.step != nullptr ? label(graph, call != formula::no_node ? call : program_.nodes[move.step->result])
                           : format("{} - {}", label(graph, goal_.left), term(graph, goal_.right));
  if (move.step != nullptr && move.step->op == Op::quotient) subject += ", before it is truncated,";

  std::string lines = format("  {} {}. ", subject, describe(move.before, mark_));
  if (move.function == nullptr) {
    lines += format(
        "It has too many pieces to list, so the values of {} are halved again and again.\n"
        "    Enclosures settle most parts, and the rest are solved exactly\n",
        unknown);
  } else if (!move.function->variable) {
    lines += format("For {}\n{}", unknown, stretch_lines(move.function->piecewise, mark_, &move));
  } else {
    lines += rational_lines(move, unknown);
  }
  return lines + format("  so {} {}{}\n", label(graph, reached), describe(move.after, mark_),
                        algebra::is_empty(move.undecided) ? "" : ", apart from what is undecided");
}

std::string StepsDown::rational_lines(const solve::Move& move, const std::string& unknown) const {
  const algebra::Piecewise& function = move.function->piecewise;
  const RationalFunction& line = *move.function->variable;
  const bool renamed = line != RationalFunction{1, 0} || unknown.size() > 15;
  const std::string variable = !renamed ? unknown : unknown == "t" ? "u" : "t";
  std::string lines =
      renamed ? format("With {} = {}, it is\n", variable,
                       fraction_text({1 / line.slope(), -line.intercept() / line.slope()}, unknown, mark_))
              : format("In terms of {}, it is\n", unknown);
  lines += piece_lines(function.pieces, variable, mark_);
  if (const Real* const value = single_point(move.before);
      value != nullptr && function.pieces.changes.empty()) {
    const auto ratio = (function.pieces.first - *value).ratio()->ratio();
    lines += format("  which gives the equation\n    {} = 0\n",
                    polynomial_text(ratio->numerator.primitive(), variable, max_terms, mark_));
  }
  const RealSet undefined =
      transform(function.domain, [](algebra::Defined defined) { return defined != algebra::Defined::yes; });
  if (algebra::is_empty(undefined)) return lines;
  const bool only_points = std::ranges::all_of(algebra::intervals_of(undefined), &Interval::is_point);
  return lines + format("  leaving out {} {}, where {}\n", variable, describe(undefined, mark_),
                        only_points ? "a divisor is zero" : "it has no value");
}

}  // namespace sagui::render
