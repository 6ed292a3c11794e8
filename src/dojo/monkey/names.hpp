// Names that look random and never collide: a number is scrambled one to one, and spelled four bits a letter.
// As in real inputs there are no vowels, so no name is root, humn or a keyword of the solver's language.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sagui::dojo {

struct Name {
  std::array<char, 8> letters;
  std::size_t size;

  operator std::string_view() const { return {letters.data(), size}; }
};

class Names {
 public:
  /// For the numbers below `count`: four letters while they suffice, and then as few as do.
  Names(std::uint32_t count, std::uint64_t salt) : salt_{salt} {
    while (count > std::uint64_t{1} << (4 * size_)) ++size_;
  }

  Name operator[](std::uint32_t number) const {
    constexpr std::string_view alphabet = "bcdfghjlmnpqrstz";
    const std::uint64_t mask = (std::uint64_t{1} << (4 * size_)) - 1;
    std::uint64_t code = number + salt_;
    for (int round = 0; round < 2; ++round) {  // an odd factor and a shift can both be undone
      code = (code * 0x9E3779B1) & mask;
      code ^= code >> (2 * size_);
    }
    Name name{.size = size_};
    for (char& letter : name.letters) {
      letter = alphabet[code % 16];
      code /= 16;
    }
    return name;
  }

 private:
  std::uint64_t salt_;
  std::size_t size_ = 4;
};

}  // namespace sagui::dojo
