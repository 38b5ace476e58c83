// Adding panes on every ISA and in any order.
#include <math.h>

#include "base/hash.h"
#include "cast/camera.h"
#include "kernels/kernels.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/test.h"

enum { PANES = 640, WALL_DEPTH = 8 };

// Depths are few, so that many panes tie with each other and with the wall.
static rm_pane random_pane(rm_random *random, uint32_t source, int opaque_one_in) {
    rm_pane pane = {.u = {0, 1},
                    .range_squared = 90,
                    .surface = source + 7,
                    .source = source,
                    .height = 1,
                    .end_ray = RM_BEAM_RAYS};
    pane.is_layer = rm_random_below(random, opaque_one_in) != 0;
    for (int end = 0; end < 2; end++) {
        pane.depth[end] = (float)(1 + rm_random_below(random, WALL_DEPTH + 1));
        pane.right[end] = pane.depth[end] * (float)(end - rm_random_between(random, 0.1, 0.9)) * 2;
    }
    float cross = pane.right[1] * pane.depth[0] - pane.right[0] * pane.depth[1];
    pane.slant = (pane.depth[0] - pane.depth[1]) / cross;
    pane.level = (pane.right[1] - pane.right[0]) / cross;
    pane.nearest = fminf(pane.depth[0], pane.depth[1]);
    pane.furthest = fmaxf(pane.depth[0], pane.depth[1]);
    if (pane.is_layer)
        pane.height += (float)source;
    return pane;
}

static void add_all(rm_isa isa, const rm_pane *panes, const int *order, int count, rm_hits *opaque,
                    rm_layers *layers) {
    rm_eye eye = rm_camera_eye(&(rm_camera){1.5, 1.5, 0, 0}, 0.66F, RM_BEAM_RAYS);
    rm_rays rays;
    rm_kernels_for(isa)->aim(&eye, 0, 1, RM_BEAM_RAYS, &rays);
    memset(layers, 0, RM_BEAM_STRIPS * sizeof *layers);
    memset(opaque, 0, RM_BEAM_STRIPS * sizeof *opaque);
    for (int ray = 0; ray < RM_BEAM_RAYS; ray++) {
        opaque[ray / RM_STRIP].depth[ray % RM_STRIP] = WALL_DEPTH;
        opaque[ray / RM_STRIP].source[ray % RM_STRIP] = RM_SOURCE_WALL;
    }
    for (int i = 0; i < count; i++)
        rm_kernels_for(isa)->add_pane(&panes[order[i]], &rays, opaque, layers);
}

// Returns the most layers that show in one column.
static int assert_same_layers_show(const rm_layers *a, const rm_layers *b, const rm_hits *opaque) {
    int most = 0;
    for (int lane = 0; lane < RM_STRIP; lane++)
        for (int rank = 0; rank < RM_MAX_LAYERS; rank++) {
            const rm_hits *x = &a->ranks[rank], *y = &b->ranks[rank];
            bool shows =
                rank < a->count && rm_is_in_front(x->depth[lane], x->source[lane], opaque, lane);
            assert_int_equal(shows,
                             rank < b->count &&
                                 rm_is_in_front(y->depth[lane], y->source[lane], opaque, lane));
            if (!shows)
                break;
            assert_int_equal(x->source[lane], y->source[lane]);
            assert_int_equal(x->surface[lane], y->surface[lane]);
            assert_true(x->depth[lane] == y->depth[lane] && x->u[lane] == y->u[lane]);
            assert_true(x->height[lane] == 1 + x->source[lane]);
            assert_true(rank == 0 || a->ranks[rank - 1].depth[lane] <= x->depth[lane]);
            most = rank + 1 > most ? rank + 1 : most;
        }
    return most;
}

static void every_isa_and_order_shows_the_same(void **state) {
    static rm_layers expected_layers[RM_BEAM_STRIPS];
    guarded layers = guarded_create(sizeof expected_layers, true);
    guarded opaque = guarded_create(RM_BEAM_STRIPS * sizeof(rm_hits), true);
    rm_random random = {4};
    bool overflowed = false;
    for (int trial = 0; trial < 6; trial++) {
        rm_pane panes[PANES];
        int order[2 * PANES];
        for (int i = 0; i < PANES; i++) {
            panes[i] = random_pane(&random, i, trial % 2 ? 30 : 100000);
            order[PANES + i] = i;
            order[i] = (int)rm_random_below(&random, PANES);
        }
        rm_hits expected[RM_BEAM_STRIPS];
        add_all(RM_ISA_SCALAR, panes, order + PANES, PANES, expected, expected_layers);
        FOR_EACH_ISA(isa) {
            add_all(isa, panes, order, 2 * PANES, opaque.data, layers.data);
            assert_memory_equal(opaque.data, expected, sizeof expected);
            for (int i = 0; i < RM_BEAM_STRIPS; i++)
                overflowed |=
                    assert_same_layers_show((rm_layers *)layers.data + i, &expected_layers[i],
                                            &expected[i]) == RM_MAX_LAYERS;
        }
    }
    assert_true(overflowed);
    guarded_destroy(layers);
    guarded_destroy(opaque);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_isa_and_order_shows_the_same)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
