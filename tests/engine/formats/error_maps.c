// maps/error/ has one file for each reason, named after it.
#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "support/scene_text.h"
#include "support/test.h"

static const struct {
    const char *extension;
    rm_reason reason;
    int line, column;
    bool guessable;
} files[] = {
    {"cub", RM_DUPLICATE_TEXTURE, 7, 1, true},
    {"cub", RM_DUPLICATE_COLOR, 7, 1, true},
    {"cub", RM_MISSING_ELEMENT, 7, 1, true},
    {"cub", RM_UNKNOWN_KEY, 7, 1, true},
    {"cub", RM_INVALID_COLOR, 5, 9, true},
    {"cub", RM_COLOR_OUT_OF_RANGE, 6, 6, true},
    {"cub", RM_INVALID_RESOLUTION, 7, 7, true},
    {"cub", RM_INVALID_SEGMENT, 7, 15, true},
    {"cub", RM_INVALID_LIGHT, 7, 15, true},
    {"cub", RM_INVALID_GLOSS, 7, 7, true},
    {"cub", RM_CANNOT_OPEN_TEXTURE, 2, 4, true},
    {"cub", RM_NO_MAP, 7, 1, false},
    {"cub", RM_MAP_MUST_COME_LAST, 11, 1, true},
    {"cub", RM_EMPTY_LINE_IN_MAP, 10, 1, true},
    {"cub", RM_INVALID_CHARACTER, 9, 4, true},
    {"cub", RM_NO_PLAYER, 8, 1, false},
    {"cub", RM_MULTIPLE_PLAYER, 9, 4, true},
    {"cub", RM_MAP_NOT_CLOSED, 9, 4, true},
    {"ber", RM_EMPTY_FILE, 1, 1, false},
    {"ber", RM_EMPTY_LINE_IN_MAP, 3, 1, true},
    {"ber", RM_MAP_NOT_RECTANGULAR, 3, 5, true},
    {"ber", RM_INVALID_CHARACTER, 2, 4, true},
    {"ber", RM_NO_PLAYER, 1, 1, false},
    {"ber", RM_MULTIPLE_PLAYER, 2, 4, true},
    {"ber", RM_NO_EXIT, 1, 1, true},
    {"ber", RM_MULTIPLE_EXIT, 2, 5, true},
    {"ber", RM_NO_COLLECTIBLE, 1, 1, true},
    {"ber", RM_MAP_NOT_CLOSED, 3, 3, true},
    {"ber", RM_NO_VALID_PATH, 2, 4, true},
};

static void each_file_is_refused_for_its_reason_at_its_place(void **state) {
    for (size_t i = 0; i < COUNT(files); i++) {
        char name[64] = "", path[1024];
        const char *words = rm_reason_name(files[i].reason);
        for (int j = 0; words[j]; j++)
            name[j] = words[j] == ' ' ? '-' : tolower(words[j]);
        snprintf(path, sizeof path, SOURCE_DIR "/maps/error/%s.%s", name, files[i].extension);

        reading result = {};
        assert_false(rm_scene_check(path, nullptr, &result.error));
        assert_refused(&result, files[i].reason, files[i].line, files[i].column);
        assert_string_equal(result.error.file, path);
        assert_int_equal(strstr(result.error.detail, "--lenient") != nullptr, files[i].guessable);
        assert_int_equal(rm_scene_check(path, &(rm_scene_options){.lenient = true}, nullptr),
                         files[i].guessable);
    }
}

static void no_file_is_left_out(void **state) {
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/maps/error/*", 0, nullptr, &found), 0);
    assert_int_equal(found.gl_pathc, COUNT(files));
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_is_refused_for_its_reason_at_its_place),
        cmocka_unit_test(no_file_is_left_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
