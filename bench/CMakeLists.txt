# The baselines are built as a contestant would build them, with nothing but the build type's -O2.
set(programs judge textbook race monkey_in_process spiral_in_process)
foreach(program IN LISTS programs)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
  sagui_strict_warnings(${program})
endforeach()
add_custom_target(benchmarks DEPENDS sagui ${programs})
target_link_libraries(monkey_in_process PRIVATE sagui::sagui)
target_link_libraries(spiral_in_process PRIVATE sagui::sagui sagui::png)

# Only a baseline is ever built for this processor alone.
foreach(build ordinary native)
  add_library(plain_formula_${build} OBJECT EXCLUDE_FROM_ALL plain_formula.cpp)
  sagui_strict_warnings(plain_formula_${build})
  target_compile_definitions(plain_formula_${build} PRIVATE BUILD=${build})
  target_link_libraries(plain_formula_${build} PRIVATE sagui::spiral)
  target_link_libraries(spiral_in_process PRIVATE plain_formula_${build})
endforeach()
target_compile_options(plain_formula_native PRIVATE -O3 -march=native -fno-math-errno)

# Some builds of GCC link libstdc++ into every program, and loading it would slow the judge's start.
target_link_options(judge PRIVATE LINKER:--as-needed)
