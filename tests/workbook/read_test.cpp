// Files as their writers save them, and files that are damaged or something else.
#include <gtest/gtest.h>

#include "support/asking.hpp"
#include "support/formulas.hpp"

namespace sagui::test {
namespace {

using namespace std::string_literals;

std::string with_sheet(const std::string& xml) {
  Parts parts = parts_of({{"S", {}}}, "", relationship("s", "sharedStrings", "../Strings.xml"));
  parts["strings.xml"] = "<sst><si><r><t>Ra</t></r><r><t>te</t></r><rPh><t>x</t></rPh></si></sst>";
  parts["xl/sheet1.xml"] = xml;
  return zipped(parts);
}

std::string with_rows(const std::string& rows) {
  return with_sheet("<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
}

TEST(WorkbookFiles, MayHavePrefixesRichTextAndCellsWithoutAddresses) {
  const std::string row = "<x:row><x:c><x:v>1</x:v></x:c></x:row>\n";
  const std::string book = with_sheet(
      R"(<?xml version="1.0"?><x:worksheet xmlns:x="a"><x:sheetData><x:row/>)" + repeated(row, 9000) +
      R"(<x:row><x:c/><x:c t="s"><x:v>0</x:v></x:c><x:c><x:f>SUM(A2:A9001)</x:f></x:c></x:row><x:row/>)"
      "</x:sheetData></x:worksheet>");
  EXPECT_EQ(value_in(book, "Rate"), "9000");
  EXPECT_EQ(value_in(book, "C9002"), "9000");
  EXPECT_EQ(
      value_in(
          with_rows(
              R"(<row><c t="inlineStr"><is><t>Day</t></is></c><c t="d"><v>2024-01-15T12:00:00</v></c></row>)"),
          "Day"),
      "90613/2");
}

TEST(WorkbookFiles, ThatCannotBeReadSayWhy) {
  const std::string sound = workbook_of({{"A1", "12345"}});
  std::string flipped = sound;
  flipped[flipped.find("12345")] = '9';
  std::string bomb = sound;
  bomb[bomb.rfind("PK\1\2") + 27] = 0x7F;  // the top byte of a part's unpacked size
  for (const auto& [bytes, cause] :
       Cells{{sound.substr(0, sound.size() / 2), "cut short"},
             {flipped, "cannot be unpacked"},
             {bomb, "limit of 1 GiB"},
             {"\xD0\xCF\x11\xE0", "an .xls file"},
             {"\xD0\xCF\x11\xE0"
              "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k"s,
              "encrypted"},
             {zipped({{"content.xml", ""}}), ".ods"},
             {zipped({{"a", ""}}), "something else"},
             {with_rows("<row>"), "XML of 'xl/sheet1.xml' is broken"},
             {with_rows(repeated("<row><c><v>1</v></c></row>", 5000) + "<row><c></row><row></row>"),
              "is broken"},
             {with_sheet("<!DOCTYPE a [<!ENTITY b 'c'>]><worksheet/>"), "entities"},
             {with_rows("<row><c><v>1,5</v></c></row>"), "S!A1 has '1,5' for a number"},
             {with_rows(R"(<row><c t="s"><v>1</v></c></row>)"), "text that is missing"},
             {with_rows(R"(<row><c r="XFE1"/></row>)"), "outside its sheet"},
             {with_rows(R"(<row><c><f t="shared" si="3"/></c></row>)"), "formula that is missing"},
             {with_rows(R"(<row><c><f t="array" ref="A1:XFD99999">1</f></c></row>)"), "10 million cells"},
             {workbook_of({{"A1", "1"}, {"A1", "2"}}), "a cell twice"},
             {workbook_of({{"A1", "1"}}, R"(<calcPr fullPrecision="0"/>)"), "precision as displayed"}})
    EXPECT_PRED2(contains, value_in(bytes, "A1"), cause);
  EXPECT_PRED2(contains, run("echo a,b >b.XLSX; sagui eval b.XLSX").err, "not an .xlsx workbook");
}

}  // namespace
}  // namespace sagui::test
