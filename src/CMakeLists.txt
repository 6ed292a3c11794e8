find_path(SAGUI_fmt_INCLUDE fmt/core.h REQUIRED)
find_path(SAGUI_json_INCLUDE nlohmann/json.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sagui_library STATIC ${sources})
add_library(sagui::sagui ALIAS sagui_library)
set_target_properties(sagui_library PROPERTIES OUTPUT_NAME sagui EXPORT_NAME sagui)
sagui_strict_warnings(sagui_library)
target_compile_options(sagui_library PRIVATE -fno-math-errno)
target_include_directories(sagui_library PRIVATE .)
target_include_directories(sagui_library SYSTEM PRIVATE ${SAGUI_fmt_INCLUDE} ${SAGUI_json_INCLUDE})
target_link_libraries(sagui_library
  PUBLIC sagui::spiral
  PRIVATE sagui::ntl sagui::gmp sagui::utf8proc sagui::png sagui::primesieve Threads::Threads)

# The library with its inner headers, for the command, the tests and the fuzzers.
add_library(sagui_internals INTERFACE)
target_include_directories(sagui_internals INTERFACE .)
target_include_directories(sagui_internals SYSTEM INTERFACE ${SAGUI_fmt_INCLUDE} ${SAGUI_json_INCLUDE})
target_link_libraries(sagui_internals INTERFACE sagui::sagui sagui::ntl sagui::gmp)
