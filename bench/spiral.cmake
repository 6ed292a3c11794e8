add_executable(judge EXCLUDE_FROM_ALL judge.cpp)
sagui_strict_warnings(judge)

add_executable(spiral_in_process EXCLUDE_FROM_ALL spiral_in_process.cpp)
sagui_strict_warnings(spiral_in_process)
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
