# The libraries under sagui::sagui, as the imported targets sagui::gmp, sagui::ntl and so on.
find_package(Threads REQUIRED)

function(sagui_import name header)
  if(TARGET sagui::${name})
    return()
  endif()
  find_path(SAGUI_${name}_INCLUDE ${header} REQUIRED)
  if(SAGUI_STATIC)
    find_library(SAGUI_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  else()
    find_library(SAGUI_${name}_LIBRARY NAMES ${name} REQUIRED)
  endif()
  add_library(sagui::${name} UNKNOWN IMPORTED)
  set_target_properties(sagui::${name} PROPERTIES
    IMPORTED_LOCATION ${SAGUI_${name}_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${SAGUI_${name}_INCLUDE}
    INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

sagui_import(gmp gmpxx.h)
sagui_import(ntl NTL/ZZX.h sagui::gmp Threads::Threads)
sagui_import(utf8proc utf8proc.h)
sagui_import(z zlib.h)
sagui_import(png png.h sagui::z)
sagui_import(primesieve primesieve.hpp Threads::Threads)
