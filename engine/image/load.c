#include "image/load.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/file.h"
#include "image/decode.h"

enum { HEAD_SIZE = 1 << 14 };

static bool spend(rm_image_size size, int frames, size_t *budget, rm_error *error) {
    if (size.width > RM_MAX_TEXTURE_SIDE || size.height > RM_MAX_TEXTURE_SIDE)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "the texture is %" PRIu64 "x%" PRIu64 ", and the limit is %d a side",
                       size.width, size.height, RM_MAX_TEXTURE_SIDE);
    uint64_t bytes = size.width * size.height * (uint64_t)frames * sizeof(uint32_t);
    if (bytes > *budget)
        return rm_fail(
            error, RM_LIMIT_EXCEEDED,
            "the limit for a scene's textures is %d GiB decoded; use fewer or smaller ones",
            RM_TEXTURE_BUDGET >> 30);
    *budget -= bytes;
    return true;
}

static rm_image_size size_of_file(const char *path) {
    rm_file_id regular;
    FILE *stream = rm_file_identify(path, &regular) ? fopen(path, "rb") : NULL;
    if (!stream)
        return (rm_image_size){0};
    char head[HEAD_SIZE];
    size_t size = fread(head, 1, sizeof head, stream);
    fclose(stream);
    return rm_png_is_signed(head, size) ? rm_png_size(head, size) : rm_xpm_size(head, size);
}

bool rm_image_measure(const char *name, size_t *budget, rm_error *error) {
    rm_image_size size = rm_builtin_named(name) ? rm_builtin_size(name) : size_of_file(name);
    return spend(size, rm_builtin_frames(name), budget, error);
}

bool rm_image_create_within(rm_image *image, rm_image_size size, size_t budget, rm_error *error) {
    if (!size.width || !size.height)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "a texture must be at least 1x1");
    return spend(size, 1, &budget, error) &&
           rm_image_create(image, (int)size.width, (int)size.height, error);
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
