# Lets `target` include "embedded/<header>", which holds the text of each file in an array called `array`.
function(plumbline_embed target header array)
  set(entries "")
  foreach(path ${ARGN})
    file(READ ${path} text)
    get_filename_component(name ${path} NAME)
    string(APPEND entries "    File{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  list(LENGTH ARGN count)
  set(folder ${PROJECT_BINARY_DIR}/generated)
  file(WRITE ${folder}/${header}.new
    "#pragma once\n#include <array>\n#include <string_view>\nnamespace plumb::embedded {\n"
    "#ifndef PLUMBLINE_EMBEDDED_FILE\n#define PLUMBLINE_EMBEDDED_FILE\n"
    "struct File {\n  std::string_view name;\n  std::string_view text;\n};\n#endif\n"
    "inline constexpr std::array<File, ${count}> ${array}{\n" "${entries}" "};\n}\n")
  configure_file(${folder}/${header}.new ${folder}/embedded/${header} COPYONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
