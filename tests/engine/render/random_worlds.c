// Seeded random scenes, drawn by the renderer and by the oracle.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "formats/read.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"
#include "world/world.h"

static int worlds = 8;

enum { POSES = 3, MOST_SIDE = 12, MOST_SEGMENTS = 10 };

typedef enum feature {
    OWN_WALLS = 1,
    PLANES = 2,
    DOORS = 4,
    SPRITES = 8,
    SEGMENTS = 16,
    SNAPPED = 32,   // segments on a grid of half cells, where they meet walls, doors and each other
    OVERLAPS = 64,  // groups of segments on one line, at any angle
    LONG = 128,     // segments from a fraction of a cell to the whole map, with wide textures
    ANIMATED = 256, // every kind of face
    MOVING = 512,   // the view's own sprites
    EVERYTHING = 1023,
    SKY = 1024,           // which hides the ceiling, and so is not in EVERYTHING
    PAIRED_PLANES = 2048, // a floor and a ceiling of one size, in place of PLANES
} feature;

// Each size has an opaque texture and a see-through one.
static const int sizes[][2] = {{1, 1},   {2, 2},   {3, 5},    {8, 8},  {16, 4}, {13, 21},
                               {32, 32}, {64, 64}, {100, 37}, {9, 70}, {256, 8}};
enum { SIZES = COUNT(sizes), TEXTURES = 2 * SIZES };

// Red and green rise across and down, so that a mirrored level shows. Blue is noise, so that a
// shifted texel does.
static void save_texture(int number) {
    int width = sizes[number % SIZES][0], height = sizes[number % SIZES][1];
    rm_random random = {number};
    uint32_t *pixels = malloc(sizeof *pixels * width * height),
             base = rm_random_below(&random, 200);
    assert_non_null(pixels);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            static const uint32_t alphas[] = {128, 0, 255, 200, 255, 60, 0, 100, 255};
            uint32_t alpha = number < SIZES ? 255 : alphas[y * 3 / height * 3 + x * 3 / width];
            uint32_t red = (255 * x + 127) / width, green = (255 * y + 127) / height;
            uint32_t blue = base + rm_random_below(&random, 56);
            pixels[y * width + x] = alpha << 24 | red << 16 | green << 8 | blue;
        }
    }
    char name[32];
    assert_true(snprintf(name, sizeof name, "%d.png", number) > 0);
    studio_save_texture(name, width, height, pixels);
    free(pixels);
}

static int save_textures(void **state) {
    int failed = scratch_enter(state);
    for (int number = 0; number < TEXTURES && !failed; number++)
        save_texture(number);
    return failed;
}

typedef struct world {
    rm_random random;
    int features, width, height;
    char header[8192], grid[(MOST_SIDE + 1) * MOST_SIDE + 1];
    uint8_t states[MOST_SIDE * MOST_SIDE];
} world;

static int below(world *world, int bound) {
    return (int)rm_random_below(&world->random, bound);
}

static double between(world *world, double low, double high) {
    return rm_random_between(&world->random, low, high);
}

[[gnu::format(printf, 2, 3)]] static void add(world *world, const char *format, ...) {
    size_t used = strlen(world->header), room = sizeof world->header - used;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(world->header + used, room, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, room - 1);
}

// Ends a line of the header with one of the first `count` textures, or an animation of them.
static void add_picture(world *world, int count) {
    if (world->features & ANIMATED && below(world, 3))
        add(world, " anim:%d\n", below(world, count == SIZES ? 2 : 4));
    else
        add(world, " %d.png\n", below(world, count));
}

// Some parts of a segment, in any order and direction.
static void add_parts(world *world, const double *ends) {
    for (int count = 1 + below(world, 3); count; count--) {
        add(world, "SEG");
        for (int end = 0; end < 2; end++) {
            double along = end ? between(world, 0.55, 1) : between(world, 0, 0.45);
            along = count % 2 ? along : 1 - along;
            add(world, " %.6f %.6f", ends[0] + along * (ends[2] - ends[0]),
                ends[1] + along * (ends[3] - ends[1]));
        }
        add_picture(world, TEXTURES);
    }
}

