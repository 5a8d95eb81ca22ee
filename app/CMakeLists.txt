file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
# Each folder inside platform/ implements its headers for one platform. web/ has a main of its own.
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/app/(platform/sdl|web)/[a-z_]+\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/app/(platform/browser|web)/[a-z_]+\\.cpp$")
  set(platform_libraries dep_sdl2)
endif()
add_library(plumbline_app STATIC)
plumbline_sources(plumbline_app ${sources})
target_include_directories(plumbline_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(plumbline_app PUBLIC PLUMBLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(plumbline_app PUBLIC
  plumbline_hunt plumbline_session plumbline_render dep_imgui dep_json ${platform_libraries})

# Lessons appear in the order of order.txt.
file(STRINGS lessons/order.txt lessons)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lessons/order.txt)
list(TRANSFORM lessons REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/lessons/\\0.plumb")
plumbline_embed(plumbline_app lessons.h kLessons ${lessons})
file(GLOB translations CONFIGURE_DEPENDS lessons/*.po)
plumbline_embed(plumbline_app lesson_translations.h kLessonTranslations ${translations})

add_executable(plumbline main.cpp)
target_link_libraries(plumbline PRIVATE plumbline_app dep_cli11)
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()
