// The decoders behind load.h. One that fails may leave pixels for its caller to free.
#pragma once

#include "image/load.h"

// As a file claims it; 0 by 0 if that cannot be told.
typedef struct rm_image_size {
    uint64_t width, height;
} rm_image_size;

// Each needs only the head of a file.
rm_image_size rm_xpm_size(const char *text, size_t size);
rm_image_size rm_png_size(const void *bytes, size_t size);
rm_image_size rm_builtin_size(const char *name);

// rm_image_create, unless the size is over the limit on a side or over the budget.
bool rm_image_create_within(rm_image *image, rm_image_size size, size_t budget, rm_error *error);

// Takes a decoded image's size from the budget, or destroys a failed one. Returns `decoded`.
bool rm_image_settle(rm_image *image, bool decoded, size_t *budget);

bool rm_xpm_decode(rm_image *image, const char *text, size_t size, size_t budget, rm_error *error);

bool rm_png_is_signed(const void *bytes, size_t size);
bool rm_png_decode(rm_image *image, const void *bytes, size_t size, size_t budget, rm_error *error);

// The pixel for an X11 colour name, "#RRGGBB" with one to four digits a channel, or "None".
bool rm_color_parse(const char *text, size_t length, uint32_t *pixel);
