// Naming cells, through the library and each command.
#include <gtest/gtest.h>

#include <thread>

#include "support/asking.hpp"

namespace sagui::test {
namespace {

std::string shop() {
  return zipped(parts_of({{"Inputs",
                           {{"A1", "'Unit price:"},
                            {"B1", "4"},
                            {"A2", "'Rate (%)"},
                            {"C2", "0.5"},
                            {"A3", "'Region"},
                            {"B3", "'North"},
                            {"A4", "'Q1"},
                            {"B4", "7"},
                            {"Q1", "8"},
                            {"A5", "'Total"},
                            {"B5", "1"},
                            {"A6", "'Total"},
                            {"B6", "2"}}},
                          {"Bob's cash",
                           {{"A1", "'<b>\"Net\" & \x1b[0m"},
                            {"B1", R"(=Inputs!B1*Inputs!C2*IF(Inputs!B3="North",10,20)+SUM(C1:C9)|20)"},
                            {"A7", "'Net"},
                            {"B7", "=B1|20"}}}},
                         defined_names({{"Price", "Inputs!$B$1"}})));
}

TEST(CellNames, AreAddressesDefinedNamesOrLabels) {
  for (const std::string name : {"Inputs!B1", "'inputs'!$b$1", "price", "Unit price", "unit_price",
                                 "'Unit price'", "Inputs!Unit price"})
    EXPECT_EQ(value_in(shop(), "B7", {name + "=6"}), "30") << name;
  EXPECT_EQ(
      value_in(shop(), "'Bob''s cash'!B1", {"Rate (%) = 25%", "Region=\"South\"", "Bob's cash!C5=Price/4"}),
      "21");
  EXPECT_EQ(solutions_in(shop(), "'Bob''s cash'!$B$7 + sum(Inputs!B4:B6) = 'Rate (%)' * 100", "Unit price"),
            "Unit price = 8\n");
  EXPECT_EQ(Model(shop(), {.sheet = "inputs"}).value("B1"), 4);
}

TEST(CellNames, ThatAreUnknownOrAmbiguousAreErrors) {
  for (const auto& [name, cause] : Cells{{"B1", "could be any of 2 cells: Inputs!B1, 'Bob''s cash'!B1"},
                                         {"Total", "any of 2"},
                                         {"Q1", "any of 2"},
                                         {"Z9", "is blank"},
                                         {"Unit prise", "did you mean 'Unit price'"},
                                         {"Rate", "did you mean 'Rate (%)'"},
                                         {"Input!B1", "did you mean 'Inputs'"},
                                         {"Inputs!B4:B5", "is a range"}})
    EXPECT_PRED2(contains, value_in(shop(), name), cause);
  EXPECT_PRED2(contains, value_in(shop(), "Net", {"Prize=1"}), "did you mean 'Price'");
  EXPECT_PRED2(contains, value_in(shop(), "Net", {"Region=1"}), "holds the text 'North'");
  EXPECT_PRED2(contains, value_in(shop(), "Net", {"Price=1", "Unit price=2"}), "is set twice");
  EXPECT_PRED2(contains, notes_on(shop(), "Net", {"B5=1"}), "nothing that is asked depends on this cell");
  EXPECT_PRED2(contains,
               value_in(workbook_of({{"A1", "1"}}, R"(<workbookPr date1904="1"/>)"), "A1", {"A1=2024-01-15"}),
               "1904");
}

TEST(CellNames, ServeCompiledQuestionsOnSeveralThreads) {
  const Model model{shop()};
  const CompiledGoal goal = model.compile_goal("Net = target", "Price", {"target", "Rate (%)"});
  const auto ask = [&](int target) {
    EXPECT_EQ(*goal.ask(std::array<Number, 2>{target, 2}).pieces.at(0).from, Number{target} / 20);
    EXPECT_EQ(model.value("Net"), 20);
  };
  const std::jthread other{ask, 60};
  ask(90);
}

TEST(WorkbookCommands, ShowTheRightCellsWhereAKeyIsFoldedAway) {
  Cells cells{{"D1", "7"},
              {"D2", "7"},
              {"E1", "=SUMIF(A:A,D1,B:B)"},
              {"E2", "=SUMIF(A:A,D2,B:B)"},
              {"E3", "=VLOOKUP(D1,A:B,2,0)"},
              {"E4", "=E1+E2"}};
  for (int row = 1; row <= 20; ++row)
    cells.insert(cells.end(), {{"A" + std::to_string(row), "7"}, {"B" + std::to_string(row), "10"}});
  const Scratch folder;
  folder.write("keys.xlsx", workbook_of(cells));
  EXPECT_PRED2(contains, folder.run("sagui eval keys.xlsx E3 --explain").out, "= VLOOKUP(7,A:B,2,0) = 10");
  EXPECT_PRED2(contains, folder.run("sagui eval keys.xlsx E1 E2 --set A3=1 --explain").out,
               "SUMIF(A:A,D2,B:B) = SUMIF(A:A,7,B:B) = 190");
  const std::string graph = folder.run("sagui graph keys.xlsx E4 --set A3=1").out;
  EXPECT_TRUE(contains(graph, R"("A3" -> "E2")") && !contains(graph, R"("D1" -> "E2")")) << graph;
}

TEST(WorkbookCommands, ExplainWithAValueOnlyWhereItKeepsTheLineTrue) {
  const Scratch folder;
  for (const auto& [formula, line] :
       Cells{{"ROW(A2)+A2", "ROW(A2)+20 = 22"},
             {"OFFSET(A1,F1,0)+A1", "OFFSET(A1,0,0)+10 = 20"},
             {R"(SUMIF(A1:A2,">10",A1)+A1)", R"(SUMIF(A1:A2,">10",A1)+10 = 30)"},
             {"SUM(A1:INDEX(A1:A2,2),A1)", "SUM(A1:INDEX(A1:A2,2),10) = 40"},
             {"SUM(D1,D2,A1)", "SUM(D1,D2,10) = 10"},
             {"IF(F1>0,A2,5)", "IF(0>0,A2,5) = 5"}}) {
    folder.write("book.xlsx", workbook_of({{"A1", "10"},
                                           {"A2", "=A1*2"},
                                           {"D1", "'7"},
                                           {"D2", "TRUE"},
                                           {"F1", "0"},
                                           {"C1", "=" + formula}}));
    const std::string question =
        formula.starts_with("IF") ? "solve book.xlsx 'C1 + A2 = 105' --for A1" : "eval book.xlsx C1";
    EXPECT_PRED2(contains, folder.run("sagui " + question + " --explain").out, line);
  }
}

TEST(WorkbookCommands, TakeEveryKindOfOption) {
  const Scratch folder;
  folder.write("shop.xlsx", shop());
  folder.write("rows.csv", "item,unit price,Net,target\npen,2,old,50\n");
  for (const auto& [command, expected] : Cells{
           {"eval shop.xlsx --rows rows.csv B7 --set Inputs!C2=1",
            "item,unit price,Net,target,B7,note\npen,2,old,50,20,\n"},
           {"solve shop.xlsx 'B7 = target' --for C2 --rows rows.csv --percent",
            "item,unit price,Net,target,C2,note\npen,2,old,50,250%,\n"},
           {"eval shop.xlsx Net --vary Price=1:2:1", "Price,Net,note\n1,5,\n2,10,\n"},
           {"eval - --json --sheet \"Bob's cash\" <shop.xlsx | grep -o \"'![A-Z0-9]*\"", "'!B1\n'!B7\n"},
           {"solve shop.xlsx 'Net = 2,5' --for Price --decimal comma --plot p.svg && grep -c '>Price<' p.svg",
            "Price = 0,5\n1\n"},
           {"solve shop.xlsx 'Net = 30' --set Price=x --set C2=x/12 --for x --min 0", "x = 6\n"},
           {"eval shop.xlsx Net --explain | tail -n 2", "  Net = B1 = 20\nNet = 20\n"},
           {"graph shop.xlsx Net | grep -cF '&lt;b&gt;\"Net\" &amp; \\x1B[0m'", "1\n"}}) {
    const Outcome outcome = folder.run("sagui " + command);
    EXPECT_EQ(outcome.out, expected) << command << '\n' << outcome.err;
    EXPECT_FALSE(contains(outcome.err, "\x1b"));
  }
  folder.write("truth.csv", "Price\nTRUE\n");
  EXPECT_PRED2(contains, folder.run("sagui eval shop.xlsx Net --rows truth.csv").out, "a truth can set only");
  EXPECT_EQ(folder.read("shop.xlsx"), shop());
}

}  // namespace
}  // namespace sagui::test
