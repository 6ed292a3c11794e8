#include "hints.hpp"

namespace sagui::cli {
namespace {

std::string_view hint_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::ambiguous_number:
      return "or declare the decimal mark, with --decimal point or --decimal comma";
    case ErrorCode::comparison_as_value: return "use it as the goal of 'sagui solve'";
    case ErrorCode::no_humn:
    case ErrorCode::root_has_no_sides: return "or ask for --part 1 alone";
    case ErrorCode::work_limit: return "add --no-limit to let it run";
    default: return {};
  }
}

}  // namespace

Error with_hint(Error error) {
  error.add_fix(hint_for(error.code()));
  return error;
}

}  // namespace sagui::cli
