#include "suites/fingerprint.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "formats/read.h"
#include "host/affinity.h"
#include "raymark/render.h"
#include "support/sibling.h"

enum { LARGEST_FILE = 1 << 30 };

static bool hash_file(const char *path, uint64_t *hash, rm_error *error) {
    rm_file file;
    if (!rm_file_read(&file, path, LARGEST_FILE, error))
        return false;
    *hash = rm_hash_bytes(*hash, file.data, file.size);
    rm_file_release(&file);
    return true;
}

// By content, since two builds of one dirty tree have the same commit.
bool fingerprint_program(uint64_t *hash, rm_error *error) {
    char path[PATH_MAX];
    *hash = 0;
    return cli_sibling_path("raymark", path, error) && hash_file(path, hash, error) &&
           cli_sibling_path("raymark-bench", path, error) && hash_file(path, hash, error);
}

// By the files' times, so that a change which was undone again is noticed too.
uint64_t fingerprint_scene(const scenario *users) {
    const rm_scene_options options = {
        .lenient = true, .cells = users->letters->items, .cell_count = users->letters->count};
    rm_description *scene =
        users->file ? rm_read_scene_file(users->file, &options, nullptr) : nullptr;
    if (!scene)
        return 0;
    uint64_t hash =
        rm_hash_bytes(0, scene->sources, (size_t)scene->source_count * sizeof *scene->sources);
    rm_description_destroy(scene);
    return hash;
}

uint64_t fingerprint_cpus(void) {
    phrase list = affinity_list();
    return rm_hash_bytes((uint64_t)rm_cpu_count(), list.text, strlen(list.text));
}

bool fingerprint_take(fingerprint *found, const scenario *users, rm_error *error) {
    found->cpus = fingerprint_cpus();
    found->scene = fingerprint_scene(users);
    return fingerprint_program(&found->program, error);
}

bool fingerprint_check(fingerprint held, const scenario *users, rm_error *error) {
    fingerprint now;
    return fingerprint_take(&now, users, error) && fingerprint_match(held, now, error);
}

bool fingerprint_check_cpus(uint64_t held, rm_error *error) {
    return fingerprint_match((fingerprint){.cpus = held}, (fingerprint){.cpus = fingerprint_cpus()},
                             error);
}
