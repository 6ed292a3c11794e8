// What a file's numbers show of how it is written: its currency, and whether its points are decimal.
// `12.500` is twelve and a half in London and twelve thousand five hundred in Lisbon.
#pragma once

#include <optional>
#include <string>

#include "formula/source.hpp"

namespace sagui::formula {

class Notation {
 public:
  /// Whether numbers still have anything to show.
  [[nodiscard]] bool is_open(const Source& source) const {
    return !points_are_decimal_ && source.decimal() == DecimalMark::undeclared;
  }
  /// These take views of the source.
  void see_number(const Source& source, std::string_view numeral, bool is_money);
  /// Throws a SyntaxError for a second currency.
  void see_currency(const Source& source, std::string_view sign);

  /// Takes in what the later lines of the same file show. False, having done nothing, if the two disagree.
  bool append(const Notation& later);

  /// The first number whose point may group thousands, if no other number has shown that points are decimal.
  [[nodiscard]] std::optional<Offset> doubtful_number() const { return doubtful_; }

 private:
  bool points_are_decimal_ = false;
  std::optional<Offset> doubtful_;
  std::string currency_;
};

SyntaxError ambiguous_point(const Source& source, Offset number);

/// The same value, written with a decimal point so that it cannot be taken for thousands: `12.5`.
std::string plainly_decimal(std::string numeral, bool is_money = false);

}  // namespace sagui::formula
