// One 32-byte load covers a line. Comparisons turn it into bit masks, and the gaps in the mask of word
// characters give every field's place:
//
//     pppw: cczh / lfqf
//     11110011110001111 0
//         ^     ^       ^ name_end, left_end, right_end
//
// Whether a line is a number or an operation is a coin toss for the branch predictor, so both readings
// are worked out and one is kept.
#include "formula/common_lines.hpp"

#if SAGUI_X86_KERNELS
#include <immintrin.h>

namespace sagui::formula {
namespace {

template <class Word>
Word load(const char* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

SAGUI_TARGET_AVX2 __m256i in_range(__m256i bytes, char first, char last) {
  const __m256i from_bottom = _mm256_sub_epi8(bytes, _mm256_set1_epi8(static_cast<char>(first - 128)));
  return _mm256_cmpgt_epi8(_mm256_set1_epi8(static_cast<char>(last - first - 127)), from_bottom);
}

SAGUI_TARGET_AVX2 __m256i equal_to(__m256i bytes, char byte) {
  return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte));
}

SAGUI_TARGET_AVX2 std::uint32_t mask_of(__m256i flags) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(flags));
}

/// The value of the first `size` (1 to 8) digits of a word: pairs, then fours, then all eight.
std::uint64_t decimal_value(std::uint64_t word, unsigned size) {
  word = (word & 0x0F0F0F0F0F0F0F0FU) << ((64 - 8 * size) & 63);
  word = (word * (1 + (10U << 8)) >> 8) & 0x00FF00FF00FF00FFU;
  word = (word * (1 + (100U << 16)) >> 16) & 0x0000FFFF0000FFFFU;
  return word * (1 + (std::uint64_t{10000} << 32)) >> 32;
}

constexpr auto op_by_sign = [] {
  std::array<Op, 256> table{};
  for (const Op op : {Op::add, Op::subtract, Op::multiply, Op::divide}) {
    table[static_cast<std::size_t>(symbol_of(op)[0])] = op;
  }
  return table;
}();

}  // namespace

SAGUI_TARGET_AVX2 Offset take_common_lines(const Source& source, Offset offset, Offset end, Room& room) {
  const char* const text = source.at(0);
  Room at = room;
  for (; at.lines > 0 && offset < end; --at.lines) {
    const char* const line = text + offset;
    const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(line));
    const std::uint32_t ends = mask_of(equal_to(bytes, '\n') | equal_to(bytes, '\r'));
    const std::uint32_t digits = mask_of(in_range(bytes, '0', '9'));
    const std::uint32_t letters =
        mask_of(in_range(bytes | _mm256_set1_epi8(0x20), 'a', 'z') | equal_to(bytes, '_'));

    const std::uint32_t gaps = ~(letters | digits);
    const std::uint32_t after_colon = _blsr_u32(_blsr_u32(gaps));
    const unsigned size = _tzcnt_u32(ends);
    const unsigned name_end = _tzcnt_u32(gaps);
    const unsigned left_end = _tzcnt_u32(after_colon);
    const unsigned right_end = _tzcnt_u32(_blsr_u32(_blsr_u32(_blsr_u32(after_colon))));
    const unsigned left = name_end + 2;
    const unsigned right = left_end + 3;
    const auto sign = load<std::uint32_t>(line + left_end);
    const Op op = op_by_sign[sign >> 8 & 0xFF];

    // Each of these is zero if the line has that shape. A word's size less one must fit in three bits.
    const std::uint64_t word_starts = 1 | std::uint64_t{1} << left | std::uint64_t{1} << right;
    const std::uint64_t not_defining = (load<std::uint16_t>(line + name_end) ^ 0x203AU) |
                                       ((name_end - 1) | (left_end - left - 1)) >> 3 | (digits & 1);
    const std::uint64_t not_number = std::uint64_t{_bzhi_u32(letters, left_end)} >> left;
    const std::uint64_t not_operation = ((sign & 0xFF00FFU) ^ 0x200020U) | (right_end ^ size) |
                                        (right_end - right - 1) >> 3 | (digits & word_starts) |
                                        (op == Op::integer);
    const std::uint64_t is_operation = -static_cast<std::uint64_t>(left_end != size);
    const auto choose = [is_operation](std::uint64_t for_operation, std::uint64_t for_number) {
      return for_number ^ ((for_number ^ for_operation) & is_operation);
    };
    if ((not_defining | choose(not_operation, not_number)) != 0) break;

    const auto left_word = load<Key>(line + left);
    const std::uint64_t operands = choose(std::uint64_t{offset + right} << 32 | (offset + left),
                                          2 * decimal_value(left_word, left_end - left));
    *at.nodes++ = {static_cast<NodeId>(operands),
                   static_cast<NodeId>(operands >> 32),
                   offset,
                   static_cast<Op>(choose(static_cast<std::uint64_t>(op), 0)),
                   true,
                   static_cast<std::uint16_t>(choose(left_end + 1, left))};
    *at.definitions++ = {_bzhi_u64(load<Key>(line), 8 * name_end), at.next_node};
    at.references[0] = {_bzhi_u64(left_word, 8 * (left_end - left)), 2 * at.next_node};
    at.references[1] = {_bzhi_u64(load<Key>(line + right), 8 * (right_end - right)), 2 * at.next_node + 1};
    at.references += is_operation & 2;
    ++at.next_node;
    offset += _tzcnt_u32(~(ends | (ends - 1)));  // past CRLF and blank lines alike
  }
  room = at;
  return offset;
}

}  // namespace sagui::formula
#endif
