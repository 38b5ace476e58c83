// The decoders behind load.h. One that fails may have spent from the budget, and may leave pixels
// for its caller to free.
#pragma once

#include "image/image.h"

// Each needs only the head of a file.
rm_image_size rm_xpm_size(const char *text, size_t size);
rm_image_size rm_png_size(const void *bytes, size_t size);

bool rm_xpm_decode(rm_image *image, const char *text, size_t size, size_t *budget, rm_error *guess,
                   rm_error *error);

bool rm_png_is_signed(const void *bytes, size_t size);
bool rm_png_decode(rm_image *image, const void *bytes, size_t size, size_t *budget,
                   rm_error *error);

// The pixel for a colour's name, "#" and its hex digits, or "None". For anything else it returns
// false, and *pixel is what MiniLibX would show: the hex digits after a "#", or else black.
bool rm_color_parse(const char *text, size_t length, uint32_t *pixel);