static void add_segment(world *world) {
    double ends[4];
    for (int i = 0; i < 4; i++)
        ends[i] = between(world, 0.6, (i % 2 ? world->height : world->width) - 0.6);
    if (world->features & SNAPPED && below(world, 3)) {
        int level = below(world, 2);
        ends[2 + level] = ends[level] = round(2 * ends[level]) / 2;
    }
    for (int i = 2, shrink = world->features & LONG ? 1 << below(world, 6) : 1; i < 4; i++)
        ends[i] = ends[i - 2] + (ends[i] - ends[i - 2]) / shrink;
    if (world->features & OVERLAPS && below(world, 2))
        add_parts(world, ends);
    add(world, "SEG %.6f %.6f %.6f %.6f", ends[0], ends[1], ends[2], ends[3]);
    if (world->features & LONG && below(world, 2))
        add(world, " %d.png\n", SIZES - 1);
    else
        add_picture(world, TEXTURES);
    if (world->features & OVERLAPS && below(world, 2))
        add_parts(world, ends);
}

static void make_header(world *world) {
    static const char *const keys[] = {"NO", "SO", "WE", "EA", "D", "S", "WALL A", "SPRITE B"};
    // Animations 0 and 1 are opaque, and the others may change from opaque to see-through.
    for (int name = 0; world->features & ANIMATED && name < 4; name++)
        for (int frames = 2 + below(world, 3); frames; frames--)
            add(world, "FRAME %d %d.png\n", name, below(world, name < 2 ? SIZES : TEXTURES));
    for (size_t i = 0; i < COUNT(keys); i++) {
        add(world, "%s", keys[i]);
        add_picture(world, TEXTURES);
    }
    add(world, "F 250,5,130\nC 5,250,131\n");
    int planes = world->features & PLANES ? 1 + below(world, 3) : 0;
    for (int plane = 1; plane <= 2; plane++)
        if (planes & plane) {
            add(world, plane == 1 ? "FT" : "CT");
            add_picture(world, SIZES);
        }
    if (world->features & PAIRED_PLANES) {
        int floor = below(world, TEXTURES);
        add(world, "FT %d.png\nCT %d.png\n", floor, (floor + SIZES) % TEXTURES);
    }
    if (world->features & SKY) {
        add(world, "SKY");
        add_picture(world, SIZES);
    }
    for (int i = world->features & SEGMENTS ? below(world, MOST_SEGMENTS) : -1; i >= 0; i--)
        add_segment(world);
}

static char random_letter(world *world) {
    static const struct {
        char letter;
        int needs;
    } kinds[20] = {{'1', 0},     {'1', 0},     {'A', OWN_WALLS}, {'D', DOORS},
                   {'o', DOORS}, {'c', DOORS}, {'2', SPRITES},   {'B', SPRITES}};
    int kind = below(world, COUNT(kinds));
    if (!kinds[kind].letter || kinds[kind].needs & ~world->features)
        return '0';
    return kinds[kind].letter;
}

static world make_world(int seed, int features) {
    world world = {.random = {seed * 1024 + features}, .features = features};
    world.width = 4 + below(&world, MOST_SIDE - 3);
    world.height = 4 + below(&world, MOST_SIDE - 3);
    make_header(&world);
    char *next = world.grid;
    for (int y = 0; y < world.height; y++, *next++ = '/') {
        for (int x = 0; x < world.width; x++, next++) {
            *next = '1';
            if (x && y && x < world.width - 1 && y < world.height - 1)
                *next = random_letter(&world);
            if (strchr("Doc", *next) && below(&world, 4))
                world.states[y * world.width + x] = below(&world, 256);
        }
    }
    world.grid[world.width + 2] = 'N';
    world.states[world.width + 1] = 0;
    return world;
}

// A quarter of them stand in the middle of a cell and look along an axis or a diagonal.
static rm_camera random_camera(world *world, const rm_scene *scene) {
    rm_camera camera;
    do {
        camera.x = between(world, 1, scene->info.width - 1);
        camera.y = between(world, 1, scene->info.height - 1);
    } while (!rm_scene_is_open(scene, camera.x, camera.y));
    camera.heading = between(world, -360, 360);
    camera.fov = below(world, 2) ? 0 : between(world, 25, 130);
    if (!below(world, 4) && rm_cell_kind_at(scene, camera.x, camera.y)->role == RM_ROLE_FLOOR &&
        !(world->features & SNAPPED))
        camera = (rm_camera){floor(camera.x) + 0.5, floor(camera.y) + 0.5, 45 * below(world, 8), 0};
    camera.tilt = below(world, 2) ? 0 : between(world, -RM_MAX_TILT, RM_MAX_TILT);
    return camera;
}

