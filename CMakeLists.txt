cmake_minimum_required(VERSION 3.22)
project(Plumbline VERSION 0.1.0 DESCRIPTION "An interactive lab for 3D vector geometry" LANGUAGES C CXX)

option(PLUMBLINE_APP "Build the program, and not just the geometry library" ${PROJECT_IS_TOP_LEVEL})
option(PLUMBLINE_GEOMETRY "Build the geometry library; the probe alone needs neither GLM nor GMP" ON)
option(PLUMBLINE_INSTALL "Add the rules that install and package it" ${PROJECT_IS_TOP_LEVEL})
option(PLUMBLINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PLUMBLINE_FUZZ "Instrument for libFuzzer; needs Clang and PLUMBLINE_TESTS" OFF)
option(PLUMBLINE_TESTS "Build the tests" OFF)
option(PLUMBLINE_BENCHMARKS "Build the benchmarks" OFF)
option(PLUMBLINE_BATCHES "Compile several sources at a time, which is about three times as quick" ON)
option(PLUMBLINE_WERROR "Treat warnings as errors" OFF)
if(PLUMBLINE_APP AND NOT PLUMBLINE_GEOMETRY)
  message(FATAL_ERROR "The program needs the geometry library: turn PLUMBLINE_APP off, or PLUMBLINE_GEOMETRY on")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  set(PLUMBLINE_WEB_LINK -Oz CACHE STRING "How the page's program is optimised as it is linked; -O1 is much quicker to link")
  set(PLUMBLINE_NODE_OPTIONS --js-library=${PROJECT_SOURCE_DIR}/app/web/imports.js -sENVIRONMENT=node -sNODERAWFS
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXIT_RUNTIME)
  add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128)
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -Wno-version-check)  # Binaryen 121 serves as well as 123.
endif()

if(WIN32 AND PLUMBLINE_APP)
  add_compile_definitions(_WIN32_WINNT=0x0A00)  # Windows 10
  add_compile_options(-Wa,-mbig-obj)
  # Every thread has as much stack as on Linux. With no time in it, the same source gives the same program.
  add_link_options(-static LINKER:--stack,8388608 LINKER:--no-insert-timestamp)
endif()

# For Emscripten, app/web/build puts ccache in front of Clang itself.
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT EMSCRIPTEN)
  # With no such setting, ccache passes over whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

# Error bounds assume that each operation rounds once, so the compiler may not fuse them.
add_library(plumbline_options INTERFACE)
target_compile_options(plumbline_options INTERFACE
  -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  $<$<BOOL:${PLUMBLINE_WERROR}>:-Werror>)
target_include_directories(plumbline_options INTERFACE ${PROJECT_SOURCE_DIR}/src)

# Inside another project, its flags must not change our answers. Optimising keeps the linker from swapping in that
# project's copies of inline functions.
if(NOT PROJECT_IS_TOP_LEVEL)
  target_compile_options(plumbline_options BEFORE INTERFACE -O2 -fno-fast-math)
endif()
if(PLUMBLINE_FUZZ)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsanitize=fuzzer-no-link>)
  add_compile_definitions(PLUMBLINE_FUZZ)
endif()
if(PLUMBLINE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_compile_definitions(PLUMBLINE_SANITIZE)  # Clang does not define __SANITIZE_ADDRESS__.
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")  # What is installed does not name the checkout.
endif()

include(src/batches.cmake)
include(src/precompiled.cmake)
if(PLUMBLINE_GEOMETRY)
  add_subdirectory(third_party)
endif()
add_subdirectory(src)
if(PLUMBLINE_APP)
  add_subdirectory(app)
endif()
if(PLUMBLINE_INSTALL)
  add_subdirectory(app/package)
endif()
if(NOT PLUMBLINE_APP)
  return()
endif()

plumbline_precompile(common_headers)
plumbline_use_precompiled(common_headers
  plumbline_text plumbline_system plumbline_algebra plumbline_typeset plumbline_mesh plumbline_value plumbline_figure plumbline_render)
plumbline_precompile(scene_headers [["mesh/mesh.h"]] [["scene/scene.h"]])
target_include_directories(scene_headers PRIVATE src/geometry/include)
plumbline_use_precompiled(scene_headers plumbline_scene plumbline_paste plumbline_explain plumbline_interact
  plumbline_working plumbline_precision plumbline_lesson plumbline_trace plumbline_hunt plumbline_session plumbline_app)
if(EMSCRIPTEN)
  # Every byte is downloaded, so only what a drag runs is optimised for speed. With this little inlining, -O2 is as
  # small as -Os, and evaluates a scene in two thirds of the time.
  foreach(layer geometry algebra text typeset value scene explain figure render mesh)
    target_compile_options(plumbline_${layer} PRIVATE -O2 -fno-unroll-loops
      "SHELL:-mllvm -inline-threshold=100" "SHELL:-mllvm -inlinehint-threshold=100")
  endforeach()
  foreach(layer system paste interact working precision lesson trace hunt session app)
    target_compile_options(plumbline_${layer} PRIVATE -Oz)
  endforeach()
  foreach(target plumbline page_program dep_tinygltf)
    target_compile_options(${target} PRIVATE -Oz)
  endforeach()
  add_subdirectory(tests/web)
  return()
endif()
# These take long to optimise, and have no inner loops.
foreach(target plumbline plumbline_app plumbline_session plumbline_hunt plumbline_lesson plumbline_working dep_tinygltf)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

if(WIN32)
  add_subdirectory(app/package/windows)
  if(PLUMBLINE_TESTS)
    add_subdirectory(tests/windows/inside)
  endif()
  return()
endif()

if(PLUMBLINE_TESTS OR PLUMBLINE_BENCHMARKS)
  add_subdirectory(tests/support)
endif()
if(PLUMBLINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PLUMBLINE_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
