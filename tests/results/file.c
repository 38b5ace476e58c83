#include "result/file.h"

#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "support/invented.h"
#include "support/scratch.h"

// Never edit it: it stands for the files that people already have.
#define FIXTURE DATA "schema-1.json"
#define SAVED "saved.json"

static result run;
static rm_error error;

static bool parse_edited(const char *from, const char *to) {
    rm_file file;
    assert_true(rm_file_read(&file, FIXTURE, 1 << 20, nullptr));
    const char *at = strstr(file.data, from);
    assert_non_null(at);
    FILE *out = capture_begin();
    fprintf(out, "%.*s%s%s", (int)(at - file.data), file.data, to, at + strlen(from));
    const char *text = capture_end(out);
    rm_file_release(&file);
    result_free(&run);
    return result_parse(&run, text, strlen(text), "edited.json", &error);
}

static void schema_1_still_opens(void **state) {
    assert_true(result_read(&run, FIXTURE, nullptr));
    assert_string_equal(run.label, "Fixture");
    assert_int_equal(run.marks, MARK_NOISY | MARK_QUICK);
    assert_int_equal(run.machine.usable_cpus, 7);
    assert_int_equal(run.machine.kinds[0].max_mhz, 4700);
    assert_string_equal(run.build.commit, "0123456789ab");
    assert_float_equal(run.scores[SCORE_ALL_THREADS].value.values[0], 50000, 0);
    assert_int_equal(run.score_unit, SCORE_IN_FRAMES);
    assert_string_equal(machine_caches(&run.machine).text, "L1 48 KiB, L2 1.25 MiB, L3 12 MiB");
    const measurement *frame = result_find(&run, "frame/maze/16");
    assert_int_equal(frame->work, 0xfedcba9876543210);
    assert_int_equal(frame->ns.count, 2);
    assert_true(frame->parameters.widest_isa);
    assert_string_equal(result_find(&run, frame->baseline)->parameters.family, "fill");
    assert_int_equal(result_find(&run, frame->baseline)->role, ROLE_BASELINE);
    assert_int_equal(frame->role, ROLE_ENGINE);
    assert_string_equal(frame->parameters.sweep, "frame/maze");
    result_free(&run);
}

// Whether every key and item of `part` is in `whole`, with the same value.
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_within(json_t *part, json_t *whole) {
    const char *key;
    json_t *value;
    size_t index;
    bool within = whole && (json_is_object(part) || json_is_array(part) || json_equal(part, whole));
    json_object_foreach(part, key, value) within &= is_within(value, json_object_get(whole, key));
    json_array_foreach(part, index, value) within &= is_within(value, json_array_get(whole, index));
    return within;
}

static void migrating_loses_nothing(void **state) {
    const char *const paths[] = {FIXTURE, SOURCE_DIR "/tests/released/3308bee/result.json"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        assert_true(result_read(&run, paths[i], nullptr));
        assert_true(result_write(&run, SAVED, nullptr));
        result_free(&run);
        json_t *before = json_load_file(paths[i], 0, nullptr),
               *after = json_load_file(SAVED, 0, nullptr);
        json_object_del(before, "schema");
        // An estimate is worked out again, from samples that were rounded when they were saved.
        for (size_t row = 0; row < json_array_size(json_object_get(before, "results")); row++)
            json_object_del(json_array_get(json_object_get(before, "results"), row), "ns");
        for (score_kind kind = 0; i > 0 && kind < SCORE_COUNT; kind++) {
            json_t *figure = json_object_get(json_object_get(before, "score"), score_key(kind));
            json_object_del(figure, "value");
            json_object_del(figure, "low");
            json_object_del(figure, "high");
        }
        assert_true(is_within(before, after));
        assert_string_equal(json_string_value(json_object_get(after, "score_unit")), "frames/s");
        json_decref(before);
        json_decref(after);
    }
}

static void schema_1_knew_no_clock(void **state) {
    assert_true(parse_edited("\"noisy\"", "\"throttled\""));
    assert_int_equal(run.marks, MARK_SLOWED | MARK_QUICK);
    result_free(&run);
}

static void a_score_is_shown_as_it_was_saved(void **state) {
    assert_true(parse_edited("\"frame/maze/16\"", "\"score/single/walls\""));
    assert_int_equal(result_find(&run, "score/single/walls")->role, ROLE_SCORE);
    assert_float_equal(run.scores[SCORE_SINGLE_THREAD].value.values[0], 10000, 0);
    assert_int_equal(run.marks, MARK_NOISY | MARK_QUICK);
    result_free(&run);
}

