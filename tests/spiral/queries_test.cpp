#include <gtest/gtest.h>

#include <random>
#include <thread>

#include "spiral/conversation.hpp"
#include "spiral/oracle.hpp"
#include "support/shell.hpp"

namespace sagui::spiral {
namespace {

using namespace std::string_literals;
using sagui::test::contains;
using std::to_string;
using test::conversation;

constexpr std::array all_queries{Query::kata, Query::kata_reverse, Query::xy, Query::index};

struct Case {
  std::vector<std::string> fields;
  std::string answer;
};

/// A valid query of up to `bits` bits a coordinate, answered by the scalar or the exact map.
Case random_case(Query query, std::mt19937_64& random, unsigned bits) {
  const std::uint64_t size = random() >> (64 - 1 - random() % std::min(bits, 32U)) | 1;
  const std::uint64_t cell = 1 + random() % (size * size);
  const auto [line, column] = *position_of(size, cell);
  if (query == Query::kata) {
    return {{to_string(size), to_string(cell)},
            "Line = " + to_string(line) + ", column = " + to_string(column) + ".\n"};
  }
  if (query == Query::kata_reverse)
    return {{to_string(size), to_string(line), to_string(column)}, to_string(cell) + '\n'};
  const auto coordinate = [&] { return static_cast<std::int64_t>(random()) >> (63 - random() % bits); };
  const BigPoint point{coordinate(), coordinate()};
  const std::string number = big_number_of(point).text();
  if (query == Query::xy) return {{number}, point.x.text() + ' ' + point.y.text() + '\n'};
  return {{point.x.text(), point.y.text()}, number + '\n'};
}

struct Style {
  std::string_view before, between, after;
};

constexpr std::array<Style, 13> styles{{{"", " ", "\n"},
                                        {"", " ", "\r\n"},
                                        {"", "\t", "\r"},
                                        {"", ",", ",,\r\n"},
                                        {"\"", "\";\"", "\";\"\"\n"},
                                        {"   ", " , ", " \n\n"},
                                        {"\uFEFF", "\u00A0", "\n;;\n"},
                                        {"", " ", " # 1 2 é\n"},
                                        {"", " ", "# 1 2\r\n"},
                                        {"```\n", " ", "\n# note\n"},
                                        {",", ",,", "\n\"# a, b\",,\n"},
                                        {"\" ", " \",\" ", " \"\n"},
                                        {"              ", "                  ", "\n"}}};

struct File {
  std::string queries;
  std::string answers;
};

/// With no style given, each line has its own.
File random_file(Query query, std::mt19937_64& random, int lines, unsigned bits,
                 const Style* style = nullptr) {
  File file;
  while (lines-- > 0) {
    const Style& chosen = style != nullptr ? *style : styles[random() % styles.size()];
    const Case next = random_case(query, random, bits);
    for (std::size_t i = 0; i < next.fields.size(); ++i) {
      (file.queries += i == 0 ? chosen.before : chosen.between) += next.fields[i];
    }
    file.queries += chosen.after;
    file.answers += next.answer;
  }
  return file;
}

TEST(SpiralQueries, EveryFormOfFileGivesTheCleanAnswersOnEveryInstructionSet) {
  std::mt19937_64 random{5};
  for (const Query query : all_queries) {
    for (std::size_t style = 0; style <= styles.size(); ++style) {
      for (const unsigned bits : {3U, 20U, 32U, 64U}) {
        const File file =
            random_file(query, random, 500, bits, style < styles.size() ? &styles[style] : nullptr);
        for (const InstructionSet set : test::instruction_sets()) {
          ASSERT_EQ(conversation(file.queries, {.query = query, .instruction_set = set}), file.answers);
        }
      }
    }
  }
}

TEST(SpiralQueries, KernelsAndReadSizesChangeNothingInADamagedFile) {
  std::mt19937_64 random{6};
  const std::string damage = "00199 -+,;\"#./:`\r\nx\xFF\0"s;
  int errors = 0;
  for (std::size_t round = 0; round < 1500; ++round) {
    const Query query = all_queries[round % 4];
    std::string input =
        random_file(query, random, 120, round % 3 == 0 ? 32 : 6, &styles[random() % styles.size()]).queries;
    for (int i = 0; i < 2; ++i)
      input[input.size() - 1 - random() % (input.size() / 2)] = damage[random() % damage.size()];
    const std::string expected =
        conversation(input, {.query = query, .instruction_set = InstructionSet::portable});
    errors += contains(expected, "error") ? 1 : 0;
    for (const InstructionSet set : test::instruction_sets()) {
      const auto read_size = [&] { return 1 + random() % (random() % 4 == 0 ? 2000 : 9); };
      ASSERT_EQ(conversation(input, {.query = query, .instruction_set = set}, read_size), expected) << input;
    }
  }
  EXPECT_TRUE(errors > 500 && errors < 1500) << errors;
}

TEST(SpiralQueries, NumbersAtTheEdgesOfWordsAndOfDigitGroupsAreExact) {
  std::vector<std::string> edges{"18446744073709551615", "18446744073709551616", "18439999999999999999",
                                 "18440000000000000000", "9223372036854775807",  "9223372036854775808",
                                 "00000000000000000007", "000000000000000000007"};
  for (std::size_t digits = 1; digits <= 40; ++digits)
    edges.insert(edges.end(), {std::string(digits, '9'), '1' + std::string(digits, '0')});
  for (const std::string& edge : edges) {
    // As an input, as the centre's number and as the centre's place.
    const Integer value{edge};
    const BigPoint point = big_point_of(value);
    const std::tuple<QueryOptions, std::string, std::string> uses[] = {
        {{.query = Query::xy}, edge, point.x.text() + ' ' + point.y.text()},
        {{.query = Query::index}, '-' + edge + " 0", big_number_of({Integer{'-' + edge}, 0}).text()},
        {{.query = Query::index, .spiral = {.start = value}}, "0 0", value.text()},
        {{.query = Query::xy, .spiral = {.center = {value, Integer{'-' + edge}}}},
         "1",
         value.text() + " -" + value.text()}};
    for (auto [options, query, answer] : uses) {
      File file;
      while (file.queries.size() < 600) file = {file.queries + query + '\n', file.answers + answer + '\n'};
      for (const InstructionSet set : test::instruction_sets()) {
        options.instruction_set = set;
        ASSERT_EQ(conversation(file.queries, options), file.answers) << query;
      }
    }
  }
}

TEST(SpiralQueries, ErrorsShowThePlaceAndTheFix) {
  EXPECT_EQ(conversation("3 9\r\n3 10\n3 1\n", {}),
            "Line = 3, column = 3.\n<input>:2:3: error: cell '10' is outside the 3 x 3 grid\n  3 10\n    ^\n"
            "  fix: give a cell from 1 to 9\n");
  const std::pair<std::string, std::string_view> faults[] = {
      {"6 2", ":1:1: error: SZ must be odd, not 6"},
      {"-3 1", ":1:1: error: SZ must be odd and positive"},
      {"0 1", ":1:1: error: SZ must be odd and positive"},
      {"4294967297 1", ":1:1: error: SZ '4294967297' is past the limit"},
      {"7 0", ":1:3: error: cell '0' is outside"},
      {"7 -1", ":1:3: error: cell '-1' is outside"},
      {"7 18446744073709551617", ":1:3: error: cell '18446744073709551617' is outside"},
      {"1 1\n7", ":2:2: error: expected SZ P, but the line has 1 field\n"},
      {"999 1,000", ":1:7: error: expected SZ P, but the line has 3 fields"},
      {"999,\"1,000\"", ":1:6: error: '1,000' is not a whole number"},
      {"5.0 1e1\n3 1", ":1:1: error: '5.0' is not a whole number"},
      {std::string(600, '\n') + "1 1\n# hi,1\n#N/A,1\n",
       ":603:1: error: '#N/A' is a spreadsheet's failed cell"},
      {"I 1\n3 1", ":1:1: error: 'I' is not a whole number"},
      {"3 1\nSZ P", ":2:1: error: 'SZ' is not a whole number"},
      {"\"3 1", ":1:1: error: '\"3' is not a whole number"},
      {"3 1 # pre\xE7o", ":1:10: error: not UTF-8 text; save it as UTF-8"},
      {"\xFF\xFE"
       "3\0 \0"s,
       ":1:1: error: not UTF-8"},
      {"", "error: the input is empty: it has no queries"},
      {"\uFEFF\n# nothing\n", "error: the input is empty: it has no queries"},
      {"My cases\n", "error: the input is empty but for a title"}};
  for (const auto& [input, message] : faults) EXPECT_PRED2(contains, conversation(input, {}), message);
  EXPECT_PRED2(contains, conversation("5 6 1", {.query = Query::kata_reverse}),
               ":1:3: error: line '6' is outside");
  EXPECT_PRED2(contains, conversation("5 1 0", {.query = Query::kata_reverse}),
               ":1:5: error: column '0' is outside");
  EXPECT_PRED2(contains, conversation("1\n0", {.query = Query::xy}),
               "0 0\n<input>:2:1: error: cell '0' comes before");
  EXPECT_THROW(answer_queries("6 2"), ValueError);
}

TEST(SpiralQueries, ARefusedRowIsBlamedOnItsOwnLineAmongLinesThatGiveNoRow) {
  std::mt19937_64 random{8};
  const std::array<std::string_view, 4> lines{"7 1\n", "11 100\n", "\n", "# note\n"};
  std::string above = "3 1\n";
  for (int line = 2; line < 1000; ++line, above += lines[random() % lines.size()]) {
    for (const InstructionSet set : test::instruction_sets()) {
      ASSERT_PRED2(contains, conversation(above + "3 10\n\n5 26\n", {.instruction_set = set}),
                   ':' + to_string(line) + ":3: error: cell '10' is outside");
    }
  }
}

TEST(SpiralQueries, TitlesGetOneNoteAndZerosEndTheKata) {
  EXPECT_EQ(conversation("Round 2 cases\n\nSZ;P\n+3;09\n0;0\n\xFF junk", {}),
            "<input>:1:1: note: skipped 'Round 2 cases' as a title or header\nLine = 3, column = 3.\n");
  EXPECT_EQ(conversation("0 0", {}), "");
  EXPECT_EQ(conversation("3 1 1\n0 0 0\n3 1 1", {.query = Query::kata_reverse}), "5\n");
  EXPECT_EQ(conversation("0 0\n−2 1", {.query = Query::index}), "1\n14\n");
}

TEST(SpiralQueries, ALineMayBeAsLongAsItsLimit) {
  std::string input = "1 1\n3 9" + std::string(longest_query_line - 3, ' ');
  EXPECT_EQ(conversation(input, {}), "Line = 1, column = 1.\nLine = 3, column = 3.\n");
  input += " \n";
  EXPECT_PRED2(contains, conversation(input, {}),
               "1.\n<input>:2:1: error: the line is past the limit of 16 MiB");
}

TEST(SpiralQueries, TwoThreadsKeepAnswersAndErrorsInOrder) {
  std::mt19937_64 random{7};
  const File file = random_file(Query::kata, random, 30'000, 20, &styles[1]);
  for (const std::string ending : {"", "0 0\n", "4 1\n"}) {
    for (const std::size_t read_size : {SIZE_MAX, std::size_t{20'011}, std::size_t{997}}) {
      const std::string input = file.queries + file.queries + ending + file.queries + "7 7 7\n";
      const std::string actual = conversation(input, {.input_is_ready = [&] { return random() % 8 != 0; }},
                                              [=] { return read_size; });
      ASSERT_TRUE(actual == conversation(input, {}) && actual.starts_with(file.answers + file.answers));
      EXPECT_EQ(contains(actual, ":60001:1: error"), ending == "4 1\n");
      EXPECT_EQ(contains(actual, ":90001:5: error"), ending.empty());
    }
  }
}

/// Endless input, in pieces so long that a second thread soon joins in.
std::size_t read_long_line(std::span<char> buffer) {
  return ("3 9" + std::string(100'000, ' ') + '\n').copy(buffer.data(), buffer.size());
}

TEST(SpiralQueries, AFailedReadOrWriteStopsBothThreads) {
  for (int failing = 1; failing < 24; ++failing) {
    int reads = 0;
    int writes = 0;
    const auto reader = [&](std::span<char> buffer) {
      if (++reads * 2 == failing) throw std::range_error{"read"};
      return read_long_line(buffer);
    };
    const auto writer = [&](std::string_view) {
      if (++writes * 2 - 1 == failing) throw std::range_error{"write"};
    };
    EXPECT_THROW(answer_queries(reader, writer, {.input_is_ready = [] { return true; }}), std::range_error);
    EXPECT_EQ(writes, failing % 2 == 0 ? failing / 2 - 1 : (failing + 1) / 2);
  }
}

TEST(SpiralQueries, CancellingStopsBothThreads) {
  for (const int last : {1, 20, 21}) {
    std::atomic<bool> cancel = false;
    int writes = 0;
    const auto writer = [&](std::string_view) {
      if (++writes == last) cancel = true;
      if (writes > last + 1) throw std::range_error{"the other thread had read only one block"};
    };
    EXPECT_THROW(answer_queries(read_long_line, writer,
                                {.input_is_ready = [] { return true; }, .context = {.cancel = &cancel}}),
                 CancelledError);
  }
}

TEST(SpiralQueries, OneThreadIsUsedIfOnlyOneIsAllowed) {
  const std::thread::id caller = std::this_thread::get_id();
  int writes = 0;
  const auto writer = [&](std::string_view) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    if (++writes == 500) throw std::range_error{"enough"};
  };
  EXPECT_THROW(answer_queries(read_long_line, writer,
                              {.input_is_ready = [] { return true; }, .context = {.max_threads = 1}}),
               std::range_error);
}

TEST(SpiralBig, AgreesWithWordsAndIsExactPastThem) {
  std::mt19937_64 random{8};
  for (const Spiral& words : test::orientations({-4, 9}, 3)) {
    const BigSpiral big{words.first, words.clockwise, {-4, 9}, 3};
    for (int round = 0; round < 300; ++round) {
      const std::uint64_t number = (random() >> random() % 64) | 4;
      const Point point = *point_of(number, words);
      ASSERT_TRUE(big_point_of(number, big) == (BigPoint{point.x, point.y}));
      const Integer huge{to_string(number) + to_string(random()) + to_string(random())};
      ASSERT_TRUE(big_number_of(big_point_of(huge, big), big) == huge);
    }
  }
  const std::string zeros(499, '0');  // (2k + 1)² lies at (k, k), here for k = 10^500
  const Integer ring{"10" + zeros};
  EXPECT_TRUE(big_point_of(Integer{'4' + zeros + '4' + zeros + '1'}) == (BigPoint{ring, ring}));
}

TEST(SpiralBig, AnIntegerIsTheSameHoweverItIsMade) {
  EXPECT_EQ(Integer{"-000"}.text() + Integer{"+012"}.text() + Integer{"−07"}.text(), "012-7");
  EXPECT_TRUE(Integer{UINT64_MAX} == Integer{"18446744073709551615"});
  EXPECT_TRUE(Integer{Number{UINT64_MAX} + 1} == Integer{"018446744073709551616"});
  EXPECT_FALSE(Integer{UINT64_MAX} == Integer{"-18446744073709551615"});
  EXPECT_EQ(Integer{INT64_MIN}.text(), "-9223372036854775808");
  EXPECT_TRUE(Integer{"-1000000000000000000000"}.number() == Number::parse("-1e21"));
  static_assert(std::is_reference_v<decltype(Integer{1}.text())>, "a view of it must not dangle");
  EXPECT_THROW(Integer{"1 2"}, SyntaxError);
  EXPECT_THROW(Integer{Number::parse("1/2")}, ValueError);
}

}  // namespace
}  // namespace sagui::spiral
