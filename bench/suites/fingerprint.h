// Hashing what can change under a running benchmark. See `fingerprint` in protocol/sampler.h.
#pragma once

#include "protocol/sampler.h"

// `scene` is the file of --scene, or NULL.
bool fingerprint_take(fingerprint *found, const char *scene, rm_error *error);

// Takes one, and fails with the cause unless it equals `held`.
bool fingerprint_check(fingerprint held, const char *scene, rm_error *error);

// Its parts.
bool fingerprint_program(uint64_t *hash, rm_error *error);
uint64_t fingerprint_scene(const char *path); // 0 for NULL, or if the scene does not open
uint64_t fingerprint_cpus(void);
