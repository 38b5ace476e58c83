// The drawing kernels give the same pixels on every ISA, and stay between guard pages round the
// rows and the atlas. What those pixels should be is for the tests against the oracle.
#include <math.h>
#include <stdlib.h>

#include "cast/camera.h"
#include "kernels/kernels.h"
#include "raster/rows.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/random_pixels.h"
#include "support/test.h"

static const int SIZES[][2] = {{1, 1},    {3, 5},    {100, 37}, {64, 64},
                               {2, 8192}, {8192, 1}, {129, 250}};

// Its texels lie between guard pages.
typedef struct guarded_atlas {
    rm_atlas atlas;
    guarded texels;
} guarded_atlas;

static guarded_atlas make_atlas(rm_random *random, const int size[2], int shape, bool touch_end) {
    rm_image texture;
    assert_true(rm_image_create(&texture, size[0], size[1], nullptr));
    for (int i = 0; i < size[0] * size[1]; i++)
        texture.pixels[i] = random_pixel(random);
    guarded_atlas made = {};
    uint16_t shapes = 1 << shape | (shape == RM_SHAPE_PAIRED) << RM_SHAPE_FLAT;
    assert_true(rm_atlas_reserve(&made.atlas, &texture, &shapes, 1, nullptr));
    assert_true(rm_atlas_store(&made.atlas, 0, &texture, nullptr));
    if (shape == RM_SHAPE_PAIRED)
        rm_atlas_pair(&made.atlas, 0, 0);
    rm_image_destroy(&texture);

    size_t bytes = made.atlas.texel_count * sizeof(uint32_t);
    made.texels = guarded_create(bytes, touch_end);
    memcpy(made.texels.data, made.atlas.texels, bytes);
    free(made.atlas.texels);
    made.atlas.texels = made.texels.data;
    return made;
}

// The horizon is in the middle, or anywhere in the picture, or far outside it.
static rm_screen random_screen(rm_random *random, rm_atlas atlas, rm_horizon *horizon) {
    int height = 1 + (int)rm_random_below(random, rm_random_below(random, 40) ? 200 : 8192);
    int reach = (int[]){0, height / 2, 60 * height}[rm_random_below(random, 3)];
    *horizon = (rm_horizon){height / 2 + (int)rm_random_below(random, 2 * reach + 1) - reach,
                            height % 2, height};
    return (rm_screen){.atlas = atlas,
                       .scale = (float)(height + reach),
                       .odd = horizon->odd,
                       .first_row = rm_nearest_row(*horizon),
                       .end_row = rm_furthest_row(*horizon),
                       .density = rm_random_below(random, 4) ? 0 : 0.1F,
                       .haze = random_pixel(random) | RM_OPAQUE,
                       .planes = {{0, random_pixel(random) | RM_OPAQUE}, {0, RM_OPAQUE}},
                       .origin = (uint32_t)rm_random_next(random),
                       .furthest = 1000};
}

// A slanting face from very near to very far, now and then with a gap or another face in it.
static rm_hits random_hits(rm_random *random, uint32_t surface) {
    rm_hits hits = {};
    float depth = exp2f((float)rm_random_between(random, -8, 10));
    if (rm_random_below(random, 2))
        depth = (float)(1 + rm_random_below(random, 8)) / 4;
    float slant = rm_random_below(random, 3) ? (float)rm_random_between(random, 0.97, 1.03) : 1;
    for (int lane = 0; lane < RM_STRIP; lane++) {
        depth *= rm_random_below(random, 50) ? slant : (float)rm_random_between(random, 0.2, 5);
        hits.depth[lane] = rm_random_below(random, 80) ? depth : INFINITY;
        hits.u[lane] = rm_clampf((float)rm_random_between(random, -0.2, 1.2), 0, 1);
        hits.height[lane] =
            rm_random_below(random, 30) ? 1 : (float)rm_random_between(random, 0.1, 3);
        hits.surface[lane] = surface + rm_random_below(random, 2);
        hits.source[lane] =
            rm_random_below(random, 2) ? RM_SOURCE_WALL : rm_random_below(random, 3);
    }
    return hits;
}

