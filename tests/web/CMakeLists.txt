# The programs that bench.mjs runs. The first is built for both platforms.
add_executable(evaluation_benchmark EXCLUDE_FROM_ALL evaluation_benchmark.cpp)
target_link_libraries(evaluation_benchmark PRIVATE plumbline_scene)

if(EMSCRIPTEN)
  target_link_options(evaluation_benchmark PRIVATE ${PLUMBLINE_WEB_LINK} ${PLUMBLINE_NODE_OPTIONS})

  # The tests of the layers that do the arithmetic, where `long` and `size_t` have 32 bits.
  include(../support/cross.cmake)
  plumbline_cross_tests(node_tests number geometry library value scene paste explain interact working precision trace lesson)
  set_target_properties(node_tests PROPERTIES EXCLUDE_FROM_ALL ON)
  target_sources(node_tests PRIVATE ../support/process.cpp)
  target_link_options(node_tests PRIVATE -O1 ${PLUMBLINE_NODE_OPTIONS})

  set(backends ${PLUMBLINE_LIBRARIES}/sources/imgui/backends)
  add_executable(bare_page EXCLUDE_FROM_ALL bare_page.cc ${backends}/imgui_impl_opengl3.cpp)
  target_include_directories(bare_page PRIVATE ${backends})
  target_compile_definitions(bare_page PRIVATE IMGUI_IMPL_OPENGL_ES3)
  target_link_libraries(bare_page PRIVATE dep_imgui)
  target_link_options(bare_page PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_main,_draw_frame)
  return()
endif()

# The browser's own C++ needs none of Emscripten's headers, so it is compiled here too, where the linter sees it.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/web/*.cpp ${PROJECT_SOURCE_DIR}/app/platform/browser/*.cpp
  ${PROJECT_SOURCE_DIR}/src/system/browser/*.cpp)
add_library(browser_sources OBJECT)
plumbline_sources(browser_sources ${sources})
target_link_libraries(browser_sources PRIVATE plumbline_app)
target_compile_options(browser_sources PRIVATE -O0)
