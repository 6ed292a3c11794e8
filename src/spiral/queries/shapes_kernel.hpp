// The reader of shapes.hpp. Compiled for each set.

using spiral::Batch;
using spiral::Shape;
using Sixteen = std::array<char, 16>;  // a number's last digits

/// A byte below '0' counts as that digit.
SAGUI_INLINE Unsigned digits_in(const void* text) {
  const auto bytes = load<Lanes<std::uint8_t>>(text);
  const auto zero = factor<std::uint8_t>('0');
  return as<Unsigned>((bytes > zero ? bytes : zero) - zero);
}

/// With `folds`, each line is folded before it is compared, as shape.hpp explains.
template <bool folds>
class KnownShapes final : public spiral::Shapes {
 public:
  explicit KnownShapes(const spiral::Form& form) : form_{form}, shapes_(1) {
    shapes_.reserve(max_shapes);  // so that guesses stay valid
  }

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
    batch.lines = static_cast<std::size_t>(next - first);
    guess_shapes(batch);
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

  /// Where the spaces and signs are in 32 bytes. Semicolons sort after the digits and take a second
  /// comparison, which pays only with the many shapes that other columns make.
  SAGUI_INLINE static std::uint32_t gaps_in(const char* line) {
    return static_cast<std::uint32_t>(bits_where<32>([line](std::size_t at) {
      const auto bytes = load<LineBytes>(line + at);
      const LineBytes low = opaque(LineBytes{} + '0') > bytes;  // g++ would take two instructions
      return folds ? low | (bytes == ';') : low;
    }));
  }

  /// Of a line's size and of its gaps up to the byte `last`; or of a vector of lines.
  template <class Word>
  SAGUI_INLINE static Word hash(Word gaps, Word last, Word size) {
    const Word top = Word{} + 31;
    const Word kept = gaps & ~Word{} >> (top - (last < top ? last : top));
    // The size is spread by FNV's prime, or it would cancel the first gaps.
    // Fibonacci hashing: the factor is a prime near 2^32 over the golden ratio, and the top bits are the best
    // mixed.
    return (kept + size * 0x0100'0193U) * 0x9E37'79B1U >> (32 - hash_bits);
  }

  SAGUI_INLINE static std::size_t hash_before_comment(std::string_view line) {
    const std::uint64_t marks =
        bits_where<32>([line](std::size_t at) { return load<LineBytes>(line.data() + at) == '#'; });
    const auto size = static_cast<std::uint32_t>(line.size());
    return hash(gaps_in(line.data()), std::min(size - 1, static_cast<std::uint32_t>(lowest_bit(marks))),
                size);
  }

  /// Each pass is short, so that the processor overlaps many lines.
  SAGUI_INLINE void guess_shapes(const Batch& batch) {
    using Hashes = Lanes<std::uint32_t>;
    const char* const block = batch.block;
    const std::size_t lines = batch.lines;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < lines; ++index) hashes_[index] = gaps_in(block + batch.starts[index]);
    for (std::size_t index = 0; index < lines; index += 2 * lanes) {
      const Hashes sizes = load<Hashes>(&batch.starts[index + 1]) - load<Hashes>(&batch.starts[index]);
      store(&hashes_[index], hash(load<Hashes>(&hashes_[index]), sizes - 1, sizes));
    }
    const Shape* const shapes = shapes_.data();
#pragma GCC unroll 4
    for (std::size_t index = 0; index < lines; ++index) guesses_[index] = shapes + by_hash_[hashes_[index]];
  }

