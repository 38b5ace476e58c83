#include <glob.h>
#include <unistd.h>

#include "raymark/scene.h"
#include "support/test.h"

static void every_scene_opens_with_its_textures(void **state) {
    glob_t found;
    assert_int_equal(chdir(SOURCE_DIR "/maps"), 0);
    assert_int_equal(glob("*.cub", 0, nullptr, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        rm_error error;
        if (!rm_scene_check(found.gl_pathv[i], nullptr, &error))
            fail_msg("%s:%d: %s", error.file, error.line, error.detail);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scene_opens_with_its_textures)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
