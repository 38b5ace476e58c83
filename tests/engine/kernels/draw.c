// The drawing kernels against the reference, with guard pages round the strip and the atlas.
#include <math.h>
#include <stdlib.h>

#include "cast/camera.h"
#include "kernels/kernels.h"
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

static guarded_atlas make_atlas(rm_random *random, const int size[2], int style, bool touch_end) {
    rm_image texture;
    assert_true(rm_image_create(&texture, size[0], size[1], NULL));
    for (int i = 0; i < size[0] * size[1]; i++)
        texture.pixels[i] = random_pixel(random);
    guarded_atlas made = {0};
    assert_true(rm_atlas_reserve(&made.atlas, &texture, &(uint8_t){1 << style}, 1, NULL));
    assert_true(rm_atlas_store(&made.atlas, 0, &texture, NULL));
    rm_image_destroy(&texture);

    size_t bytes = made.atlas.texel_count * sizeof(uint32_t);
    made.texels = guarded_create(bytes, touch_end);
    memcpy(made.texels.data, made.atlas.texels, bytes);
    free(made.atlas.texels);
    made.atlas.texels = made.texels.data;
    return made;
}

static rm_screen random_screen(rm_random *random, rm_atlas atlas) {
    int height = 1 + (int)rm_random_below(random, rm_random_below(random, 40) ? 300 : 8192);
    return (rm_screen){.atlas = atlas,
                       .height = height,
                       .scale = (float)height,
                       .density = rm_random_below(random, 4) ? 0 : 0.1F,
                       .haze = random_pixel(random) | 0xFF000000};
}

// A slanting face from very near to very far, now and then with a gap or another face in it.
static rm_hits random_hits(rm_random *random, uint32_t surface) {
    rm_hits hits;
    float depth = exp2f((float)rm_random_between(random, -8, 10));
    if (rm_random_below(random, 2))
        depth = (float)(1 + rm_random_below(random, 8)) / 4;
    float slant = rm_random_below(random, 3) ? (float)rm_random_between(random, 0.97, 1.03) : 1;
    for (int lane = 0; lane < RM_STRIP; lane++) {
        depth *= rm_random_below(random, 50) ? slant : (float)rm_random_between(random, 0.2, 5);
        hits.depth[lane] = rm_random_below(random, 80) ? depth : INFINITY;
        hits.u[lane] = rm_clampf((float)rm_random_between(random, -0.2, 1.2), 0, 1);
        hits.surface[lane] = surface;
        hits.source[lane] =
            rm_random_below(random, 2) ? RM_SOURCE_WALL : rm_random_below(random, 3);
    }
    return hits;
}

typedef void drawing(const rm_kernels *kernels, const rm_screen *screen, uint32_t surface,
                     rm_random random, uint32_t *strip);

static void check(drawing *draw, int style) {
    rm_random random = {style};
    for (size_t i = 0; i < 2 * COUNT(SIZES); i++) {
        guarded_atlas atlas = make_atlas(&random, SIZES[i / 2], style, i % 2);
        for (int trial = 0; trial < 60; trial++) {
            rm_screen screen = random_screen(&random, atlas.atlas);
            size_t count = (size_t)screen.height * RM_STRIP, bytes = count * sizeof(uint32_t);
            guarded expected = guarded_create(bytes, true),
                    strip = guarded_create(bytes, trial % 2);
            FOR_EACH_ISA(isa) {
                rm_random same = random;
                uint32_t *pixels = isa == RM_ISA_SCALAR ? expected.data : strip.data;
                random_opaque_pixels(&same, pixels, count);
                draw(rm_kernels_for(isa), &screen, rm_surface(0, style), same, pixels);
                assert_memory_equal(pixels, expected.data, bytes);
            }
            guarded_destroy(expected);
            guarded_destroy(strip);
        }
        free(atlas.atlas.mips);
        guarded_destroy(atlas.texels);
    }
}

static void draw_wall(const rm_kernels *kernels, const rm_screen *screen, uint32_t surface,
                      rm_random random, uint32_t *strip) {
    rm_hits hits = random_hits(&random, surface);
    rm_columns columns;
    kernels->project(screen, &hits, NULL, &columns);
    kernels->draw_wall(screen, &columns, strip);
}

static void draw_layer(const rm_kernels *kernels, const rm_screen *screen, uint32_t surface,
                       rm_random random, uint32_t *strip) {
    rm_hits hits = random_hits(&random, surface), opaque = random_hits(&random, surface);
    rm_columns columns;
    kernels->project(screen, &hits, &opaque, &columns);
    kernels->draw_layer(screen, &columns, strip);
}

static void draw_planes(const rm_kernels *kernels, const rm_screen *screen, uint32_t surface,
                        rm_random random, uint32_t *strip) {
    rm_camera camera = {1.5, 1.5, rm_random_between(&random, 0, 360), 0};
    int width = 1 + (int)rm_random_below(&random, 2000);
    rm_eye eye = rm_camera_eye(&camera, 0.66F, width);
    rm_rays rays;
    int first = (int)rm_random_below(&random, width);
    kernels->aim(&eye, first, 1 + (int)rm_random_below(&random, 2), RM_BEAM_RAYS, &rays);
    rm_planes planes = {.origin = (uint32_t)rm_random_next(&random), .furthest = 1000};
    for (int side = 0; side < 2; side++) {
        planes.surface[side] = rm_random_below(&random, 4) ? surface : 0;
        planes.color[side] = random_pixel(&random) | 0xFF000000;
    }
    int first_ray = RM_STRIP * (int)rm_random_below(&random, RM_BEAM_STRIPS);
    int first_row = (int)rm_random_below(&random, rm_half_rows(screen) + 1);
    kernels->draw_planes(screen, &planes, &rays, first_ray, first_row, strip);
}

static void walls_equal_the_reference(void **state) {
    check(draw_wall, RM_STYLE_SOLID);
}

static void layers_equal_the_reference(void **state) {
    check(draw_layer, RM_STYLE_SEE_THROUGH);
}

static void planes_equal_the_reference(void **state) {
    check(draw_planes, RM_STYLE_FLAT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_equal_the_reference),
        cmocka_unit_test(layers_equal_the_reference),
        cmocka_unit_test(planes_equal_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