  /// Zero if all 32 bytes fit, and always under 2^32.
  SAGUI_INLINE static std::uint64_t misfits(const char* text, const Shape::Half& half) {
    LineBytes any{};
#pragma GCC unroll 2
    for (std::size_t at = 0; at < 32; at += sizeof(LineBytes)) {
      auto bytes = load<LineBytes>(text + at);
      if constexpr (folds) {
        const LineBytes others = bytes == ':' ? LineBytes{} + spiral::folded_colon : bytes;
        bytes = bytes >= spiral::first_letter ? LineBytes{} + spiral::folded_letter : others;
      }
      any |= (bytes ^ load<LineBytes>(&half.pattern[at])) > load<LineBytes>(&half.slack[at]);
    }
    return bits_of(any);
  }

  SAGUI_INLINE static bool fits_whole(std::string_view line, const Shape& shape) {
    return misfits(line.data(), shape.front) == 0 &&
           (line.size() <= 32 || misfits(line.data() + 32, shape.back) == 0);
  }

  [[nodiscard]] SAGUI_INLINE const Shape* find(std::string_view line) const {
    for (std::size_t index = by_hash_[hash_before_comment(line)]; index != 0; index = shapes_[index].next) {
      if (fits_whole(line, shapes_[index])) return &shapes_[index];
    }
    return nullptr;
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
    const char* const block = batch.block;
    const std::size_t lines = batch.lines;
    Sixteen* digits = &digits_[batch.rows * count];
    const auto rests = [&] { return &rests_[static_cast<std::size_t>(digits - digits_.data())]; };
    bool wrote_rests = false;
    std::size_t index = first;
    for (; index < lines; ++index) {
      const char* const line = block + batch.starts[index];
      const Shape* shape = guesses_[index];
      if (misfits(line, shape->front) == shape->unless_common) [[likely]] {
#pragma GCC unroll 3
        for (std::size_t field = 0; field < count; field += sizeof(LineBytes) / 16)
          store(digits + field, picked(line, load<LineBytes>(&shape->places[16 * field])));
      } else {
        if (shape == shapes_.data() || !fits_whole(batch.line(index), *shape))
          shape = find(batch.line(index));
        if (shape == nullptr) break;
        if (!shape->is_query) {
          batch.skip(index);
          continue;
        }
        wrote_rests = !is_signed;
        if (!is_signed && !read_top_digits<count>(*shape, line, rests())) break;
#pragma GCC unroll 3
        for (std::size_t field = 0; field < count; ++field)
          store(digits + field,
                text::load(line + shape->ends[field] - 16) & (text::load(&shape->places[16 * field]) >= 0));
      }
      if constexpr (is_signed) std::memcpy(rests(), &shape->signs, count * sizeof(std::uint64_t));
      digits += count;
    }
    const std::size_t begin = std::exchange(batch.rows, index - batch.skips) * count;
    const std::size_t end = batch.rows * count;
    for (std::size_t word = begin; word < end; word += lanes) {
      const Unsigned low =
          values_of_sixteen(digits_in(&digits_[word]), digits_in(&digits_[word + lanes / 2]));
      const Unsigned rest = load(&rests_[word]);
      store(&batch.words[word], is_signed ? (low ^ rest) - rest : low + rest);
    }
    if (wrote_rests) std::fill(&rests_[begin], &rests_[end + count], 0);  // and those of a refused line
    return index;
  }

  spiral::Form form_;
  std::vector<Shape> shapes_;  // from index 1, since 0 stands for none
  std::array<std::uint16_t, std::size_t{1} << hash_bits> by_hash_{};

  // For each line of the batch:
  alignas(64) std::array<std::uint32_t, spiral::max_rows + 2 * lanes> hashes_{};
  std::array<const Shape*, spiral::max_rows> guesses_{};

  // For each number of its rows:
  alignas(64) std::array<Sixteen, spiral::max_fields * spiral::max_rows + lanes> digits_{};
  /// If signed, all ones for a minus. If not, the value of any digits before those, and zero between calls.
  alignas(64) spiral::Words<spiral::max_fields> rests_{};
};

template <bool folds>
std::unique_ptr<spiral::Shapes> make_shapes(const spiral::Form& form) {
  return std::make_unique<KnownShapes<folds>>(form);
}
