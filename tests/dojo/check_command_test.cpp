// `sagui check` on real programs, well-behaved and not.
#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace sagui::test {
namespace {

/// Checks a shell script. It and whatever it starts may record their process numbers in `pids`.
/// The folder for temporary files and those processes must all be empty and gone afterwards.
Outcome check_script(const std::string& options, const std::string& script) {
  const Scratch folder;
  folder.write("solution", script);
  Outcome outcome =
      folder.run("mkdir tmp; touch pids; TMPDIR=tmp sagui check " + options + " -- bash solution");
  EXPECT_EQ(folder.run("ls -A tmp; for pid in $(cat pids); do ls -d /proc/$pid; done").out, "");
  return outcome;
}

TEST(CheckCommand, TheInputComesOnStandardInputOrAsAFile) {
  EXPECT_EQ(run("sagui check spiral --cases 12 --seed 5 -- sagui spiral | head -1").out,
            "AC: 12 cases passed (seed 5).\n");
  EXPECT_EQ(run("sagui check monkey --cases 3 --part 2 -- sagui monkey --part 2 {}").status, 0);
  EXPECT_EQ(run("sagui check monkey --cases 1 -- sh -c 'sagui monkey ${0#in=}' 'in={}'").status, 0);
}

TEST(CheckCommand, AFaultIsShownAndSaved) {
  const Scratch folder;
  folder.write("swapped", R"(sagui spiral | sed -E 's/= (.*), column = (.*)\./= \2, column = \1./')");
  const Outcome outcome = folder.run("sagui check spiral --save faults -- bash swapped");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, R"text(WA on case 2 (seed 1). Shrunk from 10 lines to 2.

Input:
  3 2
  0 0
Expected:
  Line = 3, column = 2.
Actual:
  Line = 2, column = 3.

Line 1 of the output differs at character 8: expected '3', found '2'.
Cause: line and column are swapped.
It fails on grids that UVa allows.

Lines 1 (bottom) to 3, columns 1 (left) to 3:
 3 [2] 9
 4  1  8
 5  6  7
)text");
  EXPECT_EQ(folder.run("cat faults/*.in faults/*.out").out, "3 2\n0 0\nLine = 3, column = 2.\n");
}

