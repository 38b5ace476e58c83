// The tile game. Its rules work on whole tiles; only the picture glides.
#include "game/state.h"

#include <string.h>

enum {
    BEAT_TICKS = RM_TICKS_PER_SECOND / 2,
    GLIDE_TICKS = 8, // for a step or a quarter turn
    CLOSING_TICKS = RM_TICKS_PER_SECOND * 3,
};

static double compass_heading(rm_compass compass) {
    return 90.0 * (compass - RM_COMPASS_EAST);
}

static rm_vec2 centre(rm_cell tile) {
    return (rm_vec2){tile.x + 0.5, tile.y + 0.5};
}

// The exit is open while nothing is left to collect. A leniently read level may have no exit.
static void update_exit(rm_game *game) {
    if (rm_game_role(game, game->scene->exit) == RM_ROLE_EXIT)
        *rm_game_state(game, game->scene->exit) = game->status.collectibles_left == 0;
}

// Puts the player on the start's tile, with everything still to collect.
static void begin(rm_game *game) {
    rm_pose start = game->start;
    rm_cell tile = {(int)start.at.x, (int)start.at.y};
    game->player = (rm_tile_player){.trail = {tile, tile, tile}, .started_at = game->status.ticks};
    game->status = (rm_game_status){
        .ticks = game->status.ticks,
        .collectibles_left = game->scene->collectible_count,
        .facing = (rm_compass)(RM_COMPASS_EAST + (int)(start.heading + 45) / 90 % 4),
    };
    game->counted_revision = game->scene->revision;
    update_exit(game);
    game->before = game->now =
        (rm_pose){centre(tile), compass_heading(game->status.facing), start.tilt};
}

bool rm_tiles_start(rm_game *game, rm_error *error) {
    begin(game);
    return rm_patrols_create(&game->patrols, game->scene, error);
}

static unsigned restart(rm_game *game) {
    const rm_scene_info *map = &game->scene->info;
    memset(game->cell_states, 0, (size_t)map->width * (size_t)map->height);
    game->patrols.beat = 0;
    game->patrols.shown_is_current = false;
    begin(game);
    return RM_EVENT_RESTARTED;
}

static uint32_t ticks_played(const rm_game *game) {
    return game->status.ticks - game->player.started_at;
}

static void collect(rm_game *game, rm_cell tile) {
    if (rm_game_role(game, tile) != RM_ROLE_COLLECTIBLE || *rm_game_state(game, tile))
        return;
    *rm_game_state(game, tile) = 1;
    game->status.collectibles_left--;
    update_exit(game);
}

// rm_scene_set_cell may have added or removed collectibles.
static void recount(rm_game *game) {
    const rm_scene *scene = game->scene;
    const uint8_t *end = scene->cells + rm_cell_index(scene, 0, scene->info.height);
    game->status.collectibles_left = 0;
    for (const uint8_t *at = scene->cells; (at = memchr(at, 'C', (size_t)(end - at))); at++)
        game->status.collectibles_left += !game->cell_states[at - scene->cells];
    game->counted_revision = scene->revision;
    update_exit(game);
}

// Returns whether the step was a move.
static bool step(rm_game *game, rm_compass compass) {
    rm_tile_player *player = &game->player;
    rm_vec2 way = rm_direction(compass_heading(compass));
    rm_cell to = {player->trail[0].x + (int)way.x, player->trail[0].y + (int)way.y};
    rm_role role = rm_game_role(game, to);
    if (rm_role_is_solid(role) || (role == RM_ROLE_EXIT && !*rm_game_state(game, to)))
        return false;
    player->trail[2] = player->trail[1];
    player->trail[1] = player->trail[0];
    player->trail[0] = to;
    player->lag = fmin(player->lag, 1) + 1;
    game->status.moves++;
    collect(game, to);
    return true;
}

static unsigned end(rm_game *game, rm_outcome outcome) {
    game->status.outcome = outcome;
    game->player.ended_at = game->status.ticks;
    return outcome == RM_WON ? RM_EVENT_WON : RM_EVENT_LOST;
}

// The player and the enemies move at once, and an enemy on the exit beats the exit.
static unsigned play(rm_game *game, rm_input input) {
    rm_patrols *patrols = &game->patrols;
    rm_cell from = game->player.trail[0];
    uint32_t last_beat = patrols->beat;
    if (game->counted_revision != game->scene->revision)
        recount(game);
    if (input.face)
        game->status.facing = input.face;
    unsigned events = input.step && step(game, input.step) ? RM_EVENT_MOVED : 0;
    patrols->beat = ticks_played(game) / BEAT_TICKS;
    if (!events && patrols->beat == last_beat)
        return 0;
    patrols->shown_is_current = false;
    rm_cell to = game->player.trail[0];
    if (rm_patrols_meet(patrols, last_beat, from, to))
        return events | end(game, RM_LOST);
    return events && rm_game_role(game, to) == RM_ROLE_EXIT ? events | end(game, RM_WON) : events;
}

// The picture goes twice as fast while it is more than one step or turn behind.
static void glide(rm_game *game) {
    rm_tile_player *player = &game->player;
    player->lag_before = player->lag;
    player->lag = fmax(player->lag - (player->lag > 1 ? 2.0 : 1.0) / GLIDE_TICKS, 0);

    double turn = rm_heading_turn(game->now.heading, compass_heading(game->status.facing));
    double limit = (fabs(turn) > 90 ? 180.0 : 90.0) / GLIDE_TICKS;
    game->now.heading = rm_heading_wrap(game->now.heading + fmax(fmin(turn, limit), -limit));
}

unsigned rm_tiles_tick(rm_game *game, rm_input input) {
    unsigned events = 0;
    if (game->status.outcome == RM_PLAYING)
        events = play(game, input);
    else if (input.restart)
        events = restart(game);
    else if (game->status.ticks - game->player.ended_at == CLOSING_TICKS)
        events = RM_EVENT_FINISHED;
    glide(game);
    return events;
}

// Following the trail, the camera cuts no corner however fast the steps come.
static rm_vec2 shown_position(const rm_tile_player *player, double fraction) {
    double lag = rm_lerp(player->lag_before, player->lag, fraction);
    int leg = lag > 1;
    return rm_vec2_lerp(centre(player->trail[leg]), centre(player->trail[leg + 1]), lag - leg);
}

void rm_tiles_show(rm_game *game, double fraction, rm_view *view) {
    static const rm_look LOOKS[] = {[RM_PLAYING] = RM_LOOK_PLAYER,
                                    [RM_WON] = RM_LOOK_PLAYER_WON,
                                    [RM_LOST] = RM_LOOK_PLAYER_LOST};
    rm_vec2 at = shown_position(&game->player, fraction);
    view->camera.x = at.x;
    view->camera.y = at.y;

    double since_beat = ticks_played(game) - game->patrols.beat * BEAT_TICKS + fraction;
    view->actors = game->actors;
    bool from_above = view->projection == RM_TOP_DOWN;
    int most = from_above ? RM_MAX_SHOWN_ENEMIES : RM_FIRST_PERSON_ENEMIES;
    view->actor_count = rm_patrols_show(game, most, fmin(since_beat / GLIDE_TICKS, 1));
    if (from_above)
        game->actors[view->actor_count++] =
            (rm_actor){(float)at.x, (float)at.y, LOOKS[game->status.outcome]};
}
