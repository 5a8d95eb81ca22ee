cmake_minimum_required(VERSION 3.22)
project(Plumbline VERSION 0.1.0 DESCRIPTION "An interactive lab for 3D vector geometry" LANGUAGES C CXX)

option(PLUMBLINE_APP "Build the program, and not just the geometry library" ${PROJECT_IS_TOP_LEVEL})
option(PLUMBLINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PLUMBLINE_TESTS "Build the tests" OFF)
option(PLUMBLINE_BENCHMARKS "Build the benchmarks" OFF)
option(PLUMBLINE_WERROR "Treat warnings as errors" OFF)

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

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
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
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  target_compile_options(plumbline_options BEFORE INTERFACE -O2 -fno-fast-math)
endif()
if(PLUMBLINE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(third_party)
add_subdirectory(src)
if(NOT PLUMBLINE_APP)
  return()
endif()
add_subdirectory(app)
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
