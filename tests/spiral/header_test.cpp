// What stands above the queries, and what a header does to the rows. Cell 24 lies at x = 2, y = 1, and its
// mirror image is cell 10.
#include <gtest/gtest.h>

#include <random>

#include "spiral/conversation.hpp"
#include "spiral/oracle.hpp"
#include "support/shell.hpp"

namespace sagui::spiral {
namespace {

using sagui::test::contains;
using std::to_string;
using test::conversation;
using Cases = std::initializer_list<std::pair<std::string, std::string_view>>;

std::string cells(std::string_view input) { return conversation(input, {.query = Query::index}); }
std::string points(std::string_view input) { return conversation(input, {.query = Query::xy}); }

TEST(SpiralHeader, IsObeyedHoweverItIsWritten) {
  for (const char* const input : {"y,x\n1,2",
                                  "x;y\n2,1,",
                                  "\uFEFF\"Y\";\"X\";\r\n1;2;\r\n",
                                  "y\tx\n1\t2",
                                  " y  x # up first\n1 2",
                                  "y, x\n1,,2",
                                  "y,x,\n1,2",
                                  "y,x,\n1,2,a remark",
                                  ",y,x\n0,1,2",
                                  "#,y,x\n7,1,2",
                                  "\"#\";y;x\n7;1;2",
                                  "# y,x,id\n1,2,7",
                                  "# y,x\nx,y\n2,1",
                                  "# x,y\n2,1",
                                  "# y is up, x is right\n2,1",
                                  "id y x\n\n# 1 point\n\"a b\" 1 2",
                                  "N;y;x;2024\n5;1;2;0",
                                  "a b\ty\tx\n\t1\t2",
                                  "id;y;x\n1,5 kg;1;2",
                                  "y,id,x\n1,\"a,\"\"b\"\", #c\",2",
                                  "y,id,x\n1,#3,2",
                                  "id,y,x\n\"#3\",1,2",
                                  "id,y,x\n5\" nail, 1\u00A0,\"2\" # a, b",
                                  "id,y,x\n,,\n,\n```\n\"# a, b\",,\n# c\n,1,2"}) {
    EXPECT_EQ(cells(input), "24\n") << input;
  }
  for (const std::string header : {"P,SZ", "n,Size", "CELL,tamanho", "Number,sz"}) {
    EXPECT_EQ(conversation(header + "\n10,5\n0,0\n1,1", {}), "Line = 5, column = 4.\n");
  }
  for (const std::string header : {"column,size,line", "col;SZ;row", "Coluna, Tamanho Linha"}) {
    EXPECT_EQ(conversation(header + "\n4 5 5", {.query = Query::kata_reverse}), "10\n");
  }
  EXPECT_EQ(points("SZ,P\n5,10"), "1 2\n");
}

TEST(SpiralHeader, ThatLeavesDoubtIsAnError) {
  for (const auto& [input, message] :
       Cases{{"x,z\n1,2", ":1:1: error: the header has no column Y"},
             {"y z\n1 2", ":1:1: error: the header has no column X"},
             {"Points\nline,column\n1,2", ":2:1: error: the header has no column X"},
             {"row col\n1 2", ":1:1: error: the header has no column X"},
             {"id,SZ,P,name\na,1,2,b", ":1:1: error: the header has no column X"},
             {"x,y,X\n1,2,3", ":1:1: error: the header names one column twice"},
             {"# y,x\n1,2", ":1:1: error: this comment may be a header"},
             {"# columns: y,x\n1,2", ":1:1: error: this comment may be a header"},
             {"# y (m), x (m)\n1,2", ":1:1: error: this comment may be a header"},
             {"# y,x,id\n1,2", ":1:1: error: this comment may be a header"},
             {"#Y coordinate,X coordinate\n1,2", ":1:1: error: this comment may be a header"},
             {"posY,posX\n1,2", ":1:1: error: this line names the columns in"},
             {"y (m),x (m)\n1,2", ":1:1: error: this line names the columns in"},
             {"id y x\n1 2", ":1:1: error: this line names the columns in"},
             {"# x, y, and no more\n1,000,2", ":2:7: error: expected X Y"},
             {"y,x\n", "error: the input is empty but for"}}) {
    EXPECT_PRED2(contains, cells(input), message);
  }
}

TEST(SpiralHeader, RowsMustFitIt) {
  for (const auto& [input, message] :
       Cases{{"id,y,x\n1,2", ":2:4: error: the row does not have the header's 3"},
             {"id,y,x\na,b,1,2", ":2:7: error: the row does not have"},
             {"id,y,x\na 1 2", ":2:6: error: the row does not have"},
             {",x,y\n0,1", ":2:4: error: the row does not have"},
             {"id,y,x\n7,,2", ":2:3: error: the field is empty"},
             {"id,y,x\na,,", ":2:4: error: the field is empty"},
             {"y,x,\n,1,2", ":2:1: error: the field is empty"},
             {"id;x;y\na;1,000;2", ":2:3: error: '1,000' is not a whole"},
             {"x;y\n1,000;", ":2:1: error: '1,000' is not a whole"},
             {"x;y\n1,500", ":2:6: error: the row does not have"},
             {"x;y\n1 000", ":2:6: error: the row does not have"},
             {"x;y\n1 000;;", ":2:1: error: '1 000' is not a whole"},
             {"x,y,note\n1,2,\"a\n3,4,b\"", ":2:5: error: the quote is not closed"},
             {"x,y,\n1,000,5", ":2:7: error: expected X Y"},
             {"id,x,y\n#3,1", ":2:5: error: the row does not have"},
             {"id,x,y\n#3,1,2", ":2:1: error: this line may be a row or a comment"},
             {"id,x,y\npre\xE7o,1,2", ":2:4: error: not UTF-8"},
             {"x,y\none,two\n1,2", ":2:1: error: 'one' is not a whole"}}) {
    EXPECT_PRED2(contains, cells(input), message);
  }
}

TEST(SpiralTitles, AreAllNamedInOneNote) {
  EXPECT_EQ(cells("\nCell coordinates\nPoints x and y\nÉpoca 2:a\ny,x\n1,2"),
            "<input>:2:1: note: skipped 'Cell coordinates', 'Points x and y', 'Época 2:a' as titles or "
            "headers\n24\n");
  EXPECT_EQ(cells("Cell coordinates\n2 1"),
            "<input>:1:1: note: skipped 'Cell coordinates' as a title or header\n24\n");
  EXPECT_EQ(points("Cell numbers\n10"),
            "<input>:1:1: note: skipped 'Cell numbers' as a title or header\n1 2\n");
  EXPECT_PRED2(contains, points("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\n10"), "'i', 'j' and 2 more as titles");
}

TEST(SpiralTitles, AreNeverLinesThatCouldBeData) {
  for (const std::string line :
       {"1O", "0x10", "(1, 2)", "x=1 y=2", "[1;2]", "1º", "N 10", "l0 # ten", "NaN,NaN"}) {
    EXPECT_PRED2(contains, cells(line + "\n2 1"), ":1:1: error:");
  }
  EXPECT_PRED2(contains, points("Cell list\n1 000\n2 500"), ":2:3: error:");
  EXPECT_PRED2(contains, points("N\n1\n\"\"\n2"), ":3:2: error: the field is empty");
}

TEST(SpiralFailedCells, AreErrorsInAnyLanguageAndColumn) {
  for (const std::string cell :
       {"#N/A", "#N/D", "#NV", "#Н/Д", "#VALOR!", "#¡VALOR!", "#ЗНАЧ!", "#NOME?", "#DIV/0!", "Err:502"}) {
    for (const std::string& field : {cell, '"' + cell + '"'}) {
      for (const std::string& input :
           {field + "\n2 1", "2 1\n" + field + " 1", "2 1 " + field, "Sum " + field + " a\n2 1",
            "id;x;y\n" + field + ";2;1", "x,y,z\n2,1," + field, "x,y,z\n" + field}) {
        EXPECT_PRED2(contains, cells(input), "error: '" + cell + "' is a spreadsheet's failed cell");
      }
    }
  }
  EXPECT_PRED2(contains, cells("2;1\n####;1"), ":2:1: error: '####' is");
  EXPECT_EQ(points("3\n#TODO more\n########\n####;;\n### 2\n#I/O\n#Why?\n#!\n# #N/A\n4"), "-1 1\n-1 0\n");
}

/// Rows for the header `id,y,note,x`, with ids of letters and digits.
std::pair<std::string, std::string> random_table(std::mt19937_64& random, int rows, char separator) {
  std::string input = std::string{"id"} + separator + 'y' + separator + "note" + separator + "x\n";
  std::string answers;
  while (rows-- > 0) {
    const Point point{static_cast<std::int64_t>(random() % 200) - 99,
                      static_cast<std::int64_t>(random() % 50)};
    for (int i = 0; i < 7; ++i) input += "0123456789Erf"[random() % 13];
    const char* const note = std::array{"abc", "1:30", "é", "\"a, b;\"", "a#b"}[random() % 5];
    input += separator + to_string(point.y) + separator + note + separator + to_string(point.x) + '\n';
    answers += to_string(*number_of(point)) + '\n';
  }
  return {input, answers};
}

TEST(SpiralHeader, KernelsAndBothThreadsObeyIt) {
  std::mt19937_64 random{9};
  for (const char separator : {',', ';', '\t', ' '}) {
    const auto [input, answers] = random_table(random, 50'000, separator);
    for (const InstructionSet set : test::instruction_sets()) {
      const std::string actual = conversation(
          input + "Err:502" + separator + '1' + separator + "abc" + separator + "2\n",
          {.query = Query::index, .input_is_ready = [] { return true; }, .instruction_set = set});
      ASSERT_TRUE(actual.starts_with(answers + "<input>:50002:1: error: 'Err:502'"));
    }
  }
}

TEST(SpiralHeader, KernelsAndReadSizesChangeNothingInADamagedTable) {
  std::mt19937_64 random{10};
  const std::string_view damage = "09 -,;\t\"#:`\rEx\xFF";
  int errors = 0;
  for (std::size_t round = 0; round < 2000; ++round) {
    std::string input = random_table(random, 150, ",;\t "[round % 4]).first;
    input[input.size() - 1 - random() % (input.size() / 2)] = damage[random() % damage.size()];
    const auto read_size = [&] { return 1 + random() % (random() % 2 == 0 ? 2000 : 9); };
    const std::string expected =
        conversation(input, {.query = Query::index, .instruction_set = InstructionSet::portable});
    errors += contains(expected, "error") ? 1 : 0;
    for (const InstructionSet set : test::instruction_sets()) {
      ASSERT_EQ(conversation(input, {.query = Query::index, .instruction_set = set}, read_size), expected)
          << input;
    }
  }
  EXPECT_TRUE(errors > 200 && errors < 2000) << errors;
}

}  // namespace
}  // namespace sagui::spiral
