# A .deb and a .tar.gz of what Install.cmake installs. scripts/package makes them.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME sagui-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Sagui authors")
set(CPACK_PACKAGE_DESCRIPTION "The sagui command, and its C++ library with a CMake package.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES TRUE)
set(CPACK_VERBATIM_VARIABLES TRUE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS TRUE)  # for a command that could not be linked wholly statically
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "graphviz, libgmp-dev, libmpfr-dev, libmpfi-dev, libntl-dev, libutf8proc-dev, libcsv-dev, libpng-dev, libminizip-dev, libpugixml-dev")
if(SAGUI_BUILT_USING)
  # CPack has no variable for this field, but copies the one above into the control file as it is.
  string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS "\nBuilt-Using: ${SAGUI_BUILT_USING}")
endif()
include(CPack)
