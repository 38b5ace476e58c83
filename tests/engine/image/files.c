// Pictures on their way to and from the disk.
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "image/load.h"
#include "raymark/frame.h"
#include "support/scratch.h"
#include "support/test.h"

// Neither is a whole number of strips or bands.
enum { WIDTH = 37, HEIGHT = 35, BYTES = 4 * WIDTH * HEIGHT };

static uint32_t pixel_at(int index) {
    return 0xFF000000 | (uint32_t)rm_hash_value(0, index);
}

static bool save(const char *path, rm_error *error) {
    rm_frame frame;
    assert_true(rm_frame_create(&frame, WIDTH, HEIGHT, nullptr));
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        *rm_frame_at(&frame, i % WIDTH, i / WIDTH) = pixel_at(i);
    bool saved = rm_frame_save(&frame, path, error);
    rm_frame_destroy(&frame);
    return saved;
}

static void a_png_loads_as_it_was_saved_under_any_name(void **state) {
    assert_true(save("frame.PNG", nullptr));
    assert_int_equal(rename("frame.PNG", "frame.xpm"), 0);
    rm_image image;
    size_t budget = BYTES;
    assert_true(rm_image_load(&image, "frame.xpm", &budget, nullptr, nullptr));
    assert_int_equal(image.width, WIDTH);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(image.pixels[i], pixel_at(i));
    rm_image_destroy(&image);
}

static void a_ppm_holds_the_rows_in_order(void **state) {
    static const char HEADER[] = "P6\n37 35\n255\n";
    assert_true(save("frame.ppm", nullptr));
    rm_file file;
    assert_true(rm_file_read(&file, "frame.ppm", BYTES, nullptr));
    assert_int_equal(file.size, strlen(HEADER) + (size_t)3 * WIDTH * HEIGHT);
    assert_memory_equal(file.data, HEADER, strlen(HEADER));
    const uint8_t *rgb = (const uint8_t *)file.data + strlen(HEADER);
    for (int i = 0; i < WIDTH * HEIGHT; i++, rgb += 3)
        assert_int_equal(rgb[0] << 16 | rgb[1] << 8 | rgb[2], pixel_at(i) & 0xFFFFFF);
    rm_file_release(&file);
}

static void a_failed_save_leaves_nothing(void **state) {
    rm_error error;
    assert_false(save("frame.jpg", &error));
    assert_int_equal(error.reason, RM_INVALID_EXTENSION);
    assert_string_equal(error.file, "frame.jpg");
    assert_false(save("absent/frame.png", &error));
    assert_int_equal(error.reason, RM_CANNOT_WRITE_FILE);
    assert_int_equal(scratch_count(), 0);
}

static void a_device_needs_no_extension(void **state) {
    assert_true(save("/dev/null", nullptr));
}

static void measuring_spends_what_loading_would(void **state) {
    assert_true(save("a.png", nullptr));
    scratch_write_text("b.xpm", "/* XPM */ \"37 35 1 1\"");
    static const struct {
        const char *name;
        size_t bytes;
    } CASES[] = {{"a.png", BYTES}, {"b.xpm", BYTES}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        size_t budget = 2 * CASES[i].bytes - 1;
        rm_error error;
        assert_true(rm_image_measure(CASES[i].name, &budget, &error));
        assert_false(rm_image_measure(CASES[i].name, &budget, &error));
        assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
        assert_int_equal(budget, CASES[i].bytes - 1);
    }
}

static void what_is_no_picture_is_left_for_loading_to_refuse(void **state) {
    assert_int_equal(mkfifo("pipe.png", 0600), 0);
    scratch_write_text("folder.xpm/text.png", "hello");
    static const char *const PATHS[] = {"pipe.png", "folder.xpm", "folder.xpm/text.png", "absent"};
    for (size_t i = 0; i < COUNT(PATHS); i++) {
        rm_image image;
        rm_error error;
        size_t budget = 0;
        assert_true(rm_image_measure(PATHS[i], &budget, &error));
        assert_false(rm_image_load(&image, PATHS[i], &budget, nullptr, &error));
        assert_int_equal(error.reason, RM_CANNOT_OPEN_TEXTURE);
    }
}

static void an_oversize_file_is_refused(void **state) {
    scratch_write_text("huge.xpm", "");
    assert_int_equal(truncate("huge.xpm", RM_MAX_TEXTURE_FILE + 1), 0);
    rm_image image;
    rm_error error;
    size_t budget = RM_TEXTURE_BUDGET;
    assert_false(rm_image_load(&image, "huge.xpm", &budget, nullptr, &error));
    assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
    assert_non_null(strstr(error.detail, "512 MiB"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_png_loads_as_it_was_saved_under_any_name),
        SCRATCH_TEST(a_ppm_holds_the_rows_in_order),
        SCRATCH_TEST(a_failed_save_leaves_nothing),
        SCRATCH_TEST(a_device_needs_no_extension),
        SCRATCH_TEST(measuring_spends_what_loading_would),
        SCRATCH_TEST(what_is_no_picture_is_left_for_loading_to_refuse),
        SCRATCH_TEST(an_oversize_file_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
