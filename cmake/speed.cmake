# The site is compiled for size, apart from the loops that run for each object, vertex or pixel.

function(compile_for_speed)
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -O2)
endfunction()

file(
  GLOB hot CONFIGURE_DEPENDS
  src/assets/importers/gltf/accessors.cpp
  src/assets/importers/obj/statements.cpp
  src/core/geometry.cpp
  src/core/image.cpp
  src/gpu/commands.cpp
  src/land/height_map.cpp
  src/land/landscape.cpp
  src/model/blueprint.cpp
  src/model/clip.cpp
  src/model/effect_output.cpp
  src/model/mesh.cpp
  src/model/pose.cpp
  src/model/shape.cpp
  src/model/timeline.cpp
  src/parkan/effect/effect_*.cpp
  src/parkan/model/model.cpp
  src/parkan/effect/particle_stream.cpp
  src/parkan/world/terrain.cpp
  src/parkan/surface/texture.cpp
  src/scene/draw_items.cpp
  src/scene/ground/ground*.cpp
  src/scene/viewpoint.cpp
  src/render/*_list.cpp
  web/page/decoded_value.cpp
  assets/demo/*.cpp)
compile_for_speed(${hot} $ENV{HANGAR_IMGUI}/imgui_draw.cpp)

target_compile_options(bullet PRIVATE -Oz -fno-rtti)
target_compile_options(png PRIVATE -Oz)

# -O2 does not change a precompiled header's contents, but Clang would reject the flag mismatch.
target_compile_options(source_settings INTERFACE "SHELL:-Xclang -fno-validate-pch")
