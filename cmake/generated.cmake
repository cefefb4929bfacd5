# Fonts, icon names and embedded files. The scripts leave an unchanged output untouched.

set(GENERATED ${PROJECT_BINARY_DIR}/generated)

# Runs tools/generate/SCRIPT.py with the output folder and ARGUMENTS.
function(generate script)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OUTPUT;ARGUMENTS;DEPENDS")
  list(TRANSFORM arg_OUTPUT PREPEND ${GENERATED}/)
  add_custom_command(
    OUTPUT ${arg_OUTPUT}
    COMMAND $ENV{HANGAR_TOOLS}/bin/python -m tools.generate.${script} ${GENERATED} ${arg_ARGUMENTS}
    DEPENDS tools/generate/${script}.py ${arg_DEPENDS}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Generating ${script}"
    VERBATIM)
endfunction()

generate(fonts OUTPUT fonts/text.ttf fonts/bold.ttf fonts/code.ttf DEPENDS package-lock.json)
generate(icons OUTPUT fonts/icons.ttf fonts/icons.css include/ui/icons.hpp
         DEPENDS package-lock.json tools/generate/fonts.py assets/icons.txt)

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/shaders/*
     ${PROJECT_SOURCE_DIR}/assets/scripts/*)
foreach(font text bold code icons)
  list(APPEND files ${GENERATED}/fonts/${font}.ttf)
endforeach()
generate(embedded OUTPUT embedded.cpp ARGUMENTS ${files} DEPENDS ${files})

add_library(embedded STATIC ${GENERATED}/embedded.cpp)
target_link_libraries(embedded PRIVATE source_settings)

# One target runs all the scripts, so that none is run twice at once.
add_custom_target(generated DEPENDS ${GENERATED}/embedded.cpp ${GENERATED}/include/ui/icons.hpp)
add_dependencies(embedded generated)

add_library(icons INTERFACE)
target_include_directories(icons INTERFACE ${GENERATED}/include)
add_dependencies(icons generated)
