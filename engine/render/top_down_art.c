#include "render/top_down_art.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "base/memory.h"
#include "kernels/pixel.h"
#include "world/world.h"

static const uint32_t void_color = 0xFF0B0D12;

typedef struct painter {
    rm_tile_art art;
    const rm_scene *scene;
    rm_image scaled;
    rm_error *error;
} painter;

static int pictures_of(const rm_scene *scene, const rm_cell_kind *kind) {
    if (kind->role == RM_ROLE_WALL || kind->role == RM_ROLE_OWN_WALL)
        return 1;
    if (kind->role < RM_ROLE_SPRITE)
        return 0;
    return rm_material_frames(scene, kind->material) +
           rm_material_frames(scene, kind->set_material);
}

// Returns how many there are.
static int number_pictures(rm_tile_art *art, const rm_scene *scene) {
    int count = RM_FLOOR_PICTURE + 1;
    for (int letter = 0; letter < 256; letter++) {
        const rm_cell_kind *kind = &scene->kinds[letter];
        int ground = kind->role == RM_ROLE_VOID ? RM_VOID_PICTURE : RM_FLOOR_PICTURE;
        art->first_of_letter[letter] = pictures_of(scene, kind) ? count : ground;
        count += pictures_of(scene, kind);
    }
    for (int look = 0; look < RM_LOOK_COUNT; look++) {
        art->first_of_look[look] = count;
        count += rm_material_frames(scene, scene->looks[look]);
    }
    art->first_standing_enemy = count;
    return count + rm_material_frames(scene, scene->looks[RM_LOOK_ENEMY]);
}

static void paint_color(const rm_tile_art *art, int number, uint32_t color) {
    uint32_t *row = rm_tile_picture(art, number);
    for (int y = 0; y < art->side; y++, row += art->pitch)
        for (int x = 0; x < art->side; x++)
            row[x] = color;
}

// Paints over the picture `under`. One painted over itself, which is all zeros, stays see-through.
static bool paint_texture(painter *painter, int number, rm_material_id material, int frame,
                          int under) {
    uint32_t texture = rm_material_texture(painter->scene, material, (uint32_t)frame);
    if (!rm_image_scale(&painter->scene->icons[texture], &painter->scaled, painter->error))
        return false;
    const rm_tile_art *art = &painter->art;
    const uint32_t *pixel = painter->scaled.pixels;
    uint32_t *picture = rm_tile_picture(art, number);
    const uint32_t *back = rm_tile_picture(art, under);
    for (ptrdiff_t row = 0; row < art->side * art->pitch; row += art->pitch)
        for (ptrdiff_t at = row; at < row + art->side; at++, pixel++)
            picture[at] = rm_pixel_over(*pixel, back[at]);
    return true;
}

// A .cub's pictures were not made to be told apart from above, so its floor is dimmed, with a line
// between cells, and its walls are lightened.
static void set_apart(const rm_tile_art *art, int number, bool is_wall) {
    uint32_t *row = rm_tile_picture(art, number);
    for (int y = 0; y < art->side; y++, row += art->pitch) {
        for (int x = 0; x < art->side; x++) {
            bool on_line = (!x || !y) && art->side >= 8;
            row[x] = rm_pixel_over(is_wall   ? 0x30303030
                                   : on_line ? 0xC0101114
                                             : 0xA0141619,
                                   row[x]);
        }
    }
}

static bool paint_ground(painter *painter) {
    const rm_tile_art *art = &painter->art;
    const rm_scene *scene = painter->scene;
    paint_color(art, RM_VOID_PICTURE, void_color);
    paint_color(art, RM_FLOOR_PICTURE, scene->floor.color);
    if (scene->floor.material &&
        !paint_texture(painter, RM_FLOOR_PICTURE, scene->floor.material, 0, RM_VOID_PICTURE))
        return false;
    if (scene->info.format == RM_FORMAT_CUB)
        set_apart(art, RM_FLOOR_PICTURE, false);
    return true;
}

static bool paint_letter(painter *painter, int letter) {
    const rm_tile_art *art = &painter->art;
    const rm_scene *scene = painter->scene;
    const rm_cell_kind *kind = &scene->kinds[letter];
    bool is_wall = rm_role_is_solid(kind->role);
    rm_material_id first = kind->role == RM_ROLE_WALL ? scene->walls[RM_NORTH] : kind->material;
    int frames = rm_material_frames(scene, first);
    int under = is_wall ? RM_VOID_PICTURE : RM_FLOOR_PICTURE;
    for (int i = 0; i < pictures_of(scene, kind); i++) {
        if (!paint_texture(painter, art->first_of_letter[letter] + i,
                           i < frames ? first : kind->set_material, i < frames ? i : i - frames,
                           under))
            return false;
        if (is_wall && scene->info.format == RM_FORMAT_CUB)
            set_apart(art, art->first_of_letter[letter], true);
    }
    return true;
}

static bool paint_all(painter *painter) {
    bool ok = paint_ground(painter);
    for (int letter = 0; letter < 256 && ok; letter++)
        ok = paint_letter(painter, letter);
    for (int look = 0; look < RM_LOOK_COUNT; look++) {
        rm_material_id material = painter->scene->looks[look];
        int first = painter->art.first_of_look[look];
        for (int i = 0; i < rm_material_frames(painter->scene, material) && ok; i++)
            ok = paint_texture(painter, first + i, material, i, first + i);
    }
    rm_material_id enemy = painter->scene->looks[RM_LOOK_ENEMY];
    for (int i = 0; i < rm_material_frames(painter->scene, enemy) && ok; i++)
        ok = paint_texture(painter, painter->art.first_standing_enemy + i, enemy, i,
                           RM_FLOOR_PICTURE);
    return ok;
}

bool rm_tile_art_update(rm_tile_art *art, const rm_scene *scene, int side, rm_error *error) {
    if (art->memory && art->identity == scene->identity && art->side == side)
        return true;
    // An odd number of cache lines to a row spreads a strip's rows over the whole cache.
    int pitch = ((rm_divide_up(side, RM_STRIP) + 1) | 1) * RM_STRIP;
    painter painter = {.art = {.identity = scene->identity, .side = side, .pitch = pitch},
                       .scene = scene,
                       .error = error};
    size_t rows = (size_t)number_pictures(&painter.art, scene) * (size_t)side;
    size_t size = (RM_STRIP + rows * (size_t)pitch) * sizeof(uint32_t);
    painter.art.memory = rm_allocate(size);
    if (!painter.art.memory)
        return rm_fail_memory(error, "the tiles of the top-down view");
    memset(painter.art.memory, 0, size);

    bool ok = rm_image_create(&painter.scaled, side, side, error) && paint_all(&painter);
    rm_image_destroy(&painter.scaled);
    free(ok ? art->memory : painter.art.memory);
    if (ok)
        *art = painter.art;
    return ok;
}
