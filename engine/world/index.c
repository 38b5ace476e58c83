// A world's spatial indexes: where its walls are, and where its doors, sprites and segments.
#include "world/compile.h"

static bool may_be_opaque(const rm_scene *scene, rm_material_id material) {
    for (int frame = 0; frame < rm_material_frames(scene, material); frame++)
        if (!scene->see_through[rm_material_texture(scene, material, (uint32_t)frame)])
            return true;
    return false;
}

static bool is_opaque_object(const rm_scene *scene, rm_cell_kind kind) {
    return rm_role_is_object(kind.role) &&
           (may_be_opaque(scene, kind.material) || may_be_opaque(scene, kind.set_material));
}

static bool has_layers(const rm_scene *scene) {
    return memchr(scene->see_through, true, (size_t)scene->texture_count);
}

// Some of the letters that a scene's cells have.
typedef struct letters {
    uint8_t list[256];
    int count;
} letters;

static void add_letter_if(bool condition, letters *to, int letter) {
    to->list[to->count] = (uint8_t)letter;
    to->count += condition;
}

// Sets the rows' bits for the cells that have one of the letters or, if `invert`, none of them. A
// scene has few letters, and comparing with each in turn vectorises where a look-up would not.
static void mark_letters(const rm_bitmap *rows, const rm_scene *scene, const letters *marked,
                         bool invert) {
    uint8_t flags[RM_MAX_MAP_SIDE + 8];
    size_t width = (size_t)scene->info.width;
    memset(flags + width, 0, 8);
    for (int y = 0; y < scene->info.height && (marked->count || invert); y++) {
        const uint8_t *row = scene->cells + rm_cell_index(scene, 0, y);
        memset(flags, invert, width);
        for (int i = 0; i < marked->count; i++)
            for (size_t x = 0; x < width; x++)
                flags[x] ^= row[x] == marked->list[i];
        uint8_t *bits = (uint8_t *)rm_bitmap_line(rows, y);
        for (size_t x = 0; x < width; x += 8) {
            uint64_t eight;
            memcpy(&eight, flags + x, sizeof eight);
            bits[x / 8] = (uint8_t)(eight * 0x0102040810204080 >> 56); // byte i's flag to bit i
        }
    }
}

static bool index_objects(rm_occupancy *grid, const rm_scene *scene, const letters *marked,
                          bool only_opaque) {
    int first = 0;
    while (first < scene->segment_count && only_opaque &&
           !may_be_opaque(scene, scene->segments[first].material))
        first++;
    if (!marked->count && first == scene->segment_count)
        return true;
    if (!rm_occupancy_create(grid, scene->info.width, scene->info.height, false))
        return false;
    const rm_bitmap *rows = &grid->cells[1], *with_segments = &scene->segment_index.rows;
    mark_letters(rows, scene, marked, false);
    for (ptrdiff_t i = 0; !only_opaque && i < with_segments->lines * with_segments->pitch; i++)
        rows->words[i] |= with_segments->words[i];
    for (int i = first; only_opaque && i < scene->segment_count; i++)
        if (may_be_opaque(scene, scene->segments[i].material))
            rm_segment_mark(&scene->segments[i], rows);
    rm_occupancy_finish(grid);
    return true;
}

bool rm_world_index(rm_scene *scene) {
    letters open = {}, objects = {}, opaque = {};
    for (int letter = 0; letter < 256; letter++) {
        rm_cell_kind kind = scene->kinds[letter];
        add_letter_if(!rm_role_is_solid(kind.role), &open, letter);
        add_letter_if(rm_role_is_object(kind.role), &objects, letter);
        add_letter_if(is_opaque_object(scene, kind), &opaque, letter);
    }
    if (!rm_occupancy_create(&scene->solid, scene->info.width, scene->info.height, false))
        return false;
    mark_letters(&scene->solid.cells[1], scene, &open, true);
    rm_occupancy_finish(&scene->solid);
    return (!scene->segment_count ||
            rm_segment_index_create(&scene->segment_index, scene->info.width, scene->info.height,
                                    scene->segments, scene->segment_count)) &&
           index_objects(&scene->objects, scene, &objects, false) &&
           (!has_layers(scene) || index_objects(&scene->opaque_objects, scene, &opaque, true));
}

static bool create_if_absent(rm_occupancy *grid, const rm_scene *scene) {
    return grid->cells[0].words ||
           rm_occupancy_create(grid, scene->info.width, scene->info.height, true);
}

bool rm_world_index_cell(rm_scene *scene, int x, int y, rm_cell_kind kind) {
    bool object = rm_role_is_object(kind.role),
         opaque = is_opaque_object(scene, kind) && has_layers(scene);
    if ((object && !create_if_absent(&scene->objects, scene)) ||
        (opaque && !create_if_absent(&scene->opaque_objects, scene)))
        return false;
    // A set bit only makes a beam look at the cell, so one with segments keeps both of its bits.
    bool has_segments = scene->segment_count && rm_bitmap_get(&scene->segment_index.rows, y, x);
    rm_occupancy_put(&scene->solid, x, y, rm_role_is_solid(kind.role));
    if (scene->objects.cells[0].words && (object || !has_segments))
        rm_occupancy_put(&scene->objects, x, y, object);
    if (scene->opaque_objects.cells[0].words && (opaque || !has_segments))
        rm_occupancy_put(&scene->opaque_objects, x, y, opaque);
    return true;
}