// Fills in a strip that shows the atlas's one texture in that shape.
static void project(const rm_kernels *kernels, rm_screen *screen, int shape, rm_random random,
                    rm_strip *strip, rm_columns layers[4]) {
    screen->foggy = screen->density > 0;
    uint32_t surface = rm_surface(&screen->atlas, 0, shape);
    *strip = (rm_strip){.layers = layers};
    if (shape >= RM_SHAPE_UPRIGHT + RM_LEAST_STRETCH) {
        rm_hits opaque = random_hits(&random, surface);
        kernels->project_wall(screen, &opaque, &strip->wall);
        for (uint32_t i = rm_random_below(&random, 3); i > 0; i--) {
            rm_hits hits = random_hits(&random, surface);
            strip->layer_count +=
                kernels->project_layer(screen, &hits, &opaque, &layers[strip->layer_count]);
        }
        return;
    }
    screen->sky_rows = 4 * RM_BAND_ROWS;
    if (shape == RM_SHAPE_SKY)
        screen->sky = rm_atlas_level(&screen->atlas, surface, screen->scale, RM_SKY_LENGTH);
    for (int side = 0; side < 2 && shape == RM_SHAPE_FLAT; side++)
        screen->planes[side].surface = rm_random_below(&random, 4) ? surface : 0;
    if (shape == RM_SHAPE_PAIRED) {
        screen->paired = surface;
        for (int side = 0; side < 2; side++)
            screen->planes[side].surface = rm_surface(&screen->atlas, 0, RM_SHAPE_FLAT);
    }
    rm_camera camera = {1.5, 1.5, rm_random_between(&random, 0, 360)};
    int width = 1 + (int)rm_random_below(&random, 2000);
    rm_eye eye = rm_camera_eye(&camera, 0.66F, width);
    rm_rays rays;
    kernels->aim(&eye, (int)rm_random_below(&random, width), 1, RM_BEAM_RAYS, &rays);
    kernels->project_backdrop(screen, &rays, RM_STRIP, strip);
}

static void draw(rm_isa isa, rm_screen screen, rm_horizon horizon, int shape, rm_random random,
                 int width, uint32_t *pixels) {
    rm_strip strip;
    rm_columns layers[4];
    project(rm_kernels_for(isa), &screen, shape, random, &strip, layers);
    guarded spare = guarded_create(width * sizeof *pixels, true);
    rm_strip_limits limits = rm_find_limits(&strip);
    rm_draw_job job = {
        .limits = &limits, .strips = &strip, .width = width, .stride = width, .spare = spare.data};
    int middle = rm_clamp(horizon.row, 0, horizon.height), mirror = horizon.row + horizon.odd;
    if (middle > 0)
        job.sides[RM_ABOVE] =
            (rm_row_range){mirror - middle, mirror, pixels + (ptrdiff_t)(middle - 1) * width};
    job.sides[RM_BELOW] = (rm_row_range){middle - horizon.row, horizon.height - horizon.row,
                                         pixels + (ptrdiff_t)middle * width};
    rm_kernels_for(isa)->draw(&screen, &job);
    guarded_destroy(spare);
    for (int i = 0; i < width * horizon.height; i++)
        assert_true(pixels[i] >= RM_OPAQUE);
}

static void check(int shape) {
    rm_random random = {shape};
    for (size_t i = 0; i < 2 * COUNT(SIZES); i++) {
        guarded_atlas atlas = make_atlas(&random, SIZES[i / 2], shape, i % 2);
        for (int trial = 0; trial < 60; trial++) {
            rm_horizon horizon;
            rm_screen screen = random_screen(&random, atlas.atlas, &horizon);
            int width = trial % 3 ? RM_STRIP : 1 + (int)rm_random_below(&random, RM_STRIP);
            size_t bytes = sizeof(uint32_t) * width * horizon.height;
            guarded expected = guarded_create(bytes, true);
            draw(RM_ISA_SCALAR, screen, horizon, shape, random, width, expected.data);
            FOR_EACH_VECTOR_ISA(isa) {
                guarded rows = guarded_create(bytes, trial % 2);
                draw(isa, screen, horizon, shape, random, width, rows.data);
                assert_memory_equal(rows.data, expected.data, bytes);
                guarded_destroy(rows);
            }
            guarded_destroy(expected);
        }
        atlas.atlas.texels = nullptr;
        rm_atlas_destroy(&atlas.atlas);
        guarded_destroy(atlas.texels);
    }
}

static void walls_and_layers_agree(void **state) {
    check(RM_SHAPE_UPRIGHT);
}

static void floors_and_ceilings_agree(void **state) {
    check(RM_SHAPE_FLAT);
    check(RM_SHAPE_PAIRED);
}

static void skies_agree(void **state) {
    check(RM_SHAPE_SKY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_layers_agree),
        cmocka_unit_test(floors_and_ceilings_agree),
        cmocka_unit_test(skies_agree),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
