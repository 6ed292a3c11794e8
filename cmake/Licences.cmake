# Installs the licence and the version of everything that is linked into the command, as the Debian or Ubuntu
# machine that builds it records them. Other systems keep no such record, and get the notice alone.
set(licence_folder ${CMAKE_INSTALL_DOCDIR}/licences)
install(FILES cmake/NOTICE.md DESTINATION ${licence_folder})

find_program(SAGUI_DPKG_QUERY dpkg-query)
if(NOT SAGUI_DPKG_QUERY)
  return()
endif()

set(linked_packages libc6-dev libgmp-dev libmpfr-dev libmpfi-dev libntl-dev libutf8proc-dev libcsv-dev libpng-dev zlib1g-dev
                    libminizip-dev libpugixml-dev libfmt-dev libfast-float-dev)
# The compiler, and so its libstdc++, need not be the distribution's. Only the licence is the same.
foreach(package IN LISTS linked_packages ITEMS libstdc++6)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licence_folder} RENAME ${package}.txt OPTIONAL)
endforeach()
foreach(licence LGPL-2.1 LGPL-3 GPL-2 GPL-3)  # the files above refer to these by name
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${licence_folder} OPTIONAL)
endforeach()

execute_process(
  COMMAND ${SAGUI_DPKG_QUERY} --show [[--showformat=${source:Package}=${source:Version}\n]] ${linked_packages}
  OUTPUT_FILE ${PROJECT_BINARY_DIR}/sources.txt ERROR_QUIET)
install(FILES ${PROJECT_BINARY_DIR}/sources.txt DESTINATION ${licence_folder})

# The same list as the .deb's Built-Using field has it (Debian Policy 7.8).
file(STRINGS ${PROJECT_BINARY_DIR}/sources.txt SAGUI_BUILT_USING)
list(TRANSFORM SAGUI_BUILT_USING REPLACE "^(.+)=(.+)$" [[\1 (= \2)]])
list(JOIN SAGUI_BUILT_USING ", " SAGUI_BUILT_USING)