// The exact casters must agree with the oracle, and with each other to the byte.
static void check_pose(world *world, const rm_scene *scene, oracle oracle) {
    rm_camera camera = oracle.view.camera = random_camera(world, scene);
    oracle.width = 17 + below(world, 50);
    oracle.height = 9 + below(world, 130);
    rm_frame frame = studio_render(scene, oracle.view, oracle.width, oracle.height);
    oracle_verdict verdict = oracle_judge(&oracle, &frame);
    oracle.view.caster = RM_CASTER_SEGMENTS;
    rm_frame other = studio_render(scene, oracle.view, oracle.width, oracle.height);
    if (verdict.faults || rm_frame_hash(&other) != rm_frame_hash(&frame))
        fail_msg("%s; %d faults at %dx%d from %.9f,%.9f,%.9f with fov %f in\n%s%s",
                 verdict.faults ? verdict.first : "the casters differ", verdict.faults, frame.width,
                 frame.height, camera.x, camera.y, camera.heading, camera.fov, world->header,
                 world->grid);
    rm_frame_destroy(&other);
    rm_frame_destroy(&frame);
}

static rm_sprite random_sprite(world *world, const rm_description *scene) {
    rm_sprite sprite = {.texture = 1 + below(world, scene->material_count - 1)};
    sprite.frame = below(world, 9);
    sprite.x = between(world, 0, world->width);
    sprite.y = between(world, 0, world->height);
    sprite.size = below(world, 3) ? between(world, 0.1, 2.5) : below(world, 2);
    return sprite;
}

static void check_worlds(int features) {
    for (int seed = 0; seed < worlds; seed++) {
        world world = make_world(seed, features);
        rm_scene *scene = studio_scene(world.header, world.grid);
        rm_description *plain = studio_read(world.header, world.grid);
        for (int pose = 0; pose < POSES; pose++) {
            rm_sprite sprites[12];
            rm_view view = {
                .cell_states = world.states, .phase = below(&world, 100), .sprites = sprites};
            while (features & MOVING && view.sprite_count < (int)COUNT(sprites))
                sprites[view.sprite_count++] = random_sprite(&world, plain);
            check_pose(&world, scene, (oracle){plain, view, 0, 0});
        }
        rm_description_destroy(plain);
        rm_scene_destroy(scene);
    }
}

static void walls(void **state) {
    check_worlds(OWN_WALLS);
}

static void floors_and_ceilings(void **state) {
    check_worlds(PLANES);
}

static void floors_and_ceilings_of_one_size(void **state) {
    check_worlds(PAIRED_PLANES | SPRITES);
}

static void skies(void **state) {
    check_worlds(SKY | ANIMATED | PLANES | SPRITES);
}

static void doors(void **state) {
    check_worlds(DOORS);
}

static void sprites(void **state) {
    check_worlds(SPRITES);
}

static void crossing_segments(void **state) {
    check_worlds(SEGMENTS | SPRITES);
}

static void segments_on_other_objects(void **state) {
    check_worlds(SEGMENTS | SNAPPED | DOORS);
}

static void overlapping_segments(void **state) {
    check_worlds(SEGMENTS | OVERLAPS);
}

static void long_and_short_segments(void **state) {
    check_worlds(SEGMENTS | LONG);
}

static void animated_faces(void **state) {
    check_worlds(ANIMATED | OWN_WALLS | PLANES | DOORS | SPRITES | SEGMENTS);
}

static void moving_sprites(void **state) {
    check_worlds(MOVING | ANIMATED | SPRITES);
}

static void everything(void **state) {
    check_worlds(EVERYTHING);
}

