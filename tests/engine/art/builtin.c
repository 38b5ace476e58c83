#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/builtin.h"
#include "base/hash.h"
#include "support/test.h"

static rm_image paint(const char *picture, int side, int frame) {
    char name[64];
    snprintf(name, sizeof name, "builtin:%s@%d", picture, side);
    rm_image frames[RM_BUILTIN_MAX_FRAMES];
    int count = rm_builtin_frames(name);
    assert_in_range(count, 1, RM_BUILTIN_MAX_FRAMES);
    size_t budget = RM_TEXTURE_BUDGET;
    assert_true(rm_builtin_paint(frames, name, &budget, nullptr));
    for (int i = 0; i < count; i++)
        if (i != frame % count)
            rm_image_destroy(&frames[i]);
    rm_image image = frames[frame % count];
    bool is_sky = !strcmp(picture, "night") || !strcmp(picture, "day");
    assert_int_equal(image.width, side);
    assert_int_equal(image.height, is_sky ? (side + 3) / 4 : side);
    return image;
}

static uint64_t hash_of(const char *picture, int side, int frame) {
    rm_image image = paint(picture, side, frame);
    uint64_t hash = rm_hash_bytes(0, image.pixels, sizeof(uint32_t) * side * image.height);
    rm_image_destroy(&image);
    return hash;
}

static int channel(uint32_t pixel, int index) {
    return (int)(pixel >> 8 * index & 255);
}

static int difference(uint32_t a, uint32_t b) {
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += abs(channel(a, i) - channel(b, i));
    return sum;
}

// Frame hashes and the benchmark workload rest on these pixels, so they change with this value.
static void the_art_is_the_same_everywhere(void **state) {
    uint64_t hash = 0;
    for (int i = 0; rm_builtin_name(i); i++) {
        hash = rm_hash_value(hash, hash_of(rm_builtin_name(i), 64, 0));
        hash = rm_hash_value(hash, hash_of(rm_builtin_name(i), 131, 1));
    }
    hash = rm_hash_value(hash, hash_of("stone", 500, 0));
    assert_int_equal(hash, 0xD60D43B5B8EF2193);
}

static void every_side_gives_premultiplied_pixels(void **state) {
    static const int SIDES[] = {1, 2, 3, 5, 11, 17, 54};
    for (int i = 0; rm_builtin_name(i); i++)
        for (size_t s = 0; s < COUNT(SIDES); s++) {
            rm_image image = paint(rm_builtin_name(i), SIDES[s], 0);
            for (int p = 0; p < image.width * image.height * 3; p++)
                assert_true(channel(image.pixels[p / 3], p % 3) <= channel(image.pixels[p / 3], 3));
            rm_image_destroy(&image);
        }
}

static void a_larger_side_is_the_same_picture(void **state) {
    enum { SMALL = 16, AREA = SMALL * SMALL };
    for (int i = 0; rm_builtin_name(i); i++) {
        uint32_t shrunk[2][AREA];
        for (int large = 0; large < 2; large++) {
            rm_image image = paint(rm_builtin_name(i), large ? 160 : 96, 0);
            if (image.height < image.width) { // a sky needs more pixels to show the same detail
                rm_image_destroy(&image);
                image = paint(rm_builtin_name(i), large ? 640 : 512, 0);
            }
            assert_true(rm_image_scale(&image, &(rm_image){SMALL, SMALL, shrunk[large]}, nullptr));
            rm_image_destroy(&image);
        }
        int sum = 0;
        for (int p = 0; p < AREA; p++)
            sum += difference(shrunk[0][p], shrunk[1][p]);
        assert_in_range(sum / AREA, 0, 8);
    }
}

// The share of pixels, in percent, whose alpha lies in a range.
static int share_of_alpha(const char *picture, int low, int high) {
    rm_image image = paint(picture, 100, 0);
    int count = 0;
    for (int i = 0; i < 100 * 100; i++)
        count += channel(image.pixels[i], 3) >= low && channel(image.pixels[i], 3) <= high;
    rm_image_destroy(&image);
    return count / 100;
}

static void alpha_suits_each_use(void **state) {
    for (int i = 0; strcmp(rm_builtin_name(i), "gate") != 0; i++) // walls, planes and the door
        assert_int_equal(share_of_alpha(rm_builtin_name(i), 255, 255), 100);
    assert_in_range(share_of_alpha("glass", 32, 160), 80, 100);
    assert_in_range(share_of_alpha("gate", 0, 0), 30, 70);
    assert_in_range(share_of_alpha("barrel", 0, 0), 50, 90);
}

// Between column x, or row x, and the one before it, which for the first is the last.
static int step_at(const rm_image *image, int x, bool rows) {
    int side = image->width, before = (x + side - 1) % side, sum = 0;
    int along = rows ? 1 : side, across = rows ? side : 1;
    for (int i = 0; i < side; i++)
        sum += difference(image->pixels[i * along + x * across],
                          image->pixels[i * along + before * across]);
    return sum;
}

