#include "text/json.hpp"

#include <gtest/gtest.h>

namespace sagui::text {
namespace {

TEST(JsonString, EscapesWhatJsonOrATerminalWouldActOn) {
  EXPECT_EQ(json_string({"a\"\\\n\t\0\x7F", 7}), R"("a\"\\\n\t\u0000\u007f")");
  EXPECT_EQ(json_string("é€😀\u2028"), "\"é€😀\\u2028\"");
}

TEST(JsonString, ReplacesInvalidBytesAsUnicodeRecommends) {
  EXPECT_EQ(json_string("\xF1\x80\x80\xE1\x80\xC2x\x80y\x80\xBF"),
            R"("\ufffd\ufffd\ufffdx\ufffdy\ufffd\ufffd")");
  EXPECT_EQ(json_string("\xED\xA0\x80"), R"("\ufffd\ufffd\ufffd")");  // a surrogate starts no character
  EXPECT_EQ(json_string("\xE2\x82"), R"("\ufffd")");
}

}  // namespace
}  // namespace sagui::text
