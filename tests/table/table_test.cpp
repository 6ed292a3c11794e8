#include "sagui/table.hpp"

#include <gtest/gtest.h>

#include <random>

#include "support/formulas.hpp"
#include "support/random_formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

Reader reader_of(std::string_view& rest, std::size_t piece = 1000) {
  return [&rest, piece](std::span<char> buffer) {
    const std::size_t size = rest.copy(buffer.data(), std::min(buffer.size(), piece));
    rest.remove_prefix(size);
    return size;
  };
}

/// The table of `total`, or else the error.
std::string totals(std::string_view csv, DecimalMark mark = DecimalMark::undeclared) {
  std::string out;
  try {
    write_value_table(Model{"total: Unit price * preço\npreço: 2", {.decimal = mark}}, {"total"},
                      {reader_of(csv, 7)}, [&](std::string_view part) { out += part; });
  } catch (const Error& error) {
    out += error.what();
  }
  return out;
}

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

TEST(Table, ReadsWhatSpreadsheetsSave) {
  for (const auto& [csv, row] :
       Cases{{"id,unit price\r\na,1250.5\r\n", "a,1250.5,2501,"},
             {"\uFEFFList of 2024,,\n,,\n\nid,UNIT_PRICE,\n\"a\nb\",\"$1,250.50\",\n,,",
              "\"a\nb\",\"$1,250.50\",,2501,"},
             {"sep=;\nid;Unit Price;PREÇO\na;R$\u00A01.250,50;2", "a;R$\u00A01.250,50;2;2501;"},
             {"id;Unit price\na;1.250.000\n", "a;1.250.000;2500000;"},
             {"id;Unit price\na;0.25\n", "a;0.25;0,5;"},
             {"id;Unit price\na;-7,5 %\n", "a;-7,5 %;-0,15;"},
             {"id\tUnit price\na\t1,5\n", "a\t1,5\t3\t"},
             {"id,Unit price\na,\"1,25\"\n", "a,\"1,25\",\"2,5\","},
             {"Unit price\n1,25\n", "1,25;2,5;"},
             {"Unit price\nid,Unit price\na,($5)\n", "a,($5),-10,"},
             {"Unit price,2024\nid,Unit price\n7,(5.00)\n", "7,(5.00),-10,"},
             {"id,\"Unit\nprice\"\na, $ - \n", "a,$ -,0,"},
             {"id,Unit price\na,1.125,\n", "a,1.125,2.25,"},
             {"id,Unit price\n2.5,\"$1,500\"\n", "2.5,\"$1,500\",3000,"},
             {"id,Unit price,total\na,1,7\n", "a,1,7,2,"},
             {"id,Unit price\n\"Big\" box,2\n\"a, b\",4\n", "\"\"\"Big\"\" box\",2,4,\n\"a, b\",4,8,"},
             {"id,Unit price\ra,2024-01-15\r", "a,2024-01-15,90612,"},
             {"id,Unit price\n5\" nail,TRUE\n", "\"5\"\" nail\",TRUE,2,"}}) {
    EXPECT_TRUE(totals(csv).ends_with("note\n" + row + '\n')) << totals(csv);
  }
  EXPECT_TRUE(totals("id;Unit price\na;1.250\n", DecimalMark::comma).ends_with(";2500;\n"));
  EXPECT_TRUE(totals("id;Unit price\na;1.250\n", DecimalMark::point).ends_with(";2.5;\n"));
}

TEST(Table, ACellThatHasTwoReadingsFails) {
  for (const char* const csv :
       {"id,Unit price\na,R$ 1.299\nb,R$ 350", "id,Unit price\na,12.500", "id,Unit price\n\"1,5\",1.125",
        "id;Unit price\na;1,250\nb;3.5", "id,Unit price\na,\"1,250\""}) {
    EXPECT_PRED2(contains, totals(csv), "is ambiguous");
  }
  EXPECT_PRED2(contains, totals("id,Unit price,remark\na,1,250.50,"), "split a number");
  EXPECT_PRED2(contains, totals("id,Unit price,qty\n6,3"), "fewer cells");
}

TEST(Table, OldAnswersAndSettingsAreNotInputs) {
  const std::string rows = "cost,price,margin,fee\n3,5,0.4,9\n";
  EXPECT_EQ(run("sagui solve <(echo 'margin: (price - cost - fee) / price') 'margin = 50%' --for price "
                "--set fee=1 --rows -",
                rows)
                .out,
            "cost,price,margin,fee,price,note\n3,5,0.4,9,8,\n");
  EXPECT_EQ(run("sagui solve <(echo 'due: 2 * x'; echo 'paid: round(due)') 'due = paid' --for x --rows -",
                "paid\n7")
                .out,
            "paid,x,note\n7,3.5,\n");
}

TEST(Table, OldAnswersAreNotInputsWhenTheUnknownIsInferred) {
  EXPECT_EQ(
      run("sagui solve <(echo 'fee: 10% * price') 'price - fee - cost = 1' --rows -", "cost,fee\n8,5").out,
      "cost,fee,price,note\n8,5,10,\n");
}

