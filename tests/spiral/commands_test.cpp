// The spiral's commands, run as a user would run them.
#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace sagui::test {
namespace {

TEST(SpiralCommand, AnswersTheKataBothWays) {
  EXPECT_EQ(run("sagui spiral", "3 1\n3 3\n3 9\n5 9\n5 10\n0 0\n").out,
            "Line = 2, column = 2.\nLine = 3, column = 1.\nLine = 3, column = 3.\n"
            "Line = 4, column = 4.\nLine = 5, column = 4.\n");
  EXPECT_EQ(run("cat > in; sagui spiral in", "65537 4295098369\n4294967295 18446744056529682437").out,
            "Line = 65537, column = 65537.\nLine = 1, column = 1.\n");
  EXPECT_EQ(run("sagui spiral --reverse -", "7 1 7\n4294967295 1 1\n").out, "43\n18446744056529682437\n");
}

TEST(SpiralCommand, WritesTheEarlierAnswersAndThenTheError) {
  const Outcome outcome = run("sagui spiral 2>&1", "side,place\n1,1\n8,1\n1,1\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out,
            "<stdin>:1:1: note: skipped 'side,place' as a title or header\nLine = 1, column = 1.\n"
            "<stdin>:3:1: error: SZ must be odd, not 8: an even grid has no centre\n  8,1\n  ^\n  fix: use 7 "
            "or 9\n");
}

TEST(SpiralCommand, AnswersALineBeforeWaitingForTheNext) {
  const Outcome outcome = run(R"(mkfifo in out; sagui spiral <in >out & exec 3>in 4<out
    for query in '5 10\n' '3 9\r' '\n1 1\n3'; do printf "$query" >&3; read -t 20 -r answer <&4; echo "$answer"; done
    printf ' 1\n0 0\n' >&3; wait $!)");
  EXPECT_EQ(outcome.out, "Line = 5, column = 4.\nLine = 3, column = 3.\nLine = 1, column = 1.\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(SpiralCommand, NeitherThreadWaitsOnAnOpenPipeWithAnswersOwedOrAfterTheEnd) {
  const Outcome outcome = run(R"(mkfifo in out; timeout 30 sagui spiral <in >out & sagui=$!; exec 3>in 4<out
    yes '3 9' | head -400000 >&3 & head -400000 <&4 | uniq -c; wait $!
    echo '0 0' >&3; wait $sagui)");
  EXPECT_EQ(outcome.out, " 400000 Line = 3, column = 3.\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(SpiralCommand, MapsAndWalks) {
  const std::pair<std::string, std::string> cases[] = {
      {"xy 4 25", "-1 0\n2 2\n"},
      {"xy --first=south --clockwise --center -5,5 --start -1 -1 0 1", "-5 5\n-5 4\n-6 4\n"},
      {"xy 4000000000000000000000000000001", "-1000000000000000 -1000000000000000\n"},
      {"xy --first east <<< 2", "1 0\n"},
      {"index -1 -1 2 -2", "5\n21\n"},
      {"index --center 99999999999999999999,0 - <<< '99999999999999999999 1'", "2\n"},
      {"walk 2 --first east", "0 0\n1 0\n1 1\n0 1\n"},
      {"walk 1x2 --first south --center 3,3", "3 3\n3 2\n"},
      {"walk --rect -3,-1,-2,0 --inward", "-3 -1\n-3 0\n-2 -1\n-2 0\n"},
      {"walk 1x4000000001 --skip 3999999999", "0 2000000000\n0 -2000000000\n"},
      {"walk 4000000001 --inward --rank 0,0", "16000000008000000000\n"},
      {"walk 4000000001 --inward --skip 16000000008000000000 --count 9", "0 0\n"},
      {"walk --radius 0", "0 0\n"},
      {"walk --radius 1 --first east --center 5,-5 --inward", "5 -6\n4 -5\n5 -4\n6 -5\n5 -5\n"},
      {"walk --radius 2 --rank 1,1", "8\n"},
      {"walk --radius 1000 --skip 3141548", "1000 0\n"},
      {"walk --radius 1000 --nearest-first --inward --rank 0,0", "3141548\n"},
      {"walk --radius 2147483647 --nearest-first --skip 4 --count 2", "1 0\n-1 1\n"},
      {"walk --radius 2147483647 --nearest-first --rank -1,1", "5\n"},
      {"walk --radius 2147483647 --inward --count 1", "2147483647 0\n"},
      {"walk 4000000001 --nearest-first --inward --count 1", "2000000000 2000000000\n"},
      {"walk 2000000001x1 --nearest-first --skip 2000000000", "1000000000 0\n"},
      {"walk --rect 2,0,3,3 --nearest-first --skip 2 --count 3", "2 2\n3 0\n3 1\n"},
      {"walk --radius 1 --nearest-first --skip 5", ""},
      {"walk 3 --skip 9", ""},
      {"walk 3 --count 0", ""},
      {"draw 2 --first west", "2 1\n3 4\n"}};
  for (const auto& [words, answer] : cases) {
    const Outcome outcome = run("sagui spiral " + words);
    EXPECT_EQ(outcome.out + outcome.err + std::to_string(outcome.status), answer + '0') << words;
  }
  for (const std::string cell : {"2,0", "0,99999999999999999999"}) {
    const Outcome outside = run("sagui spiral walk 3 --rank " + cell);
    EXPECT_TRUE(outside.status == 1 && outside.out.empty() && contains(outside.err, "outside"));
  }
}

TEST(SpiralCommand, ALongNearestFirstWalkIsAStableSortOfTheSpiralOrder) {
  EXPECT_EQ(run("sagui spiral walk 81 | awk '{ d = $1 * $1 + $2 * $2; if (d <= 1600) print d, $0 }' | sort "
                "-sn -k1,1 | cut -d ' ' -f 2- | cmp - <(sagui spiral walk --radius 40 --nearest-first)")
                .status,
            0);
  EXPECT_EQ(run("sagui spiral walk --radius 2 --rank 2,1").status, 1);
}

TEST(SpiralCommand, ALongWalkComesBackThroughIndexOnTwoThreads) {
  EXPECT_EQ(run("sagui spiral walk 601 > cells; sagui spiral index < cells | cmp - <(seq 361201)").status, 0);
}

TEST(SpiralCommand, RefusesBadUsageAndFailedInputOrOutput) {
  const std::pair<std::string, std::string> cases[] = {
      {"xy 6 --start 7", "comes before the centre"},
      {"xy 0x10", "not a whole number"},
      {"xy 1 --first up", "north, east, south or west"},
      {"xy 1 --center 1", "X,Y"},
      {"index 1 2 3", "pairs"},
      {"walk", "no area"},
      {"walk 3 --rect 0,0,1,1", "two areas"},
      {"walk 3 --radius 1", "two areas"},
      {"walk --rect 0,0,1,1 --radius 1", "two areas"},
      {"walk --radius -1", "radius of '-1'"},
      {"walk --radius 2.5", "whole numbers"},
      {"walk --radius 2147483648", "radius is past"},
      {"walk --radius 1 --center 9223372036854775807,0", "limit"},
      {"walk --radius 10000001 --nearest-first --inward", "20,000,001 cells across"},
      {"walk --radius 10000001 --inward --skip 1", "20,000,001 cells across"},
      {"walk --radius 10000001 --rank 10000001,0", "20,000,001 cells across"},
      {"walk --rect 20000000,0,50000000,30000000 --nearest-first --skip 10000001", "20,000,001 cells across"},
      {"walk 3x", "not an area"},
      {"walk 0x3", "empty"},
      {"draw -3", "empty"},
      {"walk --rect 2,0,1,1", "'1,0,2,1'"},
      {"draw --rect 0,2,1,1", "reversed"},
      {"walk 3 --skip -1", "--skip"},
      {"walk 3 --rank 0,0 --count 1", "cannot be used with"},
      {"walk 4294967296", "limit"},
      {"walk 2000000000000000002x1", "limit"},
      {"walk 99999999999999999999", "limit"},
      {"draw 201", "limit"},
      {"draw 20001 -o a.png", "limit"},
      {"draw 3 -o --primes", "-o needs a value"},
      {"draw 3 --mark -oa.txt", "--mark needs a value"},
      {"draw 3 -o a.jpg", ".svg"},
      {"draw 3 -o nowhere/a.svg", "No such file"},
      {"draw 3 -o /dev/full", "No space"},
      {"--clockwise", "--clockwise"},
      {"missing.txt", "No such file"},
      {".", "Is a directory"},
      {"<<< '1 1' > /dev/full", "No space"},
      {"walk 999 > /dev/full", "No space"},
      {"< <(yes 1 | tr -d '\\n')", "limit"}};
  for (const auto& [words, message] : cases) {
    const Outcome outcome = run("sagui spiral " + words + "; status=$?; ls -A; exit $status");
    EXPECT_TRUE(outcome.status == 2 && outcome.out.empty() && contains(outcome.err, message))
        << words << ": " << outcome.out << outcome.err;
  }
}

TEST(SpiralCommand, AFileNameMayStartWithADash) {
  EXPECT_EQ(run("sagui spiral draw 1 --output=--odd; sagui spiral draw 1 --start 2 -o -x; sagui spiral draw "
                "1 --start 3 -oa; cat ./--odd ./-x a; sagui spiral draw 1 -o -")
                .out,
            "1\n2\n3\n1\n");
}

TEST(SpiralCommand, EndsQuietlyWhenThePipeCloses) {
  const Outcome outcome =
      run("sagui spiral walk 4000000001 | head -1; yes 1 2>&- | sagui spiral xy | head -1");
  EXPECT_EQ(outcome.out + outcome.err, "0 0\n0 0\n");
}

TEST(OutputFile, AFailureLeavesTheOldFileWholeAndNothingElse) {
  const Outcome outcome = run(R"(echo old > a.svg; sagui spiral draw 201 -o a.svg; echo $?
    (ulimit -f 4; sagui spiral draw 99 -o a.svg); echo $?; ls -A; cat a.svg)");
  EXPECT_EQ(outcome.out, "2\n2\na.svg\nold\n");
}

TEST(OutputFile, CtrlCLeavesTheOldFileWholeAndNothingElse) {
  const Outcome outcome = run(R"(echo old > a.png
    env --default-signal=INT sagui spiral draw --rect 900000000,0,900019999,19999 --primes -o a.png &
    until compgen -G '.sagui-*' > /dev/null || ((SECONDS > 20)); do sleep 0.01; done
    kill -INT $!; wait $!; echo $?; ls -A; cat a.png)");
  EXPECT_EQ(outcome.out, "130\na.png\nold\n");
}

TEST(OutputFile, KeepsLinksPermissionsPipesAndStandardOutput) {
  const Outcome outcome =
      run(R"(umask 027; mkdir d; ln -s new.txt d/link.txt; sagui spiral draw 1 -o d/link.txt
    stat -c '%F %a' d/link.txt d/new.txt; chmod 604 d/new.txt; sagui spiral draw 1 --start 2 -o d/link.txt
    stat -c %a d/new.txt; cat d/new.txt
    mkfifo pipe; sagui spiral draw 1 --start 3 -o pipe & cat pipe; wait
    sagui spiral draw 1 --start 4 -o /dev/stdout)");
  EXPECT_EQ(outcome.out + outcome.err, "symbolic link 777\nregular file 640\n604\n2\n3\n4\n");
}

}  // namespace
}  // namespace sagui::test
