#include "workbook/dependence.hpp"

#include "number/work.hpp"
#include "text/format.hpp"
#include "workbook/describe.hpp"
#include "workbook/functions.hpp"

namespace sagui::workbook {
namespace {

using Kind = Expression::Kind;

/// These may read cells that their arguments do not name.
constexpr std::string_view far_reaching[] = {"INDIRECT", "OFFSET", "EVALUATE", "ANCHORARRAY", "GET.CELL"};

/// In a workbook with macros, any other function that Sagui lacks may be one of them, and read any cell.
constexpr std::string_view built_in[] = {
    "CONCATENATE", "COUNTA",   "COUNTIF", "COUNTIFS", "DATE", "DAY",   "EDATE",   "EOMONTH",
    "IRR",         "LEFT",     "LEN",     "MEDIAN",   "MID",  "MONTH", "NOW",     "RATE",
    "RIGHT",       "SUBTOTAL", "TEXT",    "TODAY",    "XIRR", "YEAR",  "YEARFRAC"};

Uncomputable may_read_anything(const Book& book, Address cell, std::string_view what) {
  return Uncomputable{text::format("{}, in {}, may read any cell", what, address_text(book, cell))};
}

}  // namespace

std::string Dependence::doubt_about(Address cell) {
  if (changed_.empty()) return {};
  is_seen_.resize(book_.cell_count);
  queue_.clear();
  new_ranges_.clear();
  try {
    follow(Range{cell});
    std::size_t next = 0;
    while (next < queue_.size()) follow(queue_[next++]);  // which adds to the queue
    return {};
  } catch (const Uncomputable& doubt) {
    for (const Address each : queue_) is_seen_[book_.find(each)->index] = false;
    for (const Range& range : new_ranges_) seen_ranges_.erase(range);
    return doubts_[book_.find(cell)->index] = doubt.what();
  }
}

void Dependence::follow(Address cell) {
  const Formula& formula = book_.formulas[book_.find(cell)->formula];
  number::work::spend(500 + 20 * std::uint64_t{formula.text.size});
  if (formula.form == Formula::Form::data_table) throw may_read_anything(book_, cell, "a data table");
  Expression tree;
  try {
    tree = parse_formula(book_, book_.text(formula.text), formula.origin);
  } catch (const Uncomputable& unread) {
    throw may_read_anything(book_, cell, unread.what());
  }
  follow(tree, formula.origin, formula.form == Formula::Form::shared ? cell : formula.origin, 0);
}

void Dependence::follow(const Expression& expression, Address origin, Address cell, int depth) {
  constexpr int max_depth = 1000;
  number::work::spend(20);
  if (depth > max_depth) throw Uncomputable{"its names are defined in a circle"};
  if (expression.kind == Kind::reference) follow(expression.range(origin, cell));
  if (expression.kind == Kind::span)
    throw Uncomputable{address_text(book_, cell) + " computes the ends of a range"};
  if (expression.kind == Kind::call) check_call(expression, origin, cell);
  if (expression.kind == Kind::name) {
    if (const DefinedName* const name =
            book_.find_name(expression.text, expression.sheet.value_or(cell.sheet))) {
      number::work::spend(20 * name->formula.size());
      follow(parse_formula(book_, name->formula, {}), {}, cell, depth + 1);
    }
  }
  for (const Expression& part : expression.parts) follow(part, origin, cell, depth + 1);
}

void Dependence::follow(const Range& range) {
  if (range.size() > 1 && !seen_ranges_.insert(range).second) return;
  new_ranges_.push_back(range);
  for (const Address changed : changed_) {
    if (range.contains(changed)) throw Uncomputable{"it depends on " + address_text(book_, changed)};
  }
  book_.for_each_in(range, [this](Address address, const Cell& cell) {
    number::work::spend(5);
    if (!cell.has_formula() || is_seen_[cell.index]) return true;
    if (const auto known = doubts_.find(cell.index); known != doubts_.end())
      throw Uncomputable{known->second};
    is_seen_[cell.index] = true;
    queue_.push_back(address);
    return true;
  });
}

void Dependence::check_call(const Expression& call, Address origin, Address cell) const {
  const std::string& name = call.text;
  const auto have_one_shape = [&](const Expression& one, const Expression& other) {
    const Range first = one.range(origin, cell);
    const Range second = other.range(origin, cell);
    return one.kind == Kind::reference && other.kind == Kind::reference && first.rows == second.rows &&
           first.columns == second.columns;
  };
  // The third range is stretched to the shape of the one that is searched.
  const bool stretches = (name == "SUMIF" || name == "AVERAGEIF" || name == "LOOKUP") &&
                         call.parts.size() == 3 &&
                         !have_one_shape(call.parts[name == "LOOKUP" ? 1 : 0], call.parts[2]);
  const bool may_be_a_macro =
      book_.has_macros && !is_function(name) && !std::ranges::contains(built_in, name);
  if (stretches || may_be_a_macro || std::ranges::contains(far_reaching, name) || name.starts_with("_XLL.") ||
      name.starts_with("_XLUDF.") || (book_.find_name(name, cell.sheet) != nullptr && !is_function(name)))
    throw may_read_anything(book_, cell, name);
}

}  // namespace sagui::workbook
