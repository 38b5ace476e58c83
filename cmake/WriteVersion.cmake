# A script: writes the definitions for frontends/support/version.h to OUTPUT, if they changed.

# `git archive` fills this in. In a checkout it stays as it is, and git is asked.
set(commit "$Format:%H$")
set(dirty "")

# Git is looked for here, because it may be installed after the build is configured.
find_program(GIT git)

# Without the test for .git, a copy inside another project would report that project's commit.
if(GIT AND EXISTS ${SOURCE_DIR}/.git)
  execute_process(COMMAND ${GIT} -C ${SOURCE_DIR} rev-parse HEAD OUTPUT_VARIABLE commit ERROR_QUIET)
  execute_process(COMMAND ${GIT} -C ${SOURCE_DIR} --no-optional-locks status --porcelain -uno
                  OUTPUT_VARIABLE changes ERROR_QUIET)
  if(changes)
    set(dirty "-dirty")
  endif()
endif()

if(commit MATCHES "^[0-9a-f]+\n?$")
  string(SUBSTRING ${commit} 0 12 commit)
else()
  set(commit unknown)
endif()

file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
#include "support/version.h"

const char cli_version[] = "@VERSION@";
const char cli_commit[] = "@commit@@dirty@";
]] @ONLY)
