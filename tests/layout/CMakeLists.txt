# Tests of the tree's shape and of what the library shows to the outside.
add_test(NAME layout.includes
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/includes.sh ${PROJECT_SOURCE_DIR})
add_test(NAME layout.platforms
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/platforms.sh ${PROJECT_SOURCE_DIR})

# The rest is about an ordinary native build: sanitizers add symbols of their own.
if(CMAKE_CROSSCOMPILING OR RAYMARK_SANITIZED)
  return()
endif()

add_test(NAME layout.circles COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/circles.sh
         ${PROJECT_SOURCE_DIR} $<TARGET_OBJECTS:raymark> COMMAND_EXPAND_LISTS)
add_test(NAME layout.headers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/headers.sh
         ${PROJECT_SOURCE_DIR}/engine/include ${CMAKE_C_COMPILER})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME layout.symbols COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh
           ${PROJECT_SOURCE_DIR}/engine/include $<TARGET_FILE:raymark>)
endif()
