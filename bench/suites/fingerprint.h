// Hashing what can change under a running benchmark. See `fingerprint` in protocol/sampler.h.
#pragma once

#include "protocol/sampler.h"
#include "suites/worlds/world.h"

// `users` is the catalogue's scenario for --scene, whose file may be nullptr.
bool fingerprint_take(fingerprint *found, const scenario *users, rm_error *error);

// Takes one, and fails with the cause unless it equals `held`.
bool fingerprint_check(fingerprint held, const scenario *users, rm_error *error);

// The same for the CPUs alone, where `held` is from fingerprint_cpus.
bool fingerprint_check_cpus(uint64_t held, rm_error *error);

// The parts of a fingerprint.
bool fingerprint_program(uint64_t *hash, rm_error *error);
uint64_t fingerprint_scene(const scenario *users); // 0 if there is none, or it does not open
uint64_t fingerprint_cpus(void);
