// The reader of shapes.hpp. Compiled for each set.

using spiral::Batch;
using spiral::Shape;

SAGUI_INLINE Unsigned values_of(const Shape::Sixteen* digits) {
  const auto [high, low] = unzipped(values_of_eight(load(digits)), values_of_eight(load(digits + lanes / 2)));
  return times(high, 100'000'000) + low;
}

/// With `folds`, each line is folded before it is compared, as shape.hpp explains.
template <bool folds>
class KnownShapes final : public spiral::Shapes {
 public:
  explicit KnownShapes(const spiral::Form& form) : form_{form}, shapes_(1) {}

  void start(Batch& batch, std::size_t size) override {
    const char* const block = batch.block;
    std::uint32_t* const first = &batch.starts[1];
    std::uint32_t* next = first;
    for (std::uint32_t at = batch.starts[0]; at < size && next + 64 <= first + spiral::max_rows; at += 64) {
      // A line's last byte is LF, or CR with no LF after it.
      next = append_places(next, at + 1, bits_where<64>([&](std::size_t part) {
                             const auto bytes = load<Bytes>(block + at + part);
                             return (bytes == '\n') |
                                    ((bytes == '\r') & (load<Bytes>(block + at + part + 1) != '\n'));
                           }));
    }
    const auto lines = static_cast<std::size_t>(next - first);
    batch.lines = lines;
    // A pass of its own, so that reading a line does not have to wait for its hash.
    for (std::size_t index = 0; index < lines; ++index) {
      const std::string_view line{block + batch.starts[index], batch.starts[index + 1] - batch.starts[index]};
      guesses_[index] = by_hash_[hash(line, line.size())];
    }
  }

  std::size_t read(Batch& batch, std::size_t first) override {
    if (form_.width == 1) return read_as<1, false>(batch, first);
    if (form_.width == 3) return read_as<3, false>(batch, first);
    return form_.is_signed ? read_as<2, true>(batch, first) : read_as<2, false>(batch, first);
  }

  void learn(std::string_view line, const spiral::Fields& fields) override {
    if (line.size() > Shape::longest_line || shapes_.size() == max_shapes || find(line) != nullptr) return;
    std::uint16_t* link = &by_hash_[hash_before_comment(line)];
    for (std::size_t chain = 1; *link != 0; link = &shapes_[*link].next) {
      if (++chain > longest_chain) return;
    }
    const std::optional<Shape> shape = shape_of(line, fields, form_.is_signed, folds);
    if (!shape) return;
    *link = static_cast<std::uint16_t>(shapes_.size());
    shapes_.push_back(*shape);
  }

 private:
  static constexpr std::size_t max_shapes = 2048;  // half of the hash table, so that chains stay short
  static constexpr std::size_t longest_chain = 4;  // bounds the cost of a line, whatever the input
  static constexpr unsigned hash_bits = 12;

  /// Of the line's size, and of where the spaces and signs are in its first `shaped` bytes. Semicolons sort
  /// after the digits and take a second comparison, which pays only with the many shapes that other columns
  /// make.
  SAGUI_INLINE static std::size_t hash(std::string_view line, std::size_t shaped) {
    const std::uint64_t gaps = bits_where<32>([line](std::size_t at) {
      const auto bytes = load<LineBytes>(line.data() + at);
      return folds ? (bytes < '0') | (bytes == ';') : bytes < '0';
    });
    // Fibonacci hashing: the factor is 2^64 over the golden ratio, and the top bits are the best mixed.
    return ((gaps & ((std::uint64_t{1} << shaped % 64) - 1)) | line.size() << 32) * 0x9E37'79B9'7F4A'7C15 >>
           (64 - hash_bits);
  }

  SAGUI_INLINE static std::size_t hash_before_comment(std::string_view line) {
    const std::uint64_t marks =
        bits_where<32>([line](std::size_t at) { return load<LineBytes>(line.data() + at) == '#'; });
    return hash(line, marks == 0 ? line.size()
                                 : std::min(line.size(), static_cast<std::size_t>(__builtin_ctzll(marks))));
  }

  SAGUI_INLINE static bool fits(const char* text, const Shape::Half& half) {
    LineBytes all = LineBytes{} - 1;
#pragma GCC unroll 2
    for (std::size_t at = 0; at < 32; at += sizeof(LineBytes)) {
      auto bytes = load<LineBytes>(text + at);
      if constexpr (folds) {
        const LineBytes others = bytes == ':' ? LineBytes{} + spiral::folded_colon : bytes;
        bytes = bytes >= spiral::first_letter ? LineBytes{} + spiral::folded_letter : others;
      }
      all &= (as<UnsignedLineBytes>(bytes) ^ load<UnsignedLineBytes>(&half.pattern[at])) <=
             load<UnsignedLineBytes>(&half.slack[at]);
    }
    return bits_of(all) == (std::uint64_t{1} << sizeof all) - 1;
  }

