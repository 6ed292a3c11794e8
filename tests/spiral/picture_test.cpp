#include <gtest/gtest.h>
#include <png.h>

#include <random>
#include <set>
#include <sstream>

#include "sagui/spiral_picture.hpp"
#include "spiral/exact.hpp"
#include "spiral/oracle.hpp"
#include "support/shell.hpp"

namespace sagui::spiral {
namespace {

using sagui::test::contains;

std::string drawn(const Picture& picture, PictureFormat format = PictureFormat::text) {
  std::string bytes;
  draw(picture, format, [&bytes](std::string_view piece) { bytes += piece; });
  return bytes;
}

/// A PNG as libpng reads it, in shades of grey.
struct Decoded {
  png_image image{.version = PNG_IMAGE_VERSION};
  std::vector<std::uint8_t> pixels;

  explicit Decoded(const Picture& picture) {
    const std::string bytes = drawn(picture, PictureFormat::png);
    EXPECT_TRUE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    image.format = PNG_FORMAT_GRAY;
    pixels.resize(PNG_IMAGE_SIZE(image));
    EXPECT_TRUE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr));
  }

  [[nodiscard]] int cell(std::size_t index, std::size_t columns) const {
    const std::size_t scale = image.width / columns;
    return pixels[index / columns * scale * image.width + index % columns * scale];
  }
};

BigRect rect(const mpz_class& x, const mpz_class& y, int width, int height) {
  const auto integer = [](const mpz_class& value) { return Integer{value.get_str()}; };
  return {{integer(x), integer(y)}, {integer(x + width - 1), integer(y + height - 1)}};
}

/// In reading order, each from the formula alone.
std::vector<mpz_class> numbers_in(const Picture& picture) {
  const ExactSpiral spiral = exact(picture.spiral);
  const ExactPoint low = exact(picture.area.low);
  const ExactPoint high = exact(picture.area.high);
  std::vector<mpz_class> numbers;
  for (mpz_class y = high.y; y >= low.y; --y) {
    for (mpz_class x = low.x; x <= high.x; ++x) numbers.push_back(spiral.number_of({x, y}));
  }
  return numbers;
}

/// Small windows near the centre, on the far axes and diagonals, and off them all.
std::vector<Picture> sample_windows(const mpz_class& far, int count) {
  std::mt19937 random{9};
  const auto place = [&] {
    return mpz_class{far * (static_cast<int>(random() % 5) - 2) / 2 + static_cast<int>(random() % 13) - 9};
  };
  std::vector<Picture> pictures;
  while (count-- > 0) {
    const mpz_class x = place();
    pictures.push_back(
        {rect(x, place(), 7, 5), {static_cast<Direction>(random() % 4), random() % 2 == 0, {1, -2}}});
  }
  return pictures;
}

TEST(SpiralPicture, TextIsAlignedWithMarksAndNegativeNumbers) {
  EXPECT_EQ(drawn({big_around(5, 2)}), "14  3  2  9 24\n15  4  1  8 23\n");
  EXPECT_EQ(drawn({big_around(3, 2), {.start = -3}}), "-1 -2  5\n 0 -3  4\n");
  EXPECT_EQ(drawn({big_around(5, 2), {}, {14, 9, 24, 1}}), "[14]  3   2  [9][24]\n 15   4  [1]  8  23\n");
  EXPECT_EQ(drawn({big_around(3, 3), {}, {9}, true}), " 3  2 [9]\n .  .  .\n 5  .  7\n");
}

TEST(SpiralPicture, EightOfTheThirteenDiagonalNumbersOfTheSevenGridArePrime) {
  std::istringstream grid{drawn({big_around(7, 7), {.first = Direction::east}, {}, true})};
  int primes = 0;
  std::string label;
  for (int index = 0; grid >> label; ++index) {
    if (std::abs(index / 7 - 3) == std::abs(index % 7 - 3) && label != ".") ++primes;
  }
  EXPECT_EQ(primes, 8);
}

TEST(SpiralPicture, PrimesAreRightNearAndFar) {
  std::vector<Picture> pictures = sample_windows(2'000'000'000, 40);
  pictures.push_back({rect(-400, -9, 801, 20)});  // a pixel a cell
  pictures.push_back({big_around(31, 31), {.start = -100}});
  pictures.push_back({big_around(15, 15), {.start = UINT64_MAX - 224}});
  pictures.push_back(
      {rect(mpz_class{"10000000000"}, 0, 1, 300), {.start = Integer{"-400000000030000000099"}}});
  for (Picture& picture : pictures) {
    picture.primes = true;
    const Decoded png{picture};
    const std::vector<mpz_class> numbers = numbers_in(picture);
    const std::size_t columns =
        mpz_class{exact(picture.area.high.x) - exact(picture.area.low.x) + 1}.get_ui();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const bool prime = numbers[i] > 1 && mpz_probab_prime_p(numbers[i].get_mpz_t(), 25) != 0;
      ASSERT_EQ(png.cell(i, columns), prime ? 0 : 255) << numbers[i].get_str();
    }
  }
}

