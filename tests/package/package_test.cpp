// Installs the build outside the checkout, and uses it as a stranger would.
#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace sagui::test {
namespace {

/// Stops at the first failure. Installing writes the manual page into the build folder, so it takes a lock.
constexpr const char* preamble =
    "set -eo pipefail; source='" SAGUI_SOURCE_DIR "'; build='" SAGUI_BINARY_DIR R"sh('
  install_to() { flock "$build" cmake --install "$build" --prefix "$1" >&2; }
  configure() { cmake -G Ninja -S . -B out "$@" >&2; }
  bare_machine=(-DCMAKE_FIND_ROOT_PATH=/nowhere -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY)
  both_puzzles() {
    echo '5 10' | "$1" spiral
    printf '%s\n' 'root: a + b' 'a: humn * c' 'b: 12' 'c: 4' 'humn: 5' | "$1" monkey
  }
)sh";

constexpr std::string_view both_answers = "Line = 5, column = 4.\nPart 1: 32\nPart 2: 3\n";

class Package : public testing::Test {
 protected:
  std::string output_of(const std::string& script) {
    const Outcome outcome = folder_.run(preamble + script);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  void write_project(const std::string& commands) {
    folder_.write("CMakeLists.txt", "cmake_minimum_required(VERSION 4.4)\nproject(user CXX)\n" + commands);
    folder_.write("tiles.cpp", R"(
      #include <cstdio>
      #include <sagui/spiral.hpp>
      int main() { std::printf("%d\n", static_cast<int>(sagui::spiral::point_of(10)->y)); })");
    folder_.write("solver.cpp", R"(
      #include <cstdio>
      #include <sagui/monkey.hpp>
      void solve() { std::puts(sagui::monkey::Puzzle{"root: humn + b\nb: 7\nhumn: 1"}.part2().c_str()); })");
    folder_.write("main.cpp", "void solve();\nint main() { solve(); }");
  }

  Scratch folder_;
};

TEST_F(Package, TheTarballRunsBothPuzzlesAndCanBeRelinked) {
  EXPECT_EQ(output_of(R"sh(
    flock "$build" cpack --config "$build/CPackConfig.cmake" -G TGZ -B . >&2
    mkdir unpacked; tar -xf sagui-*.tar.gz --strip-components=1 -C unpacked
    both_puzzles unpacked/bin/sagui
    LIB=$(dirname "$(find unpacked -name libsagui.a)")
    eval "$(grep '^g++' unpacked/share/doc/sagui/licences/NOTICE.md)"
    both_puzzles ./sagui)sh"),
            std::string{both_answers} + std::string{both_answers});
}

TEST_F(Package, TheDebRunsBothPuzzlesAndHasItsManualAndLicences) {
  if (run("type dpkg-shlibdeps").status != 0) GTEST_SKIP() << "not a system of Debian's kind";
  EXPECT_EQ(output_of(R"sh(
    flock "$build" cpack --config "$build/CPackConfig.cmake" -G DEB -B . >&2
    dpkg-deb --extract sagui_*.deb unpacked
    both_puzzles unpacked/usr/bin/sagui
    dpkg-deb --field sagui_*.deb Built-Using | grep -F ", gmp (= $(dpkg-query -Wf '${source:Version}' libgmp-dev)), " >&2
    cd unpacked/usr/share/doc/sagui/licences
    ls LGPL-3 $(grep -o '[a-z0-9+-]*\.txt' NOTICE.md) >&2)sh"),
            both_answers);
  const std::string manual = folder_.read("unpacked/usr/share/man/man1/sagui.1");
  EXPECT_TRUE(contains(manual, "\n.SS sagui check\n") && contains(manual, "\\-\\-timeout SECONDS")) << manual;
}

TEST_F(Package, FindPackageGivesALibraryThatGoesIntoProgramsAndSharedLibraries) {
  write_project(R"(
    find_package(sagui 0.1 REQUIRED)
    add_library(solver SHARED solver.cpp)
    target_link_libraries(solver PRIVATE sagui::sagui)
    add_executable(through_library main.cpp)
    target_link_libraries(through_library PRIVATE solver)
    add_executable(direct main.cpp solver.cpp)
    target_link_libraries(direct PRIVATE sagui::sagui)
    sagui_link_statically(direct))");
  EXPECT_EQ(output_of(R"(
    install_to first; mv first moved
    configure -DCMAKE_PREFIX_PATH="$PWD/moved"; ninja -C out >&2; out/through_library; out/direct)"),
            "7\n7\n");
}

TEST_F(Package, FindPackageGivesTheSpiralOnABareMachineAndSaysWhatTheRestLacks) {
  write_project(R"(
    find_package(sagui REQUIRED ${WANTED})
    add_executable(tiles tiles.cpp)
    target_compile_options(tiles PRIVATE -fno-exceptions)
    target_link_libraries(tiles PRIVATE sagui::spiral))");
  EXPECT_EQ(output_of(R"(
    install_to prefix
    configure -DCMAKE_PREFIX_PATH="$PWD/prefix" "${bare_machine[@]}"; ninja -C out >&2; out/tiles
    configure -DWANTED=sagui 2>complaint || grep -o 'needs gmpxx.h' complaint)"),
            "2\nneeds gmpxx.h\n");
}

TEST_F(Package, FetchContentGivesTheSpiralOnABareMachineAndTheRestWhereItCan) {
  write_project(R"(
    include(FetchContent)
    FetchContent_Declare(sagui GIT_REPOSITORY file://${CMAKE_SOURCE_DIR}/upstream GIT_TAG release)
    FetchContent_MakeAvailable(sagui)
    add_executable(tiles tiles.cpp)
    target_link_libraries(tiles PRIVATE sagui::spiral)
    if(TARGET sagui::sagui)
      add_executable(direct EXCLUDE_FROM_ALL main.cpp solver.cpp)
      target_link_libraries(direct PRIVATE sagui::sagui)
    endif())");
  // Compiling the whole library once more would take minutes, so its build is only planned.
  EXPECT_EQ(output_of(R"(
    unset "${!GIT_@}"; export GIT_CONFIG_GLOBAL=/dev/null
    git init --quiet --initial-branch=release upstream
    cp -r "$source"/{CMakeLists.txt,cmake,include,src} upstream
    git -C upstream add .; git -C upstream -c user.name=test -c user.email= commit --quiet --message=all
    configure "${bare_machine[@]}"; ninja -C out >&2; out/tiles
    configure -UCMAKE_FIND_ROOT_PATH*
    ninja -C out -t commands all | grep -c libsagui.a || true
    ninja -C out -t commands direct | tail -1 | grep -o libsagui.a)"),
            "2\n0\nlibsagui.a\n");
}

}  // namespace
}  // namespace sagui::test
