// The functions that are only formulas, with spreadsheets' arguments and signs.
#pragma once

#include "formula/builder.hpp"

namespace sagui::formula {

constexpr std::size_t any_number = SIZE_MAX;

class Arguments;
struct Part;

struct Lowering {
  std::string_view name;
  std::size_t least;
  std::size_t most;
  Part (*formula)(const Arguments&);
  std::string_view parameters = {};
  std::string_view needs = {};
  std::size_t tests = 0;  ///< How many of the first arguments are.
};

extern const std::span<const Lowering> lowerings;

/// Adds the formula's nodes, all at the place of the function's name.
Operand lower(const Lowering& lowering, Builder& builder, Offset name, std::span<const Operand> arguments);

}  // namespace sagui::formula
