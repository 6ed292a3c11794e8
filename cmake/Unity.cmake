# With SAGUI_UNITY, compiles each folder of a target as one unit. With batches of some size instead, a new file
# could make two other files' private names clash.
function(sagui_unity_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SAGUI_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET name PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
