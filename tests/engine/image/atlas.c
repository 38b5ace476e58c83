// Mip levels: which is chosen, and how they are filtered.
#include <math.h>

#include "image/atlas.h"
#include "support/random_pixels.h"
#include "support/test.h"

static rm_image plain_image(int width, int height, uint32_t color) {
    rm_image image;
    assert_true(rm_image_create(&image, width, height, nullptr));
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = color;
    return image;
}

static rm_atlas reserve(const rm_image *texture, uint16_t shapes) {
    rm_atlas atlas = {};
    assert_true(rm_atlas_reserve(&atlas, texture, &shapes, 1, nullptr));
    return atlas;
}

static void a_texel_covers_from_one_to_one_and_a_half_pixels_unless_magnified(void **state) {
    const int sizes[][2] = {{1, 1}, {3, 5}, {100, 37}, {500, 500}, {64, 64}, {1, 8192}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        rm_image texture = plain_image(sizes[i][0], sizes[i][1], 0xFF123456);
        rm_atlas atlas = reserve(&texture, 1 << RM_SHAPE_FLAT);
        assert_true(rm_atlas_store(&atlas, 0, &texture, nullptr));
        for (int pixels = 1; pixels < 9000; pixels++) {
            rm_level level =
                rm_atlas_level(&atlas, rm_surface(&atlas, 0, RM_SHAPE_FLAT), (float)pixels, 1);
            int sides[2] = {(int)(level.size & 0xFFFF), (int)(level.size >> 16)};
            bool magnified = pixels >= rm_max(sizes[i][0], sizes[i][1]);
            for (int axis = 0; axis < 2; axis++) {
                assert_true(sides[axis] <= pixels);
                assert_true(sides[axis] == sizes[i][axis] ||
                            (!magnified && 3 * sides[axis] > 2 * pixels));
            }
            assert_int_equal(atlas.texels[2 * level.offset + sides[0] * sides[1] - 1], 0xFF123456);
        }
        rm_atlas_destroy(&atlas);
        rm_image_destroy(&texture);
    }
}

static void every_texel_of_every_level_is_written_in_every_shape(void **state) {
    const int sizes[][2] = {{1, 1}, {3, 5}, {100, 37}, {64, 64}, {1, 300}, {300, 1}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        rm_image texture = plain_image(sizes[i][0], sizes[i][1], 0xFF123456);
        rm_atlas atlas = reserve(&texture, (1 << RM_SHAPE_COUNT) - 1);
        memset(atlas.texels, 0, atlas.texel_count * sizeof *atlas.texels);
        assert_true(rm_atlas_store(&atlas, 0, &texture, nullptr));
        rm_atlas_pair(&atlas, 0, 0);
        for (int shape = 0; shape < RM_SHAPE_COUNT; shape++)
            for (int mip = 0; mip < RM_MIPS; mip++) {
                rm_level level = atlas.mips[rm_surface(&atlas, 0, shape) * RM_MIPS + mip].reduced;
                uint32_t height = level.size >> 16;
                uint32_t length = shape == RM_SHAPE_FLAT     ? height
                                  : shape == RM_SHAPE_PAIRED ? 2 * height
                                                             : 2 * rm_column_length(height);
                for (uint32_t texel = 0; texel < (level.size & 0xFFFF) * length; texel++)
                    assert_int_equal(atlas.texels[2 * level.offset + texel], 0xFF123456);
            }
        rm_atlas_destroy(&atlas);
        rm_image_destroy(&texture);
    }
}

