#include "world/index.h"

// Some of the letters that a scene's cells have.
typedef struct letters {
    uint8_t list[256];
    int count;
} letters;

typedef bool kind_test(const rm_scene *scene, rm_cell_kind kind);

static bool is_open(const rm_scene *scene, rm_cell_kind kind) {
    (void)scene;
    return !rm_role_is_solid(kind.role);
}

static bool is_object(const rm_scene *scene, rm_cell_kind kind) {
    (void)scene;
    return rm_role_is_object(kind.role);
}

static bool may_be_opaque(const rm_scene *scene, rm_material_id material) {
    for (int frame = 0; frame < rm_material_frames(scene, material); frame++)
        if (!scene->see_through[rm_material_texture(scene, material, (uint32_t)frame)])
            return true;
    return false;
}

static bool may_be_opaque_object(const rm_scene *scene, rm_cell_kind kind) {
    return rm_role_is_object(kind.role) &&
           (may_be_opaque(scene, kind.material) || may_be_opaque(scene, kind.set_material));
}

static letters list_letters(const rm_scene *scene, kind_test *test) {
    letters found = {0};
    for (int letter = 0; letter < 256; letter++)
        if (test(scene, scene->kinds[letter]))
            found.list[found.count++] = (uint8_t)letter;
    return found;
}

// Makes a grid of the cells that have one of the letters or, if `invert`, none of them. A scene
// has few letters, and comparing with each in turn vectorises where a table look-up would not.
static bool start_grid(rm_occupancy *grid, const rm_scene *scene, const letters *marked,
                       bool invert) {
    if (!rm_occupancy_create(grid, scene->info.width, scene->info.height))
        return false;
    uint8_t flags[RM_MAX_MAP_SIDE + 8];
    size_t width = (size_t)scene->info.width;
    memset(flags + width, 0, 8);
    for (int y = 0; y < scene->info.height && (marked->count || invert); y++) {
        const uint8_t *row = scene->cells + rm_cell_index(scene, 0, y);
        memset(flags, invert, width);
        for (int i = 0; i < marked->count; i++)
            for (size_t x = 0; x < width; x++)
                flags[x] ^= row[x] == marked->list[i];
        uint8_t *bits = (uint8_t *)rm_bitmap_line(&grid->cells[1], y);
        for (size_t x = 0; x < width; x += 8) {
            uint64_t eight;
            memcpy(&eight, flags + x, sizeof eight);
            bits[x / 8] = (uint8_t)(eight * 0x0102040810204080 >> 56); // byte i's flag to bit i
        }
    }
    return true;
}

static bool index_walls(rm_scene *scene) {
    letters open = list_letters(scene, is_open);
    if (!start_grid(&scene->solid, scene, &open, true))
        return false;
    rm_occupancy_finish(&scene->solid);
    return rm_faces_create(&scene->faces, &scene->solid, RM_MAX_FACES);
}

static bool index_opaque_objects(rm_scene *scene) {
    letters opaque = list_letters(scene, may_be_opaque_object);
    bool any = opaque.count > 0;
    for (int i = 0; !any && i < scene->segment_count; i++)
        any = may_be_opaque(scene, scene->segments[i].material);
    if (!any || !memchr(scene->see_through, true, (size_t)scene->texture_count))
        return true;
    if (!start_grid(&scene->opaque_objects, scene, &opaque, false))
        return false;
    for (int i = 0; i < scene->segment_count; i++)
        if (may_be_opaque(scene, scene->segments[i].material))
            rm_segment_mark(&scene->segments[i], &scene->opaque_objects.cells[1]);
    rm_occupancy_finish(&scene->opaque_objects);
    return true;
}

static bool index_objects(rm_scene *scene) {
    letters objects = list_letters(scene, is_object);
    if (!objects.count && !scene->segment_count)
        return true;
    if (!start_grid(&scene->objects, scene, &objects, false))
        return false;
    if (scene->segment_count &&
        !rm_segment_index_create(&scene->segment_index, &scene->objects.cells[1], scene->segments,
                                 scene->segment_count))
        return false;
    rm_occupancy_finish(&scene->objects);
    return index_opaque_objects(scene);
}

bool rm_world_index(rm_scene *scene) {
    return index_walls(scene) && index_objects(scene);
}
