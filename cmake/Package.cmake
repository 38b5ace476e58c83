# What `cpack` makes: a tarball, and on Linux a .deb. packaging/generator.cmake has what differs.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME raymark-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "The raymark project")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION
    "Plays and renders .cub and .ber maps, with the same pixels on every CPU,\n\
and measures and compares CPUs by it. Includes the C library and its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_PROJECT_CONFIG_FILE ${packaging}/generator.cmake)
  set(CPACK_RAYMARK_BUILD_DIR ${PROJECT_BINARY_DIR})
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS hyperfine)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libpng-dev)

  # In the tarball, bin/raymark is a launcher, and the programs stand with the libraries they need.
  set(portable COMPONENT portable EXCLUDE_FROM_ALL)
  install(PROGRAMS ${packaging}/launcher.sh RENAME raymark DESTINATION bin ${portable})
  install(TARGETS ${programs} RUNTIME DESTINATION libexec/raymark ${portable})
  install(SCRIPT ${packaging}/bundle.cmake ${portable})
endif()

include(CPack)