TEST(Table, ABadRowSpoilsOnlyItself) {
  for (const auto& [row, cause] :
       Cases{{"b;1.250", "ambiguous"},
             {"b;", "empty"},
             {"b", "empty"},
             {"b;#N/D", "not a number"},
             {"b;15/01/2024", "date"},
             {"b;1;000", "more cells"},
             {"b;$2", "currency"},
             {"b;1e9999999", "limit"},
             {"b;" + repeated("(", 100'000) + '1' + repeated(")", 100'000), "not a number"},
             {"b;2-3", "not a number"}}) {
    const std::string table = totals("id;Unit price\na;R$ 1\n" + row + "\nc;3\n");
    EXPECT_TRUE(contains(table, "\na;R$ 1;2;\nb;") && contains(table, cause) && table.ends_with("\nc;3;6;\n"))
        << table;
  }
}

TEST(Table, ABadFileIsAnError) {
  for (const auto& [csv, cause] : Cases{{"a,b\n1,2\n", "no column"},
                                        {"", "no column"},
                                        {"pre\xE7o\n1\n", "UTF-8"},
                                        {"preço,PREÇO\n1,2\n", "two columns"},
                                        {"preço;3\nid;Unit price\na;1\n", "above the header"},
                                        {"id,Unit price\n\"a,1\nb,2\n\"c\",3\n", "never closed, in row 1"},
                                        {"Unit price\n1\n\"2\n3\n", "never closed, in row 2"},
                                        {"Unit price\n" + repeated("1", 1'100'000), "1 MiB"}}) {
    EXPECT_PRED2(contains, totals(csv), cause);
  }
  EXPECT_PRED2(contains, run("sagui eval - --vary a=0:1:1e-5 --vary b=0:1:1e-5", "y: a + b").err,
               "100 million");
  EXPECT_PRED2(contains, run("sagui eval - --vary a=0:1:-1", "y: a").err, "does not lead");
}

TEST(Table, TextStaysText) {
  EXPECT_EQ(totals("=id,Unit price\n=1+1,-2\n\" @x\",+2\n-,1\n"),
            "'=id,Unit price,total,note\n'=1+1,-2,-4,\n\"' @x\",+2,4,\n'-,1,2,\n");
  EXPECT_PRED2(contains, totals("id;Unit price\n\"\r=1\";1\na,=1;1"), "\"'\r=1\";1;2;\n\"a,=1\";1;2;");
  const Outcome outcome = run("sagui solve 'x^2 = a' --for x --vary a=-1:4:5");
  EXPECT_EQ(outcome.out, "a,x,note\n-1,,no solution\n4,'-2 or 2,\n");
  EXPECT_EQ(outcome.status, 1);
}

TEST(TableThread, RowsComeInOrderAndAWriterMayStopThem) {
  std::string csv = "cost\n";
  std::string expected = "cost,k,price,note\n";
  for (int cost = 1; cost <= 3000; ++cost) {
    csv += std::to_string(cost) + '\n';
    for (const int k : {1, 2})
      expected += std::to_string(cost) + ',' + std::to_string(k) + ',' + std::to_string(2 * cost * k) + ",\n";
  }
  const Model model{"margin: (price - k * cost) / price"};
  std::string_view rest = csv;
  const TableOptions table{.rows = reader_of(rest), .vary = {{"k", 1, 2, 1}}};
  std::string out;
  EXPECT_EQ(
      write_solution_table(model, "margin = 50%", "", {}, table, [&](std::string_view part) { out += part; })
          .rows,
      6000U);
  EXPECT_TRUE(out == expected);
  rest = csv;
  int calls = 0;
  EXPECT_THROW(write_solution_table(model, "margin = 50%", "", {}, table,
                                    [&](std::string_view) {
                                      if (++calls == 9) throw std::range_error{"full"};
                                    }),
               std::range_error);
  EXPECT_EQ(calls, 9);
}

// Rows take short cuts that a single question does not.
TEST(TableProperty, ARowGivesWhatASettingGives) {
  std::mt19937 random{3};
  for (int round = 0; round < 1500; ++round) {
    const std::string file = RandomFormulas{random, RandomFormulas::Shape::shared}.text();
    const std::string goal =
        std::array{"y = k", "y * k = x", "(y - k) / x = 2", "y / (x - k) = 1", "y * (1 + x / 9)^12 = k"}.at(
            random() % 5);
    const mpq_class k = small_rational(random);
    const Solutions of_row = Model{file}.compile_goal(goal, "x", {"k"}).ask(std::array{to_number(k)});
    ASSERT_EQ(to_text(of_row), to_text(Model{file + "k: " + k.get_str()}.solve(goal, "x")))
        << file << goal << " at " << k;
  }
}

}  // namespace
}  // namespace sagui::test
