// Turns libpng's faults into ours, and keeps it from printing. Its error pointer is an rm_error.
#pragma once

#include <png.h>
#include <string.h>

#include "base/error.h"

// libpng tells that memory ran out only in words.
static inline void rm_png_give_up(png_structp png, rm_reason reason, const char *verb,
                                  const char *cause) {
    rm_fail(png_get_error_ptr(png), strstr(cause, "memory") ? RM_OUT_OF_MEMORY : reason,
            "cannot %s the PNG: %s", verb, cause);
    png_longjmp(png, 1);
}

static inline void rm_png_ignore_warning(png_structp, png_const_charp) {
}
