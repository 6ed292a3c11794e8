# Each source file is a libFuzzer target. The preset `fuzz` builds them to be run at length; among the tests,
# each gets a short run, which shows that it still works.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name})
  sagui_strict_warnings(fuzz_${name})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE sagui_internals)
  add_dependencies(fuzzers fuzz_${name})
  add_test(NAME Fuzz.${name} COMMAND fuzz_${name} -runs=2000 -seed=1)
endforeach()
