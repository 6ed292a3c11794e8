#include "text/lines.hpp"

#include <gtest/gtest.h>

#include "text/unicode.hpp"

namespace sagui::text {
namespace {

TEST(Lines, EveryKindOfLineEndCountsOnce) {
  const std::string_view text = "a\nb\r\nc\rd é x";
  const Location where = locate("f", text, text.size() - 1);
  EXPECT_EQ(where.label(), "f:4:5");
  EXPECT_EQ(where.excerpt, "d é x");
  EXPECT_EQ(where.caret, 4U);
}

TEST(Lines, ALongLineIsClippedAroundTheCaret) {
  const std::string text = std::string(5000, 'a') + '?' + std::string(5000, 'b');
  const Location where = locate("f", text, 5000);
  EXPECT_EQ(where.column, 5001U);
  EXPECT_LT(where.excerpt.size(), 140U);
  EXPECT_EQ(where.excerpt[where.caret], '?');
}

TEST(Lines, AReportCannotDriveTheTerminal) {
  const Error error{locate("a\x1b", "x\x1b[2J \xE2\x80\xAE?", 9), "bad \x07", "\xFF"};  // NOLINT(misc-*)
  EXPECT_EQ(error.report(),
            "a\\x1B:1:8: error: bad \\x07\n  x\\x1B[2J \\u{202E}?\n                   ^\n  fix: \\xFF\n");
}

TEST(Lines, ForeignEncodingsAreFound) {
  using namespace std::string_view_literals;
  EXPECT_EQ(find_foreign_byte("preço 日本"), std::string_view::npos);
  EXPECT_EQ(find_foreign_byte("pre\xE7o"), 3U);
  EXPECT_EQ(find_foreign_byte("a\0:\0"sv), 1U);
}

}  // namespace
}  // namespace sagui::text
