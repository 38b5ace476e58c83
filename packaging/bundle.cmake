# An install script: copies into the tarball each library but glibc that its programs load, with
# the library's copyright notice where dpkg knows it. The window uses the system's SDL2, which
# suits that system's display.
set(programs_dir ${CMAKE_INSTALL_PREFIX}/libexec/raymark)
file(GLOB programs ${programs_dir}/raymark*)
list(FILTER programs EXCLUDE REGEX "raymark-play$")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")

foreach(library IN LISTS libraries)
  get_filename_component(name ${library} NAME)
  file(INSTALL ${library} DESTINATION ${programs_dir}/lib FOLLOW_SYMLINK_CHAIN)
  execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner ERROR_QUIET)
  if(owner MATCHES "^([^:]+):")
    set(notice /usr/share/doc/${CMAKE_MATCH_1}/copyright)
    file(INSTALL ${notice} DESTINATION ${programs_dir}/notices RENAME ${name}.txt OPTIONAL
         TYPE FILE)
  endif()
endforeach()
