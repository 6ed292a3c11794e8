#include "workbook/describe.hpp"

#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"
#include "workbook/functions.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {
namespace {

constexpr std::uint32_t label_reach = 64;  // columns

/// Whether the formula uses where that part is, and not what is in it. Of other functions it is not known.
bool is_a_place(const Expression& expression, std::size_t part) {
  if (expression.kind != Expression::Kind::call) return expression.kind == Expression::Kind::span;
  const std::string& name = expression.text;
  return name == "ROW" || (name == "OFFSET" && part == 0) || (name == "SUMIF" && part == 2) ||
         !is_function(name);
}

struct Reference {
  const Expression* expression;
  bool is_a_place;
};

void find_references(const Expression& expression, bool in_a_place, std::vector<Reference>& found) {
  if (expression.kind == Expression::Kind::reference) found.push_back({&expression, in_a_place});
  for (std::size_t index = 0; const Expression& part : expression.parts)
    find_references(part, is_a_place(expression, index++) || in_a_place, found);
}

std::string on_one_line(std::string_view words) {
  std::string line{words};
  std::ranges::replace_if(line, [](char byte) { return text::is_line_end(byte) || byte == '\t'; }, ' ');
  return text::printable(line);
}

std::string caption_of(const Book& book, Address cell) {
  const std::string_view label = label_of(book, cell);
  return label.empty() ? "" : on_one_line(label) + ": ";
}

}  // namespace

std::string full_address_text(const Book& book, Address cell) {
  return sheet_prefix(book.sheets[cell.sheet].name) + cell_text(cell);
}

std::string address_text(const Book& book, Address cell) {
  return book.own_sheets == 1 && cell.sheet == 0 ? cell_text(cell) : full_address_text(book, cell);
}

std::string_view label_of(const Book& book, Address cell) {
  constexpr std::size_t longest = 50;
  for (std::uint32_t distance = 1; distance <= std::min(cell.column, label_reach); ++distance) {
    const Cell* const other = book.find({cell.sheet, cell.row, cell.column - distance});
    std::string_view label =
        other != nullptr && other->saved == Cell::Saved::text ? book.text(other->text) : "";
    label = text::trimmed(label);
    if (label.ends_with(':') || label.ends_with('='))
      label = text::trimmed(label.substr(0, label.size() - 1));
    if (!label.empty()) return text::whole_prefix(label, longest);
  }
  return {};
}

std::optional<Address> labelled_by(const Book& book, Address label) {
  for (std::uint32_t distance = 1; distance <= label_reach; ++distance) {
    const Address next{label.sheet, label.row, label.column + distance};
    const Cell* const cell = book.find(next);
    const bool is_filler =
        cell == nullptr || (!cell->has_formula() && cell->saved == Cell::Saved::text &&
                            book.text(cell->text).find_first_not_of(" :=$") == std::string_view::npos);
    if (!is_filler) return next;
  }
  return std::nullopt;
}

std::string number_text(double number) { return text::format("{}", number); }

std::string saved_text(const Book& book, const Cell& cell) {
  switch (cell.saved) {
    case Cell::Saved::number: return number_text(cell.number);
    case Cell::Saved::boolean: return cell.number != 0 ? "TRUE" : "FALSE";
    case Cell::Saved::text: return text::quoted(book.text(cell.text));
    default: return text::printable(text::whole_prefix(book.text(cell.text), 20));
  }
}

std::string formula_text(const Book& book, Address cell, const std::function<std::string(Address)>& replace) {
  const Formula& formula = book.formulas[book.find(cell)->formula];
  if (formula.form == Formula::Form::data_table) return "TABLE()";
  const std::string_view source = book.text(formula.text);
  const Address place = formula.form == Formula::Form::shared ? cell : formula.origin;
  Expression tree;
  try {
    if (replace || place != formula.origin) tree = parse_formula(book, source, formula.origin);
  } catch (const Uncomputable&) {  // it is shown as it was written
  }
  std::vector<Reference> references;
  find_references(tree, false, references);
  std::string shown;
  std::size_t copied = 0;
  for (const auto& [reference, in_a_place] : references) {
    const Range range = reference->range(formula.origin, place);
    const std::string replacement = replace && range.size() == 1 && !in_a_place ? replace(range.first) : "";
    if (replacement.empty() && reference->area_begin == reference->end) continue;  // a part of a table
    shown += source.substr(copied, (replacement.empty() ? reference->area_begin : reference->begin) - copied);
    shown += replacement.empty() ? reference->area.moved(formula.origin, place).text() : replacement;
    copied = reference->end;
  }
  return on_one_line(shown.append(source.substr(copied)));
}

std::string summary_of(const Book& book, Address cell) {
  const Cell* const found = book.find(cell);
  return caption_of(book, cell) + (found == nullptr       ? "(blank)"
                                   : found->has_formula() ? '=' + formula_text(book, cell)
                                                          : saved_text(book, *found));
}

Location location_of(const Book& book, const std::string& file, Address cell) {
  constexpr std::size_t longest = 200;
  const std::string summary = summary_of(book, cell);
  return {
      .file = file,
      .line = cell.row + 1,
      .column = cell.column + 1,
      .excerpt = std::string{text::whole_prefix(summary, longest)} + (summary.size() > longest ? "..." : ""),
      .caret = text::display_width(caption_of(book, cell)),
      .cell = full_address_text(book, cell)};
}

}  // namespace sagui::workbook
