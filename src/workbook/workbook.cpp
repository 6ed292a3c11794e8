#include "workbook/workbook.hpp"

#include "formula/near_miss.hpp"
#include "formula/parser.hpp"
#include "program/fold.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"
#include "workbook/compiler.hpp"
#include "workbook/describe.hpp"
#include "workbook/graph_cells.hpp"

namespace sagui::workbook {
namespace {

using formula::Source;
using formula::Token;
using ChangeKind = Compiler::Change::Kind;
using text::format;

constexpr std::size_t max_notes = 10;

/// Gives a place to the errors of an action.
template <class Action>
auto at(const Location& where, const Action& action) try {
  return action();
} catch (Error& error) {
  error.place_at(where);
  throw;
}

/// One question's names, and then its graph.
class Asking {
 public:
  Asking(const Workbook& workbook, const Question& question)
      : book_{workbook.book},
        names_{workbook.names},
        options_{workbook.options},
        question_{question},
        cells_{std::make_shared<GraphCells>(workbook.shared_from_this(), question.shows_labels)},
        source_{options_.decimal, cell_name_size} {
    source_.add(options_.file, "");
    for (const std::string& name : question.names) mentions_.push_back({name, file()});
    for (const auto& [label, formula] : question.formulas) find_mentions(label, formula, 0);
    for (const std::string& setting : options_.settings) read_setting(setting);
    for (const std::string& input : question.inputs) change({input, file()}, ChangeKind::input);
    for (const Mention& name : free_) {
      if (!question.is_a_trial && !std::ranges::contains(mentions_, name.text, &Mention::text)) require(name);
    }
  }

  Compiled compile() && {
    Compiled compiled{formula::Graph{std::move(source_)}, {}};
    formula::Builder builder{compiled.graph, 0};
    builder.set_cells(cells_);
    Nodes nodes{builder, compiled.graph, cells_->constants, options_.truncate};
    Compiler compiler{book_, options_.file, nodes, cells_->entries, changes_, options_.truncate};
    for (const Mention& mention : mentions_) compile(compiler, mention);
    if (question_.wants_all) compiled.all = compile_all(compiler);

    builder.enter_definitions(settings_.size());
    for (const Source::Part& setting : settings_) formula::Parser{builder}.setting(setting);
    builder.link();
    if (question_.wants_all) leave_out_failures(compiled);
    tell_notes(compiler);
    return compiled;
  }

 private:
  struct Mention {
    std::string text;
    Location where;
  };

  [[nodiscard]] Location file() const { return {.file = options_.file}; }

  [[nodiscard]] std::optional<Range> find(const Mention& name, bool may_be_blank = false) const {
    return at(name.where, [&] { return names_.find(name.text, may_be_blank); });
  }
  Address require(const Mention& name, bool may_be_blank = false) {
    const Address cell = at(name.where, [&] { return names_.require(name.text, may_be_blank); });
    cells_->add_name(name.text, cell);
    if (!std::ranges::contains(typed_, cell) && typed_.size() < max_notes) typed_.push_back(cell);
    return cell;
  }

  void find_mentions(const std::string& label, std::string_view formula, std::size_t from) {
    Source source = source_.alike();
    source.add(label, formula);
    for (formula::Lexer lexer{source, static_cast<formula::Offset>(from)};
         lexer.token().kind != Token::end;) {
      const Token token = lexer.token();
      lexer.advance();
      if (token.kind == Token::date && book_.counts_from_1904)
        throw UnsupportedError{source.locate(token.offset), "this workbook counts its days from 1904",
                               "write the day's number"};
      if (token.kind == Token::name && lexer.token().kind != Token::open &&
          !lexer.take_dotted_name(token.offset))
        mentions_.push_back({std::string{lexer.text(token)}, source.locate(token.offset)});
    }
  }

