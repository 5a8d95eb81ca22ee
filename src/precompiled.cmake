# Precompiled headers. Even a batch spends a third of its time on headers that most others read too.
#
# They are for GCC alone, which reads the headers afresh if a target's flags do not suit. Clang, and so clang-tidy, never
# sees them, and still finds a source that lacks an #include.
set(PLUMBLINE_COMMON_HEADERS
  <algorithm> <array> <bit> <charconv> <chrono> <cmath> <deque> <functional> <map> <memory> <mutex> <numbers> <numeric>
  <optional> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)
set(CMAKE_PCH_PROLOGUE "")  # CMake's own would make system headers of ours, and hide their warnings.
if(NOT PLUMBLINE_BATCHES OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# What a precompiled header and its users must agree on. SDL's flags define _REENTRANT, and ccache needs the option.
add_library(precompiled_options INTERFACE)
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  target_compile_definitions(precompiled_options INTERFACE _REENTRANT)
  target_compile_options(precompiled_options INTERFACE -fpch-preprocess
    --param=ggc-min-heapsize=1048576)  # A batch fits in that gigabyte, so GCC need not collect its garbage.
endif()

# Adds the target `name`, which precompiles the common headers and the further ones given.
function(plumbline_precompile name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  target_link_libraries(${name} PRIVATE plumbline_options precompiled_options dep_fmt)
  target_precompile_headers(${name} PRIVATE ${PLUMBLINE_COMMON_HEADERS} ${ARGN})
  # GCC knows a `#pragma once` header that it has precompiled by its bytes. So ccache must compare the bytes too, as it
  # does in depend mode, and must not offer what it stored in its usual mode, where a changed comment is no change.
  if(CMAKE_CXX_COMPILER_LAUNCHER)
    set_property(TARGET ${name} PROPERTY CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_NAMESPACE=precompiled ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()
endfunction()

# The targets must be optimised if `name` is, and not otherwise.
function(plumbline_use_precompiled name)
  foreach(target ${ARGN})
    target_link_libraries(${target} PRIVATE precompiled_options)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endforeach()
endfunction()