static void schema_2_saves_every_key(void **state) {
    assert_true(result_read(&run, DATA "schema-2.json", nullptr));
    assert_non_null(result_add(&run, "not measured yet", nullptr));
    assert_true(result_write(&run, SAVED, nullptr));
    json_t *before = json_load_file(DATA "schema-2.json", 0, nullptr),
           *after = json_load_file(SAVED, 0, nullptr);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    result_free(&run);
}

static void any_label_can_be_saved(void **state) {
    assert_true(result_begin(&run, 1, nullptr));
    snprintf(run.label, sizeof run.label, "%s", HOSTILE);
    assert_true(result_write(&run, SAVED, nullptr));
    result_free(&run);
    assert_true(result_read(&run, SAVED, nullptr));
    assert_contains(run.label, "<script>\"'&");
    assert_false(result_has_score(&run));
    result_free(&run);
}

static void editors_and_later_releases_do_no_harm(void **state) {
    assert_true(parse_edited("{\n", "\xEF\xBB\xBF\r\n{\r\n"));
    assert_true(parse_edited("\"smt\"", "\"new\": [{}], \"smt\""));
    assert_true(parse_edited("\"noisy\"", "\"haunted\""));
    assert_int_equal(run.marks, MARK_UNKNOWN | MARK_QUICK);
    result_free(&run);
}

static void a_file_cut_anywhere_is_called_cut(void **state) {
    rm_file file;
    assert_true(rm_file_read(&file, FIXTURE, 1 << 20, nullptr));
    for (size_t size = 0; size < file.size - 1; size++) {
        assert_false(result_parse(&run, file.data, size, "cut.json", &error));
        assert_contains(error.detail, "cut short");
        assert_string_equal(error.file, "cut.json");
    }
    rm_file_release(&file);
}

static void each_fault_is_named(void **state) {
    const char *const faults[][3] = {
        {"{\n", "NO ./wall.xpm\n", "not JSON"},
        {"\"schema\"", "\"context\"", "not a result file"},
        {"\"schema\": 1", "\"schema\": 3", "newer raymark"},
        {"\"workload\": 1", "\"workload\": 1e99", "\"workload\""},
        {"\"workload\": 1", "\"workload\": 1, \"workload\": 2", "duplicate"},
        {"\"noisy\"", "7", "\"marks\""},
        {"\"machine\"", "\"host\"", "machine is missing"},
        {"\"cpu\"", "\"chip\"", "no \"cpu\""},
        {"\"cores\": 6", "\"cores\": -6", "\"cores\""},
        {"\"score\"", "\"points\"", "\"score\""},
        {"\"results\"", "\"benchmarks\"", "\"results\""},
        {"[50000.0]", "[]", "all_threads"},
        {"[25000.0,", "[0,", "results[0]"},
        {"[25000.0,", "[1e300,", "results[0]"},
        {"[25000.0,", "[NaN,", "not JSON"},
        {"fedcba9876543210", "fedcba987654321x", "hex digits"},
        {"frame/maze/16", "baseline/fill/1024x768", "name of its own"},
        {"\"map_size\": 16", "\"map_size\": \"16\"", "results[1].parameters"},
    };
    for (size_t i = 0; i < COUNT(faults); i++) {
        assert_false(parse_edited(faults[i][0], faults[i][1]));
        assert_int_equal(error.reason, RM_INVALID_RESULT);
        assert_string_equal(error.file, "edited.json");
        assert_contains(error.detail, faults[i][2]);
    }
}

static int allocations_left;

static void *allocate_until_spent(size_t size) {
    return allocations_left-- > 0 ? malloc(size) : nullptr;
}

static void running_out_of_memory_leaves_no_file(void **state) {
    assert_true(result_read(&run, FIXTURE, nullptr));
    json_set_alloc_funcs(allocate_until_spent, free);
    for (int allowed = 0; allocations_left = allowed, !result_write(&run, SAVED, &error);
         allowed++) {
        assert_int_equal(error.reason, RM_OUT_OF_MEMORY);
        assert_int_not_equal(access(SAVED, F_OK), 0);
    }
    json_set_alloc_funcs(malloc, free);
    result_free(&run);
    assert_true(result_read(&run, SAVED, nullptr));
    assert_int_equal(run.measurement_count, 2);
    result_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(schema_1_still_opens),
        SCRATCH_TEST(migrating_loses_nothing),
        cmocka_unit_test(schema_1_knew_no_clock),
        cmocka_unit_test(a_score_is_shown_as_it_was_saved),
        SCRATCH_TEST(schema_2_saves_every_key),
        SCRATCH_TEST(any_label_can_be_saved),
        cmocka_unit_test(editors_and_later_releases_do_no_harm),
        cmocka_unit_test(a_file_cut_anywhere_is_called_cut),
        cmocka_unit_test(each_fault_is_named),
        SCRATCH_TEST(running_out_of_memory_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
