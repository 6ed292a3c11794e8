// Lines that do not open with a name and `:` or `=`: conditions, titles and mistyped definitions.
// A title is skipped, so no line that could be data may pass for one.
#pragma once

#include <optional>
#include <span>

#include "formula/graph.hpp"
#include "formula/lexer.hpp"

namespace sagui::formula {

constexpr std::string_view title_advice = "if the line is a title, start it with #";

/// The line's first comparison, or its first `:` that is not part of a time of day.
std::optional<Token> first_sign(const Source& source, Offset line);

/// Whether the line has formulas around its first sign, which compares, and nothing that no formula has.
bool looks_like_condition(const Source& source, Offset line);

/// For a line that is neither a definition, a condition nor a title.
SyntaxError not_a_definition(const Source& source, Offset line);

/// Whether a number follows the line's first sign.
bool gives_a_number(const Source& source, Offset line);
/// Whether a formula of the linked file's own names does, or the line compares and has one of those names.
bool gives_a_formula(const Graph& graph, Offset line);

/// Names the first ten lines, of which there must be one, and counts the rest.
Note title_note(const Source& source, std::span<const Offset> titles);

}  // namespace sagui::formula
