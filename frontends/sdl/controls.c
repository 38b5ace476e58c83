#include "sdl/controls.h"

enum {
    KEY_TURN_PER_TICK = 150 * RM_TURNS_PER_DEGREE / RM_TICKS_PER_SECOND,
    KEY_TILT_PER_TICK = 60 * RM_TURNS_PER_DEGREE / RM_TICKS_PER_SECOND,
    MOUSE_TURN_PER_COUNT = RM_TURNS_PER_DEGREE / 8,
};

// A held key steps again after more ticks than a slow tap lasts, and from then on as fast as the
// player's picture glides.
enum { TICKS_TO_FIRST_REPEAT = 14, TICKS_PER_REPEAT = 8 };

typedef struct movement {
    SDL_Scancode key;
    rm_input input;
    rm_compass on_map; // where it leads in the tile game's top-down view
} movement;

static const movement MOVEMENTS[] = {
    {SDL_SCANCODE_W, {.forward = 1}, RM_COMPASS_NORTH},
    {SDL_SCANCODE_S, {.forward = -1}, RM_COMPASS_SOUTH},
    {SDL_SCANCODE_A, {.right = -1}, RM_COMPASS_WEST},
    {SDL_SCANCODE_D, {.right = 1}, RM_COMPASS_EAST},
    {SDL_SCANCODE_UP, {.forward = 1}, RM_COMPASS_NORTH},
    {SDL_SCANCODE_DOWN, {.forward = -1}, RM_COMPASS_SOUTH},
    {SDL_SCANCODE_LEFT, {.turn = -1}, RM_COMPASS_WEST},
    {SDL_SCANCODE_RIGHT, {.turn = 1}, RM_COMPASS_EAST},
    {SDL_SCANCODE_E, {.use = true}, RM_COMPASS_NONE},
    {SDL_SCANCODE_SPACE, {.use = true}, RM_COMPASS_NONE},
    {SDL_SCANCODE_RETURN, {.use = true}, RM_COMPASS_NONE},
    {SDL_SCANCODE_KP_ENTER, {.use = true}, RM_COMPASS_NONE},
    {SDL_SCANCODE_Q, {.tilt = 1}, RM_COMPASS_NONE},
    {SDL_SCANCODE_Z, {.tilt = -1}, RM_COMPASS_NONE},
    {SDL_SCANCODE_PAGEUP, {.tilt = 1}, RM_COMPASS_NONE},
    {SDL_SCANCODE_PAGEDOWN, {.tilt = -1}, RM_COMPASS_NONE},
};

void play_controls_key(play_controls *controls, SDL_Scancode key, bool down) {
    for (size_t i = 0; i < SDL_arraysize(MOVEMENTS); i++) {
        if (MOVEMENTS[i].key != key)
            continue;
        controls->held = down ? controls->held | 1U << i : controls->held & ~(1U << i);
        controls->pressed |= (unsigned)down << i;
    }
}

// Virtual machines report absurd motions, so one event turns no further than one tick can.
static int turn_of_motion(int counts) {
    int limit = RM_MAX_TURN / MOUSE_TURN_PER_COUNT;
    return SDL_clamp(counts, -limit, limit) * MOUSE_TURN_PER_COUNT;
}

void play_controls_mouse(play_controls *controls, int right, int down) {
    controls->turn_owed += turn_of_motion(right);
    controls->tilt_owed -= turn_of_motion(down);
}

static int take_share(int64_t *owed, int ticks_due) {
    int64_t share = *owed / ticks_due;
    *owed -= share;
    return (int)SDL_clamp(share, -RM_MAX_TURN, RM_MAX_TURN);
}

rm_input play_controls_walk(play_controls *controls, int ticks_due) {
    rm_input input = {};
    unsigned keys = controls->held | controls->pressed;
    for (size_t i = 0; i < SDL_arraysize(MOVEMENTS); i++) {
        if (!(keys >> i & 1))
            continue;
        input.forward += MOVEMENTS[i].input.forward;
        input.right += MOVEMENTS[i].input.right;
        input.turn += MOVEMENTS[i].input.turn * KEY_TURN_PER_TICK;
        input.tilt += MOVEMENTS[i].input.tilt * KEY_TILT_PER_TICK;
        input.use |= MOVEMENTS[i].input.use && controls->pressed >> i & 1;
    }
    controls->pressed = 0;
    input.turn += take_share(&controls->turn_owed, ticks_due);
    input.tilt += take_share(&controls->tilt_owed, ticks_due);
    return input;
}

static rm_compass turned(rm_compass facing, int quarters) {
    return (rm_compass)(RM_COMPASS_EAST + ((int)facing - RM_COMPASS_EAST + 4 + quarters) % 4);
}

// The first of these keys that steps, or -1.
static int find_stepping(unsigned keys) {
    for (int i = 0; i < (int)SDL_arraysize(MOVEMENTS); i++)
        if (keys >> i & 1 && MOVEMENTS[i].on_map)
            return i;
    return -1;
}

// The key that steps in this tick, or -1.
static int take_step(play_controls *controls, int ticks_due) {
    int key = find_stepping(controls->pressed);
    if (key >= 0) {
        // The other ticks that are due stand for time that passed before the press was seen.
        controls->ticks_to_repeat = TICKS_TO_FIRST_REPEAT + ticks_due - 1;
        return controls->repeating = key;
    }
    bool still_held = controls->held >> controls->repeating & 1;
    key = still_held ? controls->repeating : find_stepping(controls->held);
    if (key < 0 || --controls->ticks_to_repeat > 0)
        return -1;
    controls->ticks_to_repeat = TICKS_PER_REPEAT;
    return controls->repeating = key;
}

rm_input play_controls_step(play_controls *controls, rm_projection projection, rm_compass facing,
                            int ticks_due) {
    int key = take_step(controls, ticks_due);
    rm_input others = play_controls_walk(controls, ticks_due);
    rm_input input = {.tilt = others.tilt, .restart = others.use};
    if (key < 0)
        return input;
    const movement *move = &MOVEMENTS[key];
    if (projection == RM_TOP_DOWN) {
        // Facing the way of each step makes such a recording worth watching in first person.
        input.step = input.face = move->on_map;
    } else if (move->input.turn) {
        input.face = turned(facing, move->input.turn);
        controls->ticks_to_repeat += TICKS_PER_REPEAT; // or the player would spin
    } else {
        input.step = turned(facing, move->input.forward < 0 ? 2 : move->input.right);
    }
    return input;
}
