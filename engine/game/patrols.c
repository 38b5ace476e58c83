// The tile game's enemies: where each is on a beat, and which of them a view shows.
#include "game/state.h"

#include <stdlib.h>

#include "base/error.h"

static_assert(RM_MAX_MAP_SIDE <= UINT16_MAX, "a patrol holds columns and rows in 16 bits");

static int last_open_column(const rm_scene *scene, rm_cell from, int step) {
    while (!rm_cell_is_solid(scene, from.x + step, from.y))
        from.x += step;
    return from.x;
}

// Enemies in one run share its ends, so no tile is searched twice.
static rm_patrol plan(const rm_scene *scene, rm_cell start, rm_patrol previous) {
    rm_patrol patrol = previous;
    if (start.y != previous.y || start.x > previous.west + previous.span) {
        patrol.y = (uint16_t)start.y;
        patrol.west = (uint16_t)last_open_column(scene, start, -1);
        patrol.span = (uint16_t)(last_open_column(scene, start, 1) - patrol.west);
    }
    patrol.offset = (uint16_t)(start.x - patrol.west);
    return patrol;
}

bool rm_patrols_create(rm_patrols *patrols, const rm_scene *scene, rm_error *error) {
    patrols->count = scene->enemy_count;
    patrols->all = calloc((size_t)patrols->count + 1, sizeof *patrols->all);
    patrols->row_starts = calloc((size_t)scene->info.height + 1, sizeof *patrols->row_starts);
    if (!patrols->all || !patrols->row_starts)
        return rm_fail_memory(error, "the enemies");
    rm_patrol previous = {};
    int next = 0;
    for (int y = 0; y < scene->info.height; y++) {
        for (; next < patrols->count && scene->enemies[next].y == y; next++)
            previous = patrols->all[next] = plan(scene, scene->enemies[next], previous);
        patrols->row_starts[y + 1] = next;
    }
    return true;
}

static int column_at(rm_patrol patrol, uint32_t beat) {
    if (!patrol.span)
        return patrol.west;
    int lap = (int)((patrol.offset + beat) % (2U * patrol.span));
    return patrol.west + patrol.span - abs(lap - patrol.span);
}

bool rm_patrols_meet(const rm_patrols *patrols, uint32_t since, rm_cell from, rm_cell to) {
    for (int i = patrols->row_starts[to.y]; i < patrols->row_starts[to.y + 1]; i++) {
        int x = column_at(patrols->all[i], patrols->beat);
        if (x == to.x)
            return true;
        if (x == from.x && from.y == to.y && column_at(patrols->all[i], since) == to.x)
            return true;
    }
    return false;
}

// While they are chosen, `shown` is a heap of the nearest so far, with the furthest on top. A key
// is a squared distance above an index, and UINT64_MAX is an empty place.
static uint64_t make_key(int dx, int dy, int index) {
    return (uint64_t)(dx * dx + dy * dy) << 32 | (uint32_t)index;
}

static void replace_furthest(uint64_t *keys, int count, uint64_t key) {
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && keys[child + 1] > keys[child];
        if (keys[child] <= key)
            break;
        keys[at] = keys[child];
        at = child;
    }
    keys[at] = key;
}

static void offer_row(rm_patrols *patrols, int y, rm_cell player) {
    for (int i = patrols->row_starts[y]; i < patrols->row_starts[y + 1]; i++) {
        int x = column_at(patrols->all[i], patrols->beat);
        uint64_t key = make_key(x - player.x, y - player.y, i);
        if (key < patrols->shown[0])
            replace_furthest(patrols->shown, patrols->shown_count, key);
    }
}

// If there are more enemies than places, works outwards from the player's row until no further row
// could hold a nearer one.
static void choose_shown(rm_patrols *patrols, int rows, rm_cell player) {
    bool all_fit = patrols->count == patrols->shown_count;
    for (int i = 0; i < patrols->shown_count; i++)
        patrols->shown[i] = all_fit ? make_key(0, 0, i) : UINT64_MAX;
    for (int dy = 0; !all_fit && dy < rows && make_key(0, dy, 0) < patrols->shown[0]; dy++) {
        if (player.y - dy >= 0)
            offer_row(patrols, player.y - dy, player);
        if (dy && player.y + dy < rows)
            offer_row(patrols, player.y + dy, player);
    }
    patrols->shown_is_current = true;
}

int rm_patrols_show(rm_game *game, int most, double progress) {
    rm_patrols *patrols = &game->patrols;
    int count = rm_min(patrols->count, most);
    if (!patrols->shown_is_current || count != patrols->shown_count) {
        patrols->shown_count = count;
        choose_shown(patrols, game->scene->info.height, game->player.trail[0]);
    }
    uint32_t last_beat = patrols->beat ? patrols->beat - 1 : 0;
    for (int i = 0; i < patrols->shown_count; i++) {
        rm_patrol patrol = patrols->all[(uint32_t)patrols->shown[i]];
        double x =
            rm_lerp(column_at(patrol, last_beat), column_at(patrol, patrols->beat), progress);
        game->actors[i] = (rm_actor){(float)(x + 0.5), (float)patrol.y + 0.5F, RM_LOOK_ENEMY};
    }
    return patrols->shown_count;
}
