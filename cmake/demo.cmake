# The demo pack, written at build time by the program in assets/demo.

set(DEMO ${PROJECT_BINARY_DIR}/demo)

sources_in(sources assets/demo)
add_executable(make_demo ${sources})
target_link_libraries(make_demo PRIVATE land logic source_settings)
if(EMSCRIPTEN)
  # make_demo runs under Node, so the site needs no native build. The suffix is .cjs because our
  # package.json would make a .js file an ES module.
  set_target_properties(make_demo PROPERTIES SUFFIX .cjs)
  target_link_options(make_demo PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
endif()

add_custom_command(
  OUTPUT ${DEMO}/index.json
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${DEMO}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${DEMO}
  COMMAND make_demo ${DEMO}
  DEPENDS make_demo
  COMMENT "Making the demo pack"
  VERBATIM)
add_custom_target(demo ALL DEPENDS ${DEMO}/index.json)
