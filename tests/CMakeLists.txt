find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(sagui_tests ${sources})
target_include_directories(sagui_tests PRIVATE .)
target_compile_options(sagui_tests PRIVATE -O1)
target_compile_definitions(sagui_tests PRIVATE
  SAGUI_PROGRAM="$<TARGET_FILE:sagui>" SAGUI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(sagui_tests PRIVATE <gtest/gtest.h>)
target_link_libraries(sagui_tests PRIVATE sagui_internals GTest::gtest_main)
add_dependencies(sagui_tests sagui)
gtest_discover_tests(sagui_tests DISCOVERY_MODE PRE_TEST)
