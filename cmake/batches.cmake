# Compiles the sources of each folder several at a time, which more than halves a first build.

get_property(layers GLOBAL PROPERTY LAYERS)
list(TRANSFORM layers PREPEND src/ OUTPUT_VARIABLE source_folders)
list(TRANSFORM layers PREPEND tests/ OUTPUT_VARIABLE test_folders)
foreach(folder IN LISTS source_folders test_folders ITEMS assets/demo)
  sources_in(sources ${folder})
  execute_process(
    COMMAND $ENV{HANGAR_TOOLS}/bin/python -m tools.batches ${sources}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE printed
    COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\n]+" batches "${printed}")
  foreach(batch IN LISTS batches)
    string(REPLACE "|" ";" members "${batch}")
    list(GET members 0 first)
    file(RELATIVE_PATH first ${PROJECT_SOURCE_DIR} ${first})
    string(MAKE_C_IDENTIFIER ${first} name)
    set_property(SOURCE ${members} PROPERTY UNITY_GROUP ${name})
  endforeach()
endforeach()

list(TRANSFORM layers APPEND _test OUTPUT_VARIABLE tests)
foreach(target IN LISTS layers tests ITEMS make_demo threads_base threads_test)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                                               UNITY_BUILD_RELOCATABLE ON)
  endif()
endforeach()
# One source's names would shadow another's. The wasm build still warns of those within one.
foreach(settings source_settings test_settings thread_settings)
  target_compile_options(${settings} INTERFACE -Wno-shadow)
endforeach()
