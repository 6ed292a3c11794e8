// The kata, forwards and backwards: the batch maps, shifted so that the grid's corner is line 1, column 1.
#include "spiral/numeral.hpp"
#include "spiral/queries/question.hpp"
#include "spiral/rows.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

#define SAGUI_KERNEL "spiral/queries/kata_kernel.hpp"
#include "sagui/vectors/each_set.hpp"

namespace sagui::spiral {
namespace {

std::optional<std::uint64_t> word(std::string_view field) { return Numeral{field}.word<std::uint64_t>(); }

bool is_all_zeros(const Fields& fields) {
  return std::ranges::all_of(std::span{fields.first}.first(fields.count),
                             [](std::string_view field) { return word(field) == 0U; });
}

std::uint64_t grid_size(std::string_view field, const Locator& locate) {
  const std::optional<std::uint64_t> size = word(field);
  if (size && is_grid_size(*size)) return *size;
  if (Numeral{field}.negative || size == 0U) {
    throw ValueError{locate(field.data()), "SZ must be odd and positive, not " + text::quoted(field),
                     "give the side of the grid; only a line of zeros ends the queries"};
  }
  if (!size || *size > largest_grid) {
    throw LimitError{
        locate(field.data()),
        text::format("SZ {} is past the limit of {}", text::quoted(field), text::with_commas(largest_grid)),
        {},
        ErrorCode::grid_limit};
  }
  throw ValueError{locate(field.data()),
                   text::format("SZ must be odd, not {}: an even grid has no centre", *size),
                   text::format("use {} or {}", *size - 1, *size + 1)};
}

/// The field's value, which must be from 1 to `most`.
std::uint64_t on_grid(std::string_view field, std::string_view name, std::uint64_t size, std::uint64_t most,
                      const Locator& locate) {
  const std::uint64_t value = word(field).value_or(0);
  if (value >= 1 && value <= most) return value;
  throw ValueError{locate(field.data()),
                   text::format("{} {} is outside the {} x {} grid", name, text::quoted(field), size, size),
                   text::format("give a {} from 1 to {}", name, most)};
}

class Kata final : public Question {
 public:
  explicit Kata(const QueryOptions& options) : Question{kata_form, options} {}

  std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) override {
    std::size_t valid =
        set_ != InstructionSet::portable ? SAGUI_FOR(set_, kata_positions)(words, pairs_.data(), rows) : 0;
    for (; valid < rows; ++valid) {
      const std::optional<Position> position = position_of(words[2 * valid], words[2 * valid + 1]);
      if (!position) break;
      pairs_[2 * valid] = position->line;
      pairs_[2 * valid + 1] = position->column;
    }
    write_rows<judge_layout>(pairs_, valid, output, set_);
    return valid;
  }

  bool answer_line(const Fields& fields, const Locator& locate, text::Output& output) override {
    if (is_all_zeros(fields)) return false;
    const std::uint64_t size = grid_size(fields.first[0], locate);
    const std::array row{size, on_grid(fields.first[1], "cell", size, size * size, locate)};
    return answer_rows(row.data(), 1, output) == 1;
  }
};

class KataReverse final : public Question {
 public:
  explicit KataReverse(const QueryOptions& options) : Question{kata_reverse_form, options} {}

  std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) override {
    std::size_t valid = 0;
    for (; valid < rows; ++valid) {
      const std::uint64_t size = words[3 * valid];
      const Position position{words[3 * valid + 1], words[3 * valid + 2]};
      if (!is_position(size, position)) break;
      points_[valid] = detail::point_on(size, position);
    }
    valid = numbers_of({points_.data(), valid}, cells_, {}, set_);
    write_rows<number_layout>(cells_, valid, output, set_);
    return valid;
  }

  bool answer_line(const Fields& fields, const Locator& locate, text::Output& output) override {
    if (is_all_zeros(fields)) return false;
    const std::uint64_t size = grid_size(fields.first[0], locate);
    const std::array row{size, on_grid(fields.first[1], "line", size, size, locate),
                         on_grid(fields.first[2], "column", size, size, locate)};
    return answer_rows(row.data(), 1, output) == 1;
  }
};

}  // namespace

std::unique_ptr<Question> kata_question(const QueryOptions& options) {
  return std::make_unique<Kata>(options);
}

std::unique_ptr<Question> kata_reverse_question(const QueryOptions& options) {
  return std::make_unique<KataReverse>(options);
}

}  // namespace sagui::spiral
