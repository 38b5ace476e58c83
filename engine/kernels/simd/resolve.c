#include "kernels/kernels.h"
#include "kernels/vector/vector.h"
#include "raymark/view.h"

void RM_KERNEL(fill)(uint32_t *pixels, size_t count, uint32_t color) {
    for (size_t i = 0; i < count; i += LANES)
        v_store(pixels + i, v_all(color));
}

// `starts` and `ends` are constant at every call, and say whether the pass is the first or last.
RM_INLINE void average_pass(rm_average_job job, int factor, bool starts, bool ends) {
    // Multiplying by a reciprocal with this many more bits divides every sum exactly.
    uint32_t count = (uint32_t)(factor * factor);
    int extra = 31 - __builtin_clz(count - 1);
    vu reciprocal = v_all(((65536U << extra) + count - 1) / count * 0x10001);
    for (ptrdiff_t y = 0; y < job.rows; y++)
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
            // The odd channels, and whole halves, from which the odd channels are taken at the end.
            uint32_t *sums = job.sums + 2 * (y * RM_STRIP + lane);
            vh odd = (vh)(starts ? v_all(count / 2 * 0x00010001) : v_load(sums));
            vh both = (vh)(starts ? v_all(count / 2 * 0x01010101) : v_load(sums + LANES));
            for (ptrdiff_t row = 0; row < factor; row++) {
                vh samples = (vh)v_load(job.samples + (y * factor + row) * RM_STRIP + lane);
                both += samples;
                odd += samples >> 8;
            }
            if (ends) {
                vh low = (vh)v_high_product((vu)(both - (odd << 8)), reciprocal) >> extra;
                vh high = (vh)v_high_product((vu)odd, reciprocal) >> extra;
                v_store(job.strip + y * RM_STRIP + lane, (vu)(low | high << 8));
            } else {
                v_store(sums, (vu)odd);
                v_store(sums + LANES, (vu)both);
            }
        }
}

RM_INLINE void average_by(const rm_average_job *job, int factor) {
    if (job->pass == 0)
        average_pass(*job, factor, true, false);
    else if (job->pass == factor - 1)
        average_pass(*job, factor, false, true);
    else
        average_pass(*job, factor, false, false);
}

// Three has the shortest inner loop of the factors that come here, so it gets an unrolled copy.
void RM_KERNEL(average)(const rm_average_job *job) {
    if (job->factor == 3)
        average_by(job, 3);
    else
        average_by(job, job->factor);
}

void RM_KERNEL(average_two)(const uint32_t *left, const uint32_t *right, int rows,
                            uint32_t *strip) {
    for (ptrdiff_t y = 0; y < rows; y++)
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
            ptrdiff_t upper = 2 * y * RM_STRIP + lane, lower = upper + RM_STRIP;
            vh a = (vh)v_load(left + upper), b = (vh)v_load(left + lower);
            vh c = (vh)v_load(right + upper), d = (vh)v_load(right + lower);
            vh odd = (a >> 8) + (b >> 8) + (c >> 8) + (d >> 8), even = a + b + c + d - (odd << 8);
            v_store(strip + y * RM_STRIP + lane, (vu)((even + 2) >> 2 | (odd + 2) >> 2 << 8));
        }
}

// Each source row is read once, for all the strips that it reaches.
RM_INLINE void enlarge_by(const uint32_t *from, int factor, int strips, rm_strips to) {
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
void RM_KERNEL(enlarge_strip)(const uint32_t *from, int factor, const rm_strips *to) {
    int strips = rm_divide_up(to->width, RM_STRIP);
    if (factor == 2 && strips == 2)
        enlarge_by(from, 2, 2, *to);
    else
        enlarge_by(from, factor, strips, *to);
}

void RM_KERNEL(enlarge)(const rm_frame *to, const uint32_t *from, ptrdiff_t from_pitch,
                        int factor) {
    vu picks[RM_MAX_RETRO];
    for (int i = 0; i < factor; i++)
        picks[i] = (v_lanes() + (uint32_t)(i * LANES)) / (uint32_t)factor;
    for (int y = 0; y < to->height; y++) {
        const uint32_t *in = from + y / factor * from_pitch;
        uint32_t *out = rm_frame_at(to, 0, y);
        for (int x = 0, width = to->width; x < width; in += LANES)
            for (int i = 0; i < factor && x < width; i++, x += LANES)
                v_store_part(out + x, v_permute(v_load(in), picks[i]), width - x);
    }
}

void RM_KERNEL(copy)(const rm_strips *from, const rm_frame *to, int first_column) {
    int whole = from->width / RM_STRIP, rest = from->width % RM_STRIP;
    for (int y = 0; y < from->height; y++) {
        const uint32_t *in = from->pixels + (ptrdiff_t)y * RM_STRIP;
        uint32_t *out = rm_frame_at(to, first_column, y);
        for (int strip = 0; strip < whole; strip++, in += from->strip_pitch, out += RM_STRIP)
            for (int lane = 0; lane < RM_STRIP; lane += LANES)
                v_store(out + lane, v_load(in + lane));
        if (rest)
            memcpy(out, in, (size_t)rest * sizeof *out);
    }
}