// The texture itself, and a level that is being made, need room beside the atlas.
static void a_large_texture_takes_less_than_three_times_its_pixels(void **state) {
    const int sizes[][2] = {{4097, 4097}, {4096, 4096}, {8192, 1024}, {1500, 8000}};
    const uint16_t shapes[] = {1 << RM_SHAPE_UPRIGHT, 1 << RM_SHAPE_UPRIGHT | 1 << RM_SHAPE_FLAT,
                               0xFF << RM_SHAPE_UPRIGHT};
    for (size_t i = 0; i < COUNT(sizes) * COUNT(shapes); i++) {
        rm_image texture = {sizes[i / COUNT(shapes)][0], sizes[i / COUNT(shapes)][1], nullptr};
        rm_atlas atlas = reserve(&texture, shapes[i % COUNT(shapes)]);
        assert_true(atlas.texel_count <= 2.8 * texture.width * texture.height);
        rm_level own = rm_atlas_level(&atlas, rm_surface(&atlas, 0, RM_SHAPE_UPRIGHT), 8192, 1);
        assert_int_equal(own.size, texture.width | texture.height << 16);
        rm_atlas_destroy(&atlas);
    }
}

static void scaling_averages_by_area(void **state) {
    uint32_t from[] = {0xFF000000, 0xFF00005A, 0xFFFF00B4}, to[2];
    assert_true(rm_image_scale(&(rm_image){3, 1, from}, &(rm_image){2, 1, to}, nullptr));
    assert_int_equal(to[0], 0xFF00001E);
    assert_int_equal(to[1], 0xFFAA0096);
    assert_true(rm_image_scale(&(rm_image){1, 3, from}, &(rm_image){1, 2, to}, nullptr));
    assert_int_equal(to[0], 0xFF00001E);
    assert_int_equal(to[1], 0xFFAA0096);
}

// How much of a target pixel a source pixel covers, along one axis.
static double cover(int source, int from, int target, int to) {
    int overlap =
        rm_min((source + 1) * to, (target + 1) * from) - rm_max(source * to, target * from);
    return (double)rm_max(overlap, 0) / from;
}

static double mean_under(const rm_image *from, const rm_image *to, int pixel, int shift) {
    double sum = 0;
    for (int i = 0; i < from->width * from->height; i++)
        sum += (from->pixels[i] >> shift & 255) *
               cover(i % from->width, from->width, pixel % to->width, to->width) *
               cover(i / from->width, from->height, pixel / to->width, to->height);
    return sum;
}

static void scaling_gives_the_mean_at_every_ratio(void **state) {
    enum { MOST = 24 };
    uint32_t pixels[2][MOST * MOST];
    rm_random random = {5};
    for (int trial = 0; trial < 120; trial++) {
        int sides[4];
        for (int i = 0; i < 4; i++)
            sides[i] = i < 2       ? 1 + (int)rm_random_below(&random, MOST / 2)
                       : trial % 4 ? 1 + (int)rm_random_below(&random, MOST)
                                   : 2 * sides[i - 2];
        rm_image to = {sides[0], sides[1], pixels[0]}, from = {sides[2], sides[3], pixels[1]};
        for (int i = 0; i < from.width * from.height; i++)
            from.pixels[i] = random_pixel(&random);
        assert_true(rm_image_scale(&from, &to, nullptr));
        for (int i = 0; i < to.width * to.height; i++)
            for (int shift = 0; shift < 32; shift += 8)
                assert_true(fabs((to.pixels[i] >> shift & 255) - mean_under(&from, &to, i, shift)) <
                            0.75);
    }
}

static void clear_texels_thin_a_colour_without_changing_it(void **state) {
    uint32_t from[] = {0, 0xFFFFFFFF, 0, 0}, to;
    assert_true(rm_image_scale(&(rm_image){2, 2, from}, &(rm_image){1, 1, &to}, nullptr));
    assert_int_equal(to, 0x40404040);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texel_covers_from_one_to_one_and_a_half_pixels_unless_magnified),
        cmocka_unit_test(every_texel_of_every_level_is_written_in_every_shape),
        cmocka_unit_test(a_large_texture_takes_less_than_three_times_its_pixels),
        cmocka_unit_test(scaling_averages_by_area),
        cmocka_unit_test(scaling_gives_the_mean_at_every_ratio),
        cmocka_unit_test(clear_texels_thin_a_colour_without_changing_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
