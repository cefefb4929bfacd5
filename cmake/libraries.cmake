# Third-party libraries, built from the sources that tools/sources.py fetched.

file(GLOB sources $ENV{HANGAR_LIBDEFLATE}/lib/*.c $ENV{HANGAR_LIBDEFLATE}/lib/*/cpu_features.c)
add_library(deflate STATIC ${sources})
target_include_directories(deflate SYSTEM PUBLIC $ENV{HANGAR_LIBDEFLATE})

# Text decoding: the browser's TextDecoder, or ICU in the tests.
if(EMSCRIPTEN)
  add_library(decoder STATIC platform/decoder_browser.cpp)
else()
  find_package(ICU REQUIRED COMPONENTS uc)
  add_library(decoder STATIC platform/decoder_native.cpp)
  target_link_libraries(decoder PRIVATE ICU::uc)
endif()
target_include_directories(decoder PRIVATE src)

# Dear ImGui's font rasteriser, built once for both Dear ImGui and text in the scene.
set(folder ${PROJECT_BINARY_DIR}/truetype)
configure_file($ENV{HANGAR_IMGUI}/imstb_truetype.h ${folder}/imstb_truetype.h COPYONLY)
configure_file($ENV{HANGAR_IMGUI}/imstb_truetype.h ${folder}/truetype.cpp COPYONLY)
add_library(truetype STATIC ${folder}/truetype.cpp)
target_include_directories(truetype SYSTEM INTERFACE ${folder})
target_compile_definitions(truetype PRIVATE STB_TRUETYPE_IMPLEMENTATION)
target_compile_options(truetype PRIVATE -Os ${SANITIZERS})

# No backend: the interface is drawn through our own device, and the shell feeds it input.
set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp)
list(TRANSFORM sources PREPEND $ENV{HANGAR_IMGUI}/)
add_library(imgui STATIC ${sources})
target_include_directories(imgui SYSTEM PUBLIC $ENV{HANGAR_IMGUI} $ENV{HANGAR_IMGUI}/misc/cpp)
target_compile_definitions(
  imgui PUBLIC IMGUI_DEFINE_MATH_OPERATORS IMGUI_USE_WCHAR32 IMGUI_DISABLE_OBSOLETE_FUNCTIONS
               IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT)
target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_STB_TRUETYPE_IMPLEMENTATION)
target_compile_options(imgui PRIVATE ${SANITIZERS})
target_link_libraries(imgui PRIVATE truetype)

# Bullet is optimised in the tests too, where it would otherwise take most of the time.
file(GLOB sources $ENV{HANGAR_BULLET}/src/bt*All.cpp)
add_library(bullet STATIC ${sources})
target_include_directories(bullet SYSTEM PUBLIC $ENV{HANGAR_BULLET}/src)
target_compile_options(bullet PRIVATE -Os -g0 -w)

# src/sim/script/interpreter.cpp compiles Lua. Debian's archive has a src folder, but upstream's git
# repository does not.
add_library(lua INTERFACE)
target_include_directories(lua SYSTEM INTERFACE $ENV{HANGAR_LUA5_4}/src $ENV{HANGAR_LUA5_4})

add_library(png STATIC $ENV{HANGAR_LODEPNG}/lodepng.cpp)
target_include_directories(png SYSTEM PUBLIC $ENV{HANGAR_LODEPNG})
# src/exchange/png.cpp makes LodePNG use libdeflate instead of its own zlib code.
target_compile_definitions(png PUBLIC LODEPNG_NO_COMPILE_DISK LODEPNG_NO_COMPILE_ZLIB
                                      LODEPNG_NO_COMPILE_ANCILLARY_CHUNKS)
target_compile_options(png PRIVATE -Os)

# BLAKE2b, the hash that a project's files are stored by. Its configure script would write config.h.
set(folder ${PROJECT_BINARY_DIR}/blake2)
file(GENERATE OUTPUT ${folder}/config.h CONTENT "#define NATIVE_LITTLE_ENDIAN\n")
add_library(blake2 STATIC $ENV{HANGAR_LIBB2}/src/blake2b-ref.c)
target_include_directories(blake2 SYSTEM PUBLIC $ENV{HANGAR_LIBB2}/src PRIVATE ${folder})
target_compile_definitions(blake2 PRIVATE SUFFIX=)
target_compile_options(blake2 PRIVATE -O2)

# The importers' libraries: cgltf, fast_obj, earcut.hpp, and meshoptimizer's decoders and
# simplifier.
set(folder ${PROJECT_BINARY_DIR}/model_formats)
configure_file($ENV{HANGAR_MESHOPTIMIZER}/extern/cgltf.h ${folder}/cgltf.c COPYONLY)
configure_file($ENV{HANGAR_MESHOPTIMIZER}/extern/fast_obj.h ${folder}/fast_obj.c COPYONLY)
set(sources indexcodec.cpp vertexcodec.cpp vertexfilter.cpp simplifier.cpp allocator.cpp)
list(TRANSFORM sources PREPEND $ENV{HANGAR_MESHOPTIMIZER}/src/)
add_library(model_formats STATIC ${folder}/cgltf.c ${folder}/fast_obj.c ${sources})
target_include_directories(
  model_formats SYSTEM PUBLIC $ENV{HANGAR_MESHOPTIMIZER}/extern $ENV{HANGAR_MESHOPTIMIZER}/src
                              $ENV{HANGAR_TINYOBJLOADER})
target_compile_definitions(model_formats PRIVATE CGLTF_IMPLEMENTATION FAST_OBJ_IMPLEMENTATION)
# Arithmetic in these libraries may overflow. The importers validate the results.
target_compile_options(model_formats PRIVATE -fwrapv ${SANITIZERS} -fno-sanitize=undefined)
