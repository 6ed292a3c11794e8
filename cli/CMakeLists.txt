file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX
       "/(check|gen|dojo_options|child_process|descendants|fixed_file|mirror|runner|signal_watch|workspace)\\.cpp$")
endif()
add_executable(sagui ${sources})
set_target_properties(sagui PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
sagui_strict_warnings(sagui)
sagui_unity_by_folder(sagui)
target_compile_definitions(sagui PRIVATE SAGUI_VERSION="${PROJECT_VERSION}")
target_include_directories(sagui PRIVATE .)
target_include_directories(sagui SYSTEM PRIVATE ${SAGUI_fmt_INCLUDE})
# The command sees only the public headers. It uses GMP and NTL itself just to stop them from aborting.
target_link_libraries(sagui PRIVATE sagui::sagui sagui::ntl sagui::gmp Threads::Threads)
if(EMSCRIPTEN)  # web/command.ts starts it afresh for each question, on files in memory
  target_link_options(sagui PRIVATE -sMODULARIZE -sEXPORT_NAME=startSagui -sENVIRONMENT=worker -sINVOKE_RUN=0
                      -sEXPORTED_RUNTIME_METHODS=FS,callMain -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0)
elseif(SAGUI_STATIC)
  sagui_link_statically(sagui)
  # A static program reads all of its unwind tables as it starts, and sorts them at its first throw. These leave
  # its weak references to that code unresolved, so the unwinder searches the linker's sorted index instead.
  target_link_options(sagui PRIVATE
                      LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
endif()
