set(IMGUI_BACKENDS /usr/share/doc/libimgui-dev/examples/backends CACHE PATH "The sources of ImGui's stock backends")

# The bare window that a frame is measured against uses the stock backends, as most ImGui programs do.
file(GLOB backend_sources ${IMGUI_BACKENDS}/imgui_impl_sdl.cpp ${IMGUI_BACKENDS}/imgui_impl_sdl2.cpp
  ${IMGUI_BACKENDS}/imgui_impl_opengl3.cpp)
find_path(IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h PATH_SUFFIXES imgui/backends REQUIRED)
add_executable(frame_benchmark frame_benchmark.cpp bare_window.cpp ${backend_sources})
set_source_files_properties(${backend_sources} PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(frame_benchmark PRIVATE ..)
target_include_directories(frame_benchmark SYSTEM PRIVATE ${IMGUI_BACKEND_HEADERS})
target_link_libraries(frame_benchmark PRIVATE plumbline_app plumbline_test_support ${CMAKE_DL_LIBS})

add_executable(query_benchmark query_benchmark.cpp cgal_peer.cpp fcl_peer.cpp
  ../property/cases.cpp ../property/exact.cpp ../property/reach.cpp)
target_include_directories(query_benchmark PRIVATE ..)
target_link_libraries(query_benchmark PRIVATE plumbline_library dep_fmt)
# The peers are optional, and are built as a release would build them.
set_source_files_properties(cgal_peer.cpp fcl_peer.cpp PROPERTIES COMPILE_OPTIONS "-O3;-DNDEBUG;-w")
find_package(PkgConfig REQUIRED)
find_path(CGAL_HEADERS CGAL/squared_distance_3.h)
pkg_check_modules(MPFR QUIET IMPORTED_TARGET mpfr)
if(CGAL_HEADERS AND MPFR_FOUND)
  target_include_directories(query_benchmark SYSTEM PRIVATE ${CGAL_HEADERS})
  set_property(SOURCE cgal_peer.cpp PROPERTY COMPILE_DEFINITIONS HAS_CGAL)
  set_property(SOURCE cgal_peer.cpp APPEND PROPERTY COMPILE_OPTIONS -frounding-math)
  target_link_libraries(query_benchmark PRIVATE PkgConfig::MPFR)
endif()
pkg_check_modules(FCL QUIET IMPORTED_TARGET fcl)
if(FCL_FOUND)
  set_property(SOURCE fcl_peer.cpp PROPERTY COMPILE_DEFINITIONS HAS_FCL)
  target_link_libraries(query_benchmark PRIVATE PkgConfig::FCL)
endif()

add_executable(size_benchmark size_benchmark.cpp)
target_include_directories(size_benchmark PRIVATE ..)
target_link_libraries(size_benchmark PRIVATE plumbline_app)

add_custom_target(benchmarks DEPENDS frame_benchmark query_benchmark size_benchmark)
