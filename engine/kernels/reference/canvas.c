#include <math.h>

#include "base/math.h"
#include "kernels/kernels.h"
#include "kernels/pixel.h"
#include "raymark/frame.h"

void RM_KERNEL(canvas_tiles)(const rm_tiles_job *job) {
    for (int y = 0; y < job->rows; y++) {
        int tile = (y + job->skipped) / job->side;
        ptrdiff_t row = (y + job->skipped) % job->side * job->pitch;
        for (int x = 0; x < RM_STRIP; x++)
            job->pixels[y * RM_STRIP + x] = job->left[tile][row + job->left_column + x] |
                                            job->right[tile][row + job->right_column + x];
    }
}

void RM_KERNEL(canvas_blend)(uint32_t *pixels, int rows, const uint32_t *picture, ptrdiff_t pitch) {
    for (int y = 0; y < rows; y++, pixels += RM_STRIP)
        for (int x = 0; x < RM_STRIP; x++)
            pixels[x] = rm_pixel_over(picture[y * pitch + x], pixels[x]);
}

void RM_KERNEL(canvas_bar)(uint32_t *pixels, int rows, int first, int end, uint32_t color) {
    for (int y = 0; y < rows; y++, pixels += RM_STRIP)
        for (int x = rm_max(first, 0); x < rm_min(end, RM_STRIP); x++)
            pixels[x] = color;
}

static uint32_t stroke_cover(const rm_stroke_job *job, float x, float y) {
    float along = rm_clampf((x * job->dx + y * job->dy) * job->per_length_squared, 0, 1);
    float off_x = x - along * job->dx, off_y = y - along * job->dy;
    return (uint32_t)(rm_clampf(job->reach - sqrtf(off_x * off_x + off_y * off_y), 0, 1) * 256);
}

void RM_KERNEL(canvas_stroke)(const rm_stroke_job *job) {
    for (int y = 0; y < job->rows; y++) {
        for (int x = 0; x < RM_STRIP; x++) {
            uint32_t cover = stroke_cover(job, (float)x - job->x, (float)y - job->y);
            uint32_t *pixel = &job->pixels[y * RM_STRIP + x];
            *pixel = rm_pixel_over(rm_pixel_scale(job->color, cover), *pixel);
        }
    }
}

void RM_KERNEL(canvas_paint)(const rm_paint_job *job) {
    for (int y = 0; y < job->rows; y++) {
        const uint8_t *inks = job->inks + y / job->scale * job->ink_pitch;
        uint32_t *pixels = job->pixels + y * job->pitch;
        for (int x = 0; x < RM_STRIP; x++)
            pixels[x] = rm_pixel_over(job->palette[inks[(x + job->phase) / job->scale]], pixels[x]);
    }
}
