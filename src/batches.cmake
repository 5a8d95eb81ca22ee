# Adds sources to `target`. Most of a file's compile time goes on its headers and on the templates that it shares with
# its neighbours, so they are compiled in even batches. Two files of one target must therefore not share a name in their
# unnamed namespaces.
#
# This is not CMake's UNITY_BUILD, because Clang's analyser follows an #include only from a file named UnifiedSource.
function(plumbline_sources target)
  if(NOT PLUMBLINE_BATCHES)
    target_sources(${target} PRIVATE ${ARGN})
    return()
  endif()
  set(max_size 30)
  list(LENGTH ARGN count)
  math(EXPR last "(${count} - 1) / ${max_size}")
  math(EXPR size "(${count} + ${last}) / (${last} + 1)")
  foreach(batch RANGE ${last})
    math(EXPR first "${batch} * ${size}")
    list(SUBLIST ARGN ${first} ${size} sources)
    set(text "")
    foreach(source ${sources})
      file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
      string(APPEND text "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
    endforeach()
    set(path ${PROJECT_BINARY_DIR}/batches/UnifiedSource-${target}-${batch}.cpp)
    file(CONFIGURE OUTPUT ${path} CONTENT "${text}" @ONLY)
    target_sources(${target} PRIVATE ${path})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  # GCC takes any included file for a header, where a member of a type from an unnamed namespace would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
