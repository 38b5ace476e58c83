// Chooses the size of the tiles and the part of the map that shows.
#include "render/top_down_plan.h"

#include <stdlib.h>

#include "base/error.h"
#include "raymark/render.h"
#include "render/top_down_lines.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };
enum { FULL_TILE = 64, SCROLLING_TILE = 32, SMALLEST_TILE = 20 };

static int tile_side(const rm_scene *scene, int width, int height) {
    int fit = rm_min(width / scene->info.width, height / scene->info.height);
    if (fit >= FULL_TILE)
        return fit >= 2 * FULL_TILE ? 2 * FULL_TILE : FULL_TILE;
    // A frame of twice the largest window has small pixels, and needs more of them to be read.
    int density = width >= 2 * WINDOW_WIDTH || height >= 2 * WINDOW_HEIGHT ? 2 : 1;
    return fit >= SMALLEST_TILE * density ? fit : SCROLLING_TILE * density;
}

void rm_top_down_size(const rm_scene *scene, int *width, int *height) {
    int side = rm_min(tile_side(scene, WINDOW_WIDTH, WINDOW_HEIGHT), FULL_TILE);
    *width = rm_min(scene->info.width * side, WINDOW_WIDTH);
    *height = rm_min(scene->info.height * side, WINDOW_HEIGHT);
}

// On one axis: centres a map that fits, and otherwise the focus, as far as the map's ends allow.
static int map_start(int room, int length, int focus) {
    return length <= room ? (room - length) / 2 : rm_clamp(room / 2 - focus, room - length, 0);
}

static void choose_tiles(rm_top_down_state *plan) {
    plan->has_doors = plan->has_states = false;
    for (int letter = 0; letter < 256; letter++) {
        for (uint8_t state = 0; state < 2; state++)
            plan->tiles[state][letter] =
                rm_tile_of_letter(&plan->art, plan->scene, letter, state, plan->view.phase);
        plan->has_states |= plan->tiles[0][letter] != plan->tiles[1][letter];
        plan->has_doors |= rm_role_is_door(plan->scene->kinds[letter].role);
    }
    plan->has_states &= plan->view.cell_states != NULL;
}

static void place_actor(rm_top_down_state *plan, rm_actor actor, int width) {
    const rm_scene *scene = plan->scene;
    if ((unsigned)actor.look >= RM_LOOK_COUNT || !scene->looks[actor.look].frames)
        return;
    int side = plan->art.side;
    int left = plan->left + rm_map_pixel(actor.x - 0.5, scene->info.width, side);
    int top = plan->top + rm_map_pixel(actor.y - 0.5, scene->info.height, side);
    if (left + side <= 0 || left >= width || top + side <= 0 || top >= plan->height)
        return;
    int frame = (int)(plan->view.phase % scene->looks[actor.look].frames);
    const uint32_t *picture =
        rm_tile_picture(&plan->art, plan->art.first_of_look[actor.look] + frame);
    plan->actors[plan->actor_count++] = (rm_placed_actor){picture, left, top};
}

static void place_actors(rm_top_down_state *plan, int width) {
    const rm_view *view = &plan->view;
    rm_actor player = {(float)view->camera.x, (float)view->camera.y, RM_LOOK_PLAYER};
    plan->actor_count = 0;
    for (int i = 0; i < rm_min(view->actor_count, RM_MAX_ACTORS); i++) {
        if (view->actors[i].look == RM_LOOK_ENEMY)
            place_actor(plan, view->actors[i], width);
        else
            player = view->actors[i];
    }
    place_actor(plan, player, width);
}

bool rm_top_down_plan(rm_top_down *top_down, const rm_scene *scene, const rm_view *view,
                      rm_top_down_target target, rm_error *error) {
    if (!top_down->state && !(top_down->state = calloc(1, sizeof *top_down->state)))
        return rm_fail_memory(error, "the top-down view");
    rm_top_down_state *plan = top_down->state;
    int in_frame = tile_side(scene, target.width * target.retro, target.height * target.retro);
    int side = rm_max(in_frame / target.retro, 1);
    if (!rm_tile_art_update(&plan->art, scene, side, error))
        return false;

    int x = rm_map_pixel(view->camera.x, scene->info.width, side);
    int y = rm_map_pixel(view->camera.y, scene->info.height, side);
    plan->scene = scene;
    plan->view = *view;
    plan->height = target.height;
    plan->left = map_start(target.width, scene->info.width * side, x);
    plan->top = map_start(target.height, scene->info.height * side, y);
    plan->has_marker = !scene->looks[RM_LOOK_PLAYER].frames;
    plan->marker_x = plan->left + x;
    plan->marker_y = plan->top + y;
    choose_tiles(plan);
    place_actors(plan, target.width);
    return true;
}

void rm_top_down_destroy(rm_top_down *top_down) {
    if (top_down->state)
        free(top_down->state->art.memory);
    free(top_down->state);
    top_down->state = NULL;
}
