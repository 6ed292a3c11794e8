file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sagui_library STATIC ${sources})
add_library(sagui::sagui ALIAS sagui_library)
set_target_properties(sagui_library PROPERTIES OUTPUT_NAME sagui EXPORT_NAME sagui POSITION_INDEPENDENT_CODE TRUE)
if(NOT PROJECT_IS_TOP_LEVEL)  # so that a project which wants sagui::spiral alone compiles none of this
  set_target_properties(sagui_library PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()
sagui_strict_warnings(sagui_library)
sagui_unity_by_folder(sagui_library)
# The first lets square roots be vectorised; the second keeps inlining in position-independent code.
target_compile_options(sagui_library PRIVATE -fno-math-errno $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
# The kernels' scalar stores are quicker than gathering them into a vector.
set_source_files_properties(formula/common_lines.cpp spiral/queries/shapes.cpp
                            PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
target_include_directories(sagui_library PRIVATE .)
target_include_directories(sagui_library SYSTEM PRIVATE ${SAGUI_fmt_INCLUDE} ${SAGUI_fast_float_INCLUDE})
target_link_libraries(sagui_library
  PUBLIC sagui::spiral
  PRIVATE sagui::mpfi sagui::ntl sagui::gmp sagui::utf8proc sagui::csv sagui::png sagui::minizip sagui::pugixml
          Threads::Threads)

# The library with its inner headers, for the tests and the fuzzers.
add_library(sagui_internals INTERFACE)
target_include_directories(sagui_internals INTERFACE .)
target_include_directories(sagui_internals SYSTEM INTERFACE ${SAGUI_fmt_INCLUDE})
target_link_libraries(sagui_internals INTERFACE sagui::sagui sagui::mpfi sagui::ntl sagui::gmp sagui::z)
