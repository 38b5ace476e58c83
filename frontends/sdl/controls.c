#include "sdl/controls.h"

enum {
    KEY_TURN_PER_TICK = 150 * RM_TURNS_PER_DEGREE / RM_TICKS_PER_SECOND,
    MOUSE_TURN_PER_COUNT = RM_TURNS_PER_DEGREE / 8,
};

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
void play_controls_mouse(play_controls *controls, int motion) {
    int limit = RM_MAX_TURN / MOUSE_TURN_PER_COUNT;
    controls->mouse_turn += SDL_clamp(motion, -limit, limit) * MOUSE_TURN_PER_COUNT;
}

static int take_mouse_turn(play_controls *controls, int ticks_due) {
    int64_t share = controls->mouse_turn / ticks_due;
    controls->mouse_turn -= share;
    return (int)SDL_max(SDL_min(share, RM_MAX_TURN), -RM_MAX_TURN);
}

rm_input play_controls_walk(play_controls *controls, int ticks_due) {
    rm_input input = {0};
    unsigned keys = controls->held | controls->pressed;
    for (size_t i = 0; i < SDL_arraysize(MOVEMENTS); i++) {
        if (!(keys >> i & 1))
            continue;
        input.forward += MOVEMENTS[i].input.forward;
        input.right += MOVEMENTS[i].input.right;
        input.turn += MOVEMENTS[i].input.turn * KEY_TURN_PER_TICK;
        input.use |= MOVEMENTS[i].input.use && controls->pressed >> i & 1;
    }
    controls->pressed = 0;
    input.turn += take_mouse_turn(controls, ticks_due);
    return input;
}

static rm_compass turned(rm_compass facing, int quarters) {
    return (rm_compass)(RM_COMPASS_EAST + ((int)facing - RM_COMPASS_EAST + 4 + quarters) % 4);
}

rm_input play_controls_step(play_controls *controls, rm_projection projection, rm_compass facing) {
    if (!controls->pressed)
        return (rm_input){0};
    const movement *press = &MOVEMENTS[__builtin_ctz(controls->pressed)];
    controls->pressed = 0;

    // Facing the way of each step makes such a recording worth watching in first person.
    if (projection == RM_TOP_DOWN)
        return (rm_input){.step = press->on_map, .face = press->on_map};
    if (press->input.turn)
        return (rm_input){.face = turned(facing, press->input.turn)};
    if (press->input.use)
        return (rm_input){0};
    return (rm_input){.step = turned(facing, press->input.forward < 0 ? 2 : press->input.right)};
}
