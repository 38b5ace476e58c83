#include "suites/worlds/paths.h"

#include "base/hash.h"
#include "base/math.h"
#include "world/world.h"

enum { SEED = 2, STATIONS = 8, POSES_A_STATION = PATH_LENGTH / STATIONS };

// Degrees a frame. It is prime, so that no heading comes twice, and a station gets a full turn.
enum { TURN = 31 };

static const rm_cell COMPASS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static double heading_of(int pose) {
    return pose * TURN % 360;
}

// From -1 to 1 over `count` poses.
static double progress(int pose, int count) {
    return 2.0 * pose / (count - 1) - 1;
}

static bool is_floor(const rm_scene *scene, rm_cell cell) {
    return rm_cell_kind_at(scene, cell.x, cell.y)->role == RM_ROLE_FLOOR;
}

// The first floor cell from a random one on. The spawn is one, so this ends.
static rm_cell random_floor(const rm_scene *scene, rm_random *random) {
    uint32_t width = (uint32_t)scene->info.width;
    uint32_t count = width * (uint32_t)scene->info.height;
    for (uint32_t i = rm_random_below(random, count);; i = (i + 1) % count) {
        rm_cell cell = {(int)(i % width), (int)(i / width)};
        if (is_floor(scene, cell))
            return cell;
    }
}

static rm_cell last_floor_towards(const rm_scene *scene, rm_cell cell, rm_cell way) {
    while (is_floor(scene, (rm_cell){cell.x + way.x, cell.y + way.y}))
        cell = (rm_cell){cell.x + way.x, cell.y + way.y};
    return cell;
}

// The camera stands `lean` from the cell's middle towards `way`, and drifts across that.
static void turn_at(world *place, int station, rm_cell cell, rm_cell way, double lean) {
    for (int i = 0; i < POSES_A_STATION; i++) {
        int pose = station * POSES_A_STATION + i;
        double drift = 0.2 * progress(i, POSES_A_STATION);
        place->path[pose] = (rm_camera){.x = cell.x + 0.5 + way.x * lean + way.y * drift,
                                        .y = cell.y + 0.5 + way.y * lean + way.x * drift,
                                        .heading = heading_of(pose)};
    }
}

void walk_about(world *place) {
    rm_random random = {SEED};
    for (int station = 0; station < STATIONS; station++) {
        rm_cell cell = random_floor(place->scene, &random);
        rm_cell way = COMPASS[station / 2];
        if (station % 2)
            turn_at(place, station, last_floor_towards(place->scene, cell, way), way, 0.3);
        else
            turn_at(place, station, cell, way, 0);
    }
}

void walk_midway(world *place) {
    rm_random random = {SEED};
    for (int station = 0; station < STATIONS; station++)
        turn_at(place, station, random_floor(place->scene, &random), COMPASS[station / 2], 0);
}

static bool is_junction(const rm_scene *scene, rm_cell cell) {
    int ways = 0;
    for (int i = 0; i < 4; i++)
        ways += is_floor(scene, (rm_cell){cell.x + COMPASS[i].x, cell.y + COMPASS[i].y});
    return ways >= 3;
}

void walk_junctions(world *place) {
    rm_random random = {SEED};
    for (int station = 0; station < STATIONS; station++) {
        rm_cell cell = random_floor(place->scene, &random);
        while (station % 2 && !is_junction(place->scene, cell))
            cell = random_floor(place->scene, &random);
        turn_at(place, station, cell, COMPASS[station / 2], 0);
    }
}

void walk_blocks(world *place) {
    rm_random random = {SEED};
    uint32_t blocks = (uint32_t)(place->size / BLOCK);
    for (int station = 0; station < STATIONS; station++) {
        int at[2];
        for (int axis = 0; axis < 2; axis++) {
            at[axis] = BLOCK * (int)rm_random_below(&random, blocks);
            at[axis] += BLOCK / 4 + (int)rm_random_below(&random, BLOCK / 2);
        }
        turn_at(place, station, (rm_cell){at[0], at[1]}, COMPASS[station / 2], 0);
    }
}

static void turn_about(world *place, double x, double y, double radius) {
    for (int pose = 0; pose < PATH_LENGTH; pose++) {
        rm_vec2 orbit = rm_direction(360.0 * pose / PATH_LENGTH);
        place->path[pose] = (rm_camera){
            .x = x + radius * orbit.x, .y = y + radius * orbit.y, .heading = heading_of(pose)};
    }
}

void walk_centre(world *place) {
    turn_about(place, place->size / 2.0, place->size / 2.0, 0.3);
}

void walk_spawn(world *place) {
    turn_about(place, place->scene->info.spawn.x, place->scene->info.spawn.y, 0.05);
}

static void walk_line(world *place, double y, double length, double heading, double sway) {
    for (int pose = 0; pose < PATH_LENGTH; pose++)
        place->path[pose] =
            (rm_camera){.x = (place->size + length * progress(pose, PATH_LENGTH)) / 2,
                        .y = y,
                        .heading = heading + sway * rm_direction(heading_of(pose)).y};
}

void walk_east(world *place) {
    walk_line(place, place->size / 2.0, 20, 0, 15);
}

void walk_on_the_spot(world *place) {
    walk_line(place, place->size / 2.0 + 0.5, 0.5, 0, 10);
}

void walk_nose_to_wall(world *place) {
    walk_line(place, 1.05, 4, 270, 15);
}

void walk_grazing(world *place) {
    walk_line(place, 1.05, 20, 355, 5);
}
