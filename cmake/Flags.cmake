# Compiler settings for every target of this project, and for none of a parent's.
foreach(language C CXX)
  set(CMAKE_${language}_STANDARD 23)
  set(CMAKE_${language}_STANDARD_REQUIRED ON)
  set(CMAKE_${language}_EXTENSIONS OFF)
endforeach()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and Clang's scanner is a package of its own
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Pixels must be equal on every CPU. A fused multiply-add rounds differently, and so does the fast
# math that a parent project may ask for.
add_compile_options(-ffp-contract=off -fno-fast-math -fno-math-errno -Wall -Wextra -Wconversion)
# Integer constants are enumerators here. In C they are plain ints, but from Clang 20 -Wconversion
# warns wherever one meets a float.
add_compile_options("$<$<COMPILE_LANG_AND_ID:C,Clang,AppleClang>:-Wno-enum-float-conversion>")
# A function starts a cache line, so that a change elsewhere cannot make it faster or slower by moving it.
add_compile_options(-falign-functions=64)
add_compile_definitions(_GNU_SOURCE _DARWIN_C_SOURCE)
if(RAYMARK_WERROR)
  add_compile_options(-Werror)
endif()

# Some tests make sense only for an ordinary build.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if("${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" MATCHES "-fsanitize")
  set(RAYMARK_SANITIZED ON)
endif()
