# Strict warnings for the project's own source. They are errors only for its developers, so that a
# newer compiler cannot stop a user's build.
function(sagui_strict_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
    -Wimplicit-fallthrough -Wno-missing-field-initializers $<$<BOOL:${SAGUI_DEVELOPER}>:-Werror>)
endfunction()
