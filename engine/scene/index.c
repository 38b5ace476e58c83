#include "scene/index.h"

// Some of the letters that a scene's cells have.
typedef struct letters {
    uint8_t list[256];
    int count;
} letters;

typedef bool kind_test(const rm_prepared *prepared, rm_cell_kind kind);

static bool is_open(const rm_prepared *prepared, rm_cell_kind kind) {
    (void)prepared;
    return !rm_role_is_solid(kind.role);
}

static bool is_thing(const rm_prepared *prepared, rm_cell_kind kind) {
    (void)prepared;
    return rm_role_is_thing(kind.role);
}

static bool may_be_opaque_thing(const rm_prepared *prepared, rm_cell_kind kind) {
    rm_art art = rm_thing_art(kind);
    for (int i = 0; rm_role_is_thing(kind.role) && i < art.frames; i++)
        if (!prepared->see_through[art.first + i])
            return true;
    return false;
}

static letters list_letters(const rm_scene *scene, const rm_prepared *prepared, kind_test *test) {
    letters found = {0};
    for (int letter = 0; letter < 256; letter++)
        if (test(prepared, scene->kinds[letter]))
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

static bool index_walls(const rm_scene *scene, rm_prepared *prepared) {
    letters open = list_letters(scene, prepared, is_open);
    if (!start_grid(&prepared->solid, scene, &open, true))
        return false;
    rm_occupancy_finish(&prepared->solid);
    return rm_faces_create(&prepared->faces, &prepared->solid, RM_MAX_FACES);
}

static bool index_opaque_things(const rm_scene *scene, rm_prepared *prepared) {
    letters opaque = list_letters(scene, prepared, may_be_opaque_thing);
    bool any = opaque.count > 0;
    for (int i = 0; !any && i < scene->segment_count; i++)
        any = !prepared->see_through[scene->segments[i].texture];
    if (!any || !memchr(prepared->see_through, true, (size_t)scene->texture_count))
        return true;
    if (!start_grid(&prepared->opaque_things, scene, &opaque, false))
        return false;
    for (int i = 0; i < scene->segment_count; i++)
        if (!prepared->see_through[scene->segments[i].texture])
            rm_segment_mark(&scene->segments[i], &prepared->opaque_things.cells[1]);
    rm_occupancy_finish(&prepared->opaque_things);
    return true;
}

static bool index_things(const rm_scene *scene, rm_prepared *prepared) {
    letters things = list_letters(scene, prepared, is_thing);
    if (!things.count && !scene->segment_count)
        return true;
    if (!start_grid(&prepared->things, scene, &things, false))
        return false;
    if (scene->segment_count &&
        !rm_segment_index_create(&prepared->segment_index, &prepared->things.cells[1],
                                 scene->segments, scene->segment_count))
        return false;
    rm_occupancy_finish(&prepared->things);
    return index_opaque_things(scene, prepared);
}

bool rm_scene_index(const rm_scene *scene, rm_prepared *prepared) {
    return index_walls(scene, prepared) && index_things(scene, prepared);
}

int rm_scene_segments_at(const rm_scene *scene, int x, int y, const uint32_t **indexes) {
    bool on_map = x >= 0 && y >= 0 && x < scene->info.width && y < scene->info.height;
    return scene->segment_count && on_map ? (int)rm_segments_in_row(scene, x, x, y, indexes) : 0;
}
