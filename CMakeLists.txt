cmake_minimum_required(VERSION 4.4)
project(sagui VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Exact answers to the square spiral and to named formulas, forwards and backwards")

option(SAGUI_SPIRAL_ONLY "Define only sagui::spiral, which needs no other package" OFF)
option(SAGUI_PORTABLE "Leave out the vector kernels" OFF)
option(SAGUI_COMMAND "Build the sagui command" ${PROJECT_IS_TOP_LEVEL})
option(SAGUI_STATIC "Link the command statically where the archives exist, which halves its start-up time" ON)
option(SAGUI_TESTS "Define the tests and the examples" OFF)
option(SAGUI_BENCH "Define the benchmarks" OFF)
option(SAGUI_FUZZ "Define the fuzzers, which need clang" OFF)
option(SAGUI_UNITY "Compile a folder at a time, which makes a first build much shorter" OFF)
option(SAGUI_DEVELOPER "Define the tests, examples and benchmarks, with warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Unity.cmake)
include(cmake/Warnings.cmake)

# The sources are C++23. The public headers ask only C++20 of the programs that embed them.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # there are none, and scanning would preprocess each file twice

add_library(sagui_spiral INTERFACE)
add_library(sagui::spiral ALIAS sagui_spiral)
set_target_properties(sagui_spiral PROPERTIES EXPORT_NAME spiral)
target_compile_features(sagui_spiral INTERFACE cxx_std_20)
target_compile_definitions(sagui_spiral INTERFACE $<$<BOOL:${SAGUI_PORTABLE}>:SAGUI_PORTABLE>)
target_include_directories(sagui_spiral INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(NOT SAGUI_SPIRAL_ONLY)
  include(cmake/Dependencies.cmake)
  sagui_find_header(fmt fmt/core.h)
  sagui_find_header(fast_float fast_float/fast_float.h)
  # Cross compilers lag behind.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND SAGUI_MISSING "GCC 16 (${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}: set CXX, and delete the build folder)")
  endif()

  list(JOIN SAGUI_MISSING ", " missing)
  if(NOT SAGUI_MISSING)
    add_subdirectory(src)
  elseif(PROJECT_IS_TOP_LEVEL OR SAGUI_COMMAND)
    message(FATAL_ERROR "Not found: ${missing}. docs/install.md says what is needed; "
                        "-DSAGUI_SPIRAL_ONLY=ON needs none of them.")
  else()
    message(STATUS "sagui: defining sagui::spiral alone, because sagui::sagui needs ${missing}")
  endif()
endif()

if(TARGET sagui_library AND SAGUI_COMMAND)
  add_subdirectory(cli)
  if(SAGUI_TESTS OR SAGUI_DEVELOPER)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
  endif()
  if(SAGUI_BENCH OR SAGUI_DEVELOPER)
    add_subdirectory(bench)
  endif()
  if(SAGUI_FUZZ)
    add_subdirectory(fuzz)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()
