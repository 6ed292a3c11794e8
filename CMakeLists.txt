cmake_minimum_required(VERSION 3.25)
project(sagui VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Exact answers to the square spiral and to named formulas, forwards and backwards")

option(SAGUI_SPIRAL_ONLY "Define only sagui::spiral, which needs no other package" OFF)
option(SAGUI_PORTABLE "Leave out the vector kernels" OFF)
option(SAGUI_COMMAND "Build the sagui command" ${PROJECT_IS_TOP_LEVEL})
option(SAGUI_STATIC "Link the command statically, which halves its start-up time" ON)
option(SAGUI_DEVELOPER "Define the tests, examples and benchmarks, with warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Warnings.cmake)

add_library(sagui_spiral INTERFACE)
add_library(sagui::spiral ALIAS sagui_spiral)
set_target_properties(sagui_spiral PROPERTIES EXPORT_NAME spiral)
target_compile_features(sagui_spiral INTERFACE cxx_std_20)
target_compile_definitions(sagui_spiral INTERFACE $<$<BOOL:${SAGUI_PORTABLE}>:SAGUI_PORTABLE>)
target_include_directories(sagui_spiral INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(NOT SAGUI_SPIRAL_ONLY)
  include(cmake/Dependencies.cmake)
  add_subdirectory(src)
  if(SAGUI_COMMAND)
    add_subdirectory(cli)
  endif()
  if(SAGUI_DEVELOPER)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
