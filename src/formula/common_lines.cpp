// One 32-byte load covers a line, and two shuffles give each byte its class. Where the words end tells the
// line's shape, and a table tells which class each byte of that shape must have and where its fields are:
//
//     pppw: cczh / lfqf⏎        dbpl: 5⏎
//     Lwww:_Lwww_o_Lwww⏎        Lwww:_d⏎        L letter, d digit, w either, o operator
//
// Whether a line is an operation or a number is a coin toss for the branch predictor, so the table decides
// that too, and the only branch is the one that leaves.
#include "formula/common_lines.hpp"

#if SAGUI_X86_KERNELS
#include <immintrin.h>

namespace sagui::formula {
namespace {

using Bytes = std::array<std::uint8_t, 32>;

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

constexpr Bytes classes_by_half(unsigned shift) {
  Bytes table{};
  for (std::size_t bit = 0; bit < std::size(classes); ++bit) {
    for (const char byte : classes[bit]) {
      const std::size_t half = static_cast<std::size_t>(byte) >> shift & 15;
      table[half + 16] = table[half] |= static_cast<std::uint8_t>(1U << bit);
    }
  }
  return table;
}

struct alignas(32) Shape {
  Bytes classes{};
  std::uint64_t offset_factor = 0;  // for an operation, spreads the line's offset over both operands
  std::uint64_t operand_offsets = 0;
  std::uint64_t digit_factor = 0;  // for a number, moves its digits to the top of the word
  std::uint8_t left = 0;
  std::uint8_t left_bits = 0;
  std::uint8_t right = 0;
  std::uint8_t right_bits = 0;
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
  shape.left_bits = static_cast<std::uint8_t>(8 * left_size);
  shape.right_bits = static_cast<std::uint8_t>(8 * right_size);
  if (right_size == 0) {
    shape.sign = shape.left = put(digit, digit, left_size);
    shape.digit_factor = std::uint64_t{1} << (64 - shape.left_bits);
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
constexpr unsigned shape_index(unsigned name_end, unsigned left_end, unsigned size) {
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

SAGUI_TARGET_AVX2 __m256i load(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}

SAGUI_TARGET_AVX2 __m256i classify(__m256i bytes) {
  static constexpr Bytes by_low = classes_by_half(0);
  static constexpr Bytes by_high = classes_by_half(4);
  const __m256i high = _mm256_srli_epi16(bytes, 4) & _mm256_set1_epi8(15);
  return _mm256_shuffle_epi8(load(by_low.data()), bytes) & _mm256_shuffle_epi8(load(by_high.data()), high);
}

SAGUI_TARGET_AVX2 std::uint32_t top_bits(__m256i bytes) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(bytes));
}

SAGUI_TARGET_AVX2 std::uint32_t outside(__m256i found, __m256i wanted) {
  return top_bits(_mm256_cmpeq_epi8(found & wanted, _mm256_setzero_si256()));
}

SAGUI_TARGET_AVX2 Key word_at(const char* bytes, unsigned bits) {
  Key loaded = 0;
  std::memcpy(&loaded, bytes, sizeof loaded);
  return _bzhi_u64(loaded, bits);
}

/// Twice the value of eight digits, as a Number stores it: pairs, then fours, then all eight.
SAGUI_TARGET_AVX2 std::uint64_t number_word(std::uint64_t digits) {
  const __m128i values = _mm_cvtsi64_si128(static_cast<long long>(digits)) & _mm_set1_epi8(15);
  const __m128i fours =
      _mm_madd_epi16(_mm_maddubs_epi16(values, _mm_set1_epi16(0x010A)), _mm_set1_epi32(0x00010064));
  const __m128i whole = _mm_madd_epi16(_mm_packus_epi32(fours, fours), _mm_set1_epi32(2 << 16 | 20000));
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(whole));
}

}  // namespace

SAGUI_TARGET_AVX2 Offset take_common_lines(const Source& source, Offset begin, Offset end,
                                           OutputBuffer& buffer) {
  const char* const text = source.at(0);
  Node* node = buffer.nodes;
  Node* const last_node = node + buffer.lines;
  Key* key = buffer.keys;
  Reference* reference = buffer.references;
  std::uint32_t place = place_of(buffer.first_node);
  std::uint64_t offset = begin;

  for (; node != last_node && offset < end; ++node, ++key, place += place_of(1)) {
    const char* const line = text + offset;
    const __m256i bytes = load(line);
    const __m256i found = classify(bytes);
    // The next line waits for this, so it takes the short way rather than through the classes.
    const std::uint32_t ends = top_bits(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n')) |
                                        _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\r')));
    const std::uint32_t gaps = outside(found, _mm256_set1_epi8(word));
    const unsigned name_end = _tzcnt_u32(gaps);
    const Shape& shape =
        shapes[shape_index(name_end, _tzcnt_u32(_blsr_u32(_blsr_u32(gaps))), _tzcnt_u32(ends))];
    if ((outside(found, load(shape.classes.data())) & _blsmsk_u32(ends)) != 0) break;

    const Key left = word_at(line + shape.left, shape.left_bits);
    const std::uint64_t operands =
        offset * shape.offset_factor + shape.operand_offsets + number_word(left * shape.digit_factor);
    std::memcpy(node, &operands, sizeof operands);
    node->offset = static_cast<Offset>(offset);
    node->op = op_by_sign[static_cast<unsigned char>(line[shape.sign])];
    node->defines_name = true;
    node->to_operator = shape.sign;
    *key = word_at(line, 8 * name_end);
    reference[0] = {left, place};
    reference[1] = {word_at(line + shape.right, shape.right_bits), place + 1};
    reference += shape.references;
    offset += _tzcnt_u64(ends + std::uint64_t{_blsi_u32(ends)});  // past CRLF and blank lines alike
  }
  buffer.lines_written = static_cast<std::size_t>(node - buffer.nodes);
  buffer.references_written = static_cast<std::size_t>(reference - buffer.references);
  return static_cast<Offset>(offset);
}

}  // namespace sagui::formula
#endif
