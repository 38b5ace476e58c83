// The walk through the index of objects, against gathering every object in the scene.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "cast/cast.h"
#include "cast/gather.h"
#include "support/scene_text.h"
#include "support/studio.h"
#include "support/test.h"
#include "world/world.h"

enum { SEGMENTS = 1100, OBJECT_CELLS = 400, WALL_CELLS = 60 };

typedef struct world {
    rm_random random;
    int size[2];
    double focus[2]; // objects crowd round it, and cameras stand near it
    rm_cell objects[OBJECT_CELLS];
    const uint8_t *states;
    rm_scene *scene;
} world;

static int below(world *in, int bound) {
    return (int)rm_random_below(&in->random, bound);
}

// Near the focus or anywhere, and often on a grid line or the middle of a cell.
static double place(world *in, int axis, double margin) {
    double spread = below(in, 3) ? 6 : in->size[axis];
    double at = in->focus[axis] + rm_random_between(&in->random, -spread, spread);
    at = below(in, 2) ? at : round(2 * at) / 2;
    return fmin(fmax(at, margin), in->size[axis] - margin);
}

static void write_segment(world *in, FILE *text, int opaque_one_in) {
    double from[2] = {place(in, 0, 0), place(in, 1, 0)}, to[2] = {place(in, 0, 0), place(in, 1, 0)};
    int kind = below(in, 5);
    if (kind < 2) // along the grid
        to[kind] = from[kind];
    for (int axis = 0; kind == 2 && axis < 2; axis++) // edge on from the focus
        from[axis] = to[axis] + (in->focus[axis] - to[axis]) * 0.75;
    if (fabs(from[0] - to[0]) + fabs(from[1] - to[1]) > 0.01)
        fprintf(text, "SEG %.5f %.5f %.5f %.5f builtin:%s@4\n", from[0], from[1], to[0], to[1],
                below(in, opaque_one_in) ? "glass" : "brick");
}

static void write_grid(world *in, FILE *text) {
    int width = in->size[0], height = in->size[1];
    size_t pitch = width + 1;
    char *grid = malloc(pitch * height);
    assert_non_null(grid);
    memset(grid, '1', pitch * height);
    for (int y = 0; y < height; y++) {
        memset(grid + y * pitch + 1, y && y < height - 1 ? '0' : '1', width - 2);
        grid[y * pitch + width] = '\n';
    }
    for (int i = 0; i < OBJECT_CELLS + WALL_CELLS; i++) {
        rm_cell cell = {.x = (int)place(in, 0, 1.5)};
        cell.y = (int)place(in, 1, 1.5);
        if (hypot(cell.x - in->focus[0], cell.y - in->focus[1]) > (i < OBJECT_CELLS ? 0 : 8))
            grid[cell.y * pitch + cell.x] = "2222Do1"[i < OBJECT_CELLS ? below(in, 6) : 6];
        if (i < OBJECT_CELLS)
            in->objects[i] = cell;
    }
    grid[(int)in->focus[1] * pitch + (int)in->focus[0]] = 'N';
    fwrite(grid, pitch, height, text);
    free(grid);
}

static void build(world *in, int opaque_one_in) {
    for (int axis = 0; axis < 2; axis++)
        in->focus[axis] = below(in, 2) ? in->size[axis] - 2.5 : 1.5 + below(in, in->size[axis] - 2);
    char *bytes;
    size_t size;
    FILE *text = open_memstream(&bytes, &size);
    fputs(TINY_HEADER "S builtin:lamp@4\nD builtin:door@4\n", text);
    for (int i = 0; i < SEGMENTS; i++)
        write_segment(in, text, opaque_one_in);
    write_grid(in, text);
    fclose(text);
    rm_error error;
    in->scene = rm_scene_parse(bytes, size, "objects.cub", nullptr, &error);
    if (!in->scene)
        fail_msg("line %d: %s", error.line, error.detail);
    free(bytes);
}

static rm_view random_view(world *in) {
    rm_view view = {.caster = below(in, 8) ? RM_CASTER_DDA : RM_CASTER_MARCH,
                    .cell_states = in->states};
    rm_camera *camera = &view.camera;
    do {
        bool at_focus = below(in, 2);
        camera->x = at_focus ? in->focus[0] : place(in, 0, 1);
        camera->y = at_focus ? in->focus[1] : place(in, 1, 1);
    } while (!rm_scene_is_open(in->scene, camera->x, camera->y));
    const rm_segment *target = &in->scene->segments[below(in, in->scene->segment_count)];
    camera->heading = below(in, 3)
                          ? atan2(target->y2 - camera->y, target->x2 - camera->x) * 180 / M_PI
                          : 45 * below(in, 8);
    camera->fov = (const double[]){0, RM_MIN_FOV, 90, RM_MAX_FOV}[below(in, 4)];
    return view;
}

// With no index, and no culling by the beam's edges.
static void gather_everything(const world *in, const rm_cast_plan *plan, rm_sight *sight) {
    const rm_scene *scene = in->scene;
    rm_cast_job job = {&plan->eye, &sight->rays, &scene->solid, plan->faces};
    plan->kernels->cast[plan->view.caster](&job, sight->opaque);
    for (int strip = 0; strip < RM_BEAM_STRIPS; strip++)
        sight->layers[strip].count = 0;
    rm_gathering all;
    rm_gather_start(&all, plan, sight);
    all.leftmost = -INFINITY;
    all.rightmost = INFINITY;
    all.rays_per_plane = 0;
    for (int i = 0; i < in->scene->segment_count; i++)
        rm_gather_segment(&all, i);
    for (int i = 0; i < OBJECT_CELLS; i++)
        rm_gather_cell(&all, in->objects[i].x, in->objects[i].y);
    rm_gather_flush(&all);
}

