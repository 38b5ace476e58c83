#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "image/load.h"
#include "support/test.h"

enum { WIDTH = 13, HEIGHT = 11 };

typedef struct format {
    int type, depth, channels;
    bool interlaced, keyed; // keyed: has a tRNS chunk
} format;

typedef struct encoded {
    char *bytes;
    size_t size;
} encoded;

static unsigned sample(format as, int x, int y, int channel) {
    return rm_hash_value(y * WIDTH + x, channel) % (1u << as.depth);
}

static png_color palette_color(unsigned index) {
    return (png_color){index * 7, 255 - index, index * 31 + 5};
}

static png_byte palette_alpha(unsigned index) {
    return index * 85;
}

static uint32_t expected_pixel(format as, int x, int y) {
    unsigned most = (1u << as.depth) - 1, value[4], alpha = 255;
    bool is_key = as.keyed;
    for (int i = 0; i < as.channels; i++) {
        value[i] = (sample(as, x, y, i) * 255 + most / 2) / most;
        is_key &= sample(as, x, y, i) == sample(as, 0, 0, i);
    }
    if (as.type == PNG_COLOR_TYPE_PALETTE) {
        png_color color = palette_color(sample(as, x, y, 0));
        memcpy(value, (unsigned[]){color.red, color.green, color.blue}, 3 * sizeof *value);
        alpha = as.keyed ? palette_alpha(sample(as, x, y, 0)) : 255;
    } else if (as.type & PNG_COLOR_MASK_ALPHA) {
        alpha = value[as.channels - 1];
    } else if (is_key) {
        alpha = 0;
    }
    uint32_t pixel = alpha;
    for (int i = 0; i < 3; i++)
        pixel = pixel << 8 | (value[as.type & PNG_COLOR_MASK_COLOR ? i : 0] * alpha + 127) / 255;
    return pixel;
}

static void describe_colors(png_structp png, png_infop info, format as) {
    png_color palette[256];
    png_byte alphas[256];
    for (unsigned i = 0; i < 256; i++) {
        palette[i] = palette_color(i);
        alphas[i] = palette_alpha(i);
    }
    int entries = as.type == PNG_COLOR_TYPE_PALETTE ? 1 << as.depth : 0;
    if (entries)
        png_set_PLTE(png, info, palette, entries);
    png_color_16 key = {.gray = sample(as, 0, 0, 0),
                        .red = sample(as, 0, 0, 0),
                        .green = sample(as, 0, 0, 1),
                        .blue = sample(as, 0, 0, 2)};
    if (as.keyed)
        png_set_tRNS(png, info, entries ? alphas : nullptr, entries, entries ? nullptr : &key);
    png_set_gAMA_fixed(png, info, PNG_GAMMA_LINEAR); // which must change nothing
}

// With a height other than HEIGHT, only the head is good.
static encoded encode(format as, int height) {
    encoded file;
    FILE *stream = open_memstream(&file.bytes, &file.size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, WIDTH, height, as.depth, as.type, as.interlaced, 0, 0);
    describe_colors(png, info, as);
    png_write_info(png, info);
    png_set_packing(png);
    int passes = png_set_interlace_handling(png);
    for (int line = 0; height == HEIGHT && line < passes * HEIGHT; line++) {
        png_byte row[WIDTH * 8], *next = row;
        for (int i = 0; i < WIDTH * as.channels; i++) {
            unsigned value = sample(as, i / as.channels, line % HEIGHT, i % as.channels);
            if (as.depth == 16)
                *next++ = value >> 8;
            *next++ = value;
        }
        png_write_row(png, row);
    }
    if (height != HEIGHT)
        png_write_chunk(png, (png_const_bytep) "IDAT", nullptr, 0);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    return file;
}

static void check_format(format as) {
    encoded file = encode(as, HEIGHT);
    rm_image image;
    size_t budget = sizeof(uint32_t) * WIDTH * HEIGHT;
    assert_true(rm_image_decode(&image, file.bytes, file.size, &budget, nullptr, nullptr));
    assert_int_equal(budget, 0);
    assert_int_equal(image.width, WIDTH);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(image.pixels[i], expected_pixel(as, i % WIDTH, i / WIDTH));
    rm_image_destroy(&image);
    free(file.bytes);
}

static void every_format_gives_its_stored_samples(void **state) {
    static const struct {
        int type, channels, least_depth, most_depth;
    } TYPES[] = {{PNG_COLOR_TYPE_GRAY, 1, 1, 16},
                 {PNG_COLOR_TYPE_PALETTE, 1, 1, 8},
                 {PNG_COLOR_TYPE_GRAY_ALPHA, 2, 8, 16},
                 {PNG_COLOR_TYPE_RGB, 3, 8, 16},
                 {PNG_COLOR_TYPE_RGB_ALPHA, 4, 8, 16}};
    for (size_t i = 0; i < COUNT(TYPES); i++) {
        int variants = TYPES[i].type & PNG_COLOR_MASK_ALPHA ? 2 : 4;
        for (int depth = TYPES[i].least_depth; depth <= TYPES[i].most_depth; depth *= 2)
            for (int v = 0; v < variants; v++)
                check_format((format){TYPES[i].type, depth, TYPES[i].channels, v & 1, v & 2});
    }
}

static const format PLAIN = {.type = PNG_COLOR_TYPE_RGB, .depth = 8, .channels = 3};

static rm_error refusal(encoded file, size_t budget) {
    rm_image image;
    rm_error error;
    size_t left = budget;
    assert_false(rm_image_decode(&image, file.bytes, file.size, &left, nullptr, &error));
    assert_null(image.pixels);
    assert_int_equal(left, budget);
    return error;
}

static void cut_and_damaged_files_are_refused(void **state) {
    encoded file = encode(PLAIN, HEIGHT);
    for (size_t at = 0; at < file.size; at += 7) {
        assert_int_equal(refusal((encoded){file.bytes, at}, RM_TEXTURE_BUDGET).reason,
                         RM_CANNOT_OPEN_TEXTURE);
    }
    assert_non_null(strstr(refusal((encoded){file.bytes, 99}, RM_TEXTURE_BUDGET).detail, "cut"));
    file.bytes[file.size / 2] ^= 1;
    assert_int_equal(refusal(file, RM_TEXTURE_BUDGET).reason, RM_CANNOT_OPEN_TEXTURE);
    free(file.bytes);
}

static void limits_are_judged_from_the_head(void **state) {
    static const int HEIGHTS[] = {RM_MAX_TEXTURE_SIDE + 1, INT32_MAX};
    for (size_t i = 0; i < COUNT(HEIGHTS); i++) {
        encoded file = encode(PLAIN, HEIGHTS[i]);
        rm_error error = refusal(file, RM_TEXTURE_BUDGET);
        assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
        assert_non_null(strstr(error.detail, "8192"));
        free(file.bytes);
    }
    encoded file = encode(PLAIN, 100);
    assert_int_equal(refusal(file, 4 * WIDTH * 100 - 1).reason, RM_LIMIT_EXCEEDED);
    free(file.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_its_stored_samples),
        cmocka_unit_test(cut_and_damaged_files_are_refused),
        cmocka_unit_test(limits_are_judged_from_the_head),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
