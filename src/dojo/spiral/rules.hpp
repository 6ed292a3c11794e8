// The spiral kata's part in a check.
#pragma once

#include <optional>

#include "dojo/judge.hpp"
#include "dojo/spiral/generator.hpp"

namespace sagui::dojo {

extern const Rules spiral_rules;

/// The smallest grids whose last cells do not fit 32 bits, with a sign and without.
constexpr std::uint64_t first_sz_past_int32 = 46'341;
constexpr std::uint64_t first_sz_past_uint32 = 65'537;

/// The queries of an input that the reader has accepted.
std::vector<Query> queries_of(std::string_view input);

struct Difference {
  std::size_t index;  // of the line, from 0
  std::string_view expected;
  std::string_view actual;
};

std::optional<Difference> first_difference(std::string_view expected, std::string_view actual);

std::string spiral_case(const Settings& settings, std::uint64_t index);
void shrink_queries(Search& search);
void explain_queries(const Judge& judge, Fault& fault);
std::string reach_of_queries(const Judge& judge, std::string_view first_input, const Trial& smallest);

struct Growth {
  std::string sentence;          // empty if the grids are too small
  std::optional<Trial> failure;  // a wrong answer or a crash, which ends the timing
};

/// How the time of a solution that has passed grows with SZ.
Growth growth_of_time(const Judge& judge);
/// Whether the last cell of this grid takes clearly longer than that of the smallest, as it does for a walk.
bool takes_longer_at(const Judge& judge, std::uint64_t sz);

}  // namespace sagui::dojo
