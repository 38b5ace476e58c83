#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "image/load.h"
#include "support/guarded.h"
#include "support/test.h"

#define RED 0xFFFF0000
#define BLUE 0xFF0000FF

// From memory that ends where the text does.
static bool decode_part(const char *text, size_t size, rm_image *image, rm_error *error) {
    guarded copy = guarded_create(size, true);
    memcpy(copy.data, text, size);
    size_t budget = RM_TEXTURE_BUDGET;
    bool decoded = rm_image_decode(image, copy.data, size, &budget, nullptr, error);
    guarded_destroy(copy);
    assert_int_equal(RM_TEXTURE_BUDGET - budget, 4 * image->width * image->height);
    return decoded;
}

static rm_image decode(const char *text) {
    rm_image image;
    rm_error error;
    if (!decode_part(text, strlen(text), &image, &error))
        fail_msg("%s: %s", text, error.detail);
    return image;
}

static void assert_refused(const char *text, rm_reason reason, const char *cause) {
    rm_image image;
    rm_error error;
    assert_false(decode_part(text, strlen(text), &image, &error));
    assert_null(image.pixels);
    assert_int_equal(error.reason, reason);
    if (!strstr(error.detail, cause))
        fail_msg("%s: %s", text, error.detail);
}

static const char *one_pixel(char text[128], const char *definition) {
    snprintf(text, 128, "\"1 1 1 1\", \"a %s\", \"a\"", definition);
    return text;
}

static void colors_have_their_x11_values(void **state) {
    static const struct {
        const char *definition;
        uint32_t pixel;
    } CASES[] = {
        {"c #12aB9f", 0xFF12AB9F},
        {"c #F80", 0xFFF08000},
        {"c #123456789", 0xFF124578},
        {"c #12FF34005680", 0xFF123456},
        {"c #FF2080C0", 0xFF2080C0},
        {"c #002080c0", 0xFF2080C0},
        {"c MediumGoldenRod", 0xFFD1C166},
        {"c medium forest green", 0xFF32814B},
        {"c teal", 0xFF008080},
        {"c opaque", 0xFF000000},
        {"c transparent", 0},
        {"c None", 0},
        {"c #none", 0},
        {"c black", 0xFF000000},
        {"c gray", 0xFFBEBEBE},
        {"c gray50", 0xFF7F7F7F},
        {"c GREY10", 0xFF1A1A1A},
        {"c gray90", 0xFFE5E5E5},
        {"c gray100", 0xFFFFFFFF},
        {"c green", 0xFF00FF00},
        {"c AliceBlue", 0xFFF0F8FF},
        {"c yellow green", 0xFF9ACD32},
        {"c DarkSlateGrey", 0xFF2F4F4F},
        {"c red3", 0xFFCD0000},
        {"c light goldenrod yellow", 0xFFFAFAD2},
        {"s sky m white c navy blue g gray", 0xFF000080},
        {"\tc\tred  ", RED},
        {"m black g4 blue", BLUE},
        {"s c c red", RED},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char text[128];
        rm_image image = decode(one_pixel(text, CASES[i].definition));
        assert_int_equal(image.pixels[0], CASES[i].pixel);
        rm_image_destroy(&image);
    }
}

static void unknown_colors_are_named(void **state) {
    static const char *const CASES[] = {"c reddish",
                                        "c gray101",
                                        "c red0",
                                        "c red5",
                                        "c black1",
                                        "c red1x",
                                        "c #12345",
                                        "c #12345G",
                                        "c #",
                                        "c",
                                        "s red",
                                        "red",
                                        "c lightgoldenrodyellowish green"};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char text[128];
        assert_refused(one_pixel(text, CASES[i]), RM_CANNOT_OPEN_TEXTURE, CASES[i]);
    }
}

static void an_unknown_color_can_be_guessed_alone(void **state) {
    const char *text = "\"3 1 3 1\", \"a c red\", \"b c #12345\", \"c c reddish\", \"abc\"";
    rm_image image;
    rm_error guess;
    size_t budget = RM_TEXTURE_BUDGET;
    assert_true(rm_image_decode(&image, text, strlen(text), &budget, &guess, nullptr));
    static const uint32_t PIXELS[] = {RED, 0xFF012345, 0xFF000000};
    assert_memory_equal(image.pixels, PIXELS, sizeof PIXELS);
    assert_non_null(strstr(guess.detail, "reddish"));
    rm_image_destroy(&image);
}

static void spellings_of_one_picture_agree(void **state) {
    static const char *const CASES[] = {
        "/* XPM */\nstatic char *a[] = {\n\"2 2 2 1\",\n\"r c red\",\n\"  c blue\",\n\"r \",\n\" "
        "r\"\n};\n",
        "\xEF\xBB\xBF\"2 2 2 1 \",\r\n\"r c red\",\r\n\"b c blue\",\r\n\"rb\",\r\n\"br\"",
        "/* \"9 9 9 9\" */ // it's \"\n\"2 2 2 1 0 0 XPMEXT\" /*/ \" */ \"r c red\" \"b c blue\" "
        "\"rb\" \"br\" \"XPMENDEXT\"",
        "\"2 2 2 2\", \"/* c red\", \"*/ c blue\", \"/**/\", \"*//*\"",
        "\"2 2 2 1\", \"\\ c red\", \"\xE9 c blue\", \"\\\xE9 spare\", \"\xE9\\\"",
        "\"2 2 3 1\", \"r c green\", \"b c blue\", \"r c red\", \"rb\", \"br\"",
    };
    static const uint32_t PIXELS[] = {RED, BLUE, BLUE, RED};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        rm_image image = decode(CASES[i]);
        assert_int_equal(image.width, 2);
        assert_int_equal(image.height, 2);
        assert_memory_equal(image.pixels, PIXELS, sizeof PIXELS);
        rm_image_destroy(&image);
    }
}

