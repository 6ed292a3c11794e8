// From the parts of the archive to a Book.
#include <fast_float/fast_float.h>

#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <map>

#include "text/format.hpp"
#include "text/unicode.hpp"
#include "workbook/archive.hpp"
#include "workbook/book.hpp"
#include "workbook/describe.hpp"
#include "workbook/xml.hpp"

namespace sagui::workbook {
namespace {

using Saved = Cell::Saved;

template <class Value>
std::optional<Value> read_as(std::string_view text) {
  Value value{};
  text = text::trimmed(text);
  const auto [end, failure] = [&] {
    if constexpr (std::is_integral_v<Value>)
      return std::from_chars(text.data(), text.data() + text.size(), value);
    else
      return fast_float::from_chars(text.data(), text.data() + text.size(),
                                    value);  // libc++ lacks it for doubles
  }();
  return failure == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

bool is_true(std::string_view flag) { return flag == "1" || flag == "true"; }

/// `2024-01-15`, perhaps with `T13:30:00`, as days since the last day but one of 1899.
std::optional<double> read_date(std::string_view text) {
  const auto field = [text](std::size_t at, std::size_t size) {
    return at < text.size() ? read_as<unsigned>(text.substr(at, size)).value_or(100) : 0;
  };
  using namespace std::chrono;
  const year_month_day date{year{static_cast<int>(field(0, 4))}, month{field(5, 2)}, day{field(8, 2)}};
  if (!date.ok()) return std::nullopt;
  const auto whole_days = (sys_days{date} - sys_days{1899y / December / 30}).count();
  return static_cast<double>(whole_days) + (field(11, 2) * 3600 + field(14, 2) * 60 + field(17, 2)) / 86400.0;
}

struct Relationship {
  std::string type;  ///< The last word of it.
  std::string path;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : archive_{bytes} {}

  Book read() && {
    std::string path;
    for (const auto& [id, part] : relationships_of(""))
      if (part.type == "officeDocument") path = part.path;
    if (path.empty() && archive_.read("content.xml"))
      throw other_format("an OpenDocument file, such as .ods");
    if (path.empty()) throw other_format("a zip archive of something else");
    if (path.ends_with(".bin")) throw other_format("a binary .xlsb workbook");
    const Xml workbook{required(path), path};
    if (name_of(workbook.root()) != "workbook") throw other_format("another kind of Office document");
    const Element calculation = child(workbook.root(), "calcPr");
    if (const std::string_view full = attribute(calculation, "fullPrecision");
        !full.empty() && !is_true(full))
      throw UnsupportedError{"the workbook is set to compute with 'precision as displayed'",
                             "turn that off in its options, and save it again"};
    book_.counts_from_1904 = is_true(attribute(child(workbook.root(), "workbookPr"), "date1904"));

    const std::map<std::string, Relationship> parts = relationships_of(path);
    for (const auto& [id, part] : parts) {
      book_.has_macros = book_.has_macros || part.type == "vbaProject";
      if (part.type != "sharedStrings") continue;
      for_each_element(required(part.path), part.path, "", "si", [this](Element item) {
        if (strings_.size() == max_cells) throw too_many_cells();
        strings_.push_back(rich_text(item));
      });
    }
    for (const Element sheet : child(workbook.root(), "sheets")) {
      if (name_of(sheet) != "sheet") continue;
      const std::uint32_t number = add_sheet(std::string{attribute(sheet, "name")});
      const std::string id{attribute(sheet, "id")};
      if (!id.empty() && !parts.contains(id)) throw damaged("a sheet is missing");
      if (!id.empty() && parts.at(id).type == "worksheet") read_sheet(parts.at(id).path, number);
    }
    book_.own_sheets = static_cast<std::uint32_t>(book_.sheets.size());
    for (std::size_t number = 0; const Element link : child(workbook.root(), "externalReferences")) {
      const auto part = parts.find(std::string{attribute(link, "id")});
      ++number;
      if (part != parts.end()) read_saved_copies(part->second.path, number);
    }
    for (const Element name : child(workbook.root(), "definedNames")) {
      const std::string_view spelt = attribute(name, "name");
      book_.names.emplace(
          text::lower_case(spelt),
          DefinedName{std::string{spelt}, read_as<std::uint32_t>(attribute(name, "localSheetId")),
                      name.text().get()});
    }
    if (is_true(attribute(calculation, "fullCalcOnLoad"))) forget_placeholders();
    return std::move(book_);
  }

 private:
  static LimitError too_many_cells() {
    return LimitError{"the workbook passes the limit of 10 million cells"};
  }

  std::string required(const std::string& path) {
    std::optional<std::string> part = archive_.read(path);
    if (!part) throw damaged(text::quoted(path) + " is missing");
    return std::move(*part);
  }

  /// By their identifiers. A link to another file stays a name, and is never opened.
  std::map<std::string, Relationship> relationships_of(const std::filesystem::path& part) {
    const std::string path = (part.parent_path() / "_rels" / (part.filename() += ".rels")).generic_string();
    std::map<std::string, Relationship> found;
    std::optional<std::string> text = archive_.read(path);
    if (!text) return found;
    for_each_element(std::move(*text), path, "", "Relationship", [&](Element each) {
      const std::string_view type = attribute(each, "Type");
      const std::filesystem::path target = part.parent_path() / attribute(each, "Target");
      found[std::string{attribute(each, "Id")}] = {
          std::string{type.substr(type.rfind('/') + 1)},
          target.lexically_normal().relative_path().generic_string()};
    });
    return found;
  }

  Text keep(std::string_view text) {
    const auto begin = static_cast<std::uint32_t>(book_.characters.size());
    book_.characters += text;
    return {begin, static_cast<std::uint32_t>(text.size())};
  }

  Text rich_text(Element item) {
    Text whole = keep("");
    for (const Element part : item) {
      if (name_of(part) == "t" || name_of(part) == "r")
        whole.size += keep((name_of(part) == "t" ? part : child(part, "t")).text().get()).size;
    }
    return whole;
  }

  std::uint32_t add_sheet(std::string name) {
    const auto number = static_cast<std::uint32_t>(book_.sheets.size());
    book_.sheet_numbers.emplace(text::lower_case(name), number);
    book_.sheets.push_back({std::move(name), {}});
    return number;
  }

  void read_sheet(const std::string& path, std::uint32_t sheet) {
    shared_.clear();
    arrays_.clear();
    Address next{sheet, 0, 0};
    for_each_element(required(path), path, "sheetData", "row", [&](Element row) { read_row(row, next); });
    sort_last_sheet();
    spread_arrays();
    read_tables(path, sheet);
  }

  void read_saved_copies(const std::string& path, std::size_t link) {
    std::optional<std::string> text = archive_.read(path);
    if (!text) return;
    const Xml xml{std::move(*text), path};
    const Element other = child(xml.root(), "externalBook");
    std::vector<std::string_view> names;
    for (const Element name : child(other, "sheetNames")) names.push_back(attribute(name, "val"));
    for (const Element sheet : child(other, "sheetDataSet")) {
      const std::size_t index = read_as<std::size_t>(attribute(sheet, "sheetId")).value_or(SIZE_MAX);
      if (index >= names.size() || sheet.first_child().empty()) continue;
      Address next{add_sheet(text::format("[{}]{}", link, names[index])), 0, 0};
      for (const Element row : sheet) read_row(row, next);
      sort_last_sheet();
    }
  }

  void sort_last_sheet() {
    for (std::vector<Cell>& column : book_.sheets.back().columns) {
      if (!std::ranges::is_sorted(column, {}, &Cell::row)) std::ranges::sort(column, {}, &Cell::row);
      if (std::ranges::adjacent_find(column, {}, &Cell::row) != column.end())
        throw damaged(text::format("the sheet {} has a cell twice", text::quoted(book_.sheets.back().name)));
    }
  }

  /// `next` is where a cell is that does not say.
  void read_row(Element row, Address& next) {
    next = {next.sheet, read_as<std::uint32_t>(attribute(row, "r")).value_or(next.row + 1) - 1, 0};
    for (const Element cell : row) {
      if (name_of(cell) == "c" || name_of(cell) == "cell") read_cell(cell, next);
    }
    ++next.row;
  }

  void read_cell(Element element, Address& next) {
    const std::string_view place = attribute(element, "r");
    const std::optional<Area> area = read_area(place);
    const Address address = area ? area->on(next.sheet).first : next;
    if ((!place.empty() && !area) || address.row >= max_rows || address.column >= max_columns)
      throw damaged("a cell is outside its sheet");
    next.column = address.column + 1;
    if (element.first_child().empty()) return;

    Cell cell = saved_value(element, address);
    if (const Element formula = child(element, "f")) cell.formula = read_formula(formula, address);
    if (cell.saved != Saved::nothing || cell.has_formula()) add(address, cell);
  }

  void add(Address address, Cell cell) {
    if (book_.cell_count == max_cells) throw too_many_cells();
    cell.row = address.row;
    cell.index = book_.cell_count++;
    std::vector<std::vector<Cell>>& columns = book_.sheets[address.sheet].columns;
    if (address.column >= columns.size()) {
      column_count_ += address.column + 1 - columns.size();
      if (column_count_ > max_cells) throw too_many_cells();
      columns.resize(address.column + 1);
    }
    columns[address.column].push_back(cell);
  }

  [[nodiscard]] EncodingError damaged_at(Address cell, std::string_view fault) const {
    return damaged(text::format("{} {}", full_address_text(book_, cell), fault));
  }

  Cell saved_value(Element element, Address address) {
    const std::string_view type = attribute(element, "t");
    const Element value = child(element, "v");
    const std::string_view text = value.text().get();
    if (const Element inline_text = type == "inlineStr" ? child(element, "is") : Element{})
      return {.text = rich_text(inline_text), .saved = Saved::text};
    if (type == "e" ||
        (type == "str" && std::ranges::contains(error_names, text)))  // the latter is Google's way
      return {.text = keep(text), .saved = text.empty() ? Saved::nothing : Saved::error};
    if (!value.empty() && (type == "str" || type == "inlineStr"))
      return {.text = keep(text), .saved = Saved::text};
    if (text.empty()) return {};
    if (type == "b") return {.number = is_true(text) ? 1.0 : 0.0, .saved = Saved::boolean};
    if (type == "s") {
      const std::size_t index = read_as<std::size_t>(text).value_or(SIZE_MAX);
      if (index >= strings_.size()) throw damaged_at(address, "refers to a text that is missing");
      return {.text = strings_[index], .saved = Saved::text};
    }
    std::optional<double> number = type == "d" ? read_date(text) : read_as<double>(text);
    if (!number || !std::isfinite(*number))
      throw damaged_at(address, "has " + text::quoted(text) + " for a number");
    if (type == "d" && book_.counts_from_1904) *number -= 1462;
    return {.number = *number, .saved = Saved::number};
  }

  std::uint32_t read_formula(Element element, Address address) {
    using Form = Formula::Form;
    const std::string_view type = attribute(element, "t");
    const std::string_view text = element.text().get();
    const Form form = type == "shared"      ? Form::shared
                      : type == "array"     ? Form::array
                      : type == "dataTable" ? Form::data_table
                                            : Form::plain;
    const auto index = static_cast<std::uint32_t>(book_.formulas.size());
    if (form == Form::shared) {
      const std::string group{attribute(element, "si")};
      if (!text.empty()) shared_.try_emplace(group, index);
      if (!shared_.contains(group)) throw damaged_at(address, "shares a formula that is missing");
      if (text.empty()) return shared_[group];
    }
    if (form == Form::plain && text.empty()) return Cell::no_formula;  // as in the rest of an array
    book_.formulas.push_back({keep(text), address, form});
    if (const std::optional<Area> area =
            form >= Form::array ? read_area(attribute(element, "ref")) : std::nullopt)
      arrays_.emplace_back(area->on(address.sheet), index);
    return index;
  }

  /// Only an array's first cell is saved with its formula. The others must not pass for constants or blanks.
  void spread_arrays() {
    std::vector<std::pair<Address, std::uint32_t>> missing;
    for (const auto& [range, formula] : arrays_) {
      spread_ += range.size();
      if (spread_ > max_cells) throw too_many_cells();
      for (std::uint32_t index = 0; index < range.size(); ++index) {
        const Address address = range.at(index % range.rows, index / range.rows);
        Cell* const cell = const_cast<Cell*>(book_.find(address));
        if (cell == nullptr) missing.emplace_back(address, formula);
        if (cell != nullptr && !cell->has_formula()) cell->formula = formula;
      }
    }
    for (const auto& [address, formula] : missing) add(address, {.formula = formula});
    sort_last_sheet();
  }

  void read_tables(const std::string& sheet_path, std::uint32_t sheet) {
    for (const auto& [id, part] : relationships_of(sheet_path)) {
      if (part.type != "table") continue;
      const Xml xml{required(part.path), part.path};
      const std::optional<Area> area = read_area(attribute(xml.root(), "ref"));
      if (!area) continue;
      Table table{area->on(sheet),
                  attribute(xml.root(), "headerRowCount") == "0" ? 0U : 1U,
                  attribute(xml.root(), "totalsRowCount") == "1" ? 1U : 0U,
                  {}};
      for (const Element column : child(xml.root(), "tableColumns"))
        table.columns.push_back(text::lower_case(attribute(column, "name")));
      if (table.columns.size() == table.whole.columns &&
          table.whole.rows > table.header_rows + table.total_rows)
        book_.tables.emplace(text::lower_case(attribute(xml.root(), "displayName")), std::move(table));
    }
  }

  /// Some libraries save 0 for every formula, and ask the program that opens the file to compute them.
  void forget_placeholders() {
    std::vector<Cell*> formulas;
    for (Sheet& sheet : book_.sheets) {
      for (std::vector<Cell>& column : sheet.columns) {
        for (Cell& cell : column) {
          if (!cell.has_formula()) continue;
          if (cell.number != 0 || cell.text.size > 0) return;
          formulas.push_back(&cell);
        }
      }
    }
    for (Cell* const cell : formulas) cell->saved = Saved::nothing;
  }

  Archive archive_;
  Book book_;
  std::vector<Text> strings_;
  std::uint64_t column_count_ = 0;
  std::uint64_t spread_ = 0;
  // Of the sheet that is being read:
  std::unordered_map<std::string, std::uint32_t> shared_;
  std::vector<std::pair<Range, std::uint32_t>> arrays_;
};

}  // namespace

Book read_book(std::string_view bytes) { return Reader{bytes}.read(); }

}  // namespace sagui::workbook
