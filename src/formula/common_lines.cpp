// 32 bytes cover a line, and two small tables give each byte its class. Where the words end tells the
// line's shape, and a table tells which class each byte of that shape must have and where its fields are:
//
//     pppw: cczh / lfqf⏎        dbpl: 5⏎
//     Lwww:_Lwww_o_Lwww⏎        Lwww:_d⏎        L letter, d digit, w either, o operator
//
// Whether a line is an operation or a number is a coin toss for the branch predictor, so the table decides
// that too, and the only branch is the one that leaves.
#include "formula/common_lines.hpp"

#include "text/vectors.hpp"

namespace sagui::formula {
namespace {

// A class is a bit, set for the bytes that have one of certain high halves and one of certain low halves.
constexpr std::string_view classes[] = {
    "ABCDEFGHIJKLMNOabcdefghijklmno", "PQRSTUVWXYZpqrstuvwxyz", "_", "0123456789", " ", ":", "+-*/", "\n\r"};
enum Class : std::uint8_t {
  letter = 7,
  digit = 8,
  word = 15,
  space = 16,
  colon = 32,
  sign = 64,
  line_end = 128
};

constexpr auto classes_by_half(unsigned shift) {
  std::array<std::uint8_t, 16> table{};
  for (std::size_t bit = 0; bit < std::size(classes); ++bit) {
    for (const char byte : classes[bit]) {
      const std::size_t half = static_cast<std::size_t>(byte) >> shift & 15;
      table[half] |= static_cast<std::uint8_t>(1U << bit);
    }
  }
  return table;
}

struct alignas(32) Shape {
  std::array<std::uint8_t, 32> classes{};
  std::uint64_t offset_factor = 0;  // for an operation, spreads the line's offset over both operands
  std::uint64_t operand_offsets = 0;
  std::uint64_t digit_factor = 0;  // for a number, moves its digits to the top of the word
  Key name_mask = 0;
  Key left_mask = 0;
  Key right_mask = 0;
  std::uint8_t left = 0;
  std::uint8_t right = 0;
  std::uint8_t sign = 0;  // for a number, its first digit
  std::uint8_t references = 0;
};

constexpr Shape make_shape(std::uint8_t name_size, std::uint8_t left_size, std::uint8_t right_size) {
  Shape shape;
  std::uint8_t size = 0;
  const auto put = [&](Class first, Class rest = word, std::uint8_t count = 1) {
    const std::uint8_t start = size;
    while (size < start + count) shape.classes[size++] = rest;
    shape.classes[start] = first;
    return start;
  };
  put(letter, word, name_size);
  put(colon, space, 2);
  const auto mask_of = [](unsigned bytes) { return bytes == 0 ? 0 : ~Key{0} >> (64 - 8 * bytes); };
  shape.name_mask = mask_of(name_size);
  shape.left_mask = mask_of(left_size);
  shape.right_mask = mask_of(right_size);
  if (right_size == 0) {
    shape.sign = shape.left = put(digit, digit, left_size);
    shape.digit_factor = std::uint64_t{1} << (64 - 8 * left_size);
  } else {
    shape.left = put(letter, word, left_size);
    put(space);
    shape.sign = put(sign, space, 2);
    shape.right = put(letter, word, right_size);
    shape.offset_factor = (std::uint64_t{1} << 32) + 1;
    shape.operand_offsets = std::uint64_t{shape.right} << 32 | shape.left;
    shape.references = 2;
  }
  put(line_end);
  return shape;
}

/// Each word has up to eight characters, so these remainders tell all shapes apart.
constexpr std::size_t shape_index(std::size_t name_end, std::size_t left_end, std::size_t size) {
  return (name_end % 8 * 8 + left_end % 8) * 16 + size % 16;
}

constexpr auto shapes = [] {
  std::array<Shape, 8 * 8 * 16> table{};
  for (std::uint8_t name = 1; name <= 8; ++name) {
    for (std::uint8_t left = 1; left <= 8; ++left) {
      for (std::uint8_t right = 0; right <= 8; ++right) {
        const unsigned left_end = name + 2U + left;
        table[shape_index(name, left_end, right == 0 ? left_end : left_end + 3 + right)] =
            make_shape(name, left, right);
      }
    }
  }
  return table;
}();

constexpr auto op_by_sign = [] {
  std::array<Op, 256> table{};  // Op::number
  table['+'] = Op::add;
  table['-'] = Op::subtract;
  table['*'] = Op::multiply;
  table['/'] = Op::divide;
  return table;
}();

}  // namespace
}  // namespace sagui::formula

#define SAGUI_KERNEL "formula/common_lines_kernel.hpp"
#include "sagui/vectors/each_set.hpp"

namespace sagui::formula {

Offset take_common_lines(const Source& source, Offset begin, Offset end, OutputBuffer& buffer,
                         [[maybe_unused]] InstructionSet set) {
  return SAGUI_FOR(set, take_lines)(source.at(0), begin, end, buffer);
}

}  // namespace sagui::formula
