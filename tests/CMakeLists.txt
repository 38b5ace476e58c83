find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(PNG REQUIRED)

add_compile_options(-Wno-conversion -Wno-unused-parameter -Wno-missing-field-initializers)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC raymark_internal PkgConfig::CMOCKA PNG::PNG)

# Each engine/AREA/NAME.c is one cmocka program, and one test called AREA.NAME.
file(GLOB engine_tests CONFIGURE_DEPENDS engine/*/*.c)
foreach(source IN LISTS engine_tests)
  string(REGEX REPLACE ".*/([^/]+)/([^/]+)\\.c$" "\\1.\\2" name ${source})
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

add_test(NAME render.million_frames COMMAND render.threads 1000000)
set_tests_properties(render.million_frames PROPERTIES LABELS long)

# Tests of the programs bring their own rules.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