TEST(SpiralPicture, PngDarkensInSpiralOrderAndShowsMarks) {
  for (const Picture& picture : sample_windows(mpz_class{"1000000000000000000000000"}, 12)) {
    const Decoded png{picture};
    std::map<mpz_class, int> shades;
    for (const mpz_class& number : numbers_in(picture)) shades.emplace(number, png.cell(shades.size(), 7));
    EXPECT_TRUE(std::ranges::is_sorted(shades | std::views::values, std::greater{}));
    EXPECT_GT(shades.begin()->second, shades.rbegin()->second + 100);
  }
  for (const bool primes : {false, true}) {
    const Decoded plain{{big_around(3, 3), {}, {}, primes}};
    const Decoded marked{{big_around(3, 3), {}, {8, 3}, primes}};
    for (std::size_t i = 0; i < 9; ++i) EXPECT_EQ(plain.cell(i, 3) != marked.cell(i, 3), i == 0 || i == 5);
  }
}

TEST(SpiralPicture, SvgShowsEachNumberAndJoinsJustTheConsecutiveOnes) {
  for (const Picture& picture : sample_windows(mpz_class{"1000000000000000000000000"}, 150)) {
    const std::string svg = drawn(picture, PictureFormat::svg);
    Point size;
    ASSERT_EQ(std::sscanf(&svg[svg.find("viewBox")], "viewBox=\"0 0 %ld %ld", &size.x, &size.y), 2);
    const Point pitch{size.x / 7, size.y / 5};
    std::set<Point> joints;  // the points halfway between two cells that the path passes
    std::istringstream path{svg.substr(svg.find(" d=\"") + 4)};
    Point pen;
    Point to;
    for (char verb = 0; path >> verb >> to.x >> to.y; pen = to) {
      while (verb == 'L' && pen != to) {
        pen.x += std::clamp(to.x - pen.x, -pitch.x / 2, pitch.x / 2);
        pen.y += std::clamp(to.y - pen.y, -pitch.y / 2, pitch.y / 2);
        joints.insert({pen.x / (pitch.x / 2), pen.y / (pitch.y / 2)});
      }
    }
    const std::vector<mpz_class> numbers = numbers_in(picture);
    for (std::int64_t i = 0; i < 35; ++i) {
      ASSERT_PRED2(contains, svg, '>' + numbers[i].get_str() + "</text>");
      const Point middle{i % 7 * 2 + 1, i / 7 * 2 + 1};
      ASSERT_TRUE(i % 7 == 6 ||
                  joints.contains({middle.x + 1, middle.y}) == (abs(numbers[i] - numbers[i + 1]) == 1));
      ASSERT_TRUE(i >= 28 ||
                  joints.contains({middle.x, middle.y + 1}) == (abs(numbers[i] - numbers[i + 7]) == 1));
    }
  }
}

TEST(SpiralPicture, EachLimitHoldsOnBothSides) {
  for (const PictureFormat format : {PictureFormat::text, PictureFormat::svg, PictureFormat::png}) {
    const int limit = format == PictureFormat::png ? 20'000 : 200;
    EXPECT_FALSE(drawn({big_around(limit, 2)}, format).empty() ||
                 drawn({big_around(2, limit)}, format).empty());
    EXPECT_THROW(drawn({big_around(limit + 1, 1)}, format), LimitError);
    EXPECT_THROW(drawn({big_around(1, limit + 1)}, format), LimitError);
  }
  EXPECT_NO_THROW(drawn({big_around(3, 3), {.start = UINT64_MAX - 8}, {}, true}));
  EXPECT_THROW(drawn({big_around(3, 3), {.start = UINT64_MAX - 7}, {}, true}), LimitError);
  EXPECT_THROW(drawn({big_around(3, 3), {}, {10}}), ValueError);
  EXPECT_THROW(drawn({big_around(3, 3), {}, {0}}), ValueError);
}

TEST(SpiralPicture, CanBeCancelledInEveryFormat) {
  for (const PictureFormat format : {PictureFormat::text, PictureFormat::svg, PictureFormat::png}) {
    std::atomic<bool> cancel = false;
    const int side = format == PictureFormat::png ? 1500 : 200;
    const Picture picture{.area = big_around(side, side), .primes = true, .context = {.cancel = &cancel}};
    EXPECT_THROW(draw(picture, format, [&cancel](std::string_view) { cancel = true; }), CancelledError);
  }
}

TEST(SpiralPicture, AWritersExceptionPassesThroughLibpng) {
  const auto refuse = [](std::string_view) { throw std::range_error{"full"}; };
  EXPECT_THROW(draw({big_around(1500, 1500), {}, {}, true}, PictureFormat::png, refuse), std::range_error);
}

}  // namespace
}  // namespace sagui::spiral
