#include "base/hash.h"

#include <string.h>

// 2^64 divided by the golden ratio: odd, with well spread bits.
constexpr uint64_t SPREAD = 0x9E3779B97F4A7C15;

static uint64_t stir(uint64_t value) {
    value *= SPREAD;
    return value ^ value >> 29;
}

uint64_t rm_hash_value(uint64_t hash, uint64_t value) {
    return stir(stir(stir(hash + SPREAD) ^ value) + SPREAD);
}

static inline void load(void *to, const uint8_t *from, size_t size, const uint8_t *map) {
    if (!map)
        memcpy(to, from, size);
    for (size_t i = 0; map && i < size; i++)
        ((uint8_t *)to)[i] = map[from[i]];
}

[[gnu::always_inline]] static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *next,
                                                         size_t size, const uint8_t *map) {
    enum { CHAINS = 4 }; // independent, so that their multiplications overlap
    uint64_t chains[CHAINS] = {};
    uint64_t words[CHAINS];
    size_t left = size;
    constexpr size_t block = sizeof words;
    for (; left >= block; left -= block, next += block) {
        load(words, next, block, map);
        for (int i = 0; i < CHAINS; i++)
            chains[i] = stir(chains[i] + words[i] + 1);
    }
    memset(words, 0, sizeof words);
    if (left)
        load(words, next, left, map);
    for (int i = 0; i < CHAINS; i++)
        hash = rm_hash_value(hash, stir(chains[i] + words[i] + 1));
    return rm_hash_value(hash, size);
}

uint64_t rm_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    return hash_bytes(hash, bytes, size, nullptr);
}

uint64_t rm_hash_mapped_bytes(uint64_t hash, const void *bytes, size_t size, const uint8_t *map) {
    return map ? hash_bytes(hash, bytes, size, map) : rm_hash_bytes(hash, bytes, size);
}

uint64_t rm_random_next(rm_random *random) {
    random->state += SPREAD;
    return rm_hash_value(0, random->state);
}

uint32_t rm_random_below(rm_random *random, uint32_t bound) {
    return (uint32_t)((rm_random_next(random) >> 32) * bound >> 32);
}

double rm_random_between(rm_random *random, double low, double high) {
    return low + (high - low) * (double)(rm_random_next(random) >> 11) * 0x1p-53;
}
