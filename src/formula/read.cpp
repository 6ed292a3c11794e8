#include "formula/read.hpp"

#include "formula/common_lines.hpp"
#include "formula/name_errors.hpp"
#include "formula/parser.hpp"
#include "machine/background_task.hpp"
#include "machine/context_scope.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

/// A definition takes a line and a ':' or '=', so the scarcer of those bounds their number.
std::size_t max_definitions_in(std::string_view text) {
  using text::Bytes;
  constexpr std::size_t rounds = 127;  // before a byte's count could overflow
  std::size_t signs = 0;
  std::size_t line_ends = 1;
  for (std::size_t at = 0; at < text.size();) {
    Bytes new_signs{};
    Bytes new_line_ends{};
    for (const std::size_t stop = std::min(text.size(), at + rounds * sizeof(Bytes)); at < stop;
         at += sizeof(Bytes)) {
      const Bytes bytes = text::load(text.data() + at);
      new_signs -= (bytes == ':') | (bytes == '=');
      new_line_ends -= (bytes == '\n') | (bytes == '\r');
    }
    for (std::size_t lane = 0; lane < sizeof(Bytes); ++lane) {
      signs += static_cast<unsigned char>(new_signs[lane]);
      line_ends += static_cast<unsigned char>(new_line_ends[lane]);
    }
  }
  return std::min(signs, line_ends);
}

/// Lets the kernel take lines from `offset` on, and returns where it stopped.
Offset try_kernel(Builder& builder, Offset offset, Offset end, InstructionSet instructions) {
  for (bool filled = instructions != InstructionSet::portable; filled;) {
    OutputBuffer buffer = builder.open_buffer();
    offset = take_common_lines(builder.source(), offset, end, buffer, instructions);
    builder.close_buffer(buffer);
    machine::check_cancelled();
    filled = buffer.lines_written > 0 && buffer.lines_written == buffer.lines;
  }
  return offset;
}

/// Reads the lines that start from `offset` up to `end`.
void read_lines(Builder& builder, Offset offset, Offset end, InstructionSet instructions) {
  constexpr std::size_t longest_rest = 64;
  Parser parser{builder};
  // Each time that the kernel takes nothing it rests for longer, so other styles of file do not pay for it.
  for (std::size_t rest = 1; offset < end;) {
    const Offset before = std::exchange(offset, try_kernel(builder, offset, end, instructions));
    machine::check_cancelled();
    rest = offset != before ? 1 : std::min(2 * rest, longest_rest);
    for (std::size_t lines = 0; lines < rest && offset < end; ++lines) {
      offset = parser.line(offset);
      while (offset < end && text::is_line_end(*builder.source().at(offset))) ++offset;
    }
  }
}

/// The kernel is as fast alone as two threads and a copy would be. What it leaves is halved, if it is much.
void read_all_lines(Builder& builder, InstructionSet instructions) {
  constexpr Offset worth_a_thread = 1 << 19;
  const Source& source = builder.source();
  const Offset end = source.file().end;
  const Offset begin = std::min(end, try_kernel(builder, 0, end, instructions));
  if (end - begin < worth_a_thread) return read_lines(builder, begin, end, instructions);

  const Offset middle =
      source.offset_of(std::find_if(source.at(begin + (end - begin) / 2), source.at(end), text::is_line_end));
  Graph later_graph{Source{}};
  Builder later{later_graph, source, max_definitions_in({source.at(middle), source.at(end)})};
  const machine::ContextScope* const scope = machine::ContextScope::current();
  const Context alone{.cancel = scope != nullptr ? scope->context.cancel : nullptr, .max_threads = 1};
  machine::BackgroundTask second{[&] {
    const machine::ContextScope its_scope{alone};
    read_lines(later, middle, end, instructions);
  }};
  read_lines(builder, begin, middle, instructions);
  // Only a reading in order can tell a title from a mistake, or which of two errors is the first.
  const auto read_in_order = [&] { read_lines(builder, middle, end, instructions); };
  try {
    second.finish();
  } catch (const Error&) {
    return read_in_order();
  }
  if (!builder.append(later)) read_in_order();
}

}  // namespace

Graph read_file(Source source, const Settings& settings, InstructionSet instructions) {
  std::vector<Source::Part> parts;
  for (const std::string& setting : settings.lines) parts.push_back(source.add(settings.label, setting));
  const std::size_t expected = max_definitions_in(source.text(source.file())) + parts.size();
  Graph graph{std::move(source)};
  Builder builder{graph, expected};
  try {
    read_all_lines(builder, instructions);
  } catch (const Error&) {
    machine::check_cancelled();
    builder.enter_definitions(0);  // a name defined twice above this line is the earlier error
    throw;
  }
  if (graph.size() == 0 && !settings.stand_alone) {
    throw text::empty_input(builder.source().file().name, builder.has_titles(), "definitions",
                            "total: price * 3");
  }
  builder.enter_definitions(parts.size());
  for (const Source::Part& part : parts) Parser{builder}.setting(part);
  builder.link();
  return graph;
}

Expression read_expression(const Graph& file, std::string name, std::string_view text) {
  Source source = file.source().alike();
  const Source::Part part = source.add(std::move(name), text);
  Expression expression{Graph{std::move(source), &file}, no_node};
  Builder builder{expression.graph, 0};
  expression.node = Parser{builder}.expression(part);
  builder.enter_definitions(0);
  builder.link();
  return expression;
}

Goal goal_of(const Expression& expression) {
  const auto& [graph, node] = expression;
  const NodeId meant = graph[node].op == Op::copy ? graph[node].left : node;
  if (is_comparison(graph[meant].op)) return graph.goal_of(meant);
  if (graph[meant].op == Op::missing) throw undefined_name(graph, node, meant);
  const Source::Part& part = graph.source().file();
  throw SyntaxError{
      graph.source().locate(part.end),
      "a goal is two expressions around '=', '<>', '<', '<=', '>' or '>=', or an equation's name",
      text::format("write all of it, such as {}",
                   text::quoted(std::string{graph.source().text(part)} + " = 0"))};
}

}  // namespace sagui::formula
