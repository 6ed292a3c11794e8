// The spiral as lines of text: queries in, answers out. This needs the target sagui::sagui.
// Every function may be called from several threads at once.
#pragma once

#include <cstddef>
#include <functional>
#include <ranges>
#include <string>
#include <string_view>

#include "sagui/context.hpp"
#include "sagui/cpu.hpp"
#include "sagui/error.hpp"
#include "sagui/spiral_big.hpp"
#include "sagui/stream.hpp"

namespace sagui::spiral {

enum class Query {
  kata,          ///< `SZ P` gives `Line = 5, column = 4.`, until `0 0`.
  kata_reverse,  ///< `SZ LINE COLUMN` gives the cell, until `0 0 0`.
  xy,            ///< `N`, of any size, gives `x y`.
  index          ///< `X Y`, of any size, gives the cell.
};

/// The limit on one line of queries, in bytes.
inline constexpr std::size_t longest_query_line = std::size_t{16} << 20;

struct QueryOptions {
  Query query = Query::kata;
  BigSpiral spiral = {};                          ///< For `xy` and `index`.
  std::string file = "<input>";                   ///< The input's name in errors.
  std::function<void(const Note&)> on_note = {};  ///< Hears, once, of the titles that are skipped.
  /// Says whether the Reader would return without waiting. If it is given, a long input is shared with a
  /// second thread, which also calls these functions, one call at a time each, and may read past the last
  /// query.
  std::function<bool()> input_is_ready = {};
  InstructionSet instruction_set = chosen_instruction_set();  ///< At most the supported one.
  /// For threads and cancelling. The flag is looked at before each call to the Reader. No work is counted.
  Context context = {.max_work = unlimited_work};
};

/// Answers a query a line, in constant memory and O(1) a line for numbers that fit 64 bits. Every
/// whole line that has been read is answered before the Reader is left to wait for more.
/// A header that names the columns is obeyed.
/// A bad line throws an Error with its place, once the answers before it have been written.
void answer_queries(const Reader& reader, const Writer& writer, const QueryOptions& options = {});

/// The same, from a text to a text: "5 10" gives "Line = 5, column = 4.\n".
std::string answer_queries(std::string_view queries, const QueryOptions& options = {});

/// Writes `x y` for each cell of a Walk or of a slice of one, in constant memory and O(1) a cell.
/// To stop early, throw from the Writer, which is called for every 64 KiB.
void write_cells(std::ranges::subrange<WalkIterator> cells, const Writer& writer);

}  // namespace sagui::spiral
