// How a solution's time grows with SZ. The same number of queries is timed on a large grid and on the
// smallest, so that starting, reading and printing cancel out.
#include <algorithm>
#include <numbers>

#include "dojo/spiral/rules.hpp"
#include "text/format.hpp"

namespace sagui::dojo {
namespace {

/// The last cell, and then cells all over the grid, since a walk may start from the centre or from the rim.
/// Steps of the golden ratio spread any number of them evenly.
Trial ask(const Judge& judge, std::uint64_t sz, std::uint64_t count) {
  std::vector<Query> queries;
  queries.reserve(count);
  const std::uint64_t cells = sz * sz;
  const auto step = static_cast<std::uint64_t>(static_cast<double>(cells) * (std::numbers::phi - 1));
  for (std::uint64_t back = 0; queries.size() < count;
       back = back < cells - step ? back + step : back - (cells - step)) {
    queries.push_back({sz, cells - back});
  }
  return judge.attempt(input_of(queries));
}

double seconds_of(const Trial& trial) {
  return std::chrono::duration<double>{trial.run.cpu_time.value_or(std::chrono::microseconds{})}.count();
}

bool is_wrong(const Trial& trial) {
  return trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error;
}

/// By more than `least` seconds, and by more than the noise of a slow start.
bool is_slower(const Trial& large, const Trial& small, double least) {
  return seconds_of(large) - seconds_of(small) > std::max(least, seconds_of(small));
}

/// A quarter of the side takes a quarter of the time in a walk along legs, and a sixteenth cell by cell.
std::string_view law_of(double whole, double quarter) {
  if (whole < 2.5 * quarter) return "more slowly than SZ";
  return whole < 8 * quarter ? "in proportion to SZ, as in a walk along the rings or legs" : "faster than SZ";
}

}  // namespace

bool takes_longer_at(const Judge& judge, std::uint64_t sz) {
  const Trial small = ask(judge, 1, 1);
  return is_slower(ask(judge, sz, 1), small, 0.005);
}

Growth growth_of_time(const Judge& judge) {
  const std::uint64_t sz = largest_sz(judge.settings().recipe);
  if (sz < 1'000) return {};
  judge.tell("timing large grids");
  constexpr std::uint64_t many = 200'000;
  for (std::uint64_t count = 2; count < many; count *= 10) {
    const Trial small = ask(judge, 1, count);
    if (small.verdict == Verdict::time_limit_exceeded) break;
    const Trial large = ask(judge, sz, count);
    if (is_wrong(large)) return {.failure = large};
    if (is_wrong(small)) return {.failure = small};
    const std::string load =
        text::format("{} queries at SZ {}", text::with_commas(count), text::with_commas(sz));
    if (large.verdict == Verdict::time_limit_exceeded) {
      return {text::format("Time grows with SZ: {} run out of time, and as many at SZ 1 do not.", load)};
    }
    if (!is_slower(large, small, 0.1)) continue;
    const double extra = seconds_of(large) - seconds_of(small);
    const Trial middling = ask(judge, (sz / 4) | 1, count);
    if (is_wrong(middling)) return {.failure = middling};
    const double quarter = seconds_of(middling) - seconds_of(small);
    return {
        text::format("Time grows {}: {} queries at SZ {} would take about {:.0f} s. A formula needs no loop.",
                     law_of(extra, quarter), text::with_commas(many), text::with_commas(sz),
                     extra * many / static_cast<double>(count))};
  }
  return {"Time does not grow measurably with SZ."};
}

}  // namespace sagui::dojo
