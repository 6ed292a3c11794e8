find_package(GTest REQUIRED)
include(GoogleTest)
find_library(SAGUI_gmpxx_LIBRARY gmpxx REQUIRED)  # prints the oracles' numbers in a failure

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)

set(SAGUI_TESTS_MATCHING "" CACHE STRING "Compile only the test files that have a line matching this pattern")
if(SAGUI_TESTS_MATCHING)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} matches REGEX "${SAGUI_TESTS_MATCHING}")
    if(NOT matches)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
endif()

add_executable(sagui_tests ${sources} ${support})
sagui_unity_by_folder(sagui_tests)
target_include_directories(sagui_tests PRIVATE .)
target_compile_options(sagui_tests PRIVATE $<$<CONFIG:Release>:-O1>)  # compiles sooner than -O2
target_compile_definitions(sagui_tests PRIVATE
  SAGUI_PROGRAM="$<TARGET_FILE:sagui>" SAGUI_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SAGUI_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(sagui_tests PRIVATE <gtest/gtest.h>)
target_link_libraries(sagui_tests PRIVATE sagui_internals ${SAGUI_gmpxx_LIBRARY} GTest::gtest_main)
add_dependencies(sagui_tests sagui)
gtest_discover_tests(sagui_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
