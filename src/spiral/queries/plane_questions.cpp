// `xy` and `index`: the batch maps for what fits machine words, and the same formula in GMP for the rest.
#include <cstring>

#include "spiral/exact.hpp"
#include "spiral/queries/question.hpp"
#include "spiral/rows.hpp"

namespace sagui::spiral {
namespace {

class PlaneQuestion : public Question {
 protected:
  PlaneQuestion(Form line_form, const QueryOptions& options)
      : Question{line_form},
        words_{in_words(options.spiral)},
        exact_{options.spiral},
        set_{options.instruction_set} {}

  std::optional<Spiral> words_;
  ExactSpiral exact_;
  InstructionSet set_;
};

class Xy final : public PlaneQuestion {
 public:
  explicit Xy(const QueryOptions& options) : PlaneQuestion{{1, false, "N", "10"}, options} {}

  std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) const override {
    if (!words_) return 0;
    std::array<Point, most_rows> points;
    const std::size_t done = points_of({words, rows}, points, *words_, set_);
    Words<2> answers;
    std::memcpy(answers.data(), points.data(), done * sizeof(Point));
    write_rows<point_layout>(answers, done, output, set_);
    return done;
  }

  bool answer_line(const Fields& fields, const Locator& locate, text::Output& output) const override {
    const std::string_view cell = fields.first[0];
    const std::optional<ExactPoint> point = exact_.point_of(exact(Numeral{cell}));
    if (!point) throw exact_.before_start(cell, locate(cell.data()));
    output << point->x.get_str() << ' ' << point->y.get_str() << '\n';
    return true;
  }
};

class Index final : public PlaneQuestion {
 public:
  explicit Index(const QueryOptions& options) : PlaneQuestion{{2, true, "X Y", "-2 1"}, options} {}

  std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) const override {
    const auto point = [words](std::size_t row) {
      return Point{static_cast<std::int64_t>(words[2 * row]), static_cast<std::int64_t>(words[2 * row + 1])};
    };
    if (!words_ || !number_of(point(0), *words_)) return 0;  // far points cost no copying
    std::array<Point, most_rows> points;
    for (std::size_t row = 0; row < rows; ++row) points[row] = point(row);
    Words<1> cells;
    const std::size_t done = numbers_of({points.data(), rows}, cells, *words_, set_);
    write_rows<number_layout>(cells, done, output, set_);
    return done;
  }

  bool answer_line(const Fields& fields, const Locator& /*locate*/, text::Output& output) const override {
    output << exact_.number_of({exact(Numeral{fields.first[0]}), exact(Numeral{fields.first[1]})}).get_str()
           << '\n';
    return true;
  }
};

}  // namespace

std::unique_ptr<Question> xy_question(const QueryOptions& options) { return std::make_unique<Xy>(options); }

std::unique_ptr<Question> index_question(const QueryOptions& options) {
  return std::make_unique<Index>(options);
}

}  // namespace sagui::spiral