static void put_key(FILE *stream, uint32_t color, int key_size) {
    for (int i = 0; i < key_size; i++, color /= 90)
        fputc((int)('#' + color % 90), stream);
}

static uint32_t pixel_of(uint32_t color) {
    return 0xFF000000 | color * 2477;
}

static void check_random_picture(int key_size, int width, rm_random *random) {
    enum { HEIGHT = 9 };
    uint32_t colors = key_size == 1 ? 90 : 3000, color = 0;
    uint32_t *expected = calloc((size_t)width * HEIGHT, sizeof *expected);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "\"%d %d %u %d", width, HEIGHT, colors, key_size);
    for (uint32_t i = 0; i < colors; i++) {
        fputs("\",\n\"", stream);
        put_key(stream, i, key_size);
        fprintf(stream, " c #%06X", pixel_of(i) & 0xFFFFFF);
    }
    for (int i = 0; i < width * HEIGHT; i++) {
        fputs(i % width ? "" : "\",\n\"", stream);
        if (rm_random_below(random, 6) == 0) // so that there are runs of every length
            color = rm_random_below(random, colors);
        put_key(stream, color, key_size);
        expected[i] = pixel_of(color);
    }
    fputc('"', stream);
    fclose(stream);
    rm_image image = decode(text);
    assert_memory_equal(image.pixels, expected, sizeof *expected * width * HEIGHT);
    rm_image_destroy(&image);
    free(expected);
    free(text);
}

static void every_key_size_decodes(void **state) {
    rm_random random = {1};
    for (int key_size = 1; key_size <= 8; key_size++)
        for (int width = 1; width < 200; width = 3 * width + 5)
            check_random_picture(key_size, width, &random);
}

static void faults_name_their_cause(void **state) {
    static const char *const CASES[][2] = {
        {"", "empty"},
        {"\xFF\xD8\xFF\xE0 JFIF", "a JPEG; convert it"},
        {"BM6 \"1 1 1 1\"", "a BMP; convert it"},
        {"RIFF1234WEBP", "a WebP; convert it"},
        {"! XPM2\n1 1 1 1\na c red\na\n", "an XPM2; quote its lines"},
        {"!XPM42\n1 1 1 1 c\na #FF0000FF\na\n", "an XPM42, from MLX42; convert it"},
        {"RIFF", "not a PNG, nor an XPM"},
        {"\"1 -1 1 1\"", "not a PNG, nor an XPM"},
        {"\"1 1 1 0\"", "not a PNG, nor an XPM"},
        {"\"0 1 1 1\"", "at least 1x1"},
        {"\"1 1 2000000 1\", \"a c red\"", "color 2 of 2000000 is missing"},
        {"\"1 2 1 1\", \"a c red\", \"a\" };", "row 2 of 2 is missing"},
        {"\"3 2 1 1\", \"a c red\", \"aa\", \"aaa\"", "row 1 has 2 of its 3 pixels"},
        {"\"9 1 1 1\", \"a c red\", \"aaaaaxaaa\"", "uses \"x\""},
        {"\"8 1 1 1\", \"a c red\", \"xxxxxxxx\"", "uses \"x\""},
        {"\"17 1 1 1\", \"a c None\", \"aaaaaaaaaaaaaaxaa\"", "uses \"x\""},
        {"\"16 1 1 1\", \"a c red\", \"xxxxxxxxxxxxxxxx\"", "uses \"x\""},
        {"\"2 1 1 2\", \"ab c red\", \"abba\"", "uses \"ba\""},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_refused(CASES[i][0], RM_CANNOT_OPEN_TEXTURE, CASES[i][1]);
}

static void limits_are_named(void **state) {
    assert_refused("\"8193 1 1 1\"", RM_LIMIT_EXCEEDED, "8192");
    assert_refused("\"1 18446744073709551617 1 1\"", RM_LIMIT_EXCEEDED, "8192");
    assert_refused("\"1 1 2097153 4\"", RM_LIMIT_EXCEEDED, "2097152 colors");
    assert_refused("\"1 1 1 9\"", RM_LIMIT_EXCEEDED, "8 characters");
}

static void a_file_cut_anywhere_is_refused(void **state) {
    const char *text =
        "/* XPM */ // x\n\"9 2 1 1\", \"a c dark red\", \"aaaaaaaaa\", \"aaaaaaaaa\"";
    for (size_t size = 1; size <= strlen(text); size++) {
        rm_image image;
        assert_int_equal(decode_part(text, size, &image, nullptr), size == strlen(text));
        rm_image_destroy(&image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colors_have_their_x11_values),
        cmocka_unit_test(unknown_colors_are_named),
        cmocka_unit_test(an_unknown_color_can_be_guessed_alone),
        cmocka_unit_test(spellings_of_one_picture_agree),
        cmocka_unit_test(every_key_size_decodes),
        cmocka_unit_test(faults_name_their_cause),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
