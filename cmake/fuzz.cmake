# The fuzz targets: replayed by the unit tests, and driven by libFuzzer in the program `fuzzer`.

target_sources(parkan_test PRIVATE tests/fuzz/format_targets.cpp)
target_sources(assets_test PRIVATE tests/fuzz/import_targets.cpp)
target_sources(mission_test PRIVATE tests/fuzz/document_targets.cpp)

# The parsers are compiled again, optimised and with coverage. The layers supply all the rest.
file(GLOB parsers CONFIGURE_DEPENDS src/core/*.cpp src/model/*.cpp src/scene/file/*_json.cpp
     src/scene/file/scene_file.cpp src/project/link.cpp src/project/json_packing.cpp
     src/editor/project/journal_replay.cpp src/sim/script/setting.cpp tests/fuzz/*.cpp)
sources_in(importers src/assets/importers src/parkan)
add_executable(fuzzer EXCLUDE_FROM_ALL ${parsers} ${importers})
target_include_directories(fuzzer PRIVATE tests)
target_link_libraries(fuzzer PRIVATE mission source_settings)
target_compile_options(fuzzer PRIVATE -O1 -fsanitize=fuzzer "SHELL:-Xclang -fno-validate-pch")
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
if("$ENV{HANGAR_BATCHES}")
  # A layer's batch may hold a parser too. The linker keeps the first copy, which has the coverage.
  target_link_options(fuzzer PRIVATE LINKER:--allow-multiple-definition)
endif()
