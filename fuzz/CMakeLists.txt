# Each source file is a libFuzzer target. The preset `fuzz` builds them to be run at length; among the tests,
# each gets a short run. It has NAME.dict, if there is one, and starts from NAME.seeds/ or else the examples.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)

# Without coverage a fuzzer learns nothing. Only edges are counted, since the tests share this library and
# tracing comparisons, as the preset `fuzz` does, would slow them all.
set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table)
target_compile_options(sagui_library PRIVATE ${coverage})

foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name})
  sagui_strict_warnings(fuzz_${name})
  target_compile_options(fuzz_${name} PRIVATE ${coverage})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE sagui_internals)
  add_dependencies(fuzzers fuzz_${name})

  file(GLOB dictionary CONFIGURE_DEPENDS ${name}.dict)
  list(TRANSFORM dictionary PREPEND -dict=)
  file(GLOB seeds CONFIGURE_DEPENDS ${name}.seeds/*)
  if(NOT seeds)
    file(GLOB seeds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.txt)
    list(FILTER seeds EXCLUDE REGEX CMakeLists)
  endif()
  list(JOIN seeds , seeds)
  add_test(NAME Fuzz.${name}
           COMMAND fuzz_${name} -seed=1 -runs=10000 -max_total_time=20 -seed_inputs=${seeds} ${dictionary})
  set_tests_properties(Fuzz.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Is the code instrumented for coverage")
endforeach()
