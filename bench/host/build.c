#include "host/build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/text.h"
#include "support/platform.h"
#include "support/version.h"

build build_describe(void) {
    build self = {};
    TEXT_COPY(self.version, cli_version);
    TEXT_COPY(self.commit, cli_commit);
    TEXT_COPY(self.compiler, BUILD_COMPILER);
    TEXT_COPY(self.flags, BUILD_FLAGS);
    return self;
}

bool build_is_debug(void) {
#ifdef __OPTIMIZE__
    return strstr(BUILD_FLAGS, "-Og") || strstr(BUILD_FLAGS, "--coverage");
#else
    return true;
#endif
}

bool build_is_sanitized(void) {
    return strstr(BUILD_FLAGS, "-fsanitize=") != nullptr;
}

bool build_is_emulated(void) {
    const char *preloaded = getenv("LD_PRELOAD");
    return platform_is_translated() || (preloaded && strstr(preloaded, "vgpreload"));
}
