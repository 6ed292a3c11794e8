#include "workbook/names.hpp"

#include "formula/names.hpp"
#include "formula/near_miss.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"
#include "workbook/describe.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {
namespace {

using text::format;
using text::quoted;

constexpr std::size_t max_label_size = 200;
constexpr std::size_t max_listed = 5;

std::string key_of(std::string_view label) {
  std::string key = text::loosely(label);
  if (key.ends_with(':') || key.ends_with('=')) key.pop_back();
  return key;
}

std::size_t hash_of(std::string_view label) { return std::hash<std::string>{}(key_of(label)); }

std::string unquoted(std::string_view name) {
  std::string_view rest = name;
  const std::optional<std::string> inside = name.starts_with('\'') ? take_quoted(rest) : std::nullopt;
  return inside && rest.empty() ? *inside : std::string{name};
}

bool is_constant_text(const Cell& cell) { return cell.saved == Cell::Saved::text && !cell.has_formula(); }

/// Passes over quoted text, or else a name of the formula language with any points in it.
void skip_name(std::string_view& text) {
  if (text.starts_with('\'') && take_quoted(text)) return;
  do text.remove_prefix(formula::scan_name(text.data()).text.size());
  while (text.size() > 1 && text[0] == '.' && is_word_byte(text[1]) && !(text = text.substr(1)).empty());
}

}  // namespace

std::size_t cell_name_size(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  std::string_view rest = text;
  if (const std::optional<Area> area = take_area(rest); area && area->from.row && area->from.column) {
    const std::string_view name = text.substr(0, text.size() - rest.size());
    return name.find_first_of("$:") != std::string_view::npos && !name.starts_with("R$") ? name.size() : 0;
  }
  rest = text;
  skip_name(rest);
  const bool has_sheet = rest.size() < text.size() && rest.starts_with('!') && !rest.starts_with("!=");
  if (has_sheet) rest.remove_prefix(1);
  if (has_sheet && !take_area(rest)) skip_name(rest);
  return has_sheet || text.starts_with('\'') ? text.size() - rest.size() : 0;
}

Names::Names(const Book& book, std::string_view sheet) : book_{book} {
  if (!sheet.empty()) sheet_ = require_sheet(book.find_sheet(sheet) ? std::string{sheet} : unquoted(sheet));
  for (std::uint32_t number = 0; number < book.own_sheets; ++number) {
    book.for_each_in(whole_sheet(number), [&](Address address, const Cell& cell) {
      if (cell.saved == Cell::Saved::text && cell.text.size > 0 && cell.text.size <= max_label_size)
        labels_.emplace_back(hash_of(book.text(cell.text)), address);
      return true;
    });
  }
  std::ranges::sort(labels_);
}

std::uint32_t Names::require_sheet(std::string_view name) const {
  if (const std::optional<std::uint32_t> sheet = book_.find_sheet(name)) return *sheet;
  formula::NearMiss near{name};
  std::string all;
  for (std::size_t count = 0; const Sheet& sheet : std::span{book_.sheets}.first(book_.own_sheets)) {
    near.consider(sheet.name);
    if (++count <= 2 * max_listed) all += (all.empty() ? "its sheets are " : ", ") + quoted(sheet.name);
    if (count == 2 * max_listed + 1) all += " and more";
  }
  throw NameError{"the workbook has no sheet " + quoted(name), near.suggestion(all),
                  ErrorCode::undefined_name};
}

std::vector<Range> Names::by_address(const Area& area, std::optional<std::uint32_t> sheet) const {
  std::vector<Range> filled;
  for (std::uint32_t number = 0; number < book_.own_sheets; ++number) {
    if (sheet.value_or(number) != number) continue;
    book_.for_each_in(area.on(number), [&](Address, const Cell&) {
      if (filled.empty() || filled.back().first.sheet != number) filled.push_back(area.on(number));
      return false;
    });
  }
  return filled;
}

std::vector<Range> Names::by_defined_name(std::string_view name, std::optional<std::uint32_t> sheet) const {
  std::vector<const DefinedName*> defined;
  if (const DefinedName* const own = book_.find_name(name, sheet)) defined.push_back(own);
  for (auto [each, end] = book_.names.equal_range(text::lower_case(name)); !sheet && each != end; ++each) {
    if (each->second.sheet && book_.find_name(name, std::nullopt) == nullptr)
      defined.push_back(&each->second);
  }
  std::vector<Range> ranges;
  for (const DefinedName* const each : defined) {
    Expression meaning;
    try {
      meaning = parse_formula(book_, each->formula, {});
    } catch (const Uncomputable&) {  // the error below says so
    }
    if (meaning.kind != Expression::Kind::reference || !meaning.sheet ||
        meaning.range({}, {}) != meaning.range({}, {0, 1, 1}))
      throw NameError{
          format("{} is defined as {}, which is not a fixed cell", quoted(name), quoted(each->formula)),
          "name a cell by its address"};
    ranges.push_back(meaning.range({}, {}));
  }
  return ranges;
}

