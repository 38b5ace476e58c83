#include "image/image.h"

#include <stdlib.h>

#include "base/error.h"

bool rm_image_create(rm_image *image, int width, int height, rm_error *error) {
    *image = (rm_image){width, height, malloc((size_t)width * (size_t)height * sizeof(uint32_t))};
    return image->pixels || rm_fail_memory(error, "a texture");
}

void rm_image_destroy(rm_image *image) {
    free(image->pixels);
    *image = (rm_image){0};
}
