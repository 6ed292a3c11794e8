// scripts/run on a copy of the scripts, with stand-ins for apt, sudo and CMake that log how they are called.
#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace sagui::test {
namespace {

class Scripts : public testing::Test {
 protected:
  void SetUp() override {
    const Outcome made = scratch_.run("source='" SAGUI_SOURCE_DIR R"sh('
      set -e
      mkdir -p 'a checkout'/{cli,cmake,include,src} bin
      cp -r "$source"/{scripts,CMakeLists.txt,CMakePresets.json} 'a checkout'
      for tool in bash cat chmod dirname env find flock mkdir mv nproc readlink touch; do
        ln -s "$(type -P $tool)" bin
      done
      stand_in() { printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1"; chmod +x "bin/$1"; }
      stand_in id 'echo "${USER_ID:-0}"'
      stand_in dpkg-query '[[ " $MISSING " != *" $3 "* ]] && echo "<installed>"'
      stand_in sudo 'echo sudo >>"$LOG"; exec "$@"'
      stand_in apt-get 'cat; echo chatter; echo "apt-get $*" >>"$LOG"'
      stand_in cmake 'cat; echo chatter; [[ $1 == --build ]] || exit 0
        echo build >>"$LOG"; [[ -z $BROKEN ]] || exit 1
        echo "#!/usr/bin/env bash
          echo \"\${PWD##*/} [\$1] \$(cat)\"; exit 1" >build/release/sagui; chmod +x build/release/sagui'
      touch log)sh");
    ASSERT_EQ(made.status, 0) << made.err;
  }

  /// In the script, `run` is scripts/run with nothing but the stand-ins and a few tools on its PATH.
  Outcome run(const std::string& script) {
    return scratch_.run(R"(run() { LOG=$PWD/log PATH=$PWD/bin 'a checkout/scripts/run' "$@"; }; )" + script,
                        "input");
  }

  std::string log() { return scratch_.read("log"); }

 private:
  Scratch scratch_;
};

TEST_F(Scripts, TheProgramKeepsItsInputOutputFolderAndStatus) {
  const Outcome outcome = run("MISSING=libcsv-dev run 'two words'");
  EXPECT_EQ(outcome.out, "work [two words] input\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, "chatter"));
}

TEST_F(Scripts, OnlyMissingPackagesAreInstalledAndNoneIsRemoved) {
  EXPECT_TRUE(
      contains(run("MISSING='libntl-dev libcsv-dev' run").err, "missing packages: libntl-dev libcsv-dev\n"));
  EXPECT_EQ(
      log(),
      "apt-get --quiet update\n"
      "apt-get --quiet install --yes --no-remove --no-install-recommends libntl-dev libcsv-dev\nbuild\n");
}

TEST_F(Scripts, SudoIsUsedOnlyWhenSomethingIsMissing) {
  run("USER_ID=1000 run");
  EXPECT_EQ(log(), "build\n");
  EXPECT_TRUE(
      contains(run("rm -r */build; USER_ID=1000 MISSING=libcsv-dev run").err, "with sudo: libcsv-dev"));
  EXPECT_TRUE(contains(log(), "sudo\napt-get --quiet install"));
}

TEST_F(Scripts, WithoutSudoOrAptThePackagesAreListed) {
  const Outcome without_sudo = run("rm bin/sudo; USER_ID=1000 MISSING=libcsv-dev run");
  EXPECT_EQ(without_sudo.status, 2);
  EXPECT_TRUE(contains(without_sudo.err, "as root: apt-get install libcsv-dev"));
  EXPECT_TRUE(contains(run("rm bin/{apt-get,dpkg-query}; run").err, "libmpfi-dev libntl-dev"));
  EXPECT_EQ(log(), "build\n");
}

TEST_F(Scripts, ItBuildsOnlyWhenStale) {
  run("run | run");
  EXPECT_EQ(run("run").err, "");
  EXPECT_EQ(log(), "build\n");
  run("touch -d '1 minute' 'a checkout/src/new.cpp'; run");
  EXPECT_EQ(log(), "build\nbuild\n");
}

TEST_F(Scripts, AFailedBuildNeverRunsTheOldProgram) {
  const Outcome outcome = run("run >/dev/null; touch -d '1 minute' 'a checkout/src/new.cpp'; BROKEN=1 run");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
}

}  // namespace
}  // namespace sagui::test
