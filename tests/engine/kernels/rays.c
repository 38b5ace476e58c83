// Every caster, on every ISA, against plain stepping.
#include <math.h>

#include "base/hash.h"
#include "cast/camera.h"
#include "kernels/kernels.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/test.h"

typedef struct world {
    rm_occupancy solid;
    rm_faces faces;
} world;

static world make_world(rm_random *random, int width, int height, double density) {
    world made;
    assert_true(rm_occupancy_create(&made.solid, width, height, false));
    const rm_bitmap *rows = &made.solid.cells[1];
    for (int x = 0; x < width; x++) {
        rm_bitmap_set(rows, 0, x);
        rm_bitmap_set(rows, height - 1, x);
    }
    for (int y = 0; y < height; y++) {
        rm_bitmap_set(rows, y, 0);
        rm_bitmap_set(rows, y, width - 1);
    }
    for (int left = (int)(density * width * height); left > 0; left--) {
        int x = (int)rm_random_below(random, width), y = (int)rm_random_below(random, height);
        if (x != 1 || y != 1)
            rm_bitmap_set(rows, y, x);
    }
    rm_occupancy_finish(&made.solid);
    assert_true(rm_faces_create(&made.faces, &made.solid, 1000));
    return made;
}

// Half are on grid lines and centres, and look along axes and diagonals, where crossings tie.
static rm_camera random_camera(rm_random *random, const rm_bitmap *rows) {
    rm_camera camera = {};
    do {
        camera.x = rm_random_between(random, 1, rows->length - 1);
        camera.y = rm_random_between(random, 1, rows->lines - 1);
    } while (rm_bitmap_get(rows, (int)camera.y, (int)camera.x));
    camera.heading = rm_random_between(random, -360, 360);
    camera.fov = rm_random_below(random, 3)
                     ? 0
                     : fmin(fmax(rm_random_between(random, -40, 220), RM_MIN_FOV), RM_MAX_FOV);
    if (rm_random_below(random, 2)) {
        camera.x = floor(camera.x * 2) / 2;
        camera.y = floor(camera.y * 2) / 2;
        camera.heading = 45 * floor(camera.heading / 45);
        camera.fov = rm_random_below(random, 2) ? 90 : camera.fov;
    }
    return camera;
}

static void assert_rays_equal(const rm_rays *a, const rm_rays *b) {
    size_t size = a->count * sizeof(float);
    assert_int_equal(a->count, b->count);
    assert_int_equal(a->steep, b->steep);
    assert_memory_equal(a->right, b->right, size);
    for (int axis = 0; axis < 2; axis++) {
        assert_int_equal(a->backward[axis], b->backward[axis]);
        assert_memory_equal(a->step[axis], b->step[axis], size);
        assert_memory_equal(a->inverse[axis], b->inverse[axis], size);
    }
}

// The textbook DDA, with each crossing worked out afresh. It defines the picture.
static void step_each_ray(const rm_cast_job *job, rm_hits *strips) {
    const rm_eye *eye = job->eye;
    for (int ray = 0; ray < job->rays->count; ray++) {
        float step[2] = {job->rays->step[0][ray], job->rays->step[1][ray]}, leaves[2];
        int cell[2] = {eye->cell[0], eye->cell[1]}, axis, lane = ray % RM_STRIP;
        assert_int_equal(job->rays->steep >> ray & 1, fabsf(step[0]) < fabsf(step[1]));
        do {
            for (int i = 0; i < 2; i++)
                leaves[i] = ((float)(cell[i] + (step[i] > 0) - eye->cell[i]) - eye->within[i]) *
                            (1 / step[i]);
            axis = leaves[1] < leaves[0];
            cell[axis] += step[axis] > 0 ? 1 : -1;
        } while (!rm_bitmap_get(&job->solid->cells[1], cell[1], cell[0]));
        bool back = step[axis] < 0;
        float along = eye->within[!axis] + leaves[axis] * step[!axis];
        float u = fminf(fmaxf(along - (float)(cell[!axis] - eye->cell[!axis]), 0), 1);
        rm_hits *hits = &strips[ray / RM_STRIP];
        hits->depth[lane] = leaves[axis];
        hits->u[lane] = back != axis ? 1 - u : u;
        hits->surface[lane] = axis + 2 * back;
        hits->source[lane] = RM_SOURCE_WALL + cell[1] * job->solid->cells[1].length + cell[0];
    }
}

