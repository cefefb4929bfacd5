# One Catch2 program for each layer, linked with that layer alone.

find_package(Catch2 3 REQUIRED)

set(TEST_HEADERS
    ${COMMON_HEADERS} filesystem catch2/catch_approx.hpp catch2/catch_test_macros.hpp
    catch2/generators/catch_generators.hpp catch2/matchers/catch_matchers_floating_point.hpp
    catch2/matchers/catch_matchers_string.hpp)
compile_settings(test_settings HEADERS ${TEST_HEADERS} FLAGS ${SANITIZERS})
compile_settings(thread_settings HEADERS ${TEST_HEADERS} FLAGS -fsanitize=thread)

# The clone's paths are compiled into this one file, so that ccache can share all the others.
add_library(test_support STATIC tests/support/corpus.cpp tests/support/recording_device.cpp)
target_include_directories(test_support PUBLIC tests)
set_property(SOURCE tests/support/corpus.cpp PROPERTY COMPILE_DEFINITIONS
             CORPUS_FOLDER="${PROJECT_SOURCE_DIR}/tests/corpus" DEMO_FOLDER="${DEMO}")
target_link_libraries(test_support PUBLIC test_settings Catch2::Catch2WithMain)

get_property(layers GLOBAL PROPERTY LAYERS)
foreach(layer IN LISTS layers)
  sources_in(sources tests/${layer})
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_test ${sources})
  target_link_libraries(${layer}_test PRIVATE ${layer} test_support)
  if(NOT layer MATCHES "^(core|node|gpu)$")  # These cannot read the demo pack.
    add_dependencies(${layer}_test demo)
  endif()
endforeach()
precompile(scene_test SETTINGS test_settings HEADERS ${SCENE_HEADERS} support/dropped_files.hpp
           FOR scene_test exchange_test render_test sim_test engine_test)
precompile(editor_test SETTINGS test_settings HEADERS editor/editor.hpp support/test_host.hpp
           FOR editor_test mission_test ui_test)
target_include_directories(engine_test PRIVATE ${PROJECT_SOURCE_DIR})  # For examples/.

# ThreadSanitizer cannot share a program with AddressSanitizer, so the sources are compiled again.
sources_in(sources src/core src/node src/model src/parkan src/land src/assets src/gpu)
add_library(threads_base STATIC ${sources} ${GENERATED}/embedded.cpp)
add_dependencies(threads_base generated)
target_link_libraries(threads_base PUBLIC thread_settings decoder deflate)
foreach(library model_formats truetype)
  add_library(threads_${library} STATIC $<TARGET_PROPERTY:${library},SOURCES>)
  target_include_directories(threads_${library} SYSTEM
                             PUBLIC $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(threads_${library} PRIVATE $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
  target_link_libraries(threads_base PUBLIC threads_${library})
endforeach()

sources_in(sources tests/threads src/scene src/render)
add_executable(threads_test ${sources} tests/support/corpus.cpp tests/support/recording_device.cpp)
target_include_directories(threads_test PRIVATE tests)
target_link_libraries(threads_test PRIVATE threads_base Catch2::Catch2WithMain)
add_dependencies(threads_test demo)
precompile(threads_test SETTINGS thread_settings HEADERS ${SCENE_HEADERS} FOR threads_test)
