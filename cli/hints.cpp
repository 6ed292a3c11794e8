#include "hints.hpp"

#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

std::string_view hint_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::ambiguous_number:
      return "or declare the decimal mark, with --decimal point or --decimal comma";
    case ErrorCode::comparison_as_value: return "it can be the goal of 'sagui solve'";
    case ErrorCode::no_humn:
    case ErrorCode::root_has_no_sides: return "or ask for --part 1 alone";
    case ErrorCode::work_limit: return "add --no-limit to let it run";
    case ErrorCode::cell_before_start: return "or number the centre with --start";
    case ErrorCode::answer_not_judgeable: return "'sagui monkey' gives any other";
    case ErrorCode::grid_limit: return "'sagui spiral xy' and 'sagui spiral index' take numbers of any size";
    case ErrorCode::area_limit: return "choose each with --rect";
    case ErrorCode::numbered_picture_limit: return "ask for one with -o FILE.png";
    case ErrorCode::primes_limit: return "or leave out --primes";
    case ErrorCode::unknown_not_named: return "name the unknown with --for";
    case ErrorCode::ambiguous_sheet: return "or choose the sheet with --sheet";
    case ErrorCode::piece_limit:
      return "narrow it with --min and --max, or ask only for multiples with --step";
    case ErrorCode::needs_bounds: return "use --min and --max";
    default: return {};
  }
}

}  // namespace

Error with_hint(Error error) {
  error.add_fix(hint_for(error.code()));
  return error;
}

dojo::Report with_hints(dojo::Report report) {
  if (!report.fault) return report;
  dojo::Fault& fault = *report.fault;
  if (fault.one_part_only) fault.remarks += "For a solution to one part, add --part 1 or --part 2.\n";
  return report;
}

void advise_on_input(dojo::Fault& fault, const std::optional<std::string>& found,
                     const std::optional<std::string>& given) {
  if (found) {
    const std::string name = text::printable(*found);
    fault.cause =
        "the file name '" + name + "' is hard-coded. Add --as " + name + " to give the input that name.";
    return;
  }
  const std::string advice =
      given ? "It was given as " + text::quoted(*given) +
                  ", in a copy of this folder. If the solution opens another relative path, put that after "
                  "--as."
            : "The input comes on standard input, as a file wherever an argument holds {}, or by --as PATH.";
  if (fault.cause.empty()) {
    fault.remarks += advice + '\n';
  } else {
    fault.cause += ' ' + advice;
  }
}

}  // namespace sagui::cli
