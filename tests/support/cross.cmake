# plumbline_cross_tests(NAME FOLDER...): the layers' tests in those folders, for a platform that has no GoogleTest installed.
function(plumbline_cross_tests name)
  set(google /usr/src/googletest)
  set(tests ${PROJECT_SOURCE_DIR}/tests)
  list(TRANSFORM ARGN REPLACE .+ "${tests}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${tests}/support/scratch.cpp ${google}/googletest/src/gtest-all.cc
    ${google}/googlemock/src/gmock-all.cc ${google}/googlemock/src/gmock_main.cc)
  plumbline_sources(${name} ${sources})
  target_include_directories(${name} PRIVATE ${tests})
  target_include_directories(${name} SYSTEM PRIVATE ${google}/googletest ${google}/googletest/include ${google}/googlemock
    ${google}/googlemock/include)
  target_compile_definitions(${name} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
  target_compile_options(${name} PRIVATE -O0 -w)
  target_link_libraries(${name} PRIVATE plumbline::geometry plumbline_hunt plumbline_session)
endfunction()