static void the_tile_game(void **state) {
    static const char grid[] = "1111111/1P0C001/10C01C1/10X00E1/1111111";
    rm_scene *scene = studio_scene(nullptr, grid);
    rm_description *plain = studio_read(nullptr, grid);
    assert_true(rm_ber_add_art(plain, nullptr));
    world world = {};
    for (int pose = 0; pose < 2 * POSES; pose++) {
        for (size_t i = 0; i < sizeof world.states; i++)
            world.states[i] = below(&world, 2);
        rm_actor enemies[] = {{(float)between(&world, 1.5, 5.5), 3.5F, RM_LOOK_ENEMY},
                              {(float)between(&world, 1.5, 5.5), 1.5F, RM_LOOK_ENEMY}};
        rm_view view = {
            .cell_states = world.states, .actors = enemies, .actor_count = 2, .phase = pose};
        check_pose(&world, scene, (oracle){plain, view, 0, 0});
    }
    rm_description_destroy(plain);
    rm_scene_destroy(scene);
}

// The last of 256 layers shows through 255 that are clear but for their top row.
static void the_nearest_256_layers_are_drawn(void **state) {
    studio_save_texture("rail.png", 1, 4, (uint32_t[]){0xFFFFFFFF, 0, 0, 0});
    world world = {};
    add(&world, STUDIO_HEADER "SEG 4.9 1 4.9 2 14.png\n");
    for (int i = 0; i < 255; i++)
        add(&world, "SEG %.2f 1 %.2f 2 rail.png\n", 2 + 0.01 * i, 2 + 0.01 * i);
    static const char grid[] = "1111111/1E00001/1111111";
    rm_scene *scene = studio_scene(world.header, grid);
    rm_description *plain = studio_read(world.header, grid);
    oracle oracle = {plain, {.camera = scene->info.spawn}, 24, 64};
    rm_frame frame = studio_render(scene, oracle.view, oracle.width, oracle.height);
    assert_int_equal(oracle_judge(&oracle, &frame).faults, 0);
    rm_frame_destroy(&frame);
    rm_description_destroy(plain);
    rm_scene_destroy(scene);
}

// The oracle must be able to fail: each of these is one small fault in the scene that is drawn.
static void the_oracle_sees_small_faults(void **state) {
#define WALLS "NO 7.png\nSO 7.png\nWE 7.png\nEA 7.png\nF 6.png\nC 1,2,3\nS 17.png\n"
    static const char right[] = WALLS "SEG 3 1 3 3 14.png\nSEG 3 1 3 3 16.png\n";
    static const char grid[] = "111111/1E0001/100201/111111";
    static const struct {
        const char *header;
        double step, turn;
    } faults[] = {
        {WALLS "SEG 3 1 3 3 16.png\nSEG 3 1 3 3 14.png\n", 0, 0},
        {WALLS "SEG 3 1 3 3.01 14.png\nSEG 3 1 3 3 16.png\n", 0, 0},
        {right, 0.005, 0},
        {right, 0, 0.15},
    };
#undef WALLS
    rm_description *plain = studio_read(right, grid);
    oracle oracle = {plain, {.camera = {1.4, 1.6, 20, 0}}, 96, 72};
    for (size_t i = 0; i < COUNT(faults); i++) {
        rm_scene *scene = studio_scene(faults[i].header, grid);
        rm_view view = oracle.view;
        view.camera.x += faults[i].step;
        view.camera.heading += faults[i].turn;
        rm_frame frame = studio_render(scene, view, oracle.width, oracle.height);
        assert_true(oracle_judge(&oracle, &frame).faults > 0);
        rm_frame_destroy(&frame);
        rm_scene_destroy(scene);
    }
    rm_description_destroy(plain);
}

// An argument gives the number of worlds of each kind, for a longer run.
int main(int count, char **arguments) {
    worlds = count > 1 ? (int)strtol(arguments[1], nullptr, 10) : worlds;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls),
        cmocka_unit_test(floors_and_ceilings),
        cmocka_unit_test(floors_and_ceilings_of_one_size),
        cmocka_unit_test(skies),
        cmocka_unit_test(doors),
        cmocka_unit_test(sprites),
        cmocka_unit_test(crossing_segments),
        cmocka_unit_test(segments_on_other_objects),
        cmocka_unit_test(overlapping_segments),
        cmocka_unit_test(long_and_short_segments),
        cmocka_unit_test(animated_faces),
        cmocka_unit_test(moving_sprites),
        cmocka_unit_test(everything),
        cmocka_unit_test(the_tile_game),
        cmocka_unit_test(the_nearest_256_layers_are_drawn),
        cmocka_unit_test(the_oracle_sees_small_faults),
    };
    return cmocka_run_group_tests(tests, save_textures, scratch_leave);
}
