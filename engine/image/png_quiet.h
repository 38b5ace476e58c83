// Keeps libpng from printing.
#pragma once

#include <png.h>

static inline void rm_png_ignore_warning(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}
