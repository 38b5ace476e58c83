# CPack reads this once for each generator. The tarball takes the programs in their portable form.
if(CPACK_GENERATOR STREQUAL TGZ)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_RAYMARK_BUILD_DIR} raymark common /
                                   ${CPACK_RAYMARK_BUILD_DIR} raymark portable /)
endif()
