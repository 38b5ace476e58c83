#include "base/math.h"
#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"
#include "raymark/frame.h"

RM_INLINE void join_rows(uint32_t *pixels, int rows, const uint32_t *left, const uint32_t *right,
                         ptrdiff_t pitch) {
#pragma GCC unroll 4
    for (; rows; rows--, pixels += RM_STRIP, left += pitch, right += pitch)
        for (int x = 0; x < RM_STRIP; x += LANES)
            v_store(pixels + x, v_load(left + x) | v_load(right + x));
}

// How many tiles up the same pair stands whole, or 0 if it does not stand near.
RM_INLINE int repeat_distance(const rm_tiles_job *job, int tile) {
    for (int up = 1; up <= 8 && up < tile + !job->skipped; up++)
        if (job->left[tile - up] == job->left[tile] && job->right[tile - up] == job->right[tile])
            return up;
    return 0;
}

// A strip seldom lines up with a picture, so each load from one straddles two cache lines. Rows
// that the strip already holds are cheaper to copy.
void RM_KERNEL(canvas_tiles)(const rm_tiles_job *job) {
    uint32_t *pixels = job->pixels;
    for (int tile = 0, skipped = job->skipped, to_go = job->rows; to_go; tile++, skipped = 0) {
        const uint32_t *left = job->left[tile] + skipped * job->pitch + job->left_column;
        const uint32_t *right = job->right[tile] + skipped * job->pitch + job->right_column;
        const uint32_t *above =
            pixels - (ptrdiff_t)repeat_distance(job, tile) * job->side * RM_STRIP;
        int rows = rm_min(job->side - skipped, to_go);
        if (above != pixels)
            join_rows(pixels, rows, above, above, RM_STRIP);
        else if (left == right)
            join_rows(pixels, rows, left, left, job->pitch);
        else
            join_rows(pixels, rows, left, right, job->pitch);
        pixels += (ptrdiff_t)rows * RM_STRIP;
        to_go -= rows;
    }
}

void RM_KERNEL(canvas_blend)(uint32_t *pixels, int rows, const uint32_t *picture, ptrdiff_t pitch) {
    for (; rows; rows--, pixels += RM_STRIP, picture += pitch)
        for (int x = 0; x < RM_STRIP; x += LANES)
            v_store(pixels + x, v_over(v_load(picture + x), v_load(pixels + x)));
}

void RM_KERNEL(canvas_bar)(uint32_t *pixels, int rows, int first, int end, uint32_t color) {
    for (int x = 0; x < RM_STRIP; x += LANES) {
        vu columns = v_lanes() + (uint32_t)x;
        vmask inside =
            v_not(v_less(columns, v_all((uint32_t)first))) & v_less(columns, v_all((uint32_t)end));
        uint32_t *part = pixels + x;
        for (int y = 0; y < rows; y++, part += RM_STRIP)
            v_store(part, v_select(inside, v_all(color), v_load(part)));
    }
}

RM_INLINE vu stroke_cover(const rm_stroke_job *job, vf x, float y) {
    vf along = v_clamp_f((x * job->dx + y * job->dy) * job->per_length_squared, 0, 1);
    vf off_x = x - along * job->dx, off_y = y - along * job->dy;
    return v_truncate(v_clamp_f(job->reach - v_sqrt(off_x * off_x + off_y * off_y), 0, 1) * 256);
}

// Each row is one long chain of steps. In two shorter passes, the CPU overlaps more rows.
void RM_KERNEL(canvas_stroke)(const rm_stroke_job *job) {
    enum { BATCH = 32 };
    const rm_stroke_job line = *job;
    for (int x = 0; x < RM_STRIP; x += LANES) {
        vf columns = v_to_float(v_lanes() + (uint32_t)x) - line.x;
        uint32_t *pixels = line.pixels + x;
        for (int top = 0; top < line.rows; top += BATCH) {
            vu covers[BATCH];
            int rows = rm_min(line.rows - top, BATCH);
            for (int y = 0; y < rows; y++)
                covers[y] = stroke_cover(&line, columns, (float)(top + y) - line.y);
            for (int y = 0; y < rows; y++, pixels += RM_STRIP)
                v_store(pixels, v_over(v_scale(v_all(line.color), covers[y]), v_load(pixels)));
        }
    }
}

RM_INLINE vu look_up(const vu palette[PARTS], vu inks) {
    vu lanes = inks % LANES, colors = v_permute(palette[0], lanes);
    for (uint32_t part = 1; part < PARTS; part++)
        colors =
            v_select(v_less(inks, v_all(part * LANES)), colors, v_permute(palette[part], lanes));
    return colors;
}

RM_INLINE void paint_part(const rm_paint_job *job, const vu palette[PARTS], int x, int scale) {
    int first = (x + job->phase) / scale;
    vf centres = v_to_float(v_lanes() + (uint32_t)((x + job->phase) % scale)) + 0.5F;
    vu spread = v_truncate(centres / (float)scale);

    uint32_t *pixels = job->pixels + x;
    const uint8_t *inks = job->inks + first;
    ptrdiff_t pitch = job->pitch, ink_pitch = job->ink_pitch;
    for (int to_go = job->rows; to_go > 0; to_go -= scale, inks += ink_pitch) {
        vu row = v_load_bytes(inks);
        vu colors = look_up(palette, scale == 1 ? row : v_permute(row, spread));
        for (int rows = rm_min(scale, to_go); rows; rows--, pixels += pitch)
            v_store(pixels, v_over(colors, v_load(pixels)));
    }
}

void RM_KERNEL(canvas_paint)(const rm_paint_job *job) {
    vu palette[PARTS];
    memcpy(palette, job->palette, sizeof palette);
    for (int x = 0; x < RM_STRIP; x += LANES) {
        if (job->scale == 1) // the usual scale gets a loop of its own
            paint_part(job, palette, x, 1);
        else
            paint_part(job, palette, x, job->scale);
    }
}
