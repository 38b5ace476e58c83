#include "suites/worlds/scenarios.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/math.h"
#include "suites/worlds/paths.h"

enum { SEED = 3 };

// Turns `count` floor cells into random ones of `letters`. There must be that many.
static void scatter(grid map, const char *letters, int64_t count) {
    rm_random random = {SEED};
    uint32_t length = (uint32_t)(map.size * (map.size + 1));
    while (count > 0) {
        char *cell = map.rows + rm_random_below(&random, length);
        if (*cell == '0') {
            *cell = letters[rm_random_below(&random, (uint32_t)strlen(letters))];
            count--;
        }
    }
}

static int64_t area(grid map) {
    return (int64_t)map.size * map.size;
}

// The exit takes the place of a wall, if there is one to take, so that it cuts nothing off.
static void furnish_level(grid map) {
    *strpbrk(map.rows, "NSEW") = 'P';
    char *way_out = grid_at(map, 1, 1);
    for (int y = map.size - 2; y > 0 && *way_out != '1'; y--)
        for (int x = map.size - 2; x > 1 && *way_out != '1'; x--)
            if (memcmp(grid_at(map, x - 1, y), "01", 2) == 0)
                way_out = grid_at(map, x, y);
    *way_out = 'E';
    scatter(map, "C", 1 + area(map) / 50);
}

static void furnish_doors(grid map) {
    scatter(map, "D", area(map) / 10);
}

static void furnish_sprites(grid map) {
    scatter(map, "2", area(map) * 100000 / 1024 / 1024);
}

static void furnish_forest(grid map) {
    scatter(map, "1", area(map) / 10);
}

static void furnish_corridor(grid map) {
    for (int y = 0; y < map.size; y++)
        if (abs(y - map.size / 2) > 1)
            memset(grid_at(map, 0, y), '1', (size_t)map.size);
}

// A ring, so that as many are in view at every heading.
static void furnish_sprite_ring(grid map) {
    for (int y = 0; y < map.size; y++)
        for (int x = 0; x < map.size; x++) {
            int across = x - map.size / 2;
            int down = y - map.size / 2;
            int square = across * across + down * down;
            if (square > 42 && square <= 121)
                *grid_at(map, x, y) = '2';
        }
}

static const char WALL_LETTERS[] = "ABFGHIJKLMOQRTUVYZabefghijklmnpqrstuvwxy";

static void furnish_many_textures(grid map) {
    scatter(map, WALL_LETTERS, area(map) / 10);
}

static void write_many_textures(FILE *text, int) {
    static const char *const art[] = {"brick", "stone", "sandstone", "moss",  "marble",
                                      "wood",  "metal", "tech",      "books", "mosaic"};
    static const int sides[] = {100, 128, 200, 256};
    for (int i = 0; WALL_LETTERS[i]; i++)
        fprintf(text, "WALL %c builtin:%s@%d\n", WALL_LETTERS[i], art[i / 4], sides[i % 4]);
}

static void write_floors(FILE *text, int) {
    fputs("FT builtin:flagstone@500\nCT builtin:coffer@128\n", text);
}

static void write_sprite(FILE *text, int) {
    fputs("S builtin:plant@128\n", text);
}

static void write_segment(FILE *text, rm_vec2 from, rm_vec2 to, const char *art) {
    fprintf(text, "SEG %.3f %.3f %.3f %.3f builtin:%s\n", from.x, from.y, to.x, to.y, art);
}

static rm_vec2 polar(rm_vec2 origin, double radius, double degrees) {
    rm_vec2 way = rm_direction(degrees);
    return (rm_vec2){origin.x + radius * way.x, origin.y + radius * way.y};
}

static void write_rings(FILE *text, int size, const char *art) {
    enum { PANE_DEGREES = 15 };
    rm_vec2 centre = {size / 2.0, size / 2.0};
    for (int ring = 0; ring < 3; ring++) {
        double radius = 5.5 + 1.5 * ring;
        for (int degrees = 0; degrees < 360; degrees += PANE_DEGREES)
            write_segment(text, polar(centre, radius, degrees),
                          polar(centre, radius, degrees + PANE_DEGREES), art);
    }
}

static void write_glass_rings(FILE *text, int size) {
    write_rings(text, size, "glass@128");
}

static void write_layers(FILE *text, int size) {
    write_floors(text, size);
    write_sprite(text, size);
    write_glass_rings(text, size);
}

static void write_sky(FILE *text, int) {
    fputs("SKY builtin:day\n", text);
}

static void write_small_floors(FILE *text, int) {
    fputs("FT builtin:flagstone@32\nCT builtin:coffer@32\n", text);
}

static void write_lamps(FILE *text, int size) {
    write_small_floors(text, size);
    fputs("S builtin:lamp@64\nLIGHT 2 0.6 255,226,180 2\n", text);
}

static void furnish_lit_rooms(grid map) {
    scatter(map, "2", area(map) * 20 / 64 / 64);
}

// Four pillars and eight lamps round the centre, alike at each quarter turn.
static void furnish_lamps(grid map) {
    const int last = map.size - 1;
    const int cells[][2] = {{5, 5}, {4, 8}, {2, 2}};
    for (int i = 0; i < 3; i++) {
        const int x = cells[i][0], y = cells[i][1];
        *grid_at(map, x, y) = *grid_at(map, last - y, x) = *grid_at(map, last - x, last - y) =
            *grid_at(map, y, last - x) = i == 0 ? '1' : '2';
    }
}

static void write_small_layers(FILE *text, int size) {
    write_small_floors(text, size);
    fputs("S builtin:plant@32\n", text);
    write_rings(text, size, "glass@32");
}

