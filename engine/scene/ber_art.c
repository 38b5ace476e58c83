// The tile game's pictures. No file names them, so reading and checking a level do without them.
#include "image/load.h"
#include "scene/read.h"
#include "scene/textures.h"

bool rm_ber_add_art(rm_scene *scene, rm_error *error) {
    rm_art wall = {0}, open_exit;
    bool has_exit = scene->kinds['E'].role == RM_ROLE_EXIT;
    const struct {
        const char *name;
        rm_art *art;
        bool needed;
    } pictures[] = {
        {"builtin:tile-wall", &wall, true},
        {"builtin:tile-floor", &scene->floor.art, true},
        {"builtin:tile-ceiling", &scene->ceiling.art, true},
        {"builtin:collectible", &scene->kinds['C'].art, scene->collectible_count},
        {"builtin:exit-closed", &scene->kinds['E'].art, has_exit},
        {"builtin:exit-open", &open_exit, has_exit}, // next, where rm_cell_texture looks for it
        {"builtin:player", &scene->looks[RM_LOOK_PLAYER], true},
        {"builtin:player-won", &scene->looks[RM_LOOK_PLAYER_WON], true},
        {"builtin:player-lost", &scene->looks[RM_LOOK_PLAYER_LOST], true},
        {"builtin:enemy", &scene->looks[RM_LOOK_ENEMY], true},
    };
    size_t budget = RM_TEXTURE_BUDGET;
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++)
        if (pictures[i].needed &&
            !rm_scene_add_art(scene, pictures[i].name, &budget, pictures[i].art, error))
            return false;
    for (int facing = 0; facing < 4; facing++)
        scene->walls[facing] = wall.first;
    scene->floor.color = scene->ceiling.color = 0xFF000000;
    return true;
}
