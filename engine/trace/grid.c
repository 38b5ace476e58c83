#include "trace/grid.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

enum { MAX_PANES = 1 << 27 };

static const rm_cell_box NO_CELLS = {RM_MAX_MAP_SIDE, RM_MAX_MAP_SIDE, -1, -1};

static rm_cell_box join(rm_cell_box a, rm_cell_box b) {
    return (rm_cell_box){rm_min(a.left, b.left), rm_min(a.top, b.top), rm_max(a.right, b.right),
                         rm_max(a.bottom, b.bottom)};
}

static rm_cell_box inside_edge(const rm_scene *scene, rm_cell_box box) {
    return (rm_cell_box){rm_max(box.left, 1), rm_max(box.top, 1),
                         rm_min(box.right, scene->info.width - 2),
                         rm_min(box.bottom, scene->info.height - 2)};
}

static bool is_empty(uint32_t word) {
    return word < RM_GRID_PANES;
}

static int side_of(uint32_t word, int shift) {
    return is_empty(word) ? (int)(word >> shift & 255) : 0;
}

// A cell's square is one larger than the least of those of the three cells ahead of it. Each
// quadrant is swept from its far corner, so that those are known.
static void measure_squares(uint32_t *words, const rm_scene *scene, rm_cell_box changed) {
    enum { REACH = RM_GRID_MAX_SQUARE };
    rm_cell_box box =
        inside_edge(scene, (rm_cell_box){changed.left - REACH, changed.top - REACH,
                                         changed.right + REACH, changed.bottom + REACH});
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int dx = quadrant & 1 ? -1 : 1, dy = quadrant & 2 ? -1 : 1, shift = 8 * quadrant;
        for (int row = 0; row <= box.bottom - box.top; row++) {
            uint32_t *word = words + rm_cell_index(scene, dx > 0 ? box.right : box.left,
                                                   dy > 0 ? box.bottom - row : box.top + row);
            const uint32_t *ahead = word + (ptrdiff_t)dy * scene->info.width;
            int beside = side_of(word[dx], shift), diagonal = side_of(ahead[dx], shift);
            for (int left = box.right - box.left; left >= 0; left--, word -= dx, ahead -= dx) {
                int next = side_of(*ahead, shift);
                int side = rm_min(beside, rm_min(rm_min(next, diagonal), REACH - 1)) + 1;
                beside = is_empty(*word) ? side : 0;
                diagonal = next;
                if (beside)
                    *word = (*word & ~(255U << shift)) | (uint32_t)side << shift;
            }
        }
    }
}

static bool make_room(rm_trace_grid *grid, rm_error *error) {
    if (grid->pane_count < grid->capacity)
        return true;
    if (grid->capacity >= MAX_PANES)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "the sprites cover more than %d cells, which is too many to trace",
                       MAX_PANES);
    uint32_t capacity = grid->capacity ? 2 * grid->capacity : 256;
    rm_trace_pane *panes = realloc(grid->panes, capacity * sizeof *panes);
    grid->panes = panes ? panes : grid->panes;
    uint32_t *cells = panes ? realloc(grid->cells, capacity * sizeof *cells) : nullptr;
    if (!cells)
        return rm_fail_memory(error, "the doors, sprites and segments to trace");
    grid->cells = cells;
    grid->capacity = capacity;
    return true;
}

// Puts a pane at the head of a cell's list, unless the cell is solid.
static bool list(rm_trace_grid *grid, size_t cell, rm_trace_pane pane, rm_error *error) {
    uint32_t *word = &grid->words[cell];
    if (*word & RM_GRID_SOLID)
        return true;
    if (!make_room(grid, error))
        return false;
    pane.next = is_empty(*word) ? 0 : *word - RM_GRID_PANES;
    grid->panes[grid->pane_count] = pane;
    grid->cells[grid->pane_count] = (uint32_t)cell;
    *word = RM_GRID_PANES | grid->pane_count++;
    return true;
}