// Lists the sources of a ray's opaque hit and of the layers that show. Returns their number.
static int list_seen(const rm_sight *sight, int ray, uint32_t *sources) {
    const rm_hits *opaque = &sight->opaque[ray / RM_STRIP];
    const rm_layers *layers = &sight->layers[ray / RM_STRIP];
    int lane = ray % RM_STRIP, count = 0;
    sources[count++] = opaque->source[lane];
    for (const rm_hits *hits = layers->ranks; hits < layers->ranks + layers->count; hits++)
        if (rm_is_in_front(hits->depth[lane], hits->source[lane], opaque, lane))
            sources[count++] = hits->source[lane];
    return count;
}

// Casts a beam near the middle of a random view. Returns the most layers that a ray sees.
static int check_a_beam(world *in) {
    static rm_sight walked, gathered;
    rm_view view = random_view(in);
    int width = (const int[]){17, 255, 1024, 8191}[below(in, 4)];
    rm_cast_plan plan = {};
    assert_true(rm_cast_plan_frame(&plan, rm_kernels_for(RM_ISA_WIDEST), in->scene, &view, width,
                                   768, nullptr));
    int strips = 1 + below(in, RM_BEAM_STRIPS), stride = below(in, 4) ? 1 : RM_MAX_SUPERSAMPLE;
    int first = below(in, 2) ? rm_max(width / 2 - below(in, strips * RM_STRIP) * stride, 0)
                             : below(in, width);
    rm_cast_beam(&plan, first, stride, strips, &walked);
    gathered.rays = walked.rays;
    gather_everything(in, &plan, &gathered);

    int most = 0;
    for (int ray = 0; ray < walked.rays.count; ray++) {
        uint32_t seen[1 + RM_MAX_LAYERS], expected[1 + RM_MAX_LAYERS];
        int count = list_seen(&gathered, ray, expected);
        if (list_seen(&walked, ray, seen) != count ||
            memcmp(seen, expected, count * sizeof *seen) != 0)
            fail_msg("column %d of %d from %.17g,%.17g,%.17g with fov %g", first + ray * stride,
                     width, view.camera.x, view.camera.y, view.camera.heading, view.camera.fov);
        most = rm_max(most, count - 1);
    }
    return most;
}

static void the_walk_finds_all_that_shows(void **state) {
    static const int sizes[][2] = {
        {24, 24}, {RM_MAX_MAP_SIDE, 40}, {70, RM_MAX_MAP_SIDE}, {1500, 1500}};
    int worlds = *(int *)*state, most_layers = 0;
    for (int seed = 0; seed < worlds; seed++) {
        const int *size = sizes[seed % COUNT(sizes)];
        world in = {.random = {seed}, .size = {size[0], size[1]}};
        build(&in, seed / COUNT(sizes) % 2 ? 20 : 1000);
        for (int beam = 0; beam < 30; beam++)
            most_layers = rm_max(most_layers, check_a_beam(&in));
        rm_scene_destroy(in.scene);
    }
    assert_int_equal(most_layers, RM_MAX_LAYERS);
}

// Most doors are fully open, in either of the two ways, so the walk sweeps over them.
static void the_walk_finds_all_that_shows_among_open_doors(void **state) {
    enum { WIDTH = 150, HEIGHT = 109 };
    static char grid[(WIDTH + 1) * HEIGHT + 1];
    static uint8_t states[WIDTH * HEIGHT];
    world in = {.size = {WIDTH, HEIGHT}, .focus = {70.5, 50.5}, .states = states};
    for (int i = 0, rare = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        char *cell = &grid[i + y];
        *cell = !x || !y || x == WIDTH - 1 || y == HEIGHT - 1 ? '1' : "oooDDc0"[below(&in, 7)];
        states[i] = *cell == 'o' ? 0 : 255;
        if (*cell != '1' && rare < OBJECT_CELLS && !below(&in, 50)) {
            in.objects[rare++] = (rm_cell){x, y};
            *cell = "oDc2"[below(&in, 4)];
            states[i] = below(&in, 2) ? below(&in, 256) : 255 * (*cell == 'o');
        }
        cell[1] = '/';
    }
    grid[WIDTH + 2] = 'N';
    in.scene = studio_scene(TINY_HEADER
                            "S builtin:lamp@4\nD builtin:gate@16\nSEG 9 5 140 100 builtin:glass@4\n"
                            "SEG 90.2 60.2 90.8 60.7 builtin:glass@4\n",
                            grid);
    for (int beam = 0; beam < 300; beam++)
        check_a_beam(&in);
    rm_scene_destroy(in.scene);
}

// An argument gives the number of worlds, for a longer run.
int main(int count, char **arguments) {
    int worlds = count > 1 ? (int)strtol(arguments[1], nullptr, 10) : 8;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walk_finds_all_that_shows_among_open_doors),
        cmocka_unit_test_prestate(the_walk_finds_all_that_shows, &worlds)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
