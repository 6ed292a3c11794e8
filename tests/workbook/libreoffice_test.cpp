// The oracle is LibreOffice Calc 7.4, which computed and saved libreoffice_cases.xlsx. Its sheets have the
// same formulas in column E, and different inputs in A1 to A4.
#include <gtest/gtest.h>

#include <cmath>

#include "sagui/model.hpp"
#include "support/shell.hpp"
#include "workbook/describe.hpp"

namespace sagui::test {
namespace {

using Saved = workbook::Cell::Saved;

class LibreOffice : public testing::Test {
 protected:
  [[nodiscard]] const workbook::Cell* cell(std::uint32_t sheet, std::uint32_t row,
                                           std::uint32_t column) const {
    return book.find({sheet, row, column});
  }

  /// One sheet's formulas, with the inputs of another.
  [[nodiscard]] Model with_inputs(std::uint32_t sheet, std::uint32_t inputs) const {
    ModelOptions options{.decimal = DecimalMark::point, .sheet = book.sheets[sheet].name};
    for (std::uint32_t row = 0; row < 4; ++row) {
      const workbook::Cell* const input = cell(inputs, row, 0);
      if (input == nullptr) continue;
      const std::string value = input->saved == Saved::text ? '"' + std::string{book.text(input->text)} + '"'
                                                            : std::to_string(input->number);
      options.settings.push_back("A" + std::to_string(row + 1) + "=" + value);
    }
    return Model{bytes, options};
  }

  static constexpr std::uint32_t formulas = 4;
  const std::string bytes = source_file("tests/workbook/libreoffice_cases.xlsx");
  const workbook::Book book = workbook::read_book(bytes);
};

TEST_F(LibreOffice, AgreesAtEachSheetsOwnInputsAndKeepsNoSavedValue) {
  std::string notes;
  std::size_t count = 0;
  Model{bytes, {.on_note = [&](const Note& note) { notes += note.report(); }}}.for_each_real(
      {}, [&](std::string_view, const Real&) { ++count; });
  EXPECT_GT(count, 300U);
  EXPECT_FALSE(contains(notes, "saved")) << notes;
}

TEST_F(LibreOffice, AgreesAtAnotherSheetsInputs) {
  for (const auto& [sheet, inputs] : {std::pair{0U, 1U}, {0U, 2U}, {0U, 3U}, {0U, 4U}, {2U, 1U}, {3U, 4U}}) {
    const Model model = with_inputs(sheet, inputs);
    for (std::uint32_t row = 0; const workbook::Cell* const expected = cell(inputs, row, formulas); ++row) {
      SCOPED_TRACE(workbook::summary_of(book, {inputs, row, formulas}) + " with inputs " +
                   std::to_string(inputs));
      const std::string name = "E" + std::to_string(row + 1);
      if (expected->saved == Saved::number) {
        EXPECT_NEAR(model.real(name).to_double(), expected->number, 1e-11 * (1 + std::abs(expected->number)));
      } else {
        EXPECT_THROW((void)model.real(name), ValueError);
      }
    }
  }
}

TEST_F(LibreOffice, SolvingFindsTheInputsOfJustTheSheetsThatGiveTheValue) {
  std::size_t solved = 0;
  for (const std::uint32_t inputs : {1U, 2U, 3U, 4U}) {
    const Model model = with_inputs(0, inputs);
    for (std::uint32_t row = 0; const workbook::Cell* const expected = cell(inputs, row, formulas); ++row) {
      for (const std::uint32_t unknown : {0U, 1U}) {
        SCOPED_TRACE(workbook::summary_of(book, {inputs, row, formulas}) + " with inputs " +
                     std::to_string(inputs));
        const Real input = Real::from_double(cell(inputs, unknown, 0)->number);
        const auto finds_it = [&](const std::string& comparison) {
          const std::string goal = "abs(E" + std::to_string(row + 1) + " - " +
                                   workbook::number_text(expected->number) + ")" + comparison;
          const Solutions solutions =
              model.solve(goal, unknown == 0 ? "A1" : "A2", {.min = unknown == 0 ? -5 : 1, .max = 25});
          EXPECT_TRUE(solutions.undecided.empty());
          return std::ranges::any_of(solutions.pieces, [&](const Interval& piece) {
            return (*piece.from < input || (*piece.from == input && piece.from_included)) &&
                   (*piece.to > input || (*piece.to == input && piece.to_included));
          });
        };
        try {
          EXPECT_EQ(finds_it(" <= 1e-8"), expected->saved == Saved::number);
          EXPECT_FALSE(finds_it(" > 1e-8"));
          ++solved;
        } catch (const NameError& error) {
          EXPECT_TRUE(contains(error.cause(), "does not depend on")) << error.report();
        } catch (const ValueError& error) {
          EXPECT_NE(expected->saved, Saved::number) << error.report();
        }
      }
    }
  }
  EXPECT_GT(solved, 250U);
}

}  // namespace
}  // namespace sagui::test
