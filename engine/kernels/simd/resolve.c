#include "kernels/kernels.h"
#include "kernels/vector/vector.h"
#include "raymark/view.h"

void RM_KERNEL(fill)(uint32_t *pixels, size_t count, uint32_t color) {
    for (size_t i = 0; i < count; i += LANES)
        v_store(pixels + i, v_all(color));
}

void RM_KERNEL(average)(const rm_average_job *job) {
    // Multiplying by a reciprocal with this many more bits divides every sum exactly.
    const rm_average_job own = *job;
    uint32_t count = (uint32_t)(own.factor * own.factor);
    int extra = 31 - __builtin_clz(count - 1);
    vu reciprocal = v_all(((65536U << extra) + count - 1) / count * 0x10001);
    for (ptrdiff_t y = 0; y < own.rows; y++)
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
            uint32_t *sums = own.sums + 2 * (y * RM_STRIP + lane);
            vu even = own.pass ? v_load(sums) : v_all(count / 2 * 0x10001);
            vu odd = own.pass ? v_load(sums + LANES) : even;
            for (ptrdiff_t row = y * own.factor; row < (y + 1) * own.factor; row++) {
                vh samples = (vh)v_load(own.samples + row * RM_STRIP + lane);
                even += (vu)(samples & 0xFF);
                odd += (vu)(samples >> 8);
            }
            if (own.pass < own.factor - 1) {
                v_store(sums, even);
                v_store(sums + LANES, odd);
            } else {
                vh low = (vh)v_high_product(even, reciprocal) >> extra;
                vh high = (vh)v_high_product(odd, reciprocal) >> extra;
                v_store(own.strip + y * RM_STRIP + lane, (vu)(low | high << 8));
            }
        }
}

// Each source row is read once, for all the strips that it reaches.
RM_INLINE void enlarge_by(const uint32_t *from, int factor, rm_frame to) {
    int strips = rm_divide_up(to.width, RM_STRIP);
    uint32_t reciprocal = (uint32_t)rm_divide_up(65536, factor); // exact for columns this low
    int windows[RM_MAX_RETRO][PARTS]; // the first of the pixels that a vector picks from
    vu picks[RM_MAX_RETRO][PARTS];
    for (int strip = 0; strip < strips; strip++)
        for (int part = 0; part < PARTS; part++) {
            vu sources =
                (v_lanes() + (uint32_t)(strip * RM_STRIP + part * LANES)) * reciprocal >> 16;
            windows[strip][part] = rm_min((int)sources[0], RM_STRIP - LANES);
            picks[strip][part] = sources - (uint32_t)windows[strip][part];
        }
    for (int y = 0; y < to.height; y += factor, from += RM_STRIP)
        for (int strip = 0; strip < strips; strip++) {
            vu pixels[PARTS];
            for (int part = 0; part < PARTS; part++)
                pixels[part] = v_permute(v_load(from + (PARTS > 1 ? windows[strip][part] : 0)),
                                         picks[strip][part]);
            uint32_t *out = to.pixels + strip * to.strip_pitch + (ptrdiff_t)y * RM_STRIP;
            for (int copy = 0; copy < factor && y + copy < to.height; copy++)
                for (int part = 0; part < PARTS; part++, out += LANES)
                    v_store(out, pixels[part]);
        }
}

// Doubling has the fewest stores to hide its loops behind, so it gets its own copy of them.
void RM_KERNEL(enlarge)(const uint32_t *from, int factor, const rm_frame *to) {
    if (factor == 2)
        enlarge_by(from, 2, *to);
    else
        enlarge_by(from, factor, *to);
}

void RM_KERNEL(copy)(const rm_frame *from, const rm_frame *to, int first_column) {
    int whole = from->width / RM_STRIP, rest = from->width % RM_STRIP;
    for (int y = 0; y < from->height; y++) {
        const uint32_t *in = rm_frame_at(from, 0, y);
        uint32_t *out = rm_frame_at(to, first_column, y);
        for (int strip = 0; strip < whole; strip++, in += from->strip_pitch, out += to->strip_pitch)
            for (int lane = 0; lane < RM_STRIP; lane += LANES)
                v_store(out + lane, v_load(in + lane));
        if (rest)
            memcpy(out, in, (size_t)rest * sizeof *out);
    }
}
