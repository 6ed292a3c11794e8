#include "workbook/compiler.hpp"

#include <cmath>

#include "number/work.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"
#include "workbook/describe.hpp"

namespace sagui::workbook {
namespace {

using Own = Nodes::Own;
using Saved = Cell::Saved;
using State = Entry::State;

constexpr unsigned any_type = Scalar::number | Scalar::blank | Scalar::boolean | Scalar::text;

std::vector<Address> cells_of(const std::vector<Compiler::Change>& changes) {
  std::vector<Address> cells(changes.size());
  std::ranges::transform(changes, cells.begin(), &Compiler::Change::cell);
  return cells;
}

/// To nine digits. What is left of a subtraction has only the digits that its operands could give it.
bool agrees(double computed, double scale, double saved) {
  const double size = std::max(std::abs(computed), std::abs(saved));
  return std::isfinite(computed) &&
         (std::abs(computed - saved) <= std::max(1e-9 * size, 1e-11 * scale) || size <= 1e-9 * scale);
}

}  // namespace

Compiler::Compiler(const Book& book, const std::string& file, Nodes& its_nodes, Entries& entries,
                   const std::vector<Change>& changes, bool truncates)
    : nodes{its_nodes},
      book_{book},
      file_{file},
      entries_{entries},
      truncates_{truncates},
      change_count_{changes.size()},
      dependence_{book, cells_of(changes)} {
  for (const Change& change : changes) {
    const Cell* const cell = book.find(change.cell);
    const std::uint32_t entry = entries_.number_of(change.cell, cell);
    nodes.place_at(entry);
    entries_[entry].scalar = changed_value(change, cell);
    entries_[entry].state = State::done;
    if (cell == nullptr) changed_blanks_.push_back(change.cell);
  }
}

Scalar Compiler::changed_value(const Change& change, const Cell* cell) {
  using Kind = Change::Kind;
  const Scalar before = saved_value(cell);
  if (change.kind == Kind::text) return scalars.changed(scalars.text(change.text), before);
  // An unknown's leaf is its own value, for the nearest solution.
  const bool is_unsaved = change.kind == Kind::input && cell != nullptr && cell->saved == Saved::nothing;
  const NodeId leaf = is_unsaved ? saved_value(cell).value
                      : change.kind == Kind::formula
                          ? nodes.failure("a setting may have no value")
                          : nodes.number(Number::from_double(cell != nullptr ? cell->number : 0));
  const bool is_truth =
      change.kind == Kind::truth || (change.kind == Kind::input && before.types == Scalar::boolean);
  return scalars.changed(is_truth ? scalars.boolean(leaf) : scalars.number(leaf), before);
}

// A cell's formula compiles the cells that it needs as it meets them. A long chain would overflow the stack,
// so past some depth all the formulas under way are postponed: they finish with stand-ins, and are tried
// again from the deepest back.
Scalar Compiler::compile(Address cell) {
  const std::uint32_t entry = entries_.number_of(cell, book_.find(cell));
  if (entries_[entry].state == State::fresh) open_.push_back(entry);
  finish_all_but(0);
  return entries_[entry].scalar;
}

void Compiler::finish_all_but(std::size_t count) {
  while (open_.size() > count) {
    is_postponed_ = false;
    attempt(open_.back());
  }
}

Scalar Compiler::at(Address cell) {
  if (!is_array({cell})) return value_of(cell, book_.find(cell));
  const Array& array = arrays_[cell.sheet - book_.sheets.size()];
  return array.elements[std::size_t{cell.row} * array.columns + cell.column];
}

Scalar Compiler::value_of(Address address, const Cell* cell) {
  constexpr int max_depth = 100;
  if (cell == nullptr && !std::ranges::contains(changed_blanks_, address)) return scalars.blank();
  const std::uint32_t entry = entries_.number_of(address, cell);
  entries_[entry].is_read = true;
  if (entries_[entry].state == State::open && !is_postponed_) return cycle_through(entry);
  if (entries_[entry].state == State::fresh && !is_postponed_) {
    const std::size_t waiting = open_.size();
    open_.push_back(entry);
    entries_[entry].state = State::open;
    is_postponed_ = cell->has_formula() && place_.depth > place_.floor + max_depth;
    if (!is_postponed_) attempt(entry);
    // A formula that needs many long chains would start again for each, so it has them finished from here.
    if (is_postponed_ && entries_[place_.entry].attempts > 2 && place_.depth < 3 * max_depth) {
      const int floor = std::exchange(place_.floor, place_.depth);
      finish_all_but(waiting);
      place_.floor = floor;
    }
  }
  if (entries_[entry].state == State::done) return entries_[entry].scalar;
  if (!stand_in_)
    stand_in_ = scalars.number(nodes.refusal(std::make_exception_ptr(Error{"a cell was never compiled"})));
  return *stand_in_;
}

void Compiler::attempt(std::uint32_t entry) {
  number::work::spend(200);
  const Address address = entries_[entry].address;
  const Cell* const cell = entries_[entry].cell;
  const bool has_formula = cell != nullptr && cell->has_formula();
  const Place outer = std::exchange(place_, {address, address, entry, place_.depth + 1, place_.floor});
  if (entries_[entry].attempts < UINT8_MAX) ++entries_[entry].attempts;
  entries_[entry].state = State::open;
  nodes.place_at(entry);
  try {
    Scalar scalar = has_formula ? computed_value(*cell) : saved_value(cell);
    if (!is_postponed_) {
      scalar.value = nodes.named(scalar.value, has_formula);
      entries_[entry].scalar = scalar;
      entries_[entry].state = State::done;
      open_.pop_back();
      if (address.sheet >= book_.own_sheets && cell != nullptr)
        kept.emplace_back(address, "the cells of other files");
    }
  } catch (Error& error) {
    if (error.line() == 0) error.place_at(location_of(book_, file_, address));
    throw;
  }
  place_ = outer;
  nodes.place_at(outer.entry);
}

Scalar Compiler::saved_value(const Cell* cell) {
  if (cell == nullptr) return scalars.blank();
  switch (cell->saved) {
    case Saved::number: return scalars.number(nodes.number(Number::from_double(cell->number)));
    case Saved::boolean: return scalars.boolean(nodes.number(cell->number != 0 ? 1 : 0));
    case Saved::text: return scalars.text(book_.text(cell->text));
    case Saved::error: return scalars.error("the cell holds the error " + saved_text(book_, *cell));
    default:
      return scalars.number(
          nodes.refusal(std::make_exception_ptr(UnsupportedError{"the cell has no saved value"})));
  }
}

Scalar Compiler::computed_value(const Cell& cell) try {
  const Formula& formula = book_.formulas[cell.formula];
  if (formula.form == Formula::Form::data_table) throw Uncomputable{"a data table"};
  const auto parse = [&] { return parse_formula(book_, book_.text(formula.text), formula.origin); };
  const Address address = place_.cell;
  place_.origin = formula.origin;
  Scalar result{};
  if (formula.form == Formula::Form::array) {
    place_.cell = formula.origin;
    place_.is_in_array_formula = true;
    const auto known = array_formulas_.find(cell.formula);
    const Range array = known != array_formulas_.end() ? known->second : table(parse());
    if (!is_postponed_) array_formulas_.emplace(cell.formula, array);
    Element element{address.row - formula.origin.row, address.column - formula.origin.column};
    place_.element = &element;
    result = scalar(array);
    place_.element = nullptr;
  } else if (formula.form == Formula::Form::shared) {
    if (!parsed_.contains(&formula)) parsed_.emplace(&formula, parse());
    result = scalar(parsed_[&formula]);
  } else {
    result = scalar(parse());
  }
  if (!is_postponed_) check(cell, result);
  return scalars.filled(result);
} catch (const Uncomputable& what) {
  return is_postponed_ ? scalars.blank() : stand_in_for(cell, what.what());
}

Scalar Compiler::stand_in_for(const Cell& cell, const std::string& uncomputable) {
  const Address address = entries_[place_.entry].address;
  const std::string doubt = cell.saved == Saved::nothing ? "the cell has no saved value"
                            : truncates_                 ? "the saved value was computed without truncating"
                                                         : dependence_.doubt_about(address);
  const Scalar saved = saved_value(&cell);
  if (doubt.empty()) {
    kept.emplace_back(address, uncomputable);
    return saved;
  }
  has_refusals = true;
  NodeId refusal = nodes.refusal(std::make_exception_ptr(UnsupportedError{
      text::format("Sagui does not compute {}, and cannot keep the saved value: {}", uncomputable, doubt),
      uncomputable.ends_with("IRR") || uncomputable.ends_with("RATE")
          ? "solve for the rate itself, in the formula that it makes 0"
          : "write the formula in another way, or give the cell a setting"}));
  // The changes are the first entries. Without this, a goal would seem not to depend on its unknown.
  for (std::uint32_t entry = 0; entry < change_count_; ++entry)
    refusal = nodes.apply(Op::when, refusal, entries_[entry].scalar.value);
  // As its kind too, so that nothing can be said of it.
  return {nodes.changed(refusal, saved.kind), nodes.changed(refusal, saved.value), any_type};
}

Scalar Compiler::cycle_through(std::uint32_t entry) {
  constexpr std::ptrdiff_t max_shown = 10;
  ++cycles_met_;
  const auto first = std::find(open_.rbegin(), open_.rend(), entry).base() - 1;
  number::work::spend(static_cast<std::uint64_t>(open_.end() - first));
  std::string path;
  for (auto each = first; each != open_.end() && each - first < max_shown; ++each)
    path += address_text(book_, entries_[*each].address) + " -> ";
  const std::string name = address_text(book_, entries_[entry].address);
  const NodeId refusal = nodes.refusal(std::make_exception_ptr(
      CycleError{text::format("{} needs itself, through a cycle: {}{}{}", name, path,
                              open_.end() - first > max_shown ? "... -> " : "", name),
                 "give one of them a setting; to find a value that fits both ways, solve for one of them"}));
  return {refusal, refusal, any_type};
}

void Compiler::check(const Cell& cell, const Scalar& computed) {
  has_unchecked_cells = has_unchecked_cells || cell.saved == Saved::nothing;
  const Own& own = nodes.own(computed.value);
  const Scalars::Text* const words = scalars.own_text(computed);
  if (cell.saved == Saved::nothing || (words == nullptr && own.state == Own::unknown)) return;
  std::string shown = "an error";
  if (words != nullptr) {
    if (cell.saved == Saved::text && text::lower_case(book_.text(cell.text)) == words->lower) return;
    shown = text::quoted(words->shown);
  } else if (own.state == Own::known) {
    const bool is_number = cell.saved == Saved::number || cell.saved == Saved::boolean;
    // Some programs save a blank as "", and Excel as 0.
    if (cell.saved == Saved::text && cell.text.size == 0 && computed.may_be(Scalar::blank) && own.size == 0)
      return;
    if (is_number && agrees(number::estimate(own.value), own.scale, cell.number)) return;
    if (is_number && agrees(own.value.to_double(), own.scale, cell.number)) return;
    shown = number_text(own.value.to_double());
  } else if (cell.saved == Saved::error) {
    return;
  }
  throw ValueError{
      text::format("the workbook has {} saved here, and Sagui computes {}", saved_text(book_, cell), shown),
      "if the workbook is stale, recalculate and save it; if a rounding or a test here is at an exact tie, "
      "which doubles can miss, move one of the workbook's inputs a little",
      ErrorCode::saved_value_differs};
}

void Compiler::for_each_in(const Range& range, const std::function<void(Address, const Scalar&)>& visit) {
  if (is_array(range)) {
    number::work::spend(20 * range.size());
    for (std::uint32_t index = 0; index < range.size(); ++index) {
      const Address address = range.at(index % range.rows, index / range.rows);
      visit(address, at(address));
    }
    return;
  }
  std::vector<Address> blanks;
  std::ranges::copy_if(changed_blanks_, std::back_inserter(blanks),
                       [&](Address each) { return range.contains(each); });
  const auto place_of = [](Address cell) { return std::pair{cell.column, cell.row}; };
  std::ranges::sort(blanks, std::greater{}, place_of);
  const auto visit_blanks_before = [&](Address limit) {
    for (; !blanks.empty() && place_of(blanks.back()) < place_of(limit); blanks.pop_back())
      visit(blanks.back(), value_of(blanks.back(), nullptr));
  };
  number::work::spend(10 * std::uint64_t{range.columns});
  book_.for_each_in(range, [&](Address address, const Cell& cell) {
    number::work::spend(20);
    visit_blanks_before(address);
    visit(address, value_of(address, &cell));
    return !is_postponed_;
  });
  visit_blanks_before({0, 0, max_columns});
}

Range Compiler::filled_part(const Range& range) const {
  if (is_array(range)) return range;
  Range filled{range.first, 0, 0};
  const auto reach = [&](std::uint32_t row, std::uint32_t column) {
    filled.rows = std::max(filled.rows, row - range.first.row + 1);
    filled.columns = std::max(filled.columns, column - range.first.column + 1);
  };
  for (std::uint32_t column = 0; column < range.columns; ++column) {
    const std::span<const Cell> cells = book_.cells_in(range.column(column));
    if (!cells.empty()) reach(cells.back().row, range.first.column + column);
  }
  for (const Address blank : changed_blanks_) {
    if (range.contains(blank)) reach(blank.row, blank.column);
  }
  return filled;
}

}  // namespace sagui::workbook
