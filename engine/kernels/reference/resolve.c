#include "kernels/kernels.h"

void RM_KERNEL(fill)(uint32_t *pixels, size_t count, uint32_t color) {
    for (size_t i = 0; i < count; i++)
        pixels[i] = color;
}

void RM_KERNEL(average)(const rm_average_job *job) {
    uint32_t count = (uint32_t)(job->factor * job->factor);
    for (ptrdiff_t y = 0; y < job->rows; y++)
        for (ptrdiff_t x = 0; x < RM_STRIP; x++) {
            uint32_t *kept = job->sums + 2 * (y * RM_STRIP + x);
            uint16_t sums[4] = {0};
            if (job->pass > 0)
                memcpy(sums, kept, sizeof sums);
            for (ptrdiff_t row = y * job->factor; row < (y + 1) * job->factor; row++)
                for (int channel = 0; channel < 4; channel++)
                    sums[channel] += (uint8_t)(job->samples[row * RM_STRIP + x] >> 8 * channel);
            memcpy(kept, sums, sizeof sums);
            if (job->pass < job->factor - 1)
                continue;
            uint32_t mean = 0;
            for (int channel = 0; channel < 4; channel++)
                mean |= (sums[channel] + count / 2) / count << 8 * channel;
            job->strip[y * RM_STRIP + x] = mean;
        }
}

void RM_KERNEL(average_two)(const uint32_t *left, const uint32_t *right, int rows,
                            uint32_t *strip) {
    for (ptrdiff_t y = 0; y < rows; y++, left += 2L * RM_STRIP, right += 2L * RM_STRIP)
        for (int x = 0; x < RM_STRIP; x++) {
            uint32_t mean = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                uint32_t sum = 2;
                for (int at = x; at < 2 * RM_STRIP; at += RM_STRIP)
                    sum += (left[at] >> shift & 255) + (right[at] >> shift & 255);
                mean |= sum / 4 << shift;
            }
            *strip++ = mean;
        }
}

void RM_KERNEL(enlarge)(const uint32_t *from, int factor, const rm_frame *to) {
    for (int x = 0; x < rm_divide_up(to->width, RM_STRIP) * RM_STRIP; x++)
        for (int y = 0; y < to->height; y++)
            *rm_frame_at(to, x, y) = from[y / factor * RM_STRIP + x / factor];
}

void RM_KERNEL(copy)(const rm_frame *from, const rm_frame *to, int first_column) {
    for (int y = 0; y < from->height; y++)
        for (int x = 0; x < from->width; x++)
            *rm_frame_at(to, first_column + x, y) = *rm_frame_at(from, x, y);
}