static void check_beam(rm_random *random, const world *in, bool classics, rm_hits *buffer_end) {
    const rm_kernels *scalar = rm_kernels_for(RM_ISA_SCALAR);
    rm_camera camera = random_camera(random, &in->solid.cells[1]);
    int width = 1 + (int)rm_random_below(
                        random, (const int[]){70, 2000, 70, 8192}[rm_random_below(random, 4)]);
    int first = width < 70 ? 0 : (int)rm_random_below(random, width - 32);
    int strips = rm_random_below(random, 4) ? RM_BEAM_STRIPS : 1 + (int)rm_random_below(random, 3);
    int stride = rm_random_below(random, 4) ? 1 : 1 + (int)rm_random_below(random, 8);
    rm_eye eye = rm_camera_eye(&camera, (float)rm_camera_plane(&camera, 4, 3), width);

    rm_rays rays, own_rays;
    scalar->aim(&eye, first, stride, strips * RM_STRIP, &rays);
    rm_cast_job job = {&eye, &rays, &in->solid, &in->faces};
    rm_hits stepped[RM_BEAM_STRIPS] = {}, marched[RM_BEAM_STRIPS] = {}, *hits = buffer_end - strips;
    size_t size = strips * sizeof *hits;
    step_each_ray(&job, stepped);
    if (classics)
        scalar->cast[RM_CASTER_MARCH](&job, marched);
    FOR_EACH_ISA(isa) {
        const rm_kernels *kernels = rm_kernels_for(isa);
        kernels->aim(&eye, first, stride, strips * RM_STRIP, &own_rays);
        assert_rays_equal(&own_rays, &rays);
        kernels->cast[RM_CASTER_DDA](&job, memset(hits, 0, size));
        assert_memory_equal(hits, stepped, size);
        if (!classics)
            continue;
        kernels->cast[RM_CASTER_SEGMENTS](&job, memset(hits, 0, size));
        assert_memory_equal(hits, stepped, size);
        kernels->cast[RM_CASTER_MARCH](&job, memset(hits, 0, size));
        assert_memory_equal(hits, marched, size);
    }
}

static void check_world(int width, int height, double density, int beams, bool classics) {
    rm_random random = {(uint64_t)width * height + beams};
    world in = make_world(&random, width, height, density);
    guarded buffer = guarded_create(RM_BEAM_STRIPS * sizeof(rm_hits), true);
    for (int i = 0; i < beams; i++)
        check_beam(&random, &in, classics, (rm_hits *)buffer.data + RM_BEAM_STRIPS);
    guarded_destroy(buffer);
    rm_faces_destroy(&in.faces);
    rm_occupancy_destroy(&in.solid);
}

// 19,000 beams of 56 rays on average.
static void skipping_equals_stepping_on_a_million_rays(void **state) {
    check_world(3, 3, 0, 500, false);
    check_world(16, 16, 0.5, 6000, false);
    check_world(65, 33, 0.1, 7000, false);
    check_world(128, 192, 0.01, 4500, false);
    check_world(700, 500, 0.0002, 700, false);
    check_world(16384, 5, 0.001, 150, false);
    check_world(40, 16384, 0.0001, 150, false);
}

static void skipping_equals_stepping_across_the_largest_map(void **state) {
    check_world(8192, 8192, 0.00002, 30, false);
}

static void the_classic_casters_equal_their_references(void **state) {
    check_world(3, 3, 0, 30, true);
    check_world(9, 12, 0.3, 300, true);
    check_world(30, 30, 0.02, 60, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skipping_equals_stepping_on_a_million_rays),
        cmocka_unit_test(skipping_equals_stepping_across_the_largest_map),
        cmocka_unit_test(the_classic_casters_equal_their_references),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
