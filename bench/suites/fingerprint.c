#include "suites/fingerprint.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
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

bool fingerprint_scene(const char *scene, uint64_t *hash, rm_error *error) {
    *hash = 0;
    return !scene || hash_file(scene, hash, error);
}

uint64_t fingerprint_cpus(void) {
    phrase list = affinity_list();
    return rm_hash_bytes((uint64_t)rm_cpu_count(), list.text, strlen(list.text));
}

bool fingerprint_take(fingerprint *found, const char *scene, rm_error *error) {
    found->cpus = fingerprint_cpus();
    return fingerprint_program(&found->program, error) &&
           fingerprint_scene(scene, &found->scene, error);
}

bool fingerprint_check(fingerprint held, const char *scene, rm_error *error) {
    fingerprint now;
    return fingerprint_take(&now, scene, error) && fingerprint_match(held, now, error);
}
