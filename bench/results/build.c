#include "results/build.h"

#include <string.h>

#include "cli/version.h"
#include "results/text.h"

build build_describe(void) {
    build self = {
        .debug = strstr(BUILD_FLAGS, "-Og") || strstr(BUILD_FLAGS, "--coverage"),
        .sanitized = strstr(BUILD_FLAGS, "-fsanitize=") != NULL,
    };
#ifndef __OPTIMIZE__
    self.debug = true;
#endif
    TEXT_COPY(self.version, cli_version);
    TEXT_COPY(self.commit, cli_commit);
    TEXT_COPY(self.compiler, BUILD_COMPILER);
    TEXT_COPY(self.flags, BUILD_FLAGS);
    return self;
}
