// The tile game's pictures. No file names them, so reading and checking a level do without them.
#include "formats/read.h"
#include "formats/textures.h"
#include "image/load.h"

bool rm_ber_add_art(rm_description *scene, rm_error *error) {
    const struct {
        const char *name;
        rm_material_id *material;
        bool needed;
    } pictures[] = {
        {"builtin:tile-wall", &scene->walls[0], true},
        {"builtin:tile-floor", &scene->floor.material, true},
        {"builtin:tile-ceiling", &scene->ceiling.material, true},
        {"builtin:collectible", &scene->kinds['C'].material, scene->used['C']},
        {"builtin:exit-closed", &scene->kinds['E'].material, scene->used['E']},
        {"builtin:exit-open", &scene->kinds['E'].set_material, scene->used['E']},
        {"builtin:player", &scene->looks[RM_LOOK_PLAYER], true},
        {"builtin:player-won", &scene->looks[RM_LOOK_PLAYER_WON], true},
        {"builtin:player-lost", &scene->looks[RM_LOOK_PLAYER_LOST], true},
        {"builtin:enemy", &scene->looks[RM_LOOK_ENEMY], true},
    };
    size_t budget = RM_TEXTURE_BUDGET;
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++) {
        if (!pictures[i].needed)
            continue;
        rm_material_id material = *pictures[i].material = (rm_material_id)scene->material_count;
        if (!rm_description_add_material(scene, error) ||
            !rm_load_material(scene, material, pictures[i].name, &budget, error))
            return false;
    }
    for (int facing = 1; facing < 4; facing++)
        scene->walls[facing] = scene->walls[0];
    scene->floor.color = scene->ceiling.color = 0xFF000000;
    return true;
}
