#include "image/load.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "image/decode.h"

enum { HEAD_SIZE = 1 << 14 };

static rm_image_size size_of_file(const char *path) {
    rm_file_id regular;
    FILE *stream = rm_file_identify(path, &regular) ? fopen(path, "rb") : nullptr;
    if (!stream)
        return (rm_image_size){};
    char head[HEAD_SIZE];
    size_t size = fread(head, 1, sizeof head, stream);
    fclose(stream);
    return rm_png_is_signed(head, size) ? rm_png_size(head, size) : rm_xpm_size(head, size);
}

bool rm_image_measure(const char *path, size_t *budget, rm_error *error) {
    return rm_image_reserve(size_of_file(path), 1, budget, error);
}

// Refuses a file that is recognisably of another format, with the way to convert it.
static bool check_format(const char *bytes, size_t size, rm_error *error) {
#define CONVERT "; convert it with ImageMagick: convert FILE texture.png"
    static const struct {
        size_t offset;
        const char *signature, *refusal;
    } OTHERS[] = {
        {0, "\xFF\xD8\xFF", "a JPEG" CONVERT},
        {0, "BM", "a BMP" CONVERT},
        {0, "GIF8", "a GIF" CONVERT},
        {8, "WEBP", "a WebP" CONVERT},
        {0, "II*", "a TIFF" CONVERT},
        {0, "P6\n", "a PPM" CONVERT},
        {0, "! XPM2", "an XPM2; quote its lines: sed '1d; s/.*/\"&\",/' FILE >texture.xpm"},
        {0, "!XPM42",
         "an XPM42, from MLX42; convert it: sed -E '1d; s/ #.{6}00$/ c None/; "
         "s/ (#.{6})..$/ c \\1/; s/.*/\"&\",/' FILE >texture.xpm"},
        {0, "version https://git-lfs", "a Git LFS pointer; get the picture with: git lfs pull"},
    };
#undef CONVERT
    if (!size)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "the file is empty");
    for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++) {
        size_t length = strlen(OTHERS[i].signature);
        if (size >= OTHERS[i].offset + length &&
            memcmp(bytes + OTHERS[i].offset, OTHERS[i].signature, length) == 0)
            return rm_fail(error, RM_CANNOT_OPEN_TEXTURE,
                           "a texture is a PNG or an XPM, and this is %s", OTHERS[i].refusal);
    }
    return true;
}

bool rm_image_decode(rm_image *image, const void *bytes, size_t size, size_t *budget,
                     rm_error *guess, rm_error *error) {
    *image = (rm_image){};
    size_t left = *budget;
    bool decoded = rm_png_is_signed(bytes, size)
                       ? rm_png_decode(image, bytes, size, &left, error)
                       : check_format(bytes, size, error) &&
                             rm_xpm_decode(image, bytes, size, &left, guess, error);
    if (decoded)
        *budget = left;
    else
        rm_image_destroy(image);
    return decoded;
}

bool rm_image_load(rm_image *image, const char *path, size_t *budget, rm_error *guess,
                   rm_error *error) {
    *image = (rm_image){};
    rm_file file;
    if (!rm_file_read(&file, path, RM_MAX_TEXTURE_FILE, error)) {
        if (error && error->reason == RM_CANNOT_OPEN_FILE)
            error->reason = RM_CANNOT_OPEN_TEXTURE;
        return false;
    }
    bool decoded = rm_image_decode(image, file.data, file.size, budget, guess, error);
    rm_file_release(&file);
    return decoded;
}
