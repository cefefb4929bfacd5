# The ES module hangar.js, with hangar.wasm.

option(QUICK_LINK "Link without the WebAssembly optimiser, and keep the names of functions" OFF)

sources_in(sources web)
add_executable(hangar ${sources})
target_include_directories(hangar PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(hangar PRIVATE ui source_settings embind)
target_link_options(
  hangar PRIVATE
  "$<IF:$<BOOL:${QUICK_LINK}>,-O1;--profiling-funcs,-Os>"
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2
  -sMAX_WEBGL_VERSION=2
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0  # No eval, so the page works under a strict Content-Security-Policy.
  -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets)
