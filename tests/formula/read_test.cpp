#include "formula/read.hpp"

#include <gtest/gtest.h>
#include <utf8proc.h>

#include <random>

#include "formula/common_lines.hpp"
#include "sagui/monkey.hpp"
#include "support/formulas.hpp"
#include "support/instruction_sets.hpp"
#include "support/readings.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

std::string random_lines(std::mt19937& random) {
  const auto word = [&random](std::string_view first, std::string_view rest) {
    std::string text{first[random() % first.size()]};
    for (std::size_t more = random() % 10; more > 0; --more) text += rest[random() % rest.size()];
    return text;
  };
  const auto name = [&word] { return word("aopzAOPZ_", "aopzAOPZ_09"); };
  std::string text;
  for (std::size_t lines = 1 + random() % 6; lines > 0; --lines) {
    text += name() + ": ";
    text += random() % 2 == 0 ? word("0123456789", "0123456789")
                              : name() + ' ' + "+-*/"[random() % 4] + ' ' + name();
    text += std::array{"\n", "\n", "\r\n", "\r", "\n\n"}[random() % 5];
  }
  if (random() % 2 == 0)
    text[random() % text.size()] = static_cast<char>(random() % (random() % 4 == 0 ? 256 : 128));
  if (random() % 4 == 0) text.erase(random() % text.size(), 1);
  return text;
}

TEST(Read, TheKernelAgreesWithTheGeneralParser) {
  if (supported_instruction_set() == InstructionSet::portable) GTEST_SKIP() << "needs vectors";
  std::mt19937 random{2022};
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (int line = round % 100 == 0 ? round / 25 : 0; line > 0;
         --line)  // enough to fill the kernel's buffers
      text += "n" + std::to_string(line) + (random() % 50 == 0 ? ": 1.5" : ": 1") +
              repeated("\n", 1 + random() % 2 * (random() % 70));
    text += random_lines(random);
    const std::string expected = reading_of(text, InstructionSet::portable);
    for (const InstructionSet set : instruction_sets()) ASSERT_EQ(reading_of(text, set), expected) << text;
  }
}

TEST(Read, TheKernelTakesPuzzleLinesAndStopsAtOthers) {
  if (supported_instruction_set() == InstructionSet::portable) GTEST_SKIP() << "needs vectors";
  const std::string common = "root: pppw + sjmn\r\na: 5\n\nabcdefgh: abcdefgh / A_234567\nb: 99999999\n";
  formula::Source source;
  const formula::Source::Part part = source.add("file", common + "c: 1.5\n");
  formula::Graph graph{std::move(source)};
  formula::Builder builder{graph, 0};
  for (const InstructionSet set : instruction_sets()) {
    if (set == InstructionSet::portable) continue;
    formula::OutputBuffer buffer = builder.open_buffer();
    EXPECT_EQ(formula::take_common_lines(builder.source(), 0, part.end, buffer, set), common.size());
    EXPECT_EQ(buffer.lines_written, 4U);
  }
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    result.append(text.substr(0, at)).append(to);
  }
  return result.append(text);
}

TEST(Read, EveryFormOfAFileGivesTheCleanAnswer) {
  const std::string clean = source_file("examples/monkeys.txt");
  const std::string forms[] = {"\uFEFF" + clean,
                               replaced(clean, "\n", "\r\n"),
                               replaced(clean, "\n", "\r"),
                               clean.substr(0, clean.size() - 1),
                               replaced(clean, "\n", "\n\n \t\n"),
                               replaced(clean, " ", "\t"),
                               replaced(clean, " ", "\u00A0"),
                               replaced(clean, " ", ""),
                               replaced(clean, "\n", "  \n    "),
                               replaced(clean, "\n", " # naïve: 1 = 2\n"),
                               replaced(clean, ":", " ="),
                               replaced(replaced(replaced(clean, "*", "×"), "/", "÷"), "-", "−"),
                               replaced(clean, "heap", "montão_de_moedas"),
                               "```text\n" + clean + "```\n",
                               "--- Day 21: Monkey Math ---\nmy input\n" + clean};
  for (const std::string& form : forms) {
    const monkey::Puzzle puzzle{form};
    EXPECT_EQ(puzzle.part1() + ' ' + puzzle.part2(), "46 104") << form;
    EXPECT_EQ(puzzle.model().notes().size(), form.starts_with("---") ? 1U : 0U);
  }
}

