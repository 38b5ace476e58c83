#include "image/load.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/file.h"
#include "image/decode.h"

bool rm_image_create_within(rm_image *image, uint64_t width, uint64_t height, size_t budget,
                            rm_error *error) {
    if (!width || !height)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "a texture must be at least 1x1");
    if (width > RM_MAX_TEXTURE_SIDE || height > RM_MAX_TEXTURE_SIDE)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "the texture is %" PRIu64 "x%" PRIu64 ", and the limit is %d a side", width,
                       height, RM_MAX_TEXTURE_SIDE);
    if (width * height * sizeof(uint32_t) > budget)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "a scene's textures may take %d GiB decoded; use fewer or smaller ones",
                       RM_TEXTURE_BUDGET >> 30);
    return rm_image_create(image, (int)width, (int)height, error);
}

bool rm_image_settle(rm_image *image, bool decoded, size_t *budget) {
    if (decoded)
        *budget -= (size_t)image->width * (size_t)image->height * sizeof(uint32_t);
    else
        rm_image_destroy(image);
    return decoded;
}

bool rm_image_decode(rm_image *image, const void *bytes, size_t size, size_t *budget,
                     rm_error *error) {
    *image = (rm_image){0};
    if (!size)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "the file is empty");
    bool decoded = rm_png_is_signed(bytes, size)
                       ? rm_png_decode(image, bytes, size, *budget, error)
                       : rm_xpm_decode(image, bytes, size, *budget, error);
    return rm_image_settle(image, decoded, budget);
}

bool rm_image_load(rm_image *image, const char *path, size_t *budget, rm_error *error) {
    *image = (rm_image){0};
    rm_file file;
    if (!rm_file_read(&file, path, RM_MAX_TEXTURE_FILE, error)) {
        if (error && error->reason == RM_CANNOT_OPEN_FILE)
            error->reason = RM_CANNOT_OPEN_TEXTURE;
        return false;
    }
    bool decoded = rm_image_decode(image, file.data, file.size, budget, error);
    rm_file_release(&file);
    return decoded;
}
