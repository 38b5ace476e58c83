// Writing frames as PNG and PPM.
#include <png.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/error.h"
#include "base/file.h"
#include "image/frame.h"
#include "image/png_faults.h"

typedef struct writer {
    const rm_frame *frame;
    rm_output *output;
    uint8_t *row;
    rm_error *error;
} writer;

// Three bytes a pixel.
static const uint8_t *pack_row(const writer *to, int y) {
    const uint32_t *pixels = rm_frame_at(to->frame, 0, y);
    uint8_t *row = to->row;
    for (ptrdiff_t x = 0, width = to->frame->width; x < width; x++) {
        uint32_t pixel = pixels[x];
        row[3 * x] = (uint8_t)(pixel >> 16);
        row[3 * x + 1] = (uint8_t)(pixel >> 8);
        row[3 * x + 2] = (uint8_t)pixel;
    }
    return row;
}

static bool write_ppm(const writer *to) {
    char header[32];
    int size =
        snprintf(header, sizeof header, "P6\n%d %d\n255\n", to->frame->width, to->frame->height);
    rm_output_put(to->output, header, (size_t)size);
    for (int y = 0; y < to->frame->height; y++)
        rm_output_put(to->output, pack_row(to, y), 3 * (size_t)to->frame->width);
    return true;
}

// Leaves a failed write for rm_output_commit, which knows how to report it.
static void put_bytes(png_structp png, png_bytep bytes, size_t count) {
    rm_output_put(png_get_io_ptr(png), bytes, count);
}

static void give_up(png_structp png, png_const_charp cause) {
    rm_png_give_up(png, RM_CANNOT_WRITE_FILE, "encode", cause);
}

static void encode_png(png_structp png, png_infop info, const writer *to) {
    png_set_write_fn(png, to->output, put_bytes, nullptr);
    png_set_IHDR(png, info, (png_uint_32)to->frame->width, (png_uint_32)to->frame->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    // Frames repeat texels exactly, which deflate finds by itself: filters only cost time.
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_write_info(png, info);
    for (int y = 0; y < to->frame->height; y++)
        png_write_row(png, pack_row(to, y));
    png_write_end(png, nullptr);
}

static bool try_encode_png(png_structp png, png_infop info, const writer *to) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    encode_png(png, info, to);
    return true;
}

static bool write_png(const writer *to) {
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, to->error, give_up, rm_png_ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool written =
        info ? try_encode_png(png, info, to) : rm_fail_memory(to->error, "the PNG encoder");
    png_destroy_write_struct(&png, &info);
    return written;
}

bool rm_frame_save(const rm_frame *frame, const char *path, rm_error *error) {
    if (!rm_frame_check(frame, error))
        return false;
    if (!path)
        return rm_fail_null(error, "path");
    bool as_png = rm_path_has_extension(path, ".png");
    if (!as_png && !rm_path_has_extension(path, ".ppm") && !rm_output_is_direct(path)) {
        rm_fail(error, RM_INVALID_EXTENSION, "a picture's name must end in .png or .ppm");
        return rm_blame_file(error, path);
    }
    rm_output output;
    if (!rm_output_open(&output, path, error))
        return false;
    writer to = {frame, &output, malloc(3 * (size_t)frame->width), error};
    bool saved = to.row ? (as_png ? write_png(&to) : write_ppm(&to))
                        : rm_fail_memory(error, "saving a picture");
    saved = saved && rm_output_commit(&output, error);
    rm_output_abort(&output);
    free(to.row);
    return saved;
}
