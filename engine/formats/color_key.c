// Black as the see-through colour of classic sprites. Most cub3D programs skip a sprite's black
// texels, so their authors drew sprites on black and saved them with no alpha.
#include "formats/textures.h"

constexpr uint32_t BLACK = 0xFF000000;

// What becomes of a texture: one of these, or the index of its keyed version plus KEYED.
enum { ONLY_SPRITES, SHARED, LEFT_ALONE, KEYED };

static size_t area_of(const rm_image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static bool is_drawn_on_black(const rm_image *image) {
    int lead = 0; // of the border's black texels over its others
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = image->pixels + (ptrdiff_t)y * image->width;
        bool whole = y == 0 || y == image->height - 1 || image->width == 1;
        for (int x = 0; x < image->width; x += whole ? 1 : image->width - 1)
            lead += row[x] == BLACK ? 1 : -1;
    }
    if (lead < 0)
        return false;
    uint32_t common = BLACK;
    for (size_t i = 0; i < area_of(image); i++)
        common &= image->pixels[i];
    return common == BLACK;
}

static void copy_without_black(const rm_image *to, const rm_image *from) {
    for (size_t i = 0, area = area_of(from); i < area; i++)
        to->pixels[i] = from->pixels[i] == BLACK ? 0 : from->pixels[i];
}

// Marks the textures that something other than a sprite shows.
static void mark_shared(const rm_description *scene, uint16_t *fates) {
    bool shown[RM_MAX_MATERIALS] = {};
    shown[scene->floor.material] = shown[scene->ceiling.material] = shown[scene->sky] = true;
    for (int facing = 0; facing < 4; facing++)
        shown[scene->walls[facing]] = true;
    for (int i = 0; i < scene->segment_count; i++)
        shown[scene->segments[i].material] = true;
    for (int letter = 0; letter < 256; letter++)
        if (scene->kinds[letter].role == RM_ROLE_OWN_WALL ||
            rm_role_is_door(scene->kinds[letter].role))
            shown[scene->kinds[letter].material] = true;
    for (int material = 1; material < scene->material_count; material++)
        for (int i = 0; shown[material] && i < scene->materials[material].frames; i++)
            fates[scene->frames[scene->materials[material].first + i]] = SHARED;
}

static bool has_frame_on_black(const rm_description *scene, rm_material_id material,
                               const uint16_t *fates) {
    rm_material run = scene->materials[material];
    for (int i = 0; i < run.frames; i++) {
        int texture = scene->frames[run.first + i];
        if (fates[texture] >= KEYED || is_drawn_on_black(&scene->textures[texture]))
            return true;
    }
    return false;
}

// If any of a sprite's textures is drawn on black, gives it a new material in which those are
// keyed.
static bool key_material(rm_reader *reader, rm_material_id *material, uint16_t *fates) {
    rm_description *scene = reader->scene;
    if (!has_frame_on_black(scene, *material, fates))
        return true;
    rm_material run = scene->materials[*material];
    bool added = rm_description_add_material(scene, material, reader->error);
    for (int i = 0; added && i < run.frames; i++) {
        int texture = scene->frames[run.first + i];
        rm_image image = scene->textures[texture], copy;
        uint16_t *fate = &fates[texture];
        if (*fate < LEFT_ALONE && !is_drawn_on_black(&image))
            *fate = LEFT_ALONE;
        if (*fate == ONLY_SPRITES) {
            copy_without_black(&image, &image);
            *fate = (uint16_t)(KEYED + texture);
        }
        if (*fate != SHARED) {
            added = rm_description_add_frame(
                scene, *material, *fate == LEFT_ALONE ? texture : *fate - KEYED, reader->error);
            continue;
        }
        rm_image_size size = {(uint64_t)image.width, (uint64_t)image.height};
        if (!rm_image_create_within(&copy, size, &reader->budget, reader->error))
            return false;
        copy_without_black(&copy, &image);
        *fate = (uint16_t)(KEYED + scene->texture_count);
        added = rm_description_add_texture(scene, *material, copy, reader->error);
    }
    return added;
}

bool rm_key_out_black(rm_reader *reader) {
    rm_description *scene = reader->scene;
    if (!scene->texture_count)
        return true;
    uint16_t fates[RM_MAX_TEXTURES] = {};
    mark_shared(scene, fates);
    for (int letter = 0; letter < 256; letter++)
        if (scene->kinds[letter].role == RM_ROLE_SPRITE &&
            !key_material(reader, &scene->kinds[letter].material, fates))
            return false;
    return key_material(reader, &scene->looks[RM_LOOK_ENEMY], fates);
}
