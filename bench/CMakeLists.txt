# The baselines are built as a contestant would build them, with nothing but the build type's -O2.
foreach(program textbook race monkey_in_process)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
  sagui_strict_warnings(${program})
  target_compile_features(${program} PRIVATE cxx_std_20)
endforeach()
target_link_libraries(monkey_in_process PRIVATE sagui::sagui)

include(spiral.cmake)

add_custom_target(benchmarks DEPENDS sagui judge textbook race monkey_in_process spiral_in_process)
