// Reading textures from XPM and PNG files.
//
// Each call takes the picture's decoded size from *budget, a count of bytes. A picture that is over
// the budget or any other limit is refused with RM_LIMIT_EXCEEDED before memory is spent on it. Any
// other fault in a file is RM_CANNOT_OPEN_TEXTURE. The error's detail gives the cause but not the
// path. A call that fails leaves the image zeroed and the budget as it was.
#pragma once

#include "image/image.h"

enum { RM_MAX_TEXTURE_FILE = 1 << 29 };

// The content decides the format. An unknown XPM colour is a fault if `guess` is nullptr. Otherwise
// it is guessed, and *guess, which is left alone if there is none, describes it.
bool rm_image_load(rm_image *image, const char *path, size_t *budget, rm_error *guess,
                   rm_error *error);
bool rm_image_decode(rm_image *image, const void *bytes, size_t size, size_t *budget,
                     rm_error *guess, rm_error *error);

// Takes from the budget what a file will need, so that a scene can be refused before any of it is
// decoded. It reads only the head of the file and fails only on a limit: other faults are left for
// loading to find.
bool rm_image_measure(const char *path, size_t *budget, rm_error *error);
