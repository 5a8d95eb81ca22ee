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

add_custom_target(benchmarks DEPENDS frame_benchmark)
