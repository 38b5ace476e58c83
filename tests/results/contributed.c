// The files in results/ meet the rules in its README.
#include <glob.h>
#include <string.h>

#include "result/file.h"
#include "support/test.h"

// What is wrong with a run, or nullptr.
static const char *find_fault(const result *run) {
    const char *commit = run->build.commit;
    if (!run->scores[SCORE_SINGLE_THREAD].value.count ||
        !run->scores[SCORE_ALL_THREADS].value.count)
        return "it lacks a score; run it without --filter or --scene";
    if (run->marks & (MARK_DEBUG | MARK_SANITIZED | MARK_EMULATED | MARK_PARTIAL))
        return "it is marked debug, sanitized, emulated or partial";
    if (strlen(commit) < 7 || commit[strspn(commit, "0123456789abcdef")])
        return "it does not name a clean commit; run it in a git checkout with no changes";
    return nullptr;
}

static void read_or_fail(result *run, const char *path) {
    rm_error error;
    if (!result_read(run, path, &error))
        fail_msg("%s does not open; `./run compare` on it says why", path);
}

static void every_file_is_a_sound_run(void **state) {
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/results/*.json", 0, nullptr, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        result run;
        read_or_fail(&run, files.gl_pathv[i]);
        if (find_fault(&run))
            fail_msg("%s: %s", files.gl_pathv[i], find_fault(&run));
        result_free(&run);
    }
    globfree(&files);
}

static void each_rule_can_fail(void **state) {
    result sound = {.build.commit = "0123abc", .marks = MARK_NOISY};
    sound.scores[SCORE_SINGLE_THREAD].value.count = sound.scores[SCORE_ALL_THREADS].value.count = 1;
    assert_null(find_fault(&sound));
    result faulty[] = {sound, sound, sound, sound};
    faulty[0].scores[SCORE_ALL_THREADS].value.count = 0;
    faulty[1].marks |= MARK_EMULATED;
    memcpy(faulty[2].build.commit, "0123abc-dirty", sizeof "0123abc-dirty");
    faulty[3].build.commit[0] = '\0';
    for (size_t i = 0; i < COUNT(faulty); i++)
        assert_non_null(find_fault(&faulty[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_file_is_a_sound_run),
                                       cmocka_unit_test(each_rule_can_fail)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
