# What `cmake --install` and the packages hold.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sagui)

# Programs written for an earlier 0.x keep compiling, so they may ask for the version that they knew.
write_basic_package_version_file(sagui-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/sagui-config.cmake ${PROJECT_BINARY_DIR}/sagui-config-version.cmake
        DESTINATION ${package_folder})
install(DIRECTORY include/sagui TYPE INCLUDE)
install(TARGETS sagui_spiral EXPORT sagui-spiral-targets)
install(EXPORT sagui-spiral-targets NAMESPACE sagui:: DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(FILES README.md TYPE DOC OPTIONAL)
install(FILES build/web/index.html DESTINATION ${CMAKE_INSTALL_DOCDIR}/web OPTIONAL)  # if scripts/web has made it

if(TARGET sagui_library)
  install(TARGETS sagui_library EXPORT sagui-library-targets)
  install(EXPORT sagui-library-targets NAMESPACE sagui:: DESTINATION ${package_folder})
  install(FILES cmake/Dependencies.cmake DESTINATION ${package_folder})
endif()

if(TARGET sagui)
  install(TARGETS sagui)
  install(CODE "
    include(\"${PROJECT_SOURCE_DIR}/cmake/ManualPage.cmake\")
    sagui_write_manual_page(\"$<TARGET_FILE:sagui>\" \"${PROJECT_BINARY_DIR}/sagui.1\")")
  install(FILES ${PROJECT_BINARY_DIR}/sagui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

  # The LGPL asks that users can link the program again with their own GMP, NTL or C library.
  install(FILES $<TARGET_OBJECTS:sagui> DESTINATION ${CMAKE_INSTALL_LIBDIR}/sagui)
  include(cmake/Licences.cmake)
endif()
