// Hashing and seeded random numbers, equal on every CPU. Neither is cryptographic.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Folds a value or some bytes into a hash. Start from 0.
uint64_t rm_hash_value(uint64_t hash, uint64_t value);
uint64_t rm_hash_bytes(uint64_t hash, const void *bytes, size_t size);

// rm_hash_bytes, with each byte replaced by its entry in a table of 256, unless that is nullptr.
uint64_t rm_hash_mapped_bytes(uint64_t hash, const void *bytes, size_t size, const uint8_t *map);

// Any state is a good seed.
typedef struct rm_random {
    uint64_t state;
} rm_random;

uint64_t rm_random_next(rm_random *random);
uint32_t rm_random_below(rm_random *random, uint32_t bound);
double rm_random_between(rm_random *random, double low, double high);