// Every block is alike, so that a larger map changes nothing but the number of segments.
static void write_segment_block(FILE *text, int left, int top) {
    rm_random random = {SEED};
    for (int i = 0; i < 1000; i++) {
        rm_vec2 middle = {left, top};
        middle.x += rm_random_between(&random, 1, BLOCK + 1);
        middle.y += rm_random_between(&random, 1, BLOCK + 1);
        double radius = rm_random_between(&random, 0.4, 0.9);
        double degrees = rm_random_between(&random, 0, 360);
        write_segment(text, polar(middle, radius, degrees), polar(middle, -radius, degrees),
                      i % 4 ? "metal@64" : "glass@64");
    }
}

static void write_segments(FILE *text, int size) {
    for (int top = 0; top + BLOCK < size; top += BLOCK)
        for (int left = 0; left + BLOCK < size; left += BLOCK)
            write_segment_block(text, left, top);
}

#define SCENARIO(title, map_kind, path, ...)                                                       \
    {.name = (title), .kind = (map_kind), .walk = (path), __VA_ARGS__}
#define MAP(title, map_kind)                                                                       \
    [map_kind] = SCENARIO(title, map_kind, walk_about, .format = RM_FORMAT_CUB)
#define LEVEL(title, map_kind)                                                                     \
    [map_kind] =                                                                                   \
        SCENARIO(title, map_kind, walk_about, .format = RM_FORMAT_BER, .furnish = furnish_level)

const scenario MAPS[] = {MAP("maze", RM_MAP_MAZE), MAP("rooms", RM_MAP_ROOMS),
                         MAP("pillars", RM_MAP_PILLARS), MAP("open", RM_MAP_OPEN)};
const scenario LEVELS[] = {LEVEL("ber-maze", RM_MAP_MAZE), LEVEL("ber-rooms", RM_MAP_ROOMS),
                           LEVEL("ber-pillars", RM_MAP_PILLARS), LEVEL("ber-open", RM_MAP_OPEN)};

const scenario CROWD = SCENARIO("crowd", RM_MAP_OPEN, walk_about, .format = RM_FORMAT_BER,
                                .furnish = furnish_level, .enemies = ENEMIES_STANDING);
const scenario MOVING_CROWD =
    SCENARIO("moving-crowd", RM_MAP_OPEN, walk_about, .format = RM_FORMAT_BER,
             .furnish = furnish_level, .enemies = ENEMIES_STEPPING);

const scenario CENTRE = SCENARIO("centre", RM_MAP_OPEN, walk_centre, .texture_side = 64);

const scenario WALLS_1 = SCENARIO("walls-1", RM_MAP_MAZE, walk_junctions, .texture_side = 1);
const scenario WALLS_64 = SCENARIO("walls-64", RM_MAP_MAZE, walk_junctions, .texture_side = 64);
const scenario WALLS_500 = SCENARIO("walls-500", RM_MAP_MAZE, walk_junctions, .texture_side = 500);
const scenario WALLS_2048 =
    SCENARIO("walls-2048", RM_MAP_MAZE, walk_junctions, .texture_side = 2048);

const scenario FLOORS = SCENARIO("floors", RM_MAP_OPEN, walk_centre, .write_header = write_floors);
const scenario LAYERS = SCENARIO("layers", RM_MAP_OPEN, walk_centre, .write_header = write_layers,
                                 .furnish = furnish_sprite_ring);
const scenario LIT_ROOMS = SCENARIO("lit-rooms", RM_MAP_ROOMS, walk_midway,
                                    .write_header = write_lamps, .furnish = furnish_lit_rooms);
const scenario LAMPS = SCENARIO("lamps", RM_MAP_OPEN, walk_centre, .write_header = write_lamps,
                                .furnish = furnish_lamps);
const scenario FLAT_CEILING =
    SCENARIO("flat-ceiling", RM_MAP_OPEN, walk_centre, .texture_side = 64);
const scenario SKY = SCENARIO("sky", RM_MAP_OPEN, walk_centre, .write_header = write_sky);
const scenario SMALL_FLOORS =
    SCENARIO("small-floors", RM_MAP_OPEN, walk_centre, .write_header = write_small_floors);
const scenario SMALL_LAYERS =
    SCENARIO("small-layers", RM_MAP_OPEN, walk_centre, .write_header = write_small_layers,
             .furnish = furnish_sprite_ring);

const scenario GLASS =
    SCENARIO("glass", RM_MAP_OPEN, walk_centre, .write_header = write_glass_rings);
const scenario DOORS = SCENARIO("doors", RM_MAP_MAZE, walk_midway, .furnish = furnish_doors);
const scenario SPRITES = SCENARIO("sprites", RM_MAP_ROOMS, walk_midway,
                                  .write_header = write_sprite, .furnish = furnish_sprites);
const scenario SEGMENTS =
    SCENARIO("segments", RM_MAP_OPEN, walk_blocks, .write_header = write_segments);

const scenario NOSE_TO_WALL =
    SCENARIO("nose-to-wall", RM_MAP_OPEN, walk_nose_to_wall, .texture_side = 500);
const scenario GRAZING = SCENARIO("grazing", RM_MAP_OPEN, walk_grazing, .texture_side = 500);
const scenario CORRIDOR = SCENARIO("corridor", RM_MAP_OPEN, walk_east, .furnish = furnish_corridor);
const scenario FOREST = SCENARIO("forest", RM_MAP_OPEN, walk_midway, .furnish = furnish_forest);
const scenario MANY_TEXTURES =
    SCENARIO("many-textures", RM_MAP_OPEN, walk_midway, .write_header = write_many_textures,
             .furnish = furnish_many_textures);
