// The cells that one question has met, numbered in that order.
#pragma once

#include <map>

#include "workbook/book.hpp"
#include "workbook/scalars.hpp"

namespace sagui::workbook {

struct Entry {
  enum class State : std::uint8_t { fresh, open, done };

  Address address;
  const Cell* cell;    ///< Null for a blank.
  Scalar scalar = {};  ///< Its value's node has the cell's name.
  State state = State::fresh;
  std::uint8_t attempts = 0;
  bool is_read = false;  ///< By a formula.
};

class Entries {
 public:
  explicit Entries(const Book& book) : numbers_{machine::Array<std::uint32_t>::zeros(book.cell_count)} {}

  Entry& operator[](std::uint32_t number) { return entries_[number]; }
  const Entry& operator[](std::uint32_t number) const { return entries_[number]; }

  /// Adds it if it is new.
  std::uint32_t number_of(Address address, const Cell* cell) {
    std::uint32_t& number = cell != nullptr ? numbers_[cell->index] : blanks_[address];
    if (number == 0) {
      entries_.push_back({address, cell});
      number = static_cast<std::uint32_t>(entries_.size());
    }
    return number - 1;
  }

  [[nodiscard]] const Entry* find(Address address, const Cell* cell) const {
    const auto blank = cell == nullptr ? blanks_.find(address) : blanks_.end();
    const std::uint32_t number = cell != nullptr          ? numbers_[cell->index]
                                 : blank != blanks_.end() ? blank->second
                                                          : 0;
    return number > 0 ? &entries_[number - 1] : nullptr;
  }

 private:
  machine::Array<Entry> entries_;
  machine::Array<std::uint32_t> numbers_;  // by cell, counted from 1
  std::map<Address, std::uint32_t> blanks_;
};

}  // namespace sagui::workbook