  /// A name that is no cell's is one of the formula language, as in `B7 = target`.
  std::optional<Address> change(const Mention& name, ChangeKind kind, const std::string& words = {}) {
    if (!find(name, true) && kind != ChangeKind::text) {
      free_.push_back(name);
      return std::nullopt;
    }
    const Address cell = require(name, true);
    std::erase_if(changes_, [cell](const Compiler::Change& earlier) { return earlier.cell == cell; });
    changes_.push_back({cell, kind, words});
    const Cell* const old = book_.find(cell);
    if (old == nullptr) return cell;
    const bool is_address =
        read_area(std::string_view{name.text}.substr(name.text.rfind('!') + 1)).has_value();
    const bool is_surely_a_number = is_address && (kind == ChangeKind::number || kind == ChangeKind::truth);
    const std::string is = format("{} is {}", text::quoted(name.text), full_address_text(book_, cell));
    if (old->saved == Cell::Saved::text && !old->has_formula() && kind != ChangeKind::text &&
        !is_surely_a_number) {
      throw NameError{name.where, format("{}, which holds the text {}", is, saved_text(book_, *old)),
                      kind == ChangeKind::input
                          ? "an unknown or a column can only be a number"
                          : "put a text in double quotes, and single ones around it all for the shell; "
                            "for a number, name the cell by its address"};
    }
    if (!is_address && old->has_formula() && book_.find_name(name.text, cell.sheet) == nullptr &&
        book_.find({cell.sheet, cell.row, cell.column - 1}) == nullptr)
      throw NameError{name.where, is + ", a formula, unless it is the blank cell before that",
                      "name the cell by its address"};
    return cell;
  }

  static ChangeKind kind_of(std::string_view formula) {
    const std::string lower =
        text::lower_case(formula.substr(0, formula.size() - (formula.ends_with("()") ? 2 : 0)));
    if (lower == "true" || lower == "false") return ChangeKind::truth;
    return lower.find_first_not_of("0123456789.,_e%+-$ ") == std::string::npos && lower.find('e') != 0
               ? ChangeKind::number
               : ChangeKind::formula;
  }

  void read_setting(std::string_view setting) {
    std::string_view rest = text::skip_spaces(setting);
    if (rest.starts_with('\'')) take_quoted(rest);
    const std::size_t sign = setting.find('=', setting.size() - rest.size());
    if (sign == std::string_view::npos)
      throw SyntaxError{Location{.file = options_.settings_label}, "a setting is NAME=EXPR",
                        "write it like B3=7%"};
    const Mention name{std::string{text::trimmed(setting.substr(0, sign))}, file()};
    rest = text::trimmed(setting.substr(sign + 1));
    const std::optional<std::string> words = rest.starts_with('"') ? take_quoted(rest) : std::nullopt;
    if (words && !rest.empty())
      throw SyntaxError{Location{.file = options_.settings_label}, "a text must be the whole of its setting"};
    const std::optional<Address> cell =
        change(name, words ? ChangeKind::text : kind_of(rest), words.value_or(""));
    if (cell && !set_.insert(*cell).second)
      throw NameError{file(), address_text(book_, *cell) + " is set twice"};
    if (words) return;

    // A label may have any characters, which the formula language takes only in quotes.
    std::string spelt = name.text;
    Source alone = source_.alike();
    alone.add("", spelt);
    if (cell && alone.name_at(0).text != spelt)
      cells_->add_name(spelt = full_address_text(book_, *cell), *cell);
    const std::string line = spelt + std::string{setting.substr(sign)};
    find_mentions(options_.settings_label, line, spelt.size());
    settings_.push_back(source_.add(options_.settings_label, line));
  }

  void compile(Compiler& compiler, const Mention& name) {
    const auto is_this = [&name](std::string_view other) { return formula::same_letters(name.text, other); };
    if (std::ranges::contains(free_, name.text, &Mention::text)) return;
    const std::optional<Range> range = find(name, true);
    const bool is_changed = range && std::ranges::contains(changes_, range->first, &Compiler::Change::cell);
    if (!find(name) && !is_changed &&
        (question_.is_a_trial || is_this("pi") || is_this("true") || is_this("false")))
      return;
    if (!range || range->size() == 1 || name.where.line == 0) {
      const Address cell = require(name, is_changed);
      if (compiler.scalars.constant_text(compiler.compile(cell)) != nullptr && name.where.line > 0)
        throw ValueError{name.where, text::quoted(name.text) + " is a text, and a number is needed"};
      cells_->entries[cells_->entries.number_of(cell, book_.find(cell))].is_read = true;
      return;
    }
    std::vector<NodeId>& numbers = cells_->ranges[name.text] = {};
    for (const Address cell : cells_of(*range, false)) {
      const Scalar scalar = compiler.compile(cell);
      cells_->entries[cells_->entries.number_of(cell, book_.find(cell))].is_read = true;
      if (scalar.types != Scalar::number && scalar.types != (Scalar::number | Scalar::blank) &&
          !compiler.scalars.is_constant(scalar))
        throw UnsupportedError{name.where, address_text(book_, cell) + " may or may not be a number",
                               "put the function of this range in a cell"};
      if (scalar.may_be(Scalar::number)) numbers.push_back(scalar.value);
    }
    if (numbers.empty()) throw ValueError{name.where, text::quoted(name.text) + " has no numbers"};
  }