static void seams_are_no_sharper_than_the_rest(void **state) {
    static const char *const PICTURES[] = {"brick",  "stone", "flagstone",
                                           "cobble", "grass", "stars"};
    for (size_t i = 0; i < 2 * COUNT(PICTURES); i++) {
        rm_image image = paint(PICTURES[i / 2], RM_BUILTIN_SIDE, 0);
        int sharpest = 0;
        for (int x = 1; x < image.width; x++)
            if (step_at(&image, x, i % 2) > sharpest)
                sharpest = step_at(&image, x, i % 2);
        assert_in_range(step_at(&image, 0, i % 2), 0, sharpest);
        rm_image_destroy(&image);
    }
}

static void animations_move_in_every_frame(void **state) {
    static const char *const NAMES[] = {"builtin:player", "builtin:collectible", "builtin:enemy",
                                        "builtin:torch", "builtin:brazier"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        const char *picture = strchr(NAMES[i], ':') + 1;
        assert_true(rm_builtin_frames(NAMES[i]) > 1);
        for (int frame = 0; frame < rm_builtin_frames(NAMES[i]); frame++)
            assert_int_not_equal(hash_of(picture, 32, frame), hash_of(picture, 32, frame + 1));
    }
}

static void a_sky_is_opaque_and_meets_itself(void **state) {
    for (int i = 0; i < 2; i++) {
        rm_image sky = paint(i ? "day" : "night", 512, 0);
        int sharpest = 0, seam = 0;
        for (int x = 0; x < sky.width; x++) {
            int step = 0;
            for (int y = 0; y < sky.height; y++) {
                const uint32_t *row = sky.pixels + (ptrdiff_t)y * sky.width;
                assert_int_equal(channel(row[x], 3), 255);
                step += difference(row[x], row[(x + sky.width - 1) % sky.width]);
            }
            seam = x ? seam : step;
            sharpest = x && step > sharpest ? step : sharpest;
        }
        assert_in_range(seam, 0, sharpest);
        rm_image_destroy(&sky);
    }
}

static void measuring_spends_what_every_frame_needs(void **state) {
    size_t budget = 400 + 2400;
    assert_true(rm_builtin_measure("builtin:brick@10", &budget, nullptr));
    assert_true(rm_builtin_measure("builtin:enemy@10", &budget, nullptr));
    assert_int_equal(budget, 0);
    assert_false(rm_builtin_measure("builtin:brick@1", &budget, nullptr));
}

static void names_are_checked(void **state) {
    static const struct {
        const char *name;
        rm_reason reason;
        const char *cause;
    } CASES[] = {
        {"builtin:bric", RM_CANNOT_OPEN_TEXTURE, "exit-open"},
        {"builtin:bricks", RM_CANNOT_OPEN_TEXTURE, "brick stone"},
        {"builtin:", RM_CANNOT_OPEN_TEXTURE, "brick stone"},
        {"builtin:brick@", RM_CANNOT_OPEN_TEXTURE, "from 1 to 8192"},
        {"builtin:brick@0", RM_CANNOT_OPEN_TEXTURE, "from 1 to 8192"},
        {"builtin:brick@-4", RM_CANNOT_OPEN_TEXTURE, "from 1 to 8192"},
        {"builtin:brick@64px", RM_CANNOT_OPEN_TEXTURE, "from 1 to 8192"},
        {"builtin:brick@8193", RM_LIMIT_EXCEEDED, "8192 a side"},
        {"builtin:brick@99999999999999999999999", RM_LIMIT_EXCEEDED, "8192 a side"},
        {"BUILTIN:Brick", RM_LIMIT_EXCEEDED, "GiB"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        rm_image image;
        rm_error error;
        size_t budget = 4 * RM_BUILTIN_SIDE * RM_BUILTIN_SIDE - 1;
        assert_false(rm_builtin_paint(&image, CASES[i].name, &budget, &error));
        assert_int_equal(error.reason, CASES[i].reason);
        assert_non_null(strstr(error.detail, CASES[i].cause));
        assert_null(image.pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_art_is_the_same_everywhere),
        cmocka_unit_test(every_side_gives_premultiplied_pixels),
        cmocka_unit_test(a_larger_side_is_the_same_picture),
        cmocka_unit_test(alpha_suits_each_use),
        cmocka_unit_test(seams_are_no_sharper_than_the_rest),
        cmocka_unit_test(animations_move_in_every_frame),
        cmocka_unit_test(a_sky_is_opaque_and_meets_itself),
        cmocka_unit_test(measuring_spends_what_every_frame_needs),
        cmocka_unit_test(names_are_checked),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
