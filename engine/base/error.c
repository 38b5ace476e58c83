#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool rm_fail(rm_error *error, rm_reason reason, const char *format, ...) {
    if (error) {
        *error = (rm_error){.reason = reason};
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->detail, sizeof error->detail, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool rm_fail_memory(rm_error *error, const char *what) {
    return rm_fail(error, RM_OUT_OF_MEMORY, "not enough memory for %s", what);
}