// The world's index gives a grid line to the cell east or south of it. If that is a wall, a segment
// along the line is seen from the other side. One that only ends on the line needs no test there.
static bool list_segment(rm_trace_grid *grid, const rm_scene *scene, uint32_t index, int x, int y,
                         rm_error *error) {
    const rm_segment *s = &scene->segments[index];
    bool on_west = rm_maxf(s->x1, s->x2) <= (float)x, on_north = rm_maxf(s->y1, s->y2) <= (float)y;
    if ((on_west && s->x1 != s->x2) || (on_north && s->y1 != s->y2))
        return true;
    if (grid->words[rm_cell_index(scene, x, y)] & RM_GRID_SOLID) {
        x -= on_west && x > 0;
        y -= on_north && y > 0;
    }
    rm_trace_pane pane = {.centre = {(float)(((double)s->x1 + s->x2) / 2 - x),
                                     (float)(((double)s->y1 + s->y2) / 2 - y)},
                          .half = {(s->x2 - s->x1) / 2, (s->y2 - s->y1) / 2},
                          .object = rm_segment_object(index),
                          .size = 1};
    return list(grid, rm_cell_index(scene, x, y), pane, error);
}

// Last first, since at equal depths the head of a list is in front.
static bool list_objects(rm_trace_grid *grid, const rm_scene *scene, int x, int y,
                         rm_error *error) {
    size_t cell = rm_cell_index(scene, x, y);
    rm_role role = rm_cell_kind_at(scene, x, y)->role;
    uint32_t object = rm_cell_object(cell, !rm_role_is_door(role));
    bool ok =
        !rm_role_is_object(role) || list(grid, cell, (rm_trace_pane){.object = object}, error);
    const uint32_t *segments = nullptr;
    for (int i = rm_scene_segments_at(scene, x, y, &segments) - 1; ok && i >= 0; i--)
        ok = list_segment(grid, scene, segments[i], x, y, error);
    return ok;
}

bool rm_trace_grid_create(rm_trace_grid *grid, const rm_scene *scene, rm_error *error) {
    int width = scene->info.width, height = scene->info.height;
    size_t cells = (size_t)width * (size_t)height;
    *grid = (rm_trace_grid){.words = rm_allocate(cells * sizeof *grid->words), .moving = NO_CELLS};
    if (!grid->words)
        return rm_fail_memory(error, "the grid to trace");
    if (!make_room(grid, error))
        return false;
    grid->panes[grid->pane_count++] = (rm_trace_pane){};

    uint32_t words[256];
    for (uint32_t letter = 0; letter < 256; letter++)
        words[letter] = rm_role_is_solid(scene->kinds[letter].role) ? RM_GRID_SOLID | letter : 0;
    for (size_t i = 0; i < cells; i++)
        grid->words[i] = words[scene->cells[i]];

    const rm_bitmap *objects = &scene->objects.cells[1];
    for (int y = 0; objects->words && y < height; y++)
        for (int x = 0; x < width; x += 64)
            for (uint64_t bits = rm_bitmap_line(objects, y)[x / 64]; bits; bits &= bits - 1)
                if (!list_objects(grid, scene, x + __builtin_ctzll(bits), y, error))
                    return false;
    grid->first_moving = grid->pane_count;
    measure_squares(grid->words, scene, (rm_cell_box){0, 0, width, height});
    return true;
}

static uint32_t surface_of(const rm_scene *scene, rm_material_id material, uint32_t phase) {
    return rm_surface(&scene->atlas, rm_material_texture(scene, material, phase), RM_SHAPE_UPRIGHT);
}

