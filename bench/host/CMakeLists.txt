pkg_check_modules(HWLOC REQUIRED IMPORTED_TARGET GLOBAL hwloc>=2.4)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(raymark_host STATIC ${sources})
target_link_libraries(raymark_host PUBLIC raymark_format PkgConfig::HWLOC)

# Result files are published, so they get only the flags that shape the code, and none with a path.
get_directory_property(options COMPILE_OPTIONS)
list(JOIN options " " options)
set(configurations ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
set(recorded "")
foreach(configuration IN LISTS configurations ITEMS "")
  string(TOUPPER "${configuration}" upper)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${upper}} ${options}")
  list(FILTER flags INCLUDE REGEX "^(-[OfmgDU][-A-Za-z0-9_=+.,]*|--coverage)$")
  if(CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    list(APPEND flags -flto)
  endif()
  list(JOIN flags " " flags)
  string(APPEND recorded "$<$<CONFIG:${configuration}>:${flags}>")
endforeach()
string(REPLACE "GNU" "GCC" compiler "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
set_source_files_properties(build.c PROPERTIES COMPILE_DEFINITIONS
                            "BUILD_FLAGS=\"${recorded}\";BUILD_COMPILER=\"${compiler}\"")
