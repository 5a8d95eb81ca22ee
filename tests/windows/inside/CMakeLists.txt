# What is compiled for Windows to test it: the layers' tests, with those of this folder, and a program to misbehave.
include(../../support/cross.cmake)
plumbline_cross_tests(core_tests number geometry library text system mesh value scene paste explain figure interact working
  precision lesson trace hunt session windows/inside windows/inside/posix)
target_include_directories(core_tests SYSTEM PRIVATE posix)
target_compile_definitions(core_tests PRIVATE GTEST_HAS_POSIX_RE=1)
target_link_libraries(core_tests PRIVATE windows_fonts draco_encoder)

# GNU's linker takes minutes over so much unoptimised code, and LLVM's takes seconds.
string(REPLACE <CMAKE_CXX_COMPILER> "clang++ --target=x86_64-w64-windows-gnu -fuse-ld=lld -pthread"
  CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE folders)
target_link_options(core_tests PRIVATE ${folders})

# A test compresses a mesh, which the program never does.
set(draco ${PLUMBLINE_LIBRARIES}/sources/draco/src/draco)
file(GLOB_RECURSE encoders ${draco}/compression/*.cc)
list(FILTER encoders INCLUDE REGEX "(encoder|encode|encoder_impl|encoding|encoder_factory)[.]cc$")
add_library(draco_encoder STATIC ${encoders} ${draco}/metadata/metadata_encoder.cc ${draco}/mesh/triangle_soup_mesh_builder.cc)
target_compile_options(draco_encoder PRIVATE -O0 -w)
target_link_libraries(draco_encoder PRIVATE dep_draco)

add_executable(stand_in stand_in.c)
target_link_libraries(stand_in PRIVATE plumbline_options)
target_link_options(stand_in PRIVATE -municode)
