// Every ISA's canvas kernels against their definitions, pixel by pixel, between guard pages.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "kernels/kernels.h"
#include "kernels/pixel.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/test.h"

enum { ROUNDS = 300, PADDING = RM_CANVAS_PADDING, IMAGES = 3 };

// One call of a kernel, on input that depends only on the seed.
typedef struct trial {
    rm_random random;
    bool touch_end;
    guarded buffers[1 + IMAGES];
    int buffer_count;

    const rm_kernels *kernels;
    rm_canvas canvas;
    rm_rect place;
    uint32_t *before, *memory; // a copy of the canvas's buffer, and the buffer
    size_t length;
} trial;

static int between(trial *trial, int low, int high) {
    return low + (int)rm_random_below(&trial->random, high - low + 1);
}

static void *take(trial *trial, size_t size) {
    trial->buffers[trial->buffer_count] = guarded_create(size, trial->touch_end);
    return trial->buffers[trial->buffer_count++].data;
}

static uint32_t random_color(trial *trial, bool opaque) {
    uint32_t cover = opaque ? 256 : rm_clamp(between(trial, -64, 320), 0, 256);
    return rm_pixel_scale(rm_random_next(&trial->random) | RM_OPAQUE, cover);
}

// The rows have gaps between them, and may be stored bottom up. The place may miss the canvas.
static void make_canvas(trial *trial, int most_width, int most_height) {
    rm_rect area = {.x = between(trial, 0, 50)};
    area.y = between(trial, 0, 50);
    area.width = between(trial, 1, most_width);
    area.height = between(trial, 1, most_height);
    ptrdiff_t stride = area.width + between(trial, 0, 20), last = (area.height - 1) * stride;
    trial->length = last + area.width;
    trial->memory = take(trial, trial->length * sizeof(uint32_t));
    trial->before = calloc(trial->length, sizeof(uint32_t));
    assert_non_null(trial->before);
    for (size_t i = 0; i < trial->length; i++)
        trial->before[i] = trial->memory[i] = random_color(trial, true);
    trial->canvas = between(trial, 0, 3) ? (rm_canvas){trial->memory, stride, area}
                                         : (rm_canvas){trial->memory + last, -stride, area};
    trial->place.x = area.x + between(trial, -20, area.width);
    trial->place.y = area.y + between(trial, -20, area.height);
    trial->place.width = between(trial, 1, 60);
    trial->place.height = between(trial, 1, 60);
}

// If x, y is on the canvas, the pixel there must be `color` over what it was, to within
// `slack` in each channel, and is then put back as it was.
static void check(const trial *trial, int x, int y, uint32_t color, int slack) {
    rm_rect area = trial->canvas.area;
    if (x < area.x || x >= area.x + area.width || y < area.y || y >= area.y + area.height)
        return;
    uint32_t *pixel = trial->canvas.pixels + (y - area.y) * trial->canvas.stride + (x - area.x);
    uint32_t before = trial->before[pixel - trial->memory], expected = rm_pixel_over(color, before);
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(*pixel >> shift & 255) - (int)(expected >> shift & 255)) > slack)
            fail_msg("%08X at %d,%d is not %08X", *pixel, x, y, expected);
    *pixel = before;
}

static void draw_cells(trial *trial) {
    int side = between(trial, 1, 40);
    make_canvas(trial, between(trial, 0, 20) ? 100 : 5000, side);
    rm_rect area = trial->canvas.area;
    rm_cells_job job = {.stride = side + PADDING, .side = side};
    job.left = area.x - between(trial, 0, side - 1);
    job.top = area.y - between(trial, 0, side - area.height);
    uint32_t *images[IMAGES];
    for (int i = 0; i < IMAGES; i++) {
        images[i] = (uint32_t *)take(trial, (PADDING + side * job.stride) * 4) + PADDING;
        for (int at = 0; at < side * job.stride; at++)
            images[i][at] =
                at % job.stride < side ? random_color(trial, true) : images[i][at - side];
    }
    int count = rm_divide_up(area.x + area.width - job.left, side);
    const uint32_t **row = calloc(count, sizeof *row);
    assert_non_null(row);
    for (int i = 0; i < count; i++)
        row[i] = images[between(trial, 0, IMAGES - 1)];
    job.images = row;
    trial->kernels->canvas_cells(&trial->canvas, &job);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < count * side; x++)
            check(trial, job.left + x, job.top + y, row[x / side][y * job.stride + x % side], 0);
    free((void *)row);
}

static void draw_image(trial *trial) {
    make_canvas(trial, 70, 70);
    rm_rect place = trial->place;
    ptrdiff_t stride = place.width + PADDING;
    uint32_t *image = (uint32_t *)take(trial, (PADDING + place.height * stride) * 4) + PADDING;
    for (int at = 0; at < place.height * stride; at++)
        image[at] = at % stride < place.width ? random_color(trial, false) : 0;
    trial->kernels->canvas_image(&trial->canvas, place, image, stride);
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++)
            check(trial, place.x + x, place.y + y, image[y * stride + x], 0);
}

