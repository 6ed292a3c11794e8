// What to say about a spiral fault: where the outputs differ, the known cause if there is one, and the grid.
#include <algorithm>
#include <array>

#include "dojo/spiral/rules.hpp"
#include "sagui/spiral/kata.hpp"
#include "sagui/spiral_picture.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::dojo {
namespace {

using spiral::Position;

/// The character that opens the text, by its code if the eye could mistake it.
std::string first_of(std::string_view rest) {
  if (rest.empty()) return "the end of the line";
  if (rest[0] >= ' ' && rest[0] <= '~') return text::format("'{}'", rest[0]);
  const text::Character character = text::first_character(rest);
  return text::format(fmt::runtime(character.valid ? "U+{:04X}" : "the byte 0x{:02X}"),
                      std::uint32_t{character.code});
}

std::string describe(const Difference& difference) {
  const auto& [index, expected, actual] = difference;
  if (expected.empty())
    return text::format("Line {} of the output is one too many: 0 0 ends the input.\n", index + 1);
  if (actual.empty()) return text::format("Line {} of the output is empty or missing.\n", index + 1);
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  return text::format("Line {} of the output differs at character {}: expected {}, found {}.\n", index + 1,
                      at + 1, first_of(expected.substr(at)), first_of(actual.substr(at)));
}

constexpr std::uint64_t probe_sz = 5;

/// A misreading of the statement, as what it makes of a cell's position on the probe's grid.
struct Misreading {
  Position (*apply)(Position);
  std::string_view cause;
};

constexpr std::uint64_t mirrored(std::uint64_t line_or_column) { return probe_sz + 1 - line_or_column; }

constexpr std::string_view first_step_cause = "the spiral starts the wrong way. Cell 2 lies north of cell 1.";

constexpr std::array<Misreading, 8> misreadings{{
    {[](Position at) { return Position{at.column, at.line}; }, "line and column are swapped."},
    {[](Position at) { return Position{at.line, mirrored(at.column)}; },
     "the spiral turns the wrong way. It goes north, then west: anticlockwise."},
    {[](Position at) { return Position{mirrored(at.line), at.column}; },
     "lines are counted from the top, which makes the spiral turn the wrong way. Line 1 is the bottom one."},
    {[](Position at) { return Position{at.line - 1, at.column - 1}; },
     "lines and columns are counted from 0, not from 1."},
    {[](Position at) { return Position{mirrored(at.column), at.line}; }, first_step_cause},
    {[](Position at) { return Position{at.column, mirrored(at.line)}; }, first_step_cause},
    {[](Position at) { return Position{mirrored(at.line), mirrored(at.column)}; }, first_step_cause},
    {[](Position at) { return Position{mirrored(at.column), mirrored(at.line)}; }, first_step_cause},
}};

/// The digits of a text, with a space after each run of them.
std::string numbers_in(std::string_view output) {
  std::string numbers;
  for (std::size_t at = 0; at < output.size(); ++at) {
    if (!text::is_digit(output[at])) continue;
    numbers += output[at];
    if (at + 1 == output.size() || !text::is_digit(output[at + 1])) numbers += ' ';
  }
  return numbers;
}

/// One cell cannot tell a swap from a turn, so the solution is asked for a whole grid.
Cause cause_seen_on_a_grid(const Judge& judge, const Trial& failure) {
  const std::vector<Query> grid = whole_grid(probe_sz);
  const Trial probe = judge.attempt(input_of(grid));
  if (probe.verdict != Verdict::wrong_answer) return {};
  const std::string numbers = numbers_in(probe.run.output);
  if (numbers == numbers_in(probe.expected))
    return {"the numbers are right, but the text around them is not."};
  if (probe.run.output == failure.run.output && failure.input != probe.input &&
      probe.run.read_input != true) {
    return same_output_cause;
  }
  for (const Misreading& misreading : misreadings) {
    std::string misread;
    for (const Query& query : grid) {
      const Position at = misreading.apply(*spiral::position_of(query.sz, query.p));
      misread += text::format("{} {} ", at.line, at.column);
    }
    if (numbers == misread) return {misreading.cause};
  }
  return {};
}

Cause cause_of(const Judge& judge, const Trial& failure, const std::vector<Query>& queries) {
  const Query query = queries.front();
  if (failure.verdict == Verdict::time_limit_exceeded) {
    constexpr std::uint64_t small_grid = 100;  // even a walk crosses it at once
    if (queries.size() > 1 || query.sz <= small_grid || query.p != query.sz * query.sz) return {};
    // A loop that never ends on large numbers is quick on the grid before, and a walk is not.
    if (!takes_longer_at(judge, (query.sz / 10) | 1)) return {};
    return {
        "its time grows with the grid, so it probably walks cell by cell. Each ring ends on an odd square."};
  }
  // A fault that begins within a ring or two of these is no accident.
  for (const std::uint64_t sz : {first_sz_past_int32, first_sz_past_uint32}) {
    const std::array below{Query{sz - 4, (sz - 4) * (sz - 4)}};
    if (queries.size() == 1 && query.sz > sz - 4 && query.sz <= sz + 4 && judge.passes(input_of(below)))
      return overflow_cause;
  }
  const bool answered =
      failure.verdict == Verdict::wrong_answer && failure.run.ending == Run::Ending::returned;
  return answered ? cause_seen_on_a_grid(judge, failure) : Cause{};
}

/// The cell and those around it.
std::string grid_around(Query query) {
  const auto middle = static_cast<std::int64_t>(query.sz / 2 + 1);
  const std::int64_t reach = std::min<std::int64_t>(2, middle - 1);
  const auto inside = [&](std::uint64_t line_or_column) {
    return std::clamp(static_cast<std::int64_t>(line_or_column), 1 + reach, 2 * middle - 1 - reach);
  };
  const Position at = *spiral::position_of(query.sz, query.p);
  const std::int64_t line = inside(at.line);
  const std::int64_t column = inside(at.column);
  std::string grid = text::format("Lines {} (bottom) to {}, columns {} (left) to {}:\n", line - reach,
                                  line + reach, column - reach, column + reach);
  const spiral::Picture picture{.area = {{column - reach, line - reach}, {column + reach, line + reach}},
                                .spiral = {.center = {middle, middle}},
                                .marks = {query.p}};
  spiral::draw(picture, spiral::PictureFormat::text, [&grid](std::string_view rows) { grid += rows; });
  return grid;
}

}  // namespace

void explain_queries(const Judge& judge, Fault& fault) {
  const Trial& failure = fault.trial;
  const std::vector<Query> queries = queries_of(failure.input);
  const std::optional<Difference> difference = first_difference(failure.expected, failure.run.output);
  if (difference && failure.run.ending == Run::Ending::returned) fault.remarks = describe(*difference);
  cause_of(judge, failure, queries).record_in(fault);
  fault.working =
      grid_around(queries[difference && difference->index < queries.size() ? difference->index : 0]);
}

}  // namespace sagui::dojo
