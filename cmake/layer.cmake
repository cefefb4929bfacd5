# layer(NAME USES ...) makes the static library NAME from the sources in src/NAME.
function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  sources_in(sources src/${name})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE source_settings)
  set_property(GLOBAL APPEND PROPERTY LAYERS ${name})
endfunction()