TEST(CheckCommand, SavingReplacesOtherContentOnlyByForce) {
  EXPECT_EQ(run(R"(check() { sagui check spiral --save d "$@" -- true >report; echo $? $(head -c 2 report); }
    check; check; echo mine >d/*.in; check; cat d/*.in; check --force; cat d/*.in)")
                .out,
            "1 WA\n1 WA\n2 WA\nmine\n1 WA\n1 1\n0 0\n");
}

TEST(CheckCommand, AnEmptyTmpdirCountsAsUnset) {
  EXPECT_EQ(run("TMPDIR= sagui check spiral --cases 1 -- sagui spiral {}").status, 0);
}

TEST(CheckCommand, AFileIsReadByItsHeader) {
  EXPECT_EQ(run("sagui check spiral --input - -- sh -c 'tee -a seen | sagui spiral' >&2; head -3 seen",
                "Cases\r\nid P SZ\r\n7 9 5\r\n\r\nb 1 3\r\nc 0 0\r\njunk")
                .out,
            "5 9\n3 1\n0 0\n");
}

TEST(CheckCommand, AProgramThatDiesGetsRE) {
  const Outcome crash = check_script("spiral", "sagui spiral; echo oops >&2; kill -SEGV $$");
  EXPECT_TRUE(crash.out.starts_with("RE on case 1"));
  EXPECT_TRUE(contains(crash.out, "killed by signal 11")) << crash.out;
  EXPECT_TRUE(contains(crash.out, "Standard error:\n  oops\n"));
  EXPECT_TRUE(contains(check_script("spiral", "sagui spiral input.txt").out, "hard-coded"));
}

TEST(CheckCommand, AProgramThatNeverEndsIsStoppedWithAllItsChildren) {
  const Outcome outcome = check_script("spiral --timeout 0.3", R"(
    trap '' TERM INT HUP
    sleep 100 & echo $! >>pids
    (setsid bash -c 'sleep 100 & echo $$ $! >>pids; wait' &)
    echo $$ >>pids; exec sleep 100 >&- 2>&-)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.out, "TLE on case 1")) << outcome.out;
}

TEST(CheckCommand, AChildThatHoldsTheOutputOpenDelaysNothing) {
  EXPECT_EQ(check_script("spiral --cases 3", "setsid sleep 100 & echo $! >>pids; sagui spiral").status, 0);
}

TEST(CheckCommand, AFloodIsStopped) {
  const Outcome flood = check_script("spiral --timeout 60", "echo $$ >>pids; exec yes");
  EXPECT_TRUE(contains(flood.out, "WA on case 1") && contains(flood.out, "limit of 32 MiB of output"));
  EXPECT_LT(flood.out.size(), 2'000U);
  EXPECT_TRUE(check_script("spiral --timeout 0.1", "exec yes >&2").out.starts_with("TLE"));
}

TEST(CheckCommand, AProgramThatIgnoresALargeInputGetsItsVerdict) {
  EXPECT_TRUE(
      run("sagui gen spiral --size 9000 | sagui check spiral --input - -- true").out.starts_with("WA"));
}

TEST(CheckCommand, AnInterruptionLeavesNothingBehind) {
  for (const auto& [name, number] : {std::pair{"INT", 2}, {"TERM", 15}, {"HUP", 1}}) {
    const Scratch folder;
    folder.write("solution",
                 "setsid sleep 100 & echo $$ $! >pids; kill -" + std::string{name} + " $PPID; wait");
    const Outcome outcome = folder.run(
        "mkdir tmp; TMPDIR=tmp env --default-signal sagui check spiral --timeout 100 -- bash solution\n"
        "echo $?; ls -A tmp; for pid in $(cat pids); do ls -d /proc/$pid; done");
    EXPECT_EQ(outcome.out, std::to_string(128 + number) + '\n');
  }
}

TEST(CheckCommand, EvenSigkillLeavesNothingBehind) {
  const Scratch folder;
  folder.write("solution", "timeout 99 sleep 100 & sleep 0.2; echo $$ $! >$1; kill -KILL $PPID; wait");
  folder.write("input.txt", "mine\n");
  // The pipe closes once the watchdog has done its work.
  const Outcome outcome = folder.run(R"sh(mkdir tmp
    TMPDIR=tmp sagui check monkey --timeout 100 --as input.txt -- bash solution $PWD/pids | cat
    alive() { for pid in $(cat pids); do grep -s '^State:.[^ZX]' /proc/$pid/status; done; }
    for try in $(seq 200); do [ "$(alive)" ] && sleep 0.05; done
    alive; wc -w <pids; ls -A tmp; cat input.txt)sh");
  EXPECT_EQ(outcome.out, "2\nmine\n");
}

TEST(CheckCommand, TimeSpentSuspendedIsNotCounted) {
  for (const std::string signal : {"TSTP", "STOP"}) {
    const Outcome outcome = check_script("spiral --cases 1 --max-sz 9 --timeout 1", R"(
      setsid bash -c "touch ready; sleep 1.3; kill -CONT $PPID; touch resumed" &
      until [ -e ready ]; do sleep 0.01; done
      kill -)" + signal + R"( $PPID
      until [ -e resumed ]; do sleep 0.01; done
      sagui spiral)");
    EXPECT_EQ(outcome.status, 0) << signal << outcome.out;
  }
}

TEST(CheckCommand, TheInputTakesTheNameThatTheSolutionOpens) {
  const Scratch folder;
  const std::string setup = R"sh(mkdir -p tmp inputs day/src day/lib; cd day; export TMPDIR=../tmp
    echo mine | tee input.txt notes ../inputs/21.txt >src/in; echo 'sagui monkey "$@"' >lib/solve
    echo '. lib/solve "$(dirname "$(realpath "$0")")/in"' >src/beside
    echo '. lib/solve "$1" && echo spoilt | tee notes new >"$1"' >fixed
    check() { sagui check monkey --cases 2 --as "$@" | head -c 2; }
    check input.txt -- bash fixed input.txt
    check ../inputs/21.txt -- bash fixed ../inputs/21.txt
    check no/such/folder -- bash fixed no/such/folder
    check src/in -- bash src/beside
    check "$PWD/src/in" -- bash "$PWD/src/beside"
    cat input.txt notes ../inputs/21.txt src/in; ls; ls -A ../tmp)sh";
  EXPECT_EQ(folder.run(setup).out, "ACACACACACmine\nmine\nmine\nmine\nfixed\ninput.txt\nlib\nnotes\nsrc\n");
}

TEST(CheckCommand, NoRelativePathLeadsToTheUsersFiles) {
  const Scratch folder;
  EXPECT_EQ(folder
                .run(R"sh(mkdir -p tmp lib data day/src day/target/deep; cd day; export TMPDIR=../tmp
    echo mine | tee input.txt target/deep/a ../lib/b ../data/21 >../c; touch -d 2001-01-01 target/deep/a
    ln -s "$PWD/../c" c; ln -s ../data inputs; ln -s src/solve link
    echo 'cd -P "$(dirname "$(realpath "$0")")"; [ ../target/deep/a -ot solve -o -e ran ] && [ -s ../../lib/b ] &&
      sagui monkey ../$1 && echo spoilt | tee ran ../$1 ../target/deep/a ../../lib/b >../c' >src/solve
    for name in input.txt inputs/21; do
      sagui check monkey --cases 2 --as $name -- bash link $name | head -c 2
    done
    cat input.txt target/deep/a ../lib/b ../data/21 c | uniq; ls src)sh")
                .out,
            "ACACmine\nsolve\n");
}

TEST(CheckCommand, WhatTheMirrorHasNoRoomForIsNamed) {
  const Outcome outcome =
      run("truncate -s 300M big; sagui check monkey --as in -- sh -c 'test -e big && sagui monkey in'");
  EXPECT_TRUE(contains(outcome.err, "ran without 'big'")) << outcome.err;
}

TEST(CheckCommand, AFileThatIsOnlyReadIsNotTakenForTheInput) {
  const Scratch folder;
  folder.write("day21",
               "#!/bin/sh\n: \"day21\"; cat banner.txt; sagui monkey test.txt >/dev/null\n"
               "sagui monkey real.txt | sed \"s/: /: $1/\"\n");
  for (const std::string error : {"", "9"}) {
    const Outcome outcome = folder.run(
        "chmod +x day21; sagui gen monkey >real.txt; cp real.txt test.txt\n"
        "sagui check monkey -- ./day21 " +
        error);
    EXPECT_TRUE(contains(outcome.out, "Add --as real.txt to")) << outcome.out << outcome.err;
  }
}

TEST(CheckCommand, ACrashAtStartUpHasNoCause) {
  const std::string report = check_script("monkey", "if then # input.txt").out;
  EXPECT_TRUE(report.starts_with("RE") && !contains(report, "Cause")) << report;
}

TEST(CheckCommand, AFixedFileIsNamedOnlyIfTheSolutionThenReadsIt) {
  const std::string silent_crash =
      "# not notes.txt\n[ -e data/21.in ] || kill -SEGV $$; sagui monkey data/21.in";
  EXPECT_TRUE(contains(check_script("monkey", silent_crash).out, "Add --as data/21.in to"));
  EXPECT_TRUE(contains(
      run("mkdir d; sagui gen monkey >d/p7; sagui check monkey -- sh -c 'sagui monkey d/p$((3+4))'").out,
      "Add --as d/p7 to"));
  const std::string unknown = check_script("monkey", "true # input.txt").out;
  EXPECT_TRUE(contains(unknown, "does not read its input") && !contains(unknown, "Add --as")) << unknown;
  EXPECT_FALSE(contains(check_script("monkey", "cat - settings.txt >/dev/null").out, "Cause"));
  EXPECT_FALSE(contains(check_script("monkey", "cat >/dev/null; echo 0 0").out, "Cause"));
}

TEST(CheckCommand, ARunForPartOneEndsOnceThatIsOut) {
  // sed holds back what it prints to a pipe.
  const auto verdict = [](const std::string& edit) {
    const std::string script = "{ sagui monkey --part 1; sleep 1000; } | sed '" + edit + "'";
    return check_script("monkey --part 1 --cases 2 --timeout 900", script).out.substr(0, 2);
  };
  EXPECT_EQ(verdict(""), "AC");
  EXPECT_EQ(verdict("s/^/Part 1: -/"), "WA");
  EXPECT_EQ(check_script("monkey --part 1 --cases 2", "sagui monkey --part 1; exit 1").status, 0);
  const std::string visits = "sagui monkey --part 1 | sed 's/^/at root -> /'; exit 1";
  EXPECT_TRUE(check_script("monkey --part 1", visits).out.starts_with("RE"));
}

TEST(CheckCommand, ChildrenThatItInheritsAreSpared) {
  EXPECT_EQ(run("(exec > >(cat); exec sagui check spiral --cases 2 -- sagui spiral) | grep AC").out,
            "AC: 2 cases passed (seed 1).\n");
}

TEST(CheckCommand, AFileIsJudgedInItsTidyFormAndItsSavedFormIsNoted) {
  const Scratch folder;
  folder.write("queries", "\uFEFFSZ;P\r\n5;10\r\n");
  const Outcome queries =
      folder.run(R"(sagui check spiral --input queries -- sh -c 'grep -x "5 10" | sagui spiral')");
  EXPECT_EQ(queries.out, "AC: 1 case passed (your file).\n");
  EXPECT_TRUE(contains(queries.err, "fails on the file as it is saved")) << queries.err;

  folder.write("puzzle",
               "\uFEFF# mine\r\nroot: aaaa + bbbb\r\naaaa = humn*cccc\r\nbbbb: 6\r\ncccc: 2\r\nhumn: 1");
  EXPECT_EQ(
      folder.run("sagui check monkey --input puzzle -- sh -c 'cat >>seen; echo 8 3' >&2; head -5 seen").out,
      "root: aaaa + bbbb\naaaa: humn * cccc\nbbbb: 6\ncccc: 2\nhumn: 1\n");
}

TEST(CheckCommand, BadUsageAndBadFilesAreRefused) {
  const Scratch folder;
  folder.write("my-solution", "echo");
  folder.write("even", "3 1\n4 1\n");
  folder.write("ended", "0 0\n");
  folder.write("half", "root: a + b\na: humn * c\nb: 7\nc: 2\nhumn: 1\n");
  folder.write("huge", "root: a + b\na: humn - c\nb: 7\nc: 4611686018427387904\nhumn: 1\n");
  folder.write("formula", "root: a + b\na: humn * 2 + 1\nb: 7\nhumn: 1\n");
  for (const auto& [words, complaint] : std::initializer_list<std::pair<std::string, std::string>>{
           {"spiral", "the command to check is missing"},
           {"spiral ./solution", "put it after --"},
           {"spiral -- no-such-program", "cannot run 'no-such-program'"},
           {"spiral -- ./my-solution", "make it executable"},
           {"spiral -- my-solution", "write ./my-solution"},
           {"spiral -- 'bash my-solution'", "separate words"},
           {"spiral --part 1 -- true", "--part does not apply"},
           {"spiral --timeout 0 -- true", "--timeout takes"},
           {"spiral --timeout nan -- true", "--timeout takes"},
           {"spiral --timeout 1,5 -- true", "--timeout takes"},
           {"spiral --as . -- true", "--as takes the path of a file"},
           {"spiral --force -- true", "--force needs --save"},
           {"spiral --cases 0 -- true", "--cases takes"},
           {"spiral --input even --seed 2 -- true", "cannot be used with"},
           {"spiral --input even -- true", "even:2:1: error"},
           {"spiral --input ended -- true", "no queries"},
           {"monkey --input half -- true", "not one integer"},
           {"monkey --input huge -- true", "limit of 2^62"},
           {"spiral --input /dev/zero -- true", "limit of 256 MiB"},
           {"monkey --input formula -- true", "formula:2:13: error"},
           {"monkey --input . -- true", "Is a directory"}}) {
    const Outcome outcome = folder.run("sagui check " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_EQ(outcome.out, "") << words;
    EXPECT_TRUE(contains(outcome.err, complaint)) << outcome.err;
  }
}

}  // namespace
}  // namespace sagui::test
