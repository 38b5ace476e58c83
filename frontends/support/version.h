// What was built. The definitions are generated at build time, by cmake/WriteVersion.cmake.
#pragma once

// Such as "0.1.0".
extern const char cli_version[];

// Twelve hex digits, then "-dirty" if tracked files had changes; "unknown" without git.
extern const char cli_commit[];
