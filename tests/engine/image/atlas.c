// Mip levels: which is chosen, and how they are filtered.
#include "image/atlas.h"
#include "support/test.h"

static rm_image plain_image(int width, int height, uint32_t color) {
    rm_image image;
    assert_true(rm_image_create(&image, width, height, NULL));
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = color;
    return image;
}

static void a_texel_covers_from_one_to_one_and_a_half_pixels_unless_magnified(void **state) {
    const int sizes[][2] = {{1, 1}, {3, 5}, {100, 37}, {500, 500}, {64, 64}, {1, 8192}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        rm_image texture = plain_image(sizes[i][0], sizes[i][1], 0xFF123456);
        rm_atlas atlas;
        assert_true(rm_atlas_create(&atlas, &texture, &(uint8_t){1 << RM_STYLE_FLAT}, 1, NULL));
        for (int pixels = 1; pixels < 9000; pixels++) {
            rm_level level =
                rm_atlas_level(&atlas, rm_surface(0, RM_STYLE_FLAT), (float)pixels).level;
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

static void scaling_averages_by_area(void **state) {
    uint32_t from[] = {0xFF000000, 0xFF00005A, 0xFFFF00B4}, to[2];
    assert_true(rm_image_scale(&(rm_image){3, 1, from}, &(rm_image){2, 1, to}, NULL));
    assert_int_equal(to[0], 0xFF00001E);
    assert_int_equal(to[1], 0xFFAA0096);
    assert_true(rm_image_scale(&(rm_image){1, 3, from}, &(rm_image){1, 2, to}, NULL));
    assert_int_equal(to[0], 0xFF00001E);
    assert_int_equal(to[1], 0xFFAA0096);
}

static void clear_texels_thin_a_colour_without_changing_it(void **state) {
    uint32_t from[] = {0, 0xFFFFFFFF, 0, 0}, to;
    assert_true(rm_image_scale(&(rm_image){2, 2, from}, &(rm_image){1, 1, &to}, NULL));
    assert_int_equal(to, 0x40404040);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texel_covers_from_one_to_one_and_a_half_pixels_unless_magnified),
        cmocka_unit_test(scaling_averages_by_area),
        cmocka_unit_test(clear_texels_thin_a_colour_without_changing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
