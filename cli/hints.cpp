#include "hints.hpp"

namespace sagui::cli {
namespace {

std::string_view hint_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::ambiguous_number:
      return "or declare the decimal mark, with --decimal point or --decimal comma";
    default: return {};
  }
}

}  // namespace

Error with_hint(Error error) {
  error.add_fix(hint_for(error.code()));
  return error;
}

}  // namespace sagui::cli
