// `xy` and `index`: the batch maps for what fits machine words, and the same formula in 128 bits or in GMP's
// integers for the rest.
#include <cstring>

#include "spiral/exact.hpp"
#include "spiral/queries/question.hpp"
#include "spiral/wide.hpp"

namespace sagui::spiral {
namespace {

/// GMP may count one digit too many, which only leaves a number to the slower path.
std::optional<Wide> in_wide(const Integer& integer, std::size_t max_length) {
  const number::View view{integer.number()};
  if (mpz_sizeinbase(view.numerator(), 10) > max_length) return std::nullopt;
  const Wide size =
      Wide{mpz_getlimbn(view.numerator(), 1)} << GMP_LIMB_BITS | mpz_getlimbn(view.numerator(), 0);
  return integer.number().sign() * size;
}

std::optional<Plane<Wide>> in_wide(const BigSpiral& spiral) {
  const auto x = in_wide(spiral.center.x, wide_coordinate_digits);
  const auto y = in_wide(spiral.center.y, wide_coordinate_digits);
  const auto start = in_wide(spiral.start, wide_cell_digits);
  if (!x || !y || !start) return std::nullopt;
  return Plane<Wide>{{spiral.first, spiral.clockwise}, {*x, *y}, *start};
}

class PlaneQuestion : public Question {
 protected:
  PlaneQuestion(const Form& line_form, const QueryOptions& options)
      : Question{line_form, options},
        words_{in_words(options.spiral)},
        wide_{in_wide(options.spiral)},
        exact_{exact(options.spiral)} {}

  std::optional<Spiral> words_;
  std::optional<Plane<Wide>> wide_;
  ExactSpiral exact_;
};

class Xy final : public PlaneQuestion {
 public:
  explicit Xy(const QueryOptions& options) : PlaneQuestion{xy_form, options} {}

  std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) override {
    if (!words_) return 0;
    const std::size_t done = points_of({words, rows}, points_, *words_, set_);
    std::memcpy(pairs_.data(), points_.data(), done * sizeof(Point));
    write_rows<point_layout>(pairs_, done, output, set_);
    return done;
  }

  bool answer_line(const Fields& fields, const Locator& locate, text::Output& output) override {
    const std::string_view cell = fields.first[0];
    const std::optional<Wide> number = wide(cell, wide_cell_digits);
    if (const auto near = wide_ && number ? wide_->point_of(*number) : std::nullopt) {
      write_wide(near->x, output);
      write_wide(near->y, output << ' ');
    } else if (const auto far = exact_.point_of(exact(Numeral{cell}))) {
      output << far->x.get_str() << ' ' << far->y.get_str();
    } else {
      throw before_start(cell, exact_.start, locate(cell.data()));
    }
    output << '\n';
    return true;
  }
};

class Index final : public PlaneQuestion {
 public:
  explicit Index(const QueryOptions& options) : PlaneQuestion{index_form, options} {}

  std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) override {
    if (!words_) return 0;
    // An occasional look for a far point keeps a batch of them from being copied once for each.
    std::size_t near = 0;
    for (; near < rows; ++near) {
      points_[near] = {static_cast<std::int64_t>(words[2 * near]),
                       static_cast<std::int64_t>(words[2 * near + 1])};
      if (near % 16 == 0 && !detail::within(points_[near], words_->center, detail::last_ring)) break;
    }
    const std::size_t done = numbers_of({points_.data(), near}, cells_, *words_, set_);
    write_rows<number_layout>(cells_, done, output, set_);
    return done;
  }

  bool answer_line(const Fields& fields, const Locator& /*locate*/, text::Output& output) override {
    const std::optional<Wide> x = wide(fields.first[0], wide_coordinate_digits);
    const std::optional<Wide> y = wide(fields.first[1], wide_coordinate_digits);
    if (wide_ && x && y) {
      write_wide(wide_->number_of({*x, *y}), output);
    } else {
      output
          << exact_.number_of({exact(Numeral{fields.first[0]}), exact(Numeral{fields.first[1]})}).get_str();
    }
    output << '\n';
    return true;
  }
};

}  // namespace

std::unique_ptr<Question> xy_question(const QueryOptions& options) { return std::make_unique<Xy>(options); }

std::unique_ptr<Question> index_question(const QueryOptions& options) {
  return std::make_unique<Index>(options);
}

}  // namespace sagui::spiral
