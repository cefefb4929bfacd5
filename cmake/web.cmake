# Two ES modules, each with its wasm: hangar.js for the page, and painter.js for the render worker.

option(QUICK_LINK "Link without the WebAssembly optimiser, and keep the names of functions" OFF)

function(web_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;LAYER" OPTIONS)
  sources_in(sources ${arg_FOLDER})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${arg_LAYER} source_settings embind)
  target_link_options(
    ${name} PRIVATE
    "$<IF:$<BOOL:${QUICK_LINK}>,-O1,-Oz;-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30>"
    --profiling-funcs
    -sMODULARIZE
    -sEXPORT_ES6
    -sFILESYSTEM=0
    # Abort when out of memory, since a write through a null pointer would not trap.
    -sABORTING_MALLOC
    -sDYNAMIC_EXECUTION=0  # No eval, so the page works under a strict Content-Security-Policy.
    ${arg_OPTIONS})

  # Functions with similar names have similar code, so limited inlining and sorting by name help
  # gzip.
  if(NOT QUICK_LINK)
    add_custom_command(
      TARGET ${name} POST_BUILD
      COMMAND $ENV{EM_BINARYEN_ROOT}/bin/wasm-opt --all-features --reorder-functions-by-name
              --strip-debug --strip-target-features ${name}.wasm -o ${name}.wasm
      VERBATIM)
  endif()
endfunction()

web_module(hangar FOLDER web/page LAYER ui OPTIONS -sENVIRONMENT=web)
web_module(painter FOLDER web/worker LAYER gpu
           OPTIONS -sENVIRONMENT=worker -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                   -sGL_ENABLE_GET_PROC_ADDRESS=0 -sINITIAL_HEAP=2MB)
