# Flags and precompiled headers.

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(EMSCRIPTEN)
  # Optimise for size. speed.cmake lists the exceptions.
  set(CODE_FLAGS -Oz -msimd128 -fwasm-exceptions)
  set(SANITIZERS)
  # The optimiser is newer than the one Emscripten expects: see tools/toolchain.py.
  add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH
                   -sSTACK_SIZE=2MB)
  # The first link builds Emscripten's system libraries, so show its progress.
  set(CMAKE_JOB_POOL_LINK console)
else()
  set(CODE_FLAGS -O0 -gline-tables-only -fdebug-compilation-dir=. -D_GLIBCXX_ASSERTIONS)
  set(SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fuse-ld=lld)
endif()
add_compile_options(${CODE_FLAGS} $<$<COMPILE_LANGUAGE:CXX>:-std=c++23>)

# fmt, glm and JSON are symlinked into a separate include folder, because the toolchain's other
# headers are for the host and would break a WebAssembly build.
set(HEADER_LIBRARIES $ENV{HANGAR_TOOLS}/portable-include)
file(MAKE_DIRECTORY ${HEADER_LIBRARIES})
foreach(library fmt glm nlohmann)
  if(NOT EXISTS ${HEADER_LIBRARIES}/${library})
    file(CREATE_LINK ../include/${library} ${HEADER_LIBRARIES}/${library} SYMBOLIC)
  endif()
endforeach()

set(OWN_FLAGS -isystem${HEADER_LIBRARIES} -DGLM_ENABLE_EXPERIMENTAL -DFMT_OPTIMIZE_SIZE=2)
set(WARNINGS -Wall -Wextra -Wshadow -Wimplicit-fallthrough -Wnon-virtual-dtor -Woverloaded-virtual
             -Wno-missing-designated-field-initializers -Werror)

# Defines the interface library `name`, which compiles our code with FLAGS and with HEADERS
# precompiled. The PCH is kept with the toolchain, named by a hash of its inputs.
# target_precompile_headers would embed the clone's path, and ccache would miss in other clones.
function(compile_settings name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;FLAGS")
  set(flags ${OWN_FLAGS} ${arg_FLAGS})
  list(TRANSFORM arg_HEADERS REPLACE "(.+)" "#include <\\1>\n")
  list(JOIN arg_HEADERS "" content)
  string(SHA1 key "${CMAKE_CXX_COMPILER} ${CODE_FLAGS} ${flags} ${content}")
  set(stem $ENV{HANGAR_TOOLS}/precompiled/${key})

  file(LOCK ${stem}.lock GUARD FUNCTION)
  if(NOT EXISTS ${stem}.pch)
    message(NOTICE "Precompiling the headers of ${name}")
    file(WRITE ${stem}.hpp "${content}")
    execute_process(
      COMMAND ${CMAKE_CXX_COMPILER} -std=c++23 ${CODE_FLAGS} ${flags} -fpch-instantiate-templates
              -Xclang -fno-pch-timestamp -x c++-header -c ${stem}.hpp -o ${stem}.pch
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
  # If the cache folder is emptied, the next build reconfigures and rebuilds the PCH.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stem}.pch)

  add_library(${name} INTERFACE)
  target_include_directories(${name} INTERFACE ${PROJECT_SOURCE_DIR}/src)
  set(own $<TARGET_PROPERTY:OWN_PCH>)
  target_compile_options(${name} INTERFACE ${flags} ${WARNINGS}
                                           "SHELL:-include-pch \"$<IF:$<BOOL:${own}>,${own},${stem}.pch>\"")
  target_link_options(${name} INTERFACE ${arg_FLAGS})
  set_property(GLOBAL PROPERTY ${name}_flags -std=c++23 ${CODE_FLAGS} ${flags} -include-pch ${stem}.pch)
endfunction()

# Precompiles our own HEADERS on top of those of SETTINGS, for the targets in FOR. In the upper
# layers these headers take most of a file's compile time. ccache uses the checksum of their
# preprocessed text, which, unlike the PCH, does not contain the clone's path.
function(precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SETTINGS "HEADERS;FOR")
  get_property(flags GLOBAL PROPERTY ${arg_SETTINGS}_flags)
  list(APPEND flags -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/tests -x c++-header)
  list(TRANSFORM arg_HEADERS REPLACE "(.+)" "#include \"\\1\"\n")
  list(JOIN arg_HEADERS "" content)
  set(folder ${PROJECT_BINARY_DIR}/precompiled)
  file(GENERATE OUTPUT ${folder}/${name}.hpp CONTENT "${content}")
  set(pch ${folder}/${name}.pch)
  add_custom_command(
    OUTPUT ${pch}
    COMMAND ${CMAKE_CXX_COMPILER} ${flags} -E -P ${name}.hpp -o ${name}.ii
    COMMAND ${CMAKE_COMMAND} -E sha1sum ${name}.ii > ${pch}.sum
    COMMAND ${CMAKE_CXX_COMPILER} ${flags} -fpch-instantiate-templates -Xclang -fno-pch-timestamp
            -MD -MF ${pch}.d -c ${folder}/${name}.hpp -o ${pch}
    DEPENDS ${folder}/${name}.hpp
    DEPFILE ${pch}.d
    WORKING_DIRECTORY ${folder}
    COMMENT "Precompiling the headers of ${name}"
    VERBATIM)
  add_custom_target(${name}_headers DEPENDS ${pch})
  foreach(target IN LISTS arg_FOR)
    if(NOT TARGET ${target})
      continue()
    endif()
    add_dependencies(${target} ${name}_headers)
    set_property(TARGET ${target} PROPERTY OWN_PCH ${pch})
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    set_property(SOURCE ${sources} APPEND PROPERTY OBJECT_DEPENDS ${pch})
  endforeach()
endfunction()

set(COMMON_HEADERS
    algorithm array bit cassert charconv cmath cstdint cstring deque expected functional map
    memory numbers numeric optional ranges set span string string_view unordered_map unordered_set
    utility variant vector fmt/base.h glm/glm.hpp glm/gtc/matrix_transform.hpp glm/gtc/quaternion.hpp
    glm/gtc/type_ptr.hpp nlohmann/json.hpp)
compile_settings(source_settings HEADERS ${COMMON_HEADERS} FLAGS ${SANITIZERS})

# Sets `variable` to the C++ sources under the folders that follow it.
function(sources_in variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