  /// In reading order.
  [[nodiscard]] std::vector<Address> cells_of(const Range& range, bool only_formulas) const {
    std::vector<Address> found;
    book_.for_each_in(range, [&](Address address, const Cell& cell) {
      if (cell.has_formula() || !only_formulas) found.push_back(address);
      return true;
    });
    for (const Compiler::Change& each : changes_) {
      if (!only_formulas && range.contains(each.cell) && book_.find(each.cell) == nullptr)
        found.push_back(each.cell);
    }
    std::ranges::sort(found);
    return found;
  }

  std::vector<NodeId> compile_all(Compiler& compiler) {
    std::vector<NodeId> all;
    const std::optional<std::uint32_t> only = book_.find_sheet(options_.sheet);
    for (std::uint32_t sheet = 0; sheet < book_.own_sheets; ++sheet) {
      for (const Address cell :
           only.value_or(sheet) == sheet ? cells_of(whole_sheet(sheet), true) : std::vector<Address>{}) {
        const Scalar scalar = compiler.compile(cell);
        if (scalar.may_be(Scalar::number | Scalar::boolean)) all.push_back(scalar.value);
      }
    }
    return all;
  }

  void leave_out_failures(Compiled& compiled) const {
    const std::vector<program::Value> values = program::values_of(
        compiled.graph, compiled.all,
        options_.truncate ? program::Division::truncating : program::Division::exact, program::Faults::all);
    std::size_t next = 0;
    std::set<const program::Fault*> refusals;
    const std::size_t count = std::erase_if(compiled.all, [&](NodeId) {
      const program::Fault* const fault = values[next++].fault();
      if (fault == nullptr || fault->is_about_a_value() || refusals.contains(fault)) return fault != nullptr;
      try {
        if (refusals.size() < max_notes) fault->raise();
      } catch (const UnsupportedError& error) {
        tell(error.location(), error.cause());
        refusals.insert(fault);
      }
      return true;
    });
    if (count > 0)
      tell(file(), format("formulas that give no number are left out: {}", text::with_commas(count)));
    if (values.empty())
      throw NameError{file(), "the workbook has no formula that gives a number", "name the cells to print"};
  }

  void tell(Location where, std::string words) const {
    if (options_.on_note && !question_.is_a_trial) options_.on_note({std::move(where), std::move(words)});
  }

  void tell_notes(const Compiler& compiler) const {
    for (const Address cell : typed_) {
      const Location where = location_of(book_, options_.file, cell);
      const bool is_read = cells_->entries.find(cell, book_.find(cell))->is_read;
      const bool is_set = set_.contains(cell);
      tell(where, (is_set ? "the setting replaces " : "") + where.excerpt +
                      (is_read || question_.wants_all || compiler.has_refusals
                           ? ""
                           : "; nothing that is asked depends on this cell"));
    }
    for (const auto& [cell, cause] :
         std::span{compiler.kept}.first(std::min(max_notes, compiler.kept.size()))) {
      tell(location_of(book_, options_.file, cell),
           format("its saved value, {}, is kept: Sagui does not compute {}",
                  saved_text(book_, *book_.find(cell)), cause));
    }
    if (compiler.kept.size() > max_notes)
      tell(file(), format("{} more cells keep their saved values",
                          text::with_commas(compiler.kept.size() - max_notes)));
    if (compiler.has_unchecked_cells)
      tell(file(), "formulas were saved without their values, so Sagui cannot check its reading of them");
  }

  const Book& book_;
  const Names& names_;
  const ModelOptions& options_;
  const Question& question_;
  std::shared_ptr<GraphCells> cells_;
  Source source_;
  std::vector<Source::Part> settings_;
  std::vector<Mention> mentions_;
  std::vector<Mention> free_;
  std::vector<Compiler::Change> changes_;
  std::set<Address> set_;
  std::vector<Address> typed_;
};

}  // namespace

Workbook::Workbook(std::string_view bytes, ModelOptions its_options)
    : options{std::move(its_options)},
      book{at({.file = options.file}, [bytes] { return read_book(bytes); })},
      names{at({.file = options.file}, [this] { return Names{book, options.sheet}; })} {}

Compiled Workbook::compile(const Question& question) const { return Asking{*this, question}.compile(); }

}  // namespace sagui::workbook
