// The loop of common_lines.cpp. Compiled for each set.

namespace {

using namespace formula;

SAGUI_INLINE LineBytes classify(const char* text) {
  static constexpr ClassBytes by_low = classes_by_half(0);
  static constexpr ClassBytes by_high = classes_by_half(4);
  const auto bytes = load<UnsignedLineBytes>(text);
  return looked_up(load<LineBytes>(&by_low), as<LineBytes>(bytes & 15)) &
         looked_up(load<LineBytes>(&by_high), as<LineBytes>(bytes >> 4));
}

/// Writes the node, the key and the references of a line, and returns how many references it has; or -1.
SAGUI_INLINE int take_line(const char* text, std::uint64_t offset, Node* node, Key* key,
                           Reference* references, std::uint32_t place) {
  const char* const line = text + offset;
  std::array<LineBytes, 32 / sizeof(LineBytes)> found;
  for (std::size_t part = 0; part < found.size(); ++part)
    found[part] = classify(line + part * sizeof(LineBytes));
  const auto outside = [&found](const auto& wanted) __attribute__((always_inline)) {
    return bits_where<32>([&](std::size_t at) { return (found[at / sizeof(LineBytes)] & wanted(at)) == 0; });
  };
  constexpr std::uint64_t beyond = ~std::uint64_t{0} << 32;
  const std::uint64_t ends =
      bits_where<32>([&](std::size_t at) { return found[at / sizeof(LineBytes)]; }) | beyond;
  const std::uint64_t gaps =
      outside([&](std::size_t) { return LineBytes{} + static_cast<signed char>(Class::word); }) | beyond;
  const std::uint64_t after_colon = gaps & (gaps - 1);
  const Shape& shape = shapes[shape_index(
      __builtin_ctzll(gaps), __builtin_ctzll(after_colon & (after_colon - 1)), __builtin_ctzll(ends))];
  if ((outside([&shape](std::size_t at) { return load<LineBytes>(&shape.classes[at]); }) &
       (ends ^ (ends - 1))) != 0)
    return -1;

  const Key left = load<Key>(line + shape.left) & shape.left_mask;
  const std::uint64_t number =
      2 * text::value_of_eight(left * shape.digit_factor & 0x0F0F'0F0F'0F0F'0F0F);  // as a Number stores it
  store(node, offset * shape.offset_factor + shape.operand_offsets + number);
  node->offset = static_cast<Offset>(offset);
  node->op = op_by_sign[static_cast<unsigned char>(line[shape.sign])];
  node->defines_name = true;
  node->to_operator = shape.sign;
  *key = load<Key>(line) & shape.name_mask;
  references[0] = {left, place};
  references[1] = {load<Key>(line + shape.right) & shape.right_mask, place + 1};
  return shape.references;
}

/// Lines are listed before they are read, or each would wait for the length of the one before. The stretch
/// that is listed grows, since the next line may be one that the kernel leaves.
inline Offset take_lines(const char* text, Offset begin, Offset end, OutputBuffer& buffer) {
  std::array<std::uint32_t, OutputBuffer::max_lines + 64> starts;
  Node* const nodes = buffer.nodes;
  Key* const keys = buffer.keys;
  Reference* reference = buffer.references;
  const std::uint32_t first_node = buffer.first_node;
  std::uint32_t* listed = starts.data();
  std::size_t done = 0;
  std::uint64_t follows_an_end = 1;
  bool is_stopped = false;
  for (Offset at = begin, stretch = 64; !is_stopped && at < end; stretch *= 4) {
    for (const Offset stop = at + std::min(stretch, end - at); at < stop && listed <= &starts[buffer.lines];
         at += 64) {
      const std::uint64_t ends = bits_where<64>([&](std::size_t part) {
        const auto bytes = load<Bytes>(text + at + part);
        return (bytes == '\n') | (bytes == '\r');
      });
      listed = append_places(listed, at, (ends << 1 | std::exchange(follows_an_end, ends >> 63)) & ~ends);
    }
    while (listed != starts.data() && listed[-1] >= end) --listed;
    const auto count = static_cast<std::size_t>(listed - starts.data());
    for (const std::size_t last = std::min(count, buffer.lines); done < last; ++done) {
      const int references =
          take_line(text, starts[done], nodes + done, keys + done, reference, place_of(first_node + done));
      if (references < 0) break;
      reference += references;
    }
    is_stopped = done < count;
    stretch = std::min<Offset>(stretch, 1 << 20);
  }
  buffer.lines_written = done;
  buffer.references_written = static_cast<std::size_t>(reference - buffer.references);
  return is_stopped ? starts[done] : end;
}

}  // namespace
