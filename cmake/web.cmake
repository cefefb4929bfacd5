# The ES module hangar.js, with hangar.wasm.

option(QUICK_LINK "Link without the WebAssembly optimiser, and keep the names of functions" OFF)

sources_in(sources web)
add_executable(hangar ${sources})
target_include_directories(hangar PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(hangar PRIVATE ui source_settings embind)
target_link_options(
  hangar PRIVATE
  "$<IF:$<BOOL:${QUICK_LINK}>,-O1,-Oz;-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30>"
  --profiling-funcs
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2
  -sMAX_WEBGL_VERSION=2
  -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sFILESYSTEM=0
  -sABORTING_MALLOC  # Writing through a null pointer would not even trap.
  -sDYNAMIC_EXECUTION=0  # No eval, so the page works under a strict Content-Security-Policy.
  -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets)

# Functions with like names have like code, so gzip does better with them whole and side by side.
if(NOT QUICK_LINK)
  add_custom_command(
    TARGET hangar POST_BUILD
    COMMAND $ENV{EM_BINARYEN_ROOT}/bin/wasm-opt --all-features --reorder-functions-by-name
            --strip-debug --strip-target-features hangar.wasm -o hangar.wasm
    VERBATIM)
endif()
