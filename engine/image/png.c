// Reading PNG. Samples are taken as they are stored: gamma and colour profiles are ignored, as
// applying them would make pixels depend on the platform's floating point.
#include <png.h>
#include <string.h>

#include "base/error.h"
#include "image/decode.h"
#include "image/png_faults.h"

enum { SIGNATURE_SIZE = 8 };

typedef struct source {
    const uint8_t *next;
    size_t left;
} source;

static void take_bytes(png_structp png, png_bytep to, size_t count) {
    source *from = png_get_io_ptr(png);
    if (count > from->left)
        png_error(png, "the file is cut short");
    memcpy(to, from->next, count);
    from->next += count;
    from->left -= count;
}

static void give_up(png_structp png, png_const_charp cause) {
    rm_png_give_up(png, RM_CANNOT_OPEN_TEXTURE, "decode", cause);
}

static bool read_pixels(png_structp png, png_infop info, rm_image *image, size_t *budget,
                        rm_error *error) {
    // Our own limits give the better message.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips, without inflating it, every chunk that does not hold pixels, palette or alpha.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    rm_image_size size = {png_get_image_width(png, info), png_get_image_height(png, info)};
    if (!rm_image_create_within(image, size, budget, error))
        return false;

    bool has_alpha = (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) ||
                     png_get_valid(png, info, PNG_INFO_tRNS);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
    png_set_bgr(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (ptrdiff_t y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)(image->pixels + y * image->width), nullptr);
    if (has_alpha)
        rm_image_premultiply(image);
    return true;
}

static bool try_read_pixels(png_structp png, png_infop info, rm_image *image, size_t *budget,
                            rm_error *error) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_pixels(png, info, image, budget, error);
}

bool rm_png_is_signed(const void *bytes, size_t size) {
    return size >= SIGNATURE_SIZE && png_sig_cmp(bytes, 0, SIGNATURE_SIZE) == 0;
}

rm_image_size rm_png_size(const void *bytes, size_t size) {
    // The first chunk is its length, "IHDR", the width and the height.
    png_const_bytep chunk = (png_const_bytep)bytes + SIGNATURE_SIZE;
    if (size < SIGNATURE_SIZE + 16 || memcmp(chunk + 4, "IHDR", 4) != 0)
        return (rm_image_size){};
    return (rm_image_size){png_get_uint_32(chunk + 8), png_get_uint_32(chunk + 12)};
}

bool rm_png_decode(rm_image *image, const void *bytes, size_t size, size_t *budget,
                   rm_error *error) {
    source from = {bytes, size};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, give_up, rm_png_ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &from, take_bytes);
    bool decoded = info ? try_read_pixels(png, info, image, budget, error)
                        : rm_fail_memory(error, "the PNG decoder");
    png_destroy_read_struct(&png, &info, nullptr);
    return decoded;
}