std::vector<Range> Names::by_label(std::string_view name, std::optional<std::uint32_t> sheet) const {
  std::vector<Range> cells;
  const std::string key = key_of(name);
  for (const auto& [hash, label] :
       std::ranges::equal_range(labels_, hash_of(name), {}, &std::pair<std::size_t, Address>::first)) {
    if (sheet.value_or(label.sheet) != label.sheet || key_of(book_.text(book_.find(label)->text)) != key)
      continue;
    if (const std::optional<Address> cell = labelled_by(book_, label)) cells.push_back({*cell});
  }
  // In a row of headings, each has the next to its right.
  const auto is_text = [this](const Range& cell) { return is_constant_text(*book_.find(cell.first)); };
  if (!std::ranges::all_of(cells, is_text)) std::erase_if(cells, is_text);
  return cells;
}

std::optional<Range> Names::find(std::string_view name, bool may_be_blank) const {
  name = text::trimmed(name);
  std::optional<std::uint32_t> sheet = sheet_;
  std::vector<Range> found = by_label(name, sheet);
  std::string rest = unquoted(name);
  const std::size_t mark = name.rfind('!');
  const bool has_sheet = found.empty() && rest == name && mark != std::string_view::npos;
  if (has_sheet) {
    sheet = require_sheet(unquoted(name.substr(0, mark)));
    rest = unquoted(name.substr(mark + 1));
  }
  if (rest != name) found = by_label(rest, sheet);
  if (const std::optional<Area> area = read_area(rest); area && !name.ends_with('\'')) {
    if (has_sheet) return area->on(*sheet);
    for (const Range& range : by_address(*area, sheet)) {
      if (!std::ranges::contains(found, range)) found.push_back(range);
    }
    if (found.empty() && may_be_blank && (sheet || book_.own_sheets == 1)) return area->on(sheet.value_or(0));
  } else if (std::vector<Range> defined = by_defined_name(rest, sheet); !defined.empty()) {
    found = std::move(defined);
  }
  if (found.size() <= 1) return found.empty() ? std::nullopt : std::optional{found[0]};

  std::string list;
  for (const Range& range : std::span{found}.first(std::min(found.size(), max_listed)))
    list += (list.empty() ? "" : ", ") + full_address_text(book_, range.first);
  throw NameError{
      format("{} could be any of {} cells: {}{}", quoted(name), text::with_commas(found.size()), list,
             found.size() > max_listed ? ", ..." : ""),
      "write its address with its sheet",
      found.front().first.sheet != found.back().first.sheet ? ErrorCode::ambiguous_sheet : ErrorCode::name};
}

Address Names::require(std::string_view name, bool may_be_blank) const {
  const std::optional<Range> range = find(name, may_be_blank);
  if (range && range->size() == 1) return range->first;
  if (range)
    throw NameError{quoted(name) + " is a range, and one cell is needed",
                    "name one of its cells; in a goal, a range can be an argument of a function such as sum"};
  if (read_area(text::trimmed(name))) {
    throw NameError{
        format("{} is blank{}", quoted(name), sheet_ || book_.own_sheets == 1 ? "" : " on every sheet"),
        "if that cell is meant, write its sheet too", ErrorCode::undefined_name};
  }
  const std::string bare = unquoted(name);
  formula::NearMiss near{bare};
  for (const auto& [key, defined] : book_.names) near.consider(defined.name);
  std::string_view longer;
  for (const auto& [hash, label] : labels_) {
    const std::string_view words = text::trimmed(book_.text(book_.find(label)->text));
    near.consider(words.substr(0, words.size() - (words.ends_with(':') ? 1 : 0)));
    if ((longer.empty() || words.size() < longer.size()) && key_of(words).contains(key_of(bare)) &&
        labelled_by(book_, label))
      longer = words;
  }
  throw NameError{"no cell has the address, the name or the label " + quoted(bare),
                  near.suggestion(longer.empty() ? "a label is the text to the left of its cell"
                                                 : format("did you mean {}?", quoted(longer))),
                  ErrorCode::undefined_name};
}

}  // namespace sagui::workbook
