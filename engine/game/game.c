#include "raymark/game.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "game/state.h"

enum { TICKS_PER_PHASE = 8 };
constexpr double CELLS_PER_SECOND = 3;

static bool is_tile_game(const rm_game *game) {
    return game->scene->info.format == RM_FORMAT_BER;
}

bool rm_pose_start(rm_pose *pose, const rm_scene *scene, const rm_camera *start, rm_error *error) {
    if (!scene)
        return rm_fail_null(error, "scene");
    rm_camera camera = start ? *start : scene->info.spawn;
    if (!isfinite(camera.heading))
        return rm_fail(error, RM_INVALID_ARGUMENT, "the starting heading is not a number");
    if (!(fabs(camera.tilt) <= RM_MAX_TILT))
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "the starting tilt, %g, is not within %d degrees of level", camera.tilt,
                       RM_MAX_TILT);
    if (!rm_scene_is_open(scene, camera.x, camera.y))
        return rm_fail(error, RM_INVALID_ARGUMENT, "the start, %g,%g, is in a wall or off the map",
                       camera.x, camera.y);
    *pose = (rm_pose){{camera.x, camera.y}, rm_heading_wrap(camera.heading), camera.tilt};
    return true;
}

static rm_compass known_compass(rm_compass compass) {
    return (unsigned)compass <= RM_COMPASS_NORTH ? compass : RM_COMPASS_NONE;
}

rm_input rm_input_clamp(rm_input input) {
    return (rm_input){.forward = rm_clamp(input.forward, -1, 1),
                      .right = rm_clamp(input.right, -1, 1),
                      .turn = rm_clamp(input.turn, -RM_MAX_TURN, RM_MAX_TURN),
                      .use = input.use,
                      .step = known_compass(input.step),
                      .face = known_compass(input.face),
                      .tilt = rm_clamp(input.tilt, -RM_MAX_TURN, RM_MAX_TURN),
                      .restart = input.restart};
}

rm_game *rm_game_create(const rm_scene *scene, const rm_camera *start, rm_error *error) {
    rm_pose pose;
    if (!rm_pose_start(&pose, scene, start, error))
        return nullptr;
    rm_game *game = calloc(1, sizeof *game);
    if (!game) {
        rm_fail_memory(error, "the game");
        return nullptr;
    }
    game->scene = scene;
    game->start = game->before = game->now = pose;
    // Pages that no door or collectible is on are never written, and so take no memory.
    game->cell_states = calloc((size_t)scene->info.width, (size_t)scene->info.height);
    if (!game->cell_states)
        rm_fail_memory(error, "the game's cells");
    else if (!is_tile_game(game) || rm_tiles_start(game, error))
        return game;
    rm_game_destroy(game);
    return nullptr;
}

void rm_game_destroy(rm_game *game) {
    if (!game)
        return;
    free(game->patrols.all);
    free(game->patrols.row_starts);
    free(game->cell_states);
    free(game);
}

static rm_vec2 stride(double heading, rm_input input) {
    rm_vec2 ahead = rm_direction(heading);
    rm_vec2 wish =
        rm_vec2_advance(rm_vec2_scale(ahead, input.forward), rm_vec2_right(ahead), input.right);
    return rm_vec2_scale(wish, CELLS_PER_SECOND / RM_TICKS_PER_SECOND / rm_vec2_length(wish));
}

static void walk(rm_game *game, rm_input input) {
    rm_pose *pose = &game->now;
    pose->heading = rm_heading_wrap(pose->heading + (double)input.turn / RM_TURNS_PER_DEGREE);
    if (input.forward || input.right)
        pose->at = rm_collide_move(game, stride(pose->heading, input));
    if (input.use)
        rm_doors_use(game);
    rm_doors_tick(game);
}

unsigned rm_game_tick(rm_game *game, rm_input input) {
    if (!game)
        return 0;
    input = rm_input_clamp(input);
    game->status.ticks++;
    game->before = game->now;
    if (game->status.outcome == RM_PLAYING) {
        double tilt = game->now.tilt + (double)input.tilt / RM_TURNS_PER_DEGREE;
        game->now.tilt = fmax(fmin(tilt, RM_MAX_TILT), -RM_MAX_TILT);
    }
    if (is_tile_game(game))
        return rm_tiles_tick(game, input);
    walk(game, input);
    return 0;
}

rm_game_status rm_game_describe(const rm_game *game) {
    return game ? game->status : (rm_game_status){};
}

static void show_walker(rm_game *game, double fraction, rm_view *view) {
    rm_vec2 at = rm_vec2_lerp(game->before.at, game->now.at, fraction);
    view->camera.x = at.x;
    view->camera.y = at.y;
    view->actors = nullptr;
    view->actor_count = 0;
    rm_doors_show(game, fraction);
}

void rm_game_view(rm_game *game, double fraction, rm_view *view) {
    if (!game || !view)
        return;
    fraction = fraction < 1 ? fmax(fraction, 0) : 1;
    double turn = rm_heading_turn(game->before.heading, game->now.heading);
    view->camera.heading = game->now.heading - turn * (1 - fraction);
    view->camera.tilt = rm_lerp(game->before.tilt, game->now.tilt, fraction);
    view->cell_states = game->cell_states;
    view->phase = game->status.ticks / TICKS_PER_PHASE;
    if (is_tile_game(game))
        rm_tiles_show(game, fraction, view);
    else
        show_walker(game, fraction, view);
}

uint64_t rm_game_layout(void) {
    const size_t sizes[] = {sizeof(rm_game), sizeof(rm_patrol), sizeof(rm_scene),
                            sizeof(rm_segment), sizeof(rm_material)};
    return rm_hash_bytes(0, sizes, sizeof sizes);
}
