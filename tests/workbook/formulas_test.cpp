// What formulas mean, and when a saved value is checked, kept or refused.
#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <random>

#include "sagui/model.hpp"
#include "support/asking.hpp"
#include "support/formulas.hpp"
#include "workbook/address.hpp"

namespace sagui::test {
namespace {

/// Among a number, a text, a truth, a blank, an error and a numeral in quotes, in A1 to A6.
std::string formula(const std::string& text) {
  return value_in(
      workbook_of(
          {{"A1", "3"}, {"A2", "'Two"}, {"A3", "TRUE"}, {"A5", "#N/A"}, {"A6", "'4"}, {"C2", "=" + text}}),
      "C2");
}

TEST(WorkbookFormulas, MeanWhatTheyDoInExcel) {
  for (const auto& [text, expected] : Cells{{"-2^2", "4"},
                                            {"2^3^2", "64"},
                                            {"2^-1", "1/2"},
                                            {"A1%%", "3/10000"},
                                            {"50+10%", "501/10"},
                                            {"1-+-A1", "4"},
                                            {"LOG(1000)", "3"},
                                            {"A4+1", "1"},
                                            {"A3+A6", "5"},
                                            {"SUM(A1:A4,A6)", "3"},
                                            {"SUM(TRUE,\"2\",)", "3"},
                                            {"AVERAGE(A1:A4)", "3"},
                                            {"COUNT(A:A)", "1"},
                                            {"MAX(A2:A4)", "0"},
                                            {"AND(A1:A4)", "1"},
                                            {"IF(0,1)", "0"},
                                            {"A2=\"TWO\"", "1"},
                                            {"A2>1E9", "1"},
                                            {"A3>A2", "1"},
                                            {"A3=1", "0"},
                                            {"A6=4", "0"},
                                            {"A2<\"u\"", "1"},
                                            {"(A4=\"\")+(A4=0)+(A4=FALSE)", "3"},
                                            {"A2&A1&A4=\"two3\"", "1"},
                                            {"IFERROR(A2+1,7)+IFERROR(OR(1,A5),1)", "8"},
                                            {"A1:A3=\"two\"", "1"},
                                            {"MATCH(\"t?o\",A1:A6,0)", "2"},
                                            {"SUMIF(A1:A6,4,A1)+SUMIF(A1:A4,\"<>\")", "3"},
                                            {"IF(1,2,C2)", "2"},
                                            {"IF(1,2,IRR(A1))", "2"},
                                            {"Sheet1!$A$1 + 'sheet1'!a1", "6"},
                                            {"ROUND(2.5,0.9)", "3"}})
    EXPECT_EQ(formula(text), expected) << text;
  for (const auto& [text, cause] : Cells{{"A2+1", "the text 'Two' is not a number"},
                                         {"SUM(A1:A5)", "#N/A"},
                                         {"1/A4", "division by zero"},
                                         {"Sheet1!#REF!+1", "#REF!"},
                                         {"VLOOKUP(9,A1:A2,1,0)", "does not find"},
                                         {"A2", "'Two'"},
                                         {"IRR(A1:A3)", "the function IRR"},
                                         {"IFERROR(IRR(A1),0)", "the function IRR"},
                                         {"1+(", "ends too soon"},
                                         {"\"1/2\"+1", "arithmetic on the text"},
                                         {"MATCH(2,{3,1,2})", "not sorted"},
                                         {repeated("(", 200) + "1", "nested"},
                                         {"SUM(A3:XFD1048576)", "passes the limit"}})
    EXPECT_PRED2(contains, formula(text), cause) << text;
}

TEST(WorkbookFormulas, TakeAStoredNumberAsItsShortestDecimal) {
  EXPECT_EQ(value_in(workbook_of({{"A1", "38.909999999999997"}, {"A2", "=A1*100"}}), "A2"), "3891");
}

TEST(WorkbookFormulas, MoveWhenSharedAndSpreadWhenArrays) {
  const std::string book = workbook_of({{"A1", "2"},
                                        {"A2", "5"},
                                        {"B1", R"(<f t="shared" si="0" ref="B1:C2">A1*$A$1+A$1</f><v>6</v>)"},
                                        {"C1", R"(<f t="shared" si="0"/><v>18</v>)"},
                                        {"B2", R"(<f t="shared" si="0"/><v>12</v>)"},
                                        {"C2", R"(<f t="shared" si="0"/><v>30</v>)"},
                                        {"D1", R"(<f t="array" ref="D1:D2">A1:A2*A1</f><v>4</v>)"},
                                        {"D2", "10"}});
  EXPECT_EQ(value_in(book, "C2", {"A1=3"}), "66");
  EXPECT_EQ(value_in(book, "D2", {"A1=3"}), "15");
  EXPECT_PRED2(contains, value_in(book, "C2"), "30");
  EXPECT_PRED2(contains, notes_on(book, "C2"), "=B2*$A$1+B$1");
}

TEST(WorkbookFormulas, UseDefinedNamesAndTables) {
  const Cells cells{{"A1", "'Price"},
                    {"B1", "'Twice"},
                    {"A2", "3"},
                    {"A3", "4"},
                    {"B3", "=T[[#This Row],[Price]]*2|8"},
                    {"D3", "=SUM(T[price])+Rate+ToTheLeft+ROW(T[#Headers])|16.5"},
                    {"D4", "=Loop"}};
  Parts parts =
      parts_of({{"S", cells}}, defined_names({{"Rate", "1/2"}, {"ToTheLeft", "S!XFC1"}, {"Loop", "Loop+1"}}));
  parts["xl/_rels/sheet1.xml.rels"] =
      "<Relationships>" + relationship("t", "table", "/t.xml") + "</Relationships>";
  parts["t.xml"] =
      R"(<table displayName="T" ref="A1:B3"><tableColumns><c name="Price"/><c name="Twice"/></tableColumns></table>)";
  EXPECT_EQ(value_in(zipped(parts), "D3", {"A3=10"}), "69/2");
  EXPECT_PRED2(contains, value_in(zipped(parts), "D4"), "in a circle");
}

TEST(WorkbookFormulas, SolveThroughErrorsThatAreCaught) {
  const std::string book = workbook_of({{"A1", "2"},
                                        {"B1", "=1/A1"},
                                        {"B2", "=IFERROR(B1*2,4)"},
                                        {"B3", "=IFERROR(SQRT(A1),9)"},
                                        {"B4", "=IFERROR(ROUND(1/A1,0),1)"},
                                        {"B5", "=IF(A1>0,\"x\",A1)"}});
  EXPECT_EQ(solutions_in(book, "B2 = 4", "A1"), "A1 = 0\nA1 = 0.5\n");
  EXPECT_EQ(solutions_in(book, "B3 = 9", "A1"), "A1 in (-inf, 0)\nA1 = 81\n");
  EXPECT_EQ(solutions_in(book, "B4 = 1", "A1", {.min = -3, .max = 3, .integer = true}),
            "A1 in [0, 2] (integers)\n");
  EXPECT_EQ(solutions_in(book, "B5 >= -1", "A1"), "A1 in [-1, 0]\n");
  EXPECT_EQ(solutions_in(book, "", "A1", {.min = 1, .max = 4, .maximize = "B3"}), "A1 = 4\nB3 = 2\n");
}

TEST(WorkbookFormulas, KeepTheirMeaningUnderSettings) {
  for (const auto& [text, setting, expected] : std::initializer_list<std::array<std::string, 3>>{
           {"MIN(INDEX(F1:F3,MATCH(A1,{1,2})),50)", "A1=2", "50"},
           {"AVERAGE(IF(A1<2,F1,F2),50)", "A1=2", "50"},
           {"IFERROR(SUM(INDEX(F1:F3,A1)),-1)", "A1=0", "may be 0"},
           {"INDEX(F1:F3,A1)", "A1=0", "30"},
           {"IF(A2=TRUE,1,0)", "A2=true", "1"},
           {"SUM(A3:A4)", "A3=2", "2"},
           {"ISERROR(A1)", "A1=1/0", "1"},
           {"IF(A4=\"x\",1,2)", "A4=F1", "holds the text"},
           {"IFERROR(A1^(1/3),0)", "A1=-8", "-2"},
           {"IFERROR(LOOKUP(2,1/(F1:F3=A1),{1;2;3}),0)", "A1=30", "3"},
           {"IFERROR(IF(IF(1/A1>0,Z1,Z2)=\"\",1,2),3)", "A1=0", "3"},
           {"SUMIF(G1,\"x\",F1)", "A1=9", "the function UPPER"},
           {"G2", "F3=9", "may read any cell"}}) {
    const std::string book = workbook_of({{"A1", "1"},
                                          {"A3", "TRUE"},
                                          {"A4", "'North"},
                                          {"F1", "10"},
                                          {"F3", "30"},
                                          {"C3", "=" + text},
                                          {"G1", "=IF(A1>5,UPPER(\"x\"),0)|0"},
                                          {"G2", "=LOOKUP(3,{1,2,3},F1:F2)|30"}});
    const std::string value = value_in(book, "C3", {setting});
    EXPECT_TRUE(expected.size() > 2 ? contains(value, expected) : value == expected)
        << text << " gives " << value;
  }
  EXPECT_PRED2(contains,
               solutions_in(workbook_of({{"A1", "=100"}}), "abs(A1 - 60) = 50", "A1", {.nearest = true}),
               "no saved value");
  EXPECT_PRED2(contains, value_in(workbook_of({{"A1", "'Discount"}, {"C1", "=B1"}}), "C1", {"Discount=1"}),
               "blank cell before");
}

TEST(WorkbookFormulas, ANumberInACriterionFindsItsNumeralWhicheverVaries) {
  const std::string book = workbook_of({{"A1", "'7"},
                                        {"A2", "7"},
                                        {"A3", R"(=IF(F1>0,"7","8"))"},
                                        {"A4", "'x"},
                                        {"A5", R"(=IF(1/F1>0,"none",7))"},
                                        {"A7", "'7,0"},
                                        {"B1", "1"},
                                        {"B2", "10"},
                                        {"B3", "100"},
                                        {"B4", "1000"},
                                        {"B5", "10000"},
                                        {"D1", "'none"},
                                        {"D2", R"(=IF(F1>0,7,"none"))"},
                                        {"F1", "1"},
                                        {"E1", "=SUMIF(A1:A5,D1,B1:B5)"},
                                        {"E2", "=SUMIFS(B1:B5,A1:A5,D2)"},
                                        {"E3", "=SUMIF(A1:A5,7,B1:B5)"},
                                        {"E4", R"(=SUMIF(A1:A5,"<>7",B1:B5))"},
                                        {"E5", "=SUMIF(A7,D2,B1)"}});
  for (const auto& [cell, setting, expected] :
       std::initializer_list<std::array<std::string, 3>>{{"E1", "D1=7", "111"},
                                                         {"E1", "F1=2", "10000"},
                                                         {"E2", "F1=1", "111"},
                                                         {"E2", "F1=-1", "0"},
                                                         {"E3", "F1=-1", "10011"},
                                                         {"E3", "F1=0", "11"},
                                                         {"E3", R"(A4="7")", "1111"},
                                                         {"E4", "F1=1", "11101"},
                                                         {"E5", "F1=0", "0"}})
    EXPECT_EQ(value_in(book, cell, {setting}), expected) << cell << " with " << setting;
  EXPECT_PRED2(contains, value_in(book, "E5", {"F1=1"}), "in every country");
  EXPECT_EQ(solutions_in(book, "E2 = 111", "F1"), "F1 in (0, inf)\n");
}

TEST(WorkbookFormulas, ACriterionIsRefusedOnlyForATextThatSomeCountryReadsAsItsKey) {
  const auto sum = [](const std::string& words, const std::string& key, const std::string& setting) {
    return value_in(workbook_of({{"A1", words},
                                 {"A2", key},
                                 {"B1", "1"},
                                 {"B2", "10"},
                                 {"D1", key},
                                 {"E1", "=SUMIF(A1:A2,D1,B1:B2)"}}),
                    "E1", {setting});
  };
  for (const auto& [words, key] : Cells{{"'7,0", "7"},
                                        {"'1,500", "1500"},
                                        {"'1.234,5", "1234.5"},
                                        {"'($5)", "-5"},
                                        {"'7,5%", "0.075"},
                                        {"'2024-01-01", "45292"},
                                        {"'12:00", "0.5"}}) {
    EXPECT_PRED2(contains, sum(words, key, "B1=5"), "a number in some countries") << words;
    EXPECT_PRED2(contains, sum(words, key, "D1=" + key),
                 words.contains(':') ? "a number in some countries" : "not a number in every country")
        << words;
  }
  for (const std::string words : {"'#1", "'2024-01", "'7,5", "'$70"}) {
    EXPECT_EQ(sum(words, "7", "B1=5"), "10") << words;
    EXPECT_EQ(sum(words, "7", "D1=7"), "10") << words;
  }
}

TEST(SavedValues, ThatDisagreeAreAnErrorAtTheFirstSuchCell) {
  const auto checked = [](const std::string& cell) {
    return value_in(workbook_of({{"A1", "0.1"}, {"A2", cell}, {"A3", "=ISERROR(A2)+1"}}), "A3", {"A1=7"});
  };
  for (const std::string stale : {"=A1*3|0.300000001", "=A1*3|'0.3", "=A1*3|#NUM!", "=1/0|0", "=\"a\"|'b",
                                  "=A1*3-0.3|1e-9", "=A1/1e20|0"})
    EXPECT_PRED2(contains, checked(stale), "Sheet1!A2: error: the workbook has") << stale;
  for (const std::string sound :
       {"=A1*3|0.30000000000000004", "=(A1*3-0.3)*1e6|5.55e-11", "=\"a\"|'A", "=A1/3|0.03333333333"})
    EXPECT_EQ(checked(sound), "1") << sound;
}

TEST(SavedValues, ThatAreMissingOrPlaceholdersGetANote) {
  for (const std::string& book :
       {workbook_of({{"A1", "=2*3"}}), workbook_of({{"A1", "=2*3|0"}}, R"(<calcPr fullCalcOnLoad="1"/>)")}) {
    EXPECT_EQ(value_in(book, "A1"), "6");
    EXPECT_PRED2(contains, notes_on(book, "A1"), "cannot check");
  }
}

TEST(SavedValues, AreKeptOnlyWhereTheyCannotDependOnAChange) {
  const std::string book = workbook_of({{"A1", "1"},
                                        {"A2", "2"},
                                        {"A3", "=A2*2|4"},
                                        {"B1", "=MEDIAN(A3:A9)|4"},
                                        {"B2", "=B1+A1|5"},
                                        {"C1", "=INDIRECT(\"A2\")|2"},
                                        {"C2", "=OFFSET(A1,A1,0)|2"},
                                        {"C3", "=IF(A1>0,A2,B1)|2"}});
  EXPECT_EQ(value_in(book, "B2", {"A1=10"}), "14");
  EXPECT_PRED2(contains, notes_on(book, "B2"), "B1: note: its saved value, 4, is kept");
  for (const std::string setting : {"A2=3", "A3=3", "A8=3"})
    EXPECT_PRED2(contains, value_in(book, "B2", {setting}),
                 "B1: error: Sagui does not compute the function MEDIAN");
  EXPECT_PRED2(contains, solutions_in(book, "B2 = 1", "A2"), "it depends on A2");
  EXPECT_PRED2(contains, value_in(book, "C1", {"A1=3"}), "INDIRECT, in C1, may read any cell");
  EXPECT_PRED2(contains, value_in(book, "C2", {"A1=3"}), "OFFSET");
  EXPECT_EQ(value_in(book, "C3", {"A2=3"}), "3");
  EXPECT_EQ(value_in(book, "B2", {"A2=3", "B1=8"}), "9");
}

TEST(SavedValues, OfMacrosAndDataTablesAreNeverCertain) {
  const Cells cells{{"A1", "1"},
                    {"B1", "=Bonus(2)|4"},
                    {"B2", R"(<f t="dataTable" ref="B2:B3" r1="A1"/><v>1</v>)"},
                    {"B3", "7"}};
  const std::string book = zipped(parts_of({{"S", cells}}, "", relationship("m", "vbaProject", "v.bin")));
  for (const std::string cell : {"B1", "B3"})
    EXPECT_PRED2(contains, value_in(book, cell, {"A1=2"}), "may read any cell");
}

TEST(SavedValues, StandInForLinksToOtherFiles) {
  Parts parts = parts_of({{"S", {{"A1", "1"}, {"B1", "=A1+[1]Costs!C2|7"}}}},
                         R"(<externalReferences><e r:id="x"/></externalReferences>)",
                         relationship("x", "externalLink", "x.xml"));
  parts["xl/x.xml"] =
      R"(<l><externalBook><sheetNames><n val="Costs"/></sheetNames><sheetDataSet><sheetData sheetId="0">)"
      R"(<row><cell r="C2"><v>6</v></cell></row></sheetData></sheetDataSet></externalBook></l>)";
  EXPECT_EQ(solutions_in(zipped(parts), "B1 = 10", "A1"), "A1 = 4\n");
  EXPECT_PRED2(contains, notes_on(zipped(parts), "B1"), "other files");
}

TEST(WorkbookCycles, AreErrorsUnlessTheQuestionBreaksThem) {
  const std::string book = workbook_of({{"A1", "1"}, {"B1", "=IF(A1=1,B2/2,0)+10|20"}, {"B2", "=B1|20"}});
  EXPECT_PRED2(contains, value_in(book, "B1"), "B1 needs itself, through a cycle: B1 -> B2 -> B1");
  EXPECT_EQ(value_in(book, "B1", {"A1=0"}), "10");
  EXPECT_EQ(solutions_in(book, "B1 = B2", "B2"), "B2 = 20\n");
}

TEST(LargeWorkbooks, NeedNoDeepStackAndOnlyLinearWork) {
  constexpr int rows = 5000;
  Cells cells{{"A1", "1"}, {"E1", "=SUM(B:D)"}};
  for (int row = 2; row <= rows; ++row) {
    const std::string here = std::to_string(row);
    cells.insert(cells.end(), {{"A" + here, "=A" + std::to_string(row - 1) + "+1"},
                               {"B" + here, "=SUM(A$1:A" + here + ")"},
                               {"C" + here, "=MATCH(" + here + ",A:A,0)"},
                               {"D" + here, "=SUMIF(A:A," + here + ")"}});
  }
  const Model model{workbook_of(cells), {.context = {.max_work = 20'000 * rows}}};
  EXPECT_EQ(model.value("A5000"), rows);
  EXPECT_EQ(model.value("E1"), std::int64_t{rows} * (rows + 1) * (rows + 2) / 6 + rows * (rows + 1) - 3);
}

TEST(LargeWorkbooks, ShareAConditionalSumOnlyBetweenTheSameCriteria) {
  Cells cells{{"D1", "1"}, {"D2", "1"}};
  for (int row = 1; row <= 60; ++row)
    cells.insert(cells.end(),
                 {{"A" + std::to_string(row), row <= 20 ? "1" : "2"}, {"B" + std::to_string(row), "10"}});
  for (const auto& [criterion, expected] : Cells{
           {"2,B:B", "400"}, {"\">=1\",B:B", "600"}, {"1,A:A", "20"}, {"TRUE,B:B", "0"}, {"D1,B:B", "400"}}) {
    Cells all = cells;
    all.emplace_back("E1", "=SUMIF(A:A,1,B:B)+SUMIF(A:A,D2,B:B)+SUMIF(A:A," + criterion + ")-400");
    EXPECT_EQ(value_in(workbook_of(all), "E1", {"D1=2"}), expected) << criterion;
  }
}

TEST(LargeWorkbooks, TellTextCriteriaApartAndKeepNoSumThatMetACycle) {
  Cells cells{{"D1", "0"},
              {"E1", R"(=SUMIF(A:A,"ab",B:B)+1000*SUMIF(A:A,"ac",B:B))"},
              {"E2", R"(=SUMIF(A:A,"ab",B:B)+SUMIF(A:A,"a*",B:B))"},
              {"E3", "=E1+E2"}};
  for (int row = 1; row <= 40; ++row) {
    cells.insert(cells.end(),
                 {{"A" + std::to_string(row), row <= 20 ? "'ab" : "'ac"},
                  {"B" + std::to_string(row), row == 5 ? R"(=IF(D1>0,SUMIF(A:A,"ab",B:B),7))" : "10"}});
  }
  EXPECT_EQ(value_in(workbook_of(cells), "E1", {"D1=0"}), "200197");
  EXPECT_EQ(solutions_in(workbook_of(cells), "E1 + E2 = 200797", "B1"), "B1 = 12\n");
  EXPECT_EQ(value_in(workbook_of(cells), "E3", {"D1=0"}), "200791");
}

TEST(LargeWorkbooks, KeepNoRunningSumThatMetACycle) {
  Cells cells{{"D1", "0"}, {"E1", "=SUM(B1:B40)"}, {"E2", "=E1+SUM(B1:B30)"}};
  for (int row = 1; row <= 40; ++row)
    cells.emplace_back("B" + std::to_string(row), row == 5 ? "=IF(D1>0,SUM(B1:B40),7)" : "10");
  EXPECT_EQ(value_in(workbook_of(cells), "E2", {"D1=0"}), "694");
  EXPECT_PRED2(contains, value_in(workbook_of(cells), "E2", {"D1=1"}), "needs itself");
}

TEST(LargeWorkbooks, NeedOnlyLinearWorkForRepeatedKeys) {
  constexpr int rows = 3000;
  const std::array<std::string, 3> keys{"'North", "7", "7.5"};
  Cells cells{{"E1", "=SUM(C:C)"}, {"E2", "=SUM(D:D)"}};
  for (int row = 1; row <= rows; ++row) {
    const std::string here = std::to_string(row);
    cells.insert(cells.end(), {{"A" + here, keys.at(static_cast<std::size_t>(row) % 3)},
                               {"B" + here, here},
                               {"C" + here, "=MATCH(A" + here + ",A:A,0)"},
                               {"D" + here, "=SUMIF(A:A,A" + here + ",B:B)"}});
  }
  const Model model{workbook_of(cells), {.context = {.max_work = 10'000 * rows}}};
  EXPECT_EQ(model.value("E1"), rows / 3 * (1 + 2 + 3));
  EXPECT_EQ(model.value("E2"), std::int64_t{rows} / 3 * (rows * (rows + 1) / 2));
}

TEST(LargeWorkbooks, DoNotStartAFormulaAgainForEachLongChain) {
  constexpr std::uint32_t chains = 300;
  Cells cells{{"A1", "=SUMPRODUCT(A2:KN2*1)"}};
  for (std::uint32_t column = 0; column < chains; ++column) {
    for (std::uint32_t row = 1; row <= 60; ++row)
      cells.emplace_back(workbook::cell_text({0, row, column}),
                         row == 60 ? "1" : "=" + workbook::cell_text({0, row + 1, column}) + "+1");
  }
  EXPECT_EQ(Model(workbook_of(cells), {.context = {.max_work = 1100 * 60 * chains}}).value("A1"),
            60 * chains);
}

TEST(LargeWorkbooks, GiveTheSameNearestSolutionFromAWindow) {
  Cells cells{{"A1", "3"}, {"B1", "=ABS(A1-10)"}};
  for (int row = 2; row <= 100; ++row)
    cells.emplace_back("B" + std::to_string(row), "=MAX(B" + std::to_string(row - 1) + ",A1-1000)");
  const std::string book = workbook_of(cells);
  EXPECT_EQ(solutions_in(book, "B100 = 1", "A1", {.nearest = true}), "A1 = 9\n");
  EXPECT_EQ(solutions_in(book, "B100 = 1", "A1", {.min = 10, .nearest = true}), "A1 = 11\n");
  EXPECT_EQ(solutions_in(book, "B100 <= 8", "A1", {.nearest = true}), "A1 in [2, 18]\n");
  EXPECT_EQ(solutions_in(book, "B100 = 1e9", "A1", {.nearest = true}), "A1 = -999999990\n");
}

TEST(WorkbookFormulas, ALookupFindsTheFirstOfEqualKeysAndASumFindsThemAll) {
  std::mt19937 random{3};
  std::map<std::size_t, std::vector<std::size_t>> rows_of;
  Cells table;
  for (std::size_t row = 1; row <= 300; row += 1 + random() % 2) {
    const std::size_t key = random() % 60;
    rows_of[key].push_back(row);
    table.push_back({"A" + std::to_string(row), (key % 2 == 0 ? "" : "'k") + std::to_string(key)});
    table.push_back({"B" + std::to_string(row), std::to_string(row)});
  }
  for (std::size_t key = 0; key < 64; ++key) {
    const std::string typed = key % 2 == 0 ? std::to_string(key) : "\"K" + std::to_string(key) + '"';
    Cells cells = table;
    cells.push_back({"D1", "=IFERROR(VLOOKUP(" + typed + ",A1:B300,2,0),0)+IFERROR(MATCH(1,F1:F9,0),0)"});
    cells.push_back({"D2", "=SUMIF(A1:A300," + typed + ",B1:B300)"});
    const auto workbook = workbook_of(cells);
    const std::vector<std::size_t>& rows = rows_of[key];
    EXPECT_EQ(value_in(workbook, "D1"), std::to_string(rows.empty() ? 0 : rows.front())) << typed;
    EXPECT_EQ(value_in(workbook, "D2"), std::to_string(std::reduce(rows.begin(), rows.end()))) << typed;
  }
}

}  // namespace
}  // namespace sagui::test
