#include "game/walk.h"

#include "game/collide.h"
#include "game/doors.h"

static const double CELLS_PER_SECOND = 3;

static rm_vec2 stride(double heading, rm_input input) {
    rm_vec2 ahead = rm_direction(heading);
    rm_vec2 wish =
        rm_vec2_advance(rm_vec2_scale(ahead, input.forward), rm_vec2_right(ahead), input.right);
    return rm_vec2_scale(wish, CELLS_PER_SECOND / RM_TICKS_PER_SECOND / rm_vec2_length(wish));
}

void rm_walk_tick(rm_game *game, rm_input input) {
    rm_pose *pose = &game->now;
    pose->heading = rm_heading_wrap(pose->heading + (double)input.turn / RM_TURNS_PER_DEGREE);
    if (input.forward || input.right)
        pose->at = rm_collide_move(game, stride(pose->heading, input));
    if (input.use)
        rm_doors_use(game);
    rm_doors_tick(game);
}
