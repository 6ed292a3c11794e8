// The loops of common_lines.cpp. Compiled for each set.

namespace {

using namespace formula;

SAGUI_INLINE LineBytes classify(const char* text) {
  static constexpr auto by_low = classes_by_half(0);
  static constexpr auto by_high = classes_by_half(4);
  const auto bytes = load<UnsignedLineBytes>(text);
  return looked_up(repeated(&by_low), as<LineBytes>(bytes & 15)) &
         looked_up(repeated(&by_high), as<LineBytes>(bytes >> 4));
}

/// Null unless it is a common line.
SAGUI_INLINE const Shape* shape_of(const char* line) {
  constexpr std::size_t size = sizeof(LineBytes);
  std::array<LineBytes, 32 / size> found;
  for (std::size_t part = 0; part < found.size(); ++part) found[part] = classify(line + part * size);
  const std::uint64_t ends =
      bits_where<32>([&](std::size_t at) { return found[at / size]; });  // by their top bit
  const std::uint64_t gaps = bits_where<32>(
      [&](std::size_t at) { return (found[at / size] & static_cast<signed char>(Class::word)) == 0; });
  const std::uint64_t after_colon = gaps & (gaps - 1);
  const Shape& shape =
      shapes[shape_index(lowest_bit(gaps), lowest_bit(after_colon & (after_colon - 1)), lowest_bit(ends))];
  const std::uint64_t wrong = bits_where<32>(
      [&](std::size_t at) { return (found[at / size] & load<LineBytes>(&shape.classes[at])) == 0; });
  return (wrong & (ends ^ (ends - 1))) == 0 ? &shape : nullptr;
}

/// Takes lines up to the first that is not common. Each pass is short, so that the processor overlaps many
/// lines.
inline void take_listed(const char* text, const std::uint32_t* starts, std::size_t count,
                        OutputBuffer& buffer) {
  std::array<const Shape*, OutputBuffer::max_lines> found;
  const std::size_t first = buffer.lines_written;
  std::size_t last = first;
  while (last < count && (found[last] = shape_of(text + starts[last])) != nullptr) ++last;

  Node* const nodes = buffer.nodes;
  Key* const keys = buffer.keys;
  Reference* reference = buffer.references + buffer.references_written;
  alignas(64) std::array<std::uint64_t, OutputBuffer::max_lines + lanes> numbers;
  for (std::size_t index = first, place = place_of(buffer.first_node + first); index < last;
       ++index, place += place_of(1)) {
    const Shape& shape = *found[index];
    const char* const line = text + starts[index];
    const Key left = load<Key>(line + shape.left) & shape.left_mask;
    numbers[index] = left * shape.digit_factor;
    store(nodes + index, starts[index] * shape.offset_factor + shape.operand_offsets);
    nodes[index].offset = starts[index];
    nodes[index].op = op_by_sign[static_cast<unsigned char>(line[shape.sign])];
    nodes[index].defines_name = true;
    nodes[index].to_operator = shape.sign;
    keys[index] = load<Key>(line) & shape.name_mask;
    reference[0] = {left, static_cast<std::uint32_t>(place)};
    reference[1] = {load<Key>(line + shape.right) & shape.right_mask, static_cast<std::uint32_t>(place + 1)};
    reference += shape.references;
  }
  store(&numbers[last], Unsigned{});
  for (std::size_t index = first; index < last; index += lanes)
    store(&numbers[index], values_of_eight(load(&numbers[index]) & 0x0F0F'0F0F'0F0F'0F0F)
                               << 1);  // as a Number stores it
  for (std::size_t index = first; index < last; ++index)
    store(nodes + index, load<std::uint64_t>(nodes + index) + numbers[index]);
  buffer.lines_written = last;
  buffer.references_written = static_cast<std::size_t>(reference - buffer.references);
}

/// Lines are listed before they are read, or each would wait for the length of the one before. The stretch
/// that is listed grows, since the next line may be one that the kernel leaves.
inline Offset take_lines(const char* text, Offset begin, Offset end, OutputBuffer& buffer) {
  std::array<std::uint32_t, OutputBuffer::max_lines + 64> starts;
  std::uint32_t* listed = starts.data();
  std::uint64_t follows_an_end = 1;
  for (Offset at = begin, stretch = 64; at < end; stretch = std::min<Offset>(16 * stretch, 1 << 20)) {
    const std::uint32_t* const full = &starts[buffer.lines];
    for (const Offset stop = at + std::min(stretch, end - at); at < stop && listed <= full; at += 64) {
      const std::uint64_t ends = bits_where<64>([&](std::size_t part) {
        const auto bytes = load<Bytes>(text + at + part);
        return (bytes == '\n') | (bytes == '\r');
      });
      listed = append_places(listed, at, (ends << 1 | std::exchange(follows_an_end, ends >> 63)) & ~ends);
    }
    while (listed != starts.data() && listed[-1] >= end) --listed;
    const auto count = static_cast<std::size_t>(listed - starts.data());
    take_listed(text, starts.data(), std::min(count, buffer.lines), buffer);
    if (buffer.lines_written < count) return starts[buffer.lines_written];
  }
  return end;
}

}  // namespace
