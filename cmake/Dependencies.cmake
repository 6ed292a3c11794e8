# The libraries under sagui::sagui, as the imported targets sagui::gmp, sagui::ntl and so on. Whatever is not
# found is listed in SAGUI_MISSING. The installed package uses this file too.
#
# Distributions' archives are not position-independent, so they cannot go into a shared library. A target
# therefore gets the shared libraries, unless it asks for the archives with sagui_link_statically().
set(SAGUI_MISSING "")
set(SAGUI_ALL_ARCHIVES TRUE)
find_package(Threads REQUIRED)

macro(sagui_find_header name header)
  find_path(SAGUI_${name}_INCLUDE ${header})
  if(NOT SAGUI_${name}_INCLUDE)
    list(APPEND SAGUI_MISSING ${header})
  endif()
endmacro()

# Further arguments are what the library itself links to.
function(sagui_import name header)
  sagui_find_header(${name} ${header})
  find_library(SAGUI_${name}_USUAL ${name})
  find_library(SAGUI_${name}_ARCHIVE lib${name}.a)
  set(usual "${SAGUI_${name}_USUAL}")
  set(archive "${SAGUI_${name}_ARCHIVE}")
  if(NOT usual)
    list(APPEND SAGUI_MISSING lib${name})
  endif()
  if(NOT archive)
    set(archive "${usual}")
    set(SAGUI_ALL_ARCHIVES FALSE PARENT_SCOPE)
  endif()
  set(SAGUI_MISSING "${SAGUI_MISSING}" PARENT_SCOPE)
  if(NOT SAGUI_MISSING AND NOT TARGET sagui::${name})
    add_library(sagui::${name} INTERFACE IMPORTED)
    target_include_directories(sagui::${name} INTERFACE "${SAGUI_${name}_INCLUDE}")
    set(files "$<IF:$<BOOL:$<TARGET_PROPERTY:SAGUI_WANTS_ARCHIVES>>,${archive},${usual}>")
    # CMake keeps archives in order only where it sees them in one list.
    foreach(needed IN LISTS ARGN)
      get_target_property(its_files ${needed} INTERFACE_LINK_LIBRARIES)
      if(its_files)
        list(APPEND files ${its_files})
      endif()
    endforeach()
    target_link_libraries(sagui::${name} INTERFACE ${files} ${ARGN})
  endif()
endfunction()

sagui_import(gmp gmpxx.h)
sagui_import(mpfr mpfr.h sagui::gmp)
sagui_import(mpfi mpfi.h sagui::mpfr)
sagui_import(ntl NTL/ZZX.h sagui::gmp Threads::Threads)
sagui_import(utf8proc utf8proc.h)
sagui_import(csv csv.h)
sagui_import(z zlib.h)
sagui_import(png png.h sagui::z)

# Links a program with the archives that exist, and wholly statically if they all do, the C library's included.
function(sagui_link_statically program)
  set_target_properties(${program} PROPERTIES SAGUI_WANTS_ARCHIVES TRUE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static SAGUI_CAN_LINK_STATICALLY)
  if(SAGUI_ALL_ARCHIVES AND SAGUI_CAN_LINK_STATICALLY)
    target_link_options(${program} PRIVATE -static)
  endif()
endfunction()
