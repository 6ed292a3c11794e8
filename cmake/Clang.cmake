# A toolchain file: clang, for its sanitizers and libFuzzer, with the standard library of the g++ on the PATH.
# Left to itself clang takes the distribution's, which may be too old for C++23.
function(sagui_gcc_folder_of file result)
  execute_process(COMMAND g++ -print-file-name=${file} OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  file(REAL_PATH "${path}" path)
  cmake_path(GET path PARENT_PATH ${result})
  return(PROPAGATE ${result})
endfunction()

sagui_gcc_folder_of(crtbegin.o SAGUI_GCC_FOLDER)
sagui_gcc_folder_of(libstdc++.so SAGUI_GCC_RUNTIME_FOLDER)
set(CMAKE_CXX_COMPILER clang++-22 --gcc-install-dir=${SAGUI_GCC_FOLDER})
set(CMAKE_BUILD_RPATH ${SAGUI_GCC_RUNTIME_FOLDER})
