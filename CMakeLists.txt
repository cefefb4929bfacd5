cmake_minimum_required(VERSION 3.28)

if(NOT DEFINED ENV{HANGAR_TOOLS})
  message(FATAL_ERROR "Run CMake with Hangar's tools: python3 -m tools.shell cmake --preset native")
endif()

project(Hangar LANGUAGES C CXX)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/generated.cmake)
include(cmake/layer.cmake)

# A layer sees only what it uses, directly or through another. The linker enforces that, and
# tools/layers.py reads these lines to do the same for includes.
layer(core USES embedded decoder)
layer(node USES core)
layer(model USES core)
layer(parkan USES model deflate)
layer(assets USES parkan model_formats)
layer(scene USES node assets)
layer(exchange USES scene png)
layer(gpu USES core)
layer(render USES scene gpu truetype)
layer(sim USES scene bullet lua)
layer(engine USES render sim)
layer(project USES assets blake2)
layer(editor USES engine exchange project)
layer(mission USES editor)
layer(ui USES mission imgui icons)

set(SCENE_HEADERS assets/library.hpp node/node_type.hpp scene/scene.hpp)
precompile(scene SETTINGS source_settings HEADERS ${SCENE_HEADERS} FOR scene exchange render sim engine)
precompile(editor SETTINGS source_settings HEADERS editor/editor.hpp FOR editor mission ui)

include(cmake/demo.cmake)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
  include(cmake/speed.cmake)
  include(cmake/wasm_tests.cmake)
else()
  include(cmake/tests.cmake)
  include(cmake/fuzz.cmake)
endif()