  SAGUI_INLINE static bool fits_whole(std::string_view line, const Shape& shape) {
    return fits(line.data(), shape.front) && (line.size() <= 32 || fits(line.data() + 32, shape.back));
  }

  [[nodiscard]] SAGUI_INLINE const Shape* find(std::string_view line) const {
    for (std::size_t index = by_hash_[hash_before_comment(line)]; index != 0; index = shapes_[index].next) {
      if (fits_whole(line, shapes_[index])) return &shapes_[index];
    }
    return nullptr;
  }

  /// A signed number's word gets its sign.
  template <std::size_t count, bool is_signed>
  SAGUI_INLINE static void copy_digits(const Shape& shape, const char* line, Shape::Sixteen* digits,
                                       std::uint64_t* words) {
    if constexpr (is_signed) std::memcpy(words, &shape.signs, count * sizeof(std::uint64_t));
#pragma GCC unroll 3
    for (std::size_t field = 0; field < count; ++field)
      store(digits + field,
            text::load(line + shape.ends[field] - 16) & text::load(&shape.digit_masks[field]));
  }

  /// Sets each word to the value of the digits before its last 16. False if a number may not fit.
  template <std::size_t count>
  SAGUI_INLINE static bool read_top_digits(const Shape& shape, const char* line, std::uint64_t* words) {
    constexpr std::uint64_t sixteen_digits = 10'000'000'000'000'000;
#pragma GCC unroll 3
    for (std::size_t field = 0; field < count; ++field) {
      const std::uint64_t four = load<std::uint32_t>(line + shape.ends[field] - 20) & shape.top_digits[field];
      const std::uint64_t top = values_of_eight(Unsigned{four << 32})[0];
      if (top >= UINT64_MAX / sixteen_digits) return false;
      words[field] = top * sixteen_digits;
    }
    return true;
  }

  template <std::size_t count, bool is_signed>
  std::size_t read_as(Batch& batch, std::size_t first) {
    const Shape* const shapes = shapes_.data();
    const char* const block = batch.block;
    const std::size_t lines = batch.lines;
    // Until the end, a word holds what its last 16 digits leave out.
    std::uint64_t* words = &batch.words[batch.rows * count];
    Shape::Sixteen* digits = &digits_[batch.rows * count];
    std::uint32_t* line_of_row = &batch.line_of_row[batch.rows];
    std::size_t index = first;
    for (; index < lines; ++index) {
      const char* const line = block + batch.starts[index];
      const Shape* shape = &shapes[guesses_[index]];
      if (__builtin_expect(shape->is_common && fits(line, shape->front), 1)) {
        if (!is_signed) std::memset(words, 0, count * sizeof *words);
      } else {
        if (guesses_[index] == 0 || !fits_whole(batch.line(index), *shape)) shape = find(batch.line(index));
        if (shape == nullptr) break;
        if (!shape->is_query) continue;
        if (!is_signed && !read_top_digits<count>(*shape, line, words)) break;
      }
      copy_digits<count, is_signed>(*shape, line, digits, words);
      *line_of_row++ = static_cast<std::uint32_t>(index);
      words += count;
      digits += count;
    }
    const std::size_t first_row = std::exchange(batch.rows, line_of_row - batch.line_of_row.data());
    for (std::size_t word = first_row * count, end = batch.rows * count; word < end; word += lanes) {
      const Unsigned low = values_of(&digits_[word]);
      const Unsigned rest = load(&batch.words[word]);
      store(&batch.words[word], is_signed ? (low ^ rest) - rest : low + rest);
    }
    return index;
  }

  spiral::Form form_;
  std::vector<Shape> shapes_;  // from index 1, since 0 stands for none
  std::array<std::uint16_t, std::size_t{1} << hash_bits> by_hash_{};
  std::array<std::uint16_t, spiral::max_rows> guesses_{};  // for the lines of the batch
  alignas(64) std::array<Shape::Sixteen, spiral::max_fields * spiral::max_rows + lanes> digits_{};
};

template <bool folds>
std::unique_ptr<spiral::Shapes> make_shapes(const spiral::Form& form) {
  return std::make_unique<KnownShapes<folds>>(form);
}
