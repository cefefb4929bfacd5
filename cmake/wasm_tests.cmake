# The format tests once more, as WebAssembly under Node, where size_t has 32 bits.

# Each of Catch2's usual headers is a stub that includes its amalgamated header.
set(catch2 ${PROJECT_BINARY_DIR}/catch2)
foreach(header catch_approx catch_test_macros catch_tostring generators/catch_generators
               generators/catch_generators_range matchers/catch_matchers_floating_point
               matchers/catch_matchers_string)
  file(GENERATE OUTPUT ${catch2}/catch2/${header}.hpp CONTENT "#include <catch_amalgamated.hpp>\n")
endforeach()
add_library(catch2 STATIC EXCLUDE_FROM_ALL $ENV{HANGAR_CATCH2}/extras/catch_amalgamated.cpp)
target_include_directories(catch2 SYSTEM PUBLIC ${catch2} $ENV{HANGAR_CATCH2}/extras)
target_compile_definitions(catch2 PUBLIC CATCH_CONFIG_NO_POSIX_SIGNALS)
target_compile_options(catch2 PUBLIC -O0)

sources_in(sources tests/parkan)
add_executable(wasm_test EXCLUDE_FROM_ALL ${sources} tests/fuzz/format_targets.cpp
                                          tests/support/corpus.cpp)
set_target_properties(wasm_test PROPERTIES SUFFIX .cjs)
set_property(SOURCE tests/support/corpus.cpp PROPERTY COMPILE_DEFINITIONS
             CORPUS_FOLDER="${PROJECT_SOURCE_DIR}/tests/corpus" DEMO_FOLDER="${DEMO}")
target_include_directories(wasm_test PRIVATE tests)
target_link_libraries(wasm_test PRIVATE parkan catch2 source_settings)
target_link_options(wasm_test PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
add_dependencies(wasm_test demo)