// A pixel's centre may fall either side of a boundary that it is within 1/32 of.
static void draw_scaled(trial *trial) {
    make_canvas(trial, 70, 70);
    int side = between(trial, 1, 128), size = between(trial, 1, between(trial, 0, 1) ? 60 : 2048);
    size = rm_min(size, 16 * side);
    rm_rect area = trial->canvas.area, place = {trial->place.x, trial->place.y, size, size};
    if (between(trial, 0, 1)) // its far edges
        place = (rm_rect){area.x + 9 - size, area.y + 9 - size, size, size};
    ptrdiff_t stride = side + PADDING;
    uint32_t *image = take(trial, side * stride * 4);
    for (int at = 0; at < side * stride; at++)
        image[at] = at % stride < side ? RM_OPAQUE | at / stride << 8 | at % stride : 0;
    trial->kernels->canvas_scaled(&trial->canvas, place, image, stride, side);
    rm_rect part = rm_rect_overlap(place, area);
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            uint32_t seen = trial->canvas.pixels[(y - area.y) * trial->canvas.stride + x - area.x];
            int column = (int)(seen & 255), row = (int)(seen >> 8 & 255);
            assert_true(fabs((x - place.x + 0.5) * side / size - column - 0.5) <= 0.5 + 1.0 / 32);
            assert_true(fabs((y - place.y + 0.5) * side / size - row - 0.5) <= 0.5 + 1.0 / 32);
            check(trial, x, y, image[row * stride + column], 0);
        }
    }
}

static void draw_box(trial *trial) {
    make_canvas(trial, 70, 70);
    rm_rect place = trial->place;
    uint32_t color = random_color(trial, false);
    trial->kernels->canvas_box(&trial->canvas, place, color);
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++)
            check(trial, place.x + x, place.y + y, color, 0);
}

static void draw_indexed(trial *trial) {
    make_canvas(trial, 120, 70);
    rm_rect place = trial->place;
    int width = place.width, scale = between(trial, 1, RM_MAX_INDEXED_SCALE);
    ptrdiff_t stride = width + PADDING;
    uint8_t *indexes = (uint8_t *)take(trial, PADDING + place.height * stride) + PADDING;
    for (int at = 0; at < place.height * stride; at++)
        indexes[at] = at % stride < width ? between(trial, 0, RM_PALETTE - 1) : 0;
    uint32_t palette[RM_PALETTE] = {};
    for (int i = 1; i < RM_PALETTE; i++)
        palette[i] = random_color(trial, false);
    place.width *= scale;
    place.height *= scale;
    trial->kernels->canvas_indexed(&trial->canvas, place,
                                   &(rm_indexed_image){indexes, stride, palette, scale});
    for (int y = 0; y < rm_min(place.height, 100); y++)
        for (int x = 0; x < rm_min(place.width, 150); x++)
            check(trial, place.x + x, place.y + y, palette[indexes[y / scale * stride + x / scale]],
                  0);
}

// The distance is worked out here from the nearest point of the line, in doubles.
static void draw_stroke(trial *trial) {
    make_canvas(trial, 90, 90);
    rm_rect area = trial->canvas.area;
    double degrees = between(trial, 0, 2) ? between(trial, 0, 359) : 90 * between(trial, 0, 3);
    rm_vec2 way = rm_direction(degrees + between(trial, -2, 2) / 2.0);
    rm_stroke line = {.dx = (float)way.x, .dy = (float)way.y};
    line.x = (float)rm_random_between(&trial->random, area.x - 8, area.x + area.width + 8);
    line.y = (float)rm_random_between(&trial->random, area.y - 8, area.y + area.height + 8);
    line.half_length = (float)between(trial, 0, 40);
    line.reach = (float)rm_random_between(&trial->random, 1, 12);
    uint32_t color = random_color(trial, true);
    trial->kernels->canvas_stroke(&trial->canvas, area, &line, color);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            double east = x - (double)line.x, south = y - (double)line.y;
            double along =
                fmax(fmin(east * way.x + south * way.y, line.half_length), -line.half_length);
            double cover = line.reach - hypot(east - along * way.x, south - along * way.y);
            check(trial, x, y, rm_pixel_scale(color, (uint32_t)(256 * fmin(fmax(cover, 0), 1))),
                  cover > 0 && cover < 1.01 ? 2 : 0);
        }
    }
}

// What `draw` did not check must not have changed.
static void try_everywhere(void (*draw)(trial *)) {
    for (int seed = 0; seed < ROUNDS; seed++) {
        FOR_EACH_ISA(isa) {
            trial run = {.random = {seed}, .touch_end = seed % 2, .kernels = rm_kernels_for(isa)};
            draw(&run);
            if (memcmp(run.memory, run.before, run.length * sizeof *run.memory) != 0)
                fail_msg("%s drew out of place at seed %d", rm_isa_name(isa), seed);
            free(run.before);
            for (int i = 0; i < run.buffer_count; i++)
                guarded_destroy(run.buffers[i]);
        }
    }
}

static void cells_are_copied(void **state) {
    try_everywhere(draw_cells);
}

static void an_image_is_blended(void **state) {
    try_everywhere(draw_image);
}

static void an_image_is_stretched(void **state) {
    try_everywhere(draw_scaled);
}

static void a_box_is_blended(void **state) {
    try_everywhere(draw_box);
}

static void an_indexed_image_is_enlarged_and_blended(void **state) {
    try_everywhere(draw_indexed);
}

static void a_stroke_fades_with_distance(void **state) {
    try_everywhere(draw_stroke);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_copied),
        cmocka_unit_test(an_image_is_blended),
        cmocka_unit_test(an_image_is_stretched),
        cmocka_unit_test(a_box_is_blended),
        cmocka_unit_test(an_indexed_image_is_enlarged_and_blended),
        cmocka_unit_test(a_stroke_fades_with_distance),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
