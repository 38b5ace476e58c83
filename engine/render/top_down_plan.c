// Chooses the size of the tiles, the part of the map that shows, and the picture of each cell.
#include "render/top_down_plan.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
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

// Its size depends on the target and the tiles, and not on where the map lies.
static bool size_grid(rm_tile_grid *grid, rm_top_down_target target, int side, rm_error *error) {
    grid->columns = rm_divide_up(target.width + RM_STRIP, side) + 1;
    grid->rows = rm_divide_up(target.height, side) + 1;
    size_t cells = (size_t)grid->columns * (size_t)grid->rows;
    if (cells <= grid->capacity)
        return true;
    free((void *)grid->pictures);
    grid->pictures = (const uint32_t **)rm_allocate(cells * sizeof *grid->pictures);
    grid->capacity = grid->pictures ? cells : 0;
    return grid->pictures || rm_fail_memory(error, "the top-down view");
}

// A letter's pictures, by whether the cell's state is set.
typedef struct legend {
    const uint32_t *pictures[2][256];
    bool heeds_states, has_doors;
} legend;

static void make_legend(legend *legend, const rm_top_down_state *plan) {
    const uint32_t *outside = rm_tile_picture(&plan->art, RM_VOID_PICTURE);
    legend->heeds_states = legend->has_doors = false;
    for (int letter = 0; letter < 256; letter++) {
        rm_role role = plan->scene->kinds[letter].role;
        legend->pictures[0][letter] = legend->pictures[1][letter] = outside;
        if (role == RM_ROLE_VOID)
            continue;
        for (uint8_t state = 0; state < 2; state++)
            legend->pictures[state][letter] =
                rm_tile_of_letter(&plan->art, plan->scene, letter, state, plan->view.phase);
        legend->heeds_states |= legend->pictures[0][letter] != legend->pictures[1][letter];
        legend->has_doors |= rm_role_is_door(role);
    }
    legend->heeds_states &= plan->view.cell_states != NULL;
}

static void fill_grid(const rm_top_down_state *plan, const legend *legend) {
    const rm_tile_grid grid = plan->grid;
    const rm_scene *scene = plan->scene;
    const uint32_t *outside = rm_tile_picture(&plan->art, RM_VOID_PICTURE);
    for (int i = 0; i < grid.columns * grid.rows; i++)
        grid.pictures[i] = outside;
    int first_x = rm_max(grid.first.x, 0);
    int count = rm_min(grid.first.x + grid.columns, scene->info.width) - first_x;
    int end_y = rm_min(grid.first.y + grid.rows, scene->info.height);
    for (int y = rm_max(grid.first.y, 0); y < end_y; y++) {
        size_t cell = rm_cell_index(scene, first_x, y);
        const uint8_t *letters = scene->cells + cell;
        const uint8_t *states = legend->heeds_states ? plan->view.cell_states + cell : NULL;
        const uint32_t **picture = rm_grid_column(&grid, first_x) + (y - grid.first.y);
        for (int i = 0; i < count; i++, picture += grid.rows)
            *picture = legend->pictures[states && states[i]][letters[i]];
    }
}

static const uint32_t *animate(const rm_top_down_state *plan, int first_picture, rm_look look) {
    uint32_t frames = (uint32_t)rm_material_frames(plan->scene, plan->scene->looks[look]);
    return frames ? rm_tile_picture(&plan->art, first_picture + (int)(plan->view.phase % frames))
                  : NULL;
}

static void place_actor(rm_top_down_state *plan, rm_actor actor, const uint32_t *picture,
                        int width) {
    int side = plan->art.side;
    int left = plan->left + rm_map_pixel(actor.x - 0.5, plan->scene->info.width, side);
    int top = plan->top + rm_map_pixel(actor.y - 0.5, plan->scene->info.height, side);
    if (left + side > 0 && left < width && top + side > 0 && top < plan->height)
        plan->actors[plan->actor_count++] = (rm_placed_actor){picture, left, top};
}

// Between their steps enemies stand in the middle of a tile, and need no blending over bare floor.
static void place_enemies(rm_top_down_state *plan, int width) {
    const rm_tile_grid grid = plan->grid;
    const uint32_t *floor = rm_tile_picture(&plan->art, RM_FLOOR_PICTURE);
    const uint32_t *standing = animate(plan, plan->art.first_standing_enemy, RM_LOOK_ENEMY);
    const uint32_t *moving = animate(plan, plan->art.first_of_look[RM_LOOK_ENEMY], RM_LOOK_ENEMY);
    const rm_actor *actor = plan->view.actors;
    for (int to_go = plan->view.actor_count; to_go; to_go--, actor++) {
        int x = (int)actor->x, y = (int)actor->y, row = y - grid.first.y;
        int column = x - grid.first.x;
        if (column < -1 || column > grid.columns || row < -1 || row > grid.rows ||
            actor->look != RM_LOOK_ENEMY)
            continue;
        bool stands = actor->x == (float)x + 0.5F && actor->y == (float)y + 0.5F;
        bool in_grid = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
        if (stands && in_grid && rm_grid_column(&grid, x)[row] == floor)
            rm_grid_column(&grid, x)[row] = standing;
        else
            place_actor(plan, *actor, moving, width);
    }
}

static void place_player(rm_top_down_state *plan, int width) {
    const rm_view *view = &plan->view;
    rm_actor player = {(float)view->camera.x, (float)view->camera.y, RM_LOOK_PLAYER};
    int last = view->actor_count - 1;
    while (last >= 0 && view->actors[last].look == RM_LOOK_ENEMY)
        last--;
    if (last >= 0)
        player = view->actors[last];
    place_actor(plan, player, animate(plan, plan->art.first_of_look[player.look], player.look),
                width);
}

bool rm_top_down_plan(rm_top_down *top_down, const rm_scene *scene, const rm_view *view,
                      rm_top_down_target target, rm_error *error) {
    if (!top_down->state && !(top_down->state = calloc(1, sizeof *top_down->state)))
        return rm_fail_memory(error, "the top-down view");
    rm_top_down_state *plan = top_down->state;
    int in_frame = tile_side(scene, target.width * target.retro, target.height * target.retro);
    int side = rm_max(in_frame / target.retro, 1);
    if (!rm_tile_art_update(&plan->art, scene, side, error) ||
        !size_grid(&plan->grid, target, side, error))
        return false;

    int x = rm_map_pixel(view->camera.x, scene->info.width, side);
    int y = rm_map_pixel(view->camera.y, scene->info.height, side);
    plan->scene = scene;
    plan->view = *view;
    plan->height = target.height;
    plan->left = map_start(target.width, scene->info.width * side, x);
    plan->top = map_start(target.height, scene->info.height * side, y);
    plan->grid.first =
        (rm_cell){rm_cell_of_pixel(-plan->left, side), rm_cell_of_pixel(-plan->top, side)};
    legend legend;
    make_legend(&legend, plan);
    fill_grid(plan, &legend);
    plan->has_lines = legend.has_doors || scene->segment_count;

    plan->has_marker = !scene->looks[RM_LOOK_PLAYER];
    plan->marker_x = plan->left + x;
    plan->marker_y = plan->top + y;
    plan->actor_count = 0;
    if (!plan->has_marker) {
        place_enemies(plan, target.width);
        place_player(plan, target.width);
    }
    return true;
}

void rm_top_down_destroy(rm_top_down *top_down) {
    if (!top_down->state)
        return;
    free(top_down->state->art.memory);
    free((void *)top_down->state->grid.pictures);
    free(top_down->state);
    top_down->state = NULL;
}
