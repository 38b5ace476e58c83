// The decoders behind load.h. One that fails may leave pixels for its caller to free.
#pragma once

#include "image/load.h"

// rm_image_create, unless the size is over the limit on a side or over the budget.
bool rm_image_create_within(rm_image *image, uint64_t width, uint64_t height, size_t budget,
                            rm_error *error);

// Takes a decoded image's size from the budget, or destroys a failed one. Returns `decoded`.
bool rm_image_settle(rm_image *image, bool decoded, size_t *budget);

bool rm_xpm_decode(rm_image *image, const char *text, size_t size, size_t budget, rm_error *error);

bool rm_png_is_signed(const void *bytes, size_t size);
bool rm_png_decode(rm_image *image, const void *bytes, size_t size, size_t budget, rm_error *error);

// The pixel for an X11 colour name, "#RRGGBB" with one to four digits a channel, or "None".
bool rm_color_parse(const char *text, size_t length, uint32_t *pixel);