TEST(Read, AReaderMayGiveAnyAmountAtATime) {
  const std::string text = "a0: 1\n" + chain(20'000, "@ + a0");
  for (const std::size_t most : {7U, 65'536U}) {
    std::string_view rest = text;
    const auto reader = [&](std::span<char> buffer) {
      const std::size_t count = rest.copy(buffer.data(), std::min(most, buffer.size()));
      rest.remove_prefix(count);
      return count;
    };
    EXPECT_EQ(Model(reader, std::nullopt, {}).value("a20000"), 20'001);
    rest = text;
    EXPECT_EQ(Model(reader, 10, {}).value("a20000"), 20'001) << "the file grew after its size was taken";
  }
}

TEST(Names, AreComparedAfterNormalisationAndWithTheirCase) {
  const Model model{
      "pre\u00E7o: 2\n\u212B: 3\n한글: 5\nगति: 7\nr: 11\nR: 13\nprec\u0327o_final_longo: 17\n"
      "all: prec\u0327o * \u00C5 * \u1112\u1161\u11AB\u1100\u1173\u11AF * गति * r * R * "
      "pre\u00E7o_final_longo\n"};
  EXPECT_EQ(model.value("all"), 2 * 3 * 5 * 7 * 11 * 13 * 17);
  EXPECT_EQ(model.value("A\u030A"), 3);
  EXPECT_THROW((void)model.value("r "), NameError);
}

TEST(Names, ThoseThatSkipNormalisationNeedNone) {
  int skipping = 0;
  for (utf8proc_int32_t code = 0x80; code < 0x11000; ++code) {
    // After a Hangul syllable's start, which more letters combine with than with any other.
    std::string text = "\uAC00" + std::string(formula::Source::padding, '\n');
    utf8proc_encode_char(code, reinterpret_cast<utf8proc_uint8_t*>(&text[3]));
    const formula::Name name = formula::scan_name(text.data());
    if (!name.normal || name.text.size() == 3) continue;
    ++skipping;
    ASSERT_EQ(formula::normalised({name.text, false}), name.text) << code;
  }
  EXPECT_GT(skipping, 30'000);
}

TEST(Names, AreTheSameOnlyIfCanonicallyEquivalent) {
  const auto decomposed = [](const std::string& text) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> bytes{
        utf8proc_NFD(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free};
    return std::string{reinterpret_cast<const char*>(bytes.get())};
  };
  constexpr std::array letters{"a",      "\u1EAD", "\u0323", "\u0302", "\u0301", "\u0344",
                               "\u1100", "\u1161", "\u11A7", "\u11A8", "\uAC00", "\u0958",
                               "\u09C7", "\u09BE", "\u212B", "\u1F82"};
  std::mt19937 random{317};
  for (int round = 0; round < 20'000; ++round) {
    std::string name;
    for (std::size_t size = 1 + random() % 6; size > 0; --size) name += letters[random() % letters.size()];
    const std::string normal = formula::normalised({name, false});
    ASSERT_EQ(decomposed(normal), decomposed(name)) << name;
    ASSERT_EQ(formula::normalised({decomposed(name), false}), normal) << name;
  }
  EXPECT_EQ(Model{'a' + repeated("\u0301\u0323", 50'000) + ": 1"}.value('a' + repeated("\u0323", 50'000) +
                                                                        repeated("\u0301", 50'000)),
            1);
}

TEST(ReadThread, ALargeFileIsReadInHalvesLikeASmallOne) {
  const std::string lines = "a0 = 0\n" + chain(40'000, "-(1.5 - @) + 2.5");
  EXPECT_EQ(Model{lines}.value("a40000"), 40'000);
  const Model titled{repeated("a long title\n", 200'000) + lines};
  EXPECT_EQ(titled.value("a40000"), 40'000);
  EXPECT_EQ(titled.notes().size(), 1U);
  const std::string remarks = repeated("# a long remark\n", 50'000);
  const std::pair<std::string, std::uint64_t> faults[] = {{lines + "b: (", 40'002},
                                                          {"b: (\n" + lines + "c: (", 1},
                                                          {lines + "a7: 1\nb: (", 40'002},
                                                          {"b = 1\n" + remarks + "no title\nc: 1", 50'002}};
  for (const auto& [text, line] : faults) {
    EXPECT_TRUE(
        reading_of(text, supported_instruction_set()).starts_with("file:" + std::to_string(line) + ':'));
  }
}

TEST(NamesThread, ALargeFileIsLinkedByTwoThreadsLikeASmallOne) {
  for (const std::string prefix : {"a", "a_name_longer_than_a_word_"}) {
    const std::string text =
        replaced("a0: 1\n" + chain(40'000, "@ + step") + "last: a40000 + nobody\n", "a", prefix);
    const std::string last = prefix + "40000";
    EXPECT_EQ(Model(text, {.settings = {"step=2"}}).value(last), 80'001);
    EXPECT_THROW((void)Model{text}.value(last), NameError);
    EXPECT_THROW(Model{text + prefix + "20000: 1\n"}, NameError);
  }
}

}  // namespace
}  // namespace sagui::test
