#include "image/image.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

bool rm_image_create(rm_image *image, int width, int height, rm_error *error) {
    size_t size = (size_t)width * (size_t)height * sizeof(uint32_t);
    *image = (rm_image){width, height, rm_allocate(size)};
    return image->pixels || rm_fail_memory(error, "a texture");
}

void rm_image_destroy(rm_image *image) {
    free(image->pixels);
    *image = (rm_image){0};
}
