# Each folder is one library, and may use only those listed before it. A test reads the order from this file.
function(plumbline_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(plumbline_${name} STATIC ${sources})
  target_link_libraries(plumbline_${name} PUBLIC plumbline_options ${ARGN})
endfunction()

plumbline_layer(number dep_gmp dep_fmt)
plumbline_layer(geometry plumbline_number)
plumbline_layer(mesh plumbline_geometry)
plumbline_layer(text dep_fonts)
plumbline_layer(scene plumbline_mesh plumbline_text)