// What is not shown has no width.
static void pose_cell(rm_trace_pane *pane, uint32_t cell, const rm_scene *scene,
                      const rm_view *view) {
    const rm_cell_kind *kind = &scene->kinds[scene->cells[cell]];
    uint8_t state = view->cell_states ? view->cell_states[cell] : 0;
    rm_material_id material = rm_cell_material(kind, state);
    *pane = (rm_trace_pane){{0.5F, 0.5F}, .next = pane->next, .object = pane->object, .size = 1};
    if (!material)
        return;
    pane->surface = surface_of(scene, material, view->phase);
    int axis = 0;
    if (rm_role_is_door(kind->role)) {
        int width = scene->info.width;
        axis = !rm_door_runs_east(scene, (int)cell % width, (int)cell / width);
        pane->size = 1 - (float)rm_door_opening(kind->role, state) / 255;
    }
    pane->centre[axis] = pane->half[axis] = pane->size / 2;
}

// A sprite turns about its centre, so it may be met in any cell under a square of its size.
static bool list_sprite(rm_trace_grid *grid, const rm_scene *scene, rm_sprite sprite,
                        uint32_t surface, int number, rm_error *error) {
    float half = sprite.size / 2;
    rm_cell_box box =
        inside_edge(scene, (rm_cell_box){(int)(sprite.x - half), (int)(sprite.y - half),
                                         (int)(sprite.x + half), (int)(sprite.y + half)});
    grid->moving = join(grid->moving, box);
    grid->top = rm_maxf(grid->top, sprite.size);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            rm_trace_pane pane = {.centre = {sprite.x - (float)x, sprite.y - (float)y},
                                  .half = {half},
                                  .object = 2 * (uint32_t)(RM_FIRST_MOVING_OBJECT + number) + 1,
                                  .surface = surface,
                                  .size = sprite.size};
            if (!list(grid, rm_cell_index(scene, x, y), pane, error))
                return false;
        }
    return true;
}

static bool list_moving(rm_trace_grid *grid, const rm_scene *scene, const rm_view *view,
                        rm_error *error) {
    bool ok = true;
    for (int i = view->sprite_count - 1; ok && i >= 0; i--) {
        const rm_sprite *sprite = &view->sprites[i];
        if (rm_sprite_is_valid(scene, sprite))
            ok = list_sprite(
                grid, scene, (rm_sprite){sprite->x, sprite->y, .size = rm_sprite_size(sprite)},
                rm_surface(&scene->atlas, rm_sprite_texture(scene, sprite), RM_SHAPE_UPRIGHT),
                RM_MAX_ACTORS + i, error);
    }
    for (int i = view->actor_count - 1; ok && i >= 0; i--) {
        const rm_actor *actor = &view->actors[i];
        if (scene->looks[actor->look])
            ok = list_sprite(grid, scene, (rm_sprite){actor->x, actor->y, .size = 1},
                             surface_of(scene, scene->looks[actor->look], view->phase), i, error);
    }
    return ok;
}

bool rm_trace_grid_update(rm_trace_grid *grid, const rm_scene *scene, const rm_view *view,
                          rm_error *error) {
    for (uint32_t i = 1; i < grid->first_moving; i++) {
        rm_trace_pane *pane = &grid->panes[i];
        if (pane->object / 2 < RM_FIRST_CELL_OBJECT)
            pane->surface =
                rm_segment_surface(scene, &scene->segments[pane->object / 2], view->phase);
        else
            pose_cell(pane, grid->cells[i], scene, view);
    }

    while (grid->pane_count > grid->first_moving) {
        uint32_t next = grid->panes[--grid->pane_count].next;
        grid->words[grid->cells[grid->pane_count]] = next ? RM_GRID_PANES | next : 0;
    }
    rm_cell_box vacated = grid->moving;
    grid->moving = NO_CELLS;
    grid->top = 1;
    if (!list_moving(grid, scene, view, error))
        return false;
    rm_cell_box changed = join(vacated, grid->moving);
    if (changed.left <= changed.right)
        measure_squares(grid->words, scene, changed);
    return true;
}

void rm_trace_grid_destroy(rm_trace_grid *grid) {
    free(grid->words);
    free(grid->panes);
    free(grid->cells);
    *grid = (rm_trace_grid){};
}
