// Decides what the top-down view shows: the size of the cells, the part of the map, each cell's
// image, and the shapes over them.
#include "top_down/top_down.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "raymark/render.h"
#include "top_down/lines.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };
enum { FULL_SIDE = 64, SCROLLING_SIDE = 32, SMALLEST_SIDE = 20 }; // of a cell, in pixels
enum { ARROW_STROKES = 3 };

constexpr uint32_t door_color = 0xFFFF9A3C;
constexpr uint32_t segment_color = 0xFF62C4FF;
constexpr uint32_t arrow_color = 0xFFF2F5FA;
constexpr uint32_t outline_color = 0xFF0B0D12;
constexpr float door_radius = 0.11F;     // in cells
constexpr float segment_radius = 0.045F; // in cells

typedef struct planner {
    rm_top_down *plan;
    const rm_kernels *kernels;
    const rm_scene *scene;
    const rm_view *view;
    rm_rect picture;
    int side;
    int map_left, map_top; // where the map's corner falls in the picture
    rm_rect grid, on_map;  // the plan's cells, and those of them that are on the map
    bool out_of_memory;
} planner;

// ---- Layout ----

static int cell_side(const rm_scene *scene, int width, int height) {
    int fit = rm_min(width / scene->info.width, height / scene->info.height);
    if (fit >= FULL_SIDE)
        return fit >= 2 * FULL_SIDE ? 2 * FULL_SIDE : FULL_SIDE;
    // A frame of twice the largest window has small pixels, and needs more of them to be read.
    int density = width >= 2 * WINDOW_WIDTH || height >= 2 * WINDOW_HEIGHT ? 2 : 1;
    return fit >= SMALLEST_SIDE * density ? fit : SCROLLING_SIDE * density;
}

void rm_top_down_size(const rm_scene *scene, int *width, int *height) {
    rm_scene_info map = rm_scene_describe(scene);
    int side = scene ? rm_min(cell_side(scene, WINDOW_WIDTH, WINDOW_HEIGHT), FULL_SIDE) : 0;
    *width = rm_min(map.width * side, WINDOW_WIDTH);
    *height = rm_min(map.height * side, WINDOW_HEIGHT);
}

// On one axis: centres a map that fits, and otherwise the camera, as far as the map's ends allow.
static int map_start(int room, int cells, int side, double camera) {
    int length = cells * side, focus = rm_map_pixel(camera, cells, side);
    return length <= room ? (room - length) / 2 : rm_clamp(room / 2 - focus, room - length, 0);
}

// The cell in which a pixel of the map falls, which may be before the map's start.
static int cell_of_pixel(int pixel, int side) {
    return (pixel < 0 ? pixel - side + 1 : pixel) / side;
}

static rm_rect whole_map(const rm_scene *scene) {
    return (rm_rect){0, 0, scene->info.width, scene->info.height};
}

// The grid's size does not depend on where the map lies, so scrolling allocates nothing.
static void lay_out(planner *at) {
    const rm_scene_info *info = &at->scene->info;
    rm_top_down *plan = at->plan;
    int side = at->side;
    at->map_left = map_start(at->picture.width, info->width, side, at->view->camera.x);
    at->map_top = map_start(at->picture.height, info->height, side, at->view->camera.y);
    plan->columns = rm_divide_up(at->picture.width, side) + 1;
    plan->rows = rm_divide_up(at->picture.height, side) + 1;
    at->grid = (rm_rect){cell_of_pixel(-at->map_left, side), cell_of_pixel(-at->map_top, side),
                         plan->columns, plan->rows};
    at->on_map = rm_rect_overlap(at->grid, whole_map(at->scene));
    plan->left = at->map_left + at->grid.x * side;
    plan->top = at->map_top + at->grid.y * side;
}

// ---- Memory ----

// Returns the array, with room for `count` items unless that fails.
static void *grow(planner *at, void *array, size_t *capacity, size_t count, size_t item_size) {
    if (count <= *capacity)
        return array;
    void *larger = realloc(array, count * item_size);
    at->out_of_memory |= !larger;
    *capacity = larger ? count : *capacity;
    return larger ? larger : array;
}

static bool reserve(planner *at, size_t shapes) {
    rm_top_down *plan = at->plan;
    size_t rows = (size_t)plan->rows, cells = rows * (size_t)plan->columns;
    plan->cells = grow(at, plan->cells, &plan->cell_capacity, cells, sizeof *plan->cells);
    plan->shapes = grow(at, plan->shapes, &plan->shape_capacity, shapes, sizeof *plan->shapes);
    plan->shapes_in_row = grow(at, plan->shapes_in_row, &plan->word_capacity,
                               (plan->shape_capacity / 64 + 1) * rows, sizeof(uint64_t));
    return !at->out_of_memory;
}

// ---- Shapes ----

// Adds a shape in front of the others, for the caller to complete. nullptr if it is not in view.
static inline rm_shape *add_shape(planner *at, rm_shape_kind kind, rm_rect place, uint32_t color) {
    rm_top_down *plan = at->plan;
    rm_rect seen = rm_rect_overlap(place, at->picture);
    size_t index = (size_t)plan->shape_count;
    if (seen.width <= 0 || seen.height <= 0 || at->out_of_memory ||
        (index == plan->shape_capacity && !reserve(at, 2 * index)))
        return nullptr;
    uint64_t *words = plan->shapes_in_row + index / 64 * (size_t)plan->rows;
    if (index % 64 == 0)
        memset(words, 0, (size_t)plan->rows * sizeof *words);
    int top = seen.y - plan->top;
    for (int row = top / at->side; row * at->side < top + seen.height; row++)
        words[row] |= (uint64_t)1 << index % 64;
    rm_shape *shape = &plan->shapes[plan->shape_count++];
    shape->place = place;
    shape->kind = kind;
    shape->color = color;
    return shape;
}

// The line and its radius are in cells, from the corner of the pixel at `left`, `top`.
static void add_stroke(planner *at, int left, int top, rm_map_line line, float radius,
                       uint32_t color) {
    float side = (float)at->side, reach = rm_maxf(radius * side, 0.5F) + 0.5F;
    float dx = (line.x2 - line.x1) * side / 2, dy = (line.y2 - line.y1) * side / 2;
    float x = (float)left - 0.5F + line.x1 * side + dx, y = (float)top - 0.5F + line.y1 * side + dy;
    // These casts round up below zero, where nothing is drawn.
    int west = (int)(x - fabsf(dx) - reach + 1), east = (int)(x + fabsf(dx) + reach + 1);
    int north = (int)(y - fabsf(dy) - reach + 1), south = (int)(y + fabsf(dy) + reach + 1);
    rm_shape *shape =
        add_shape(at, RM_SHAPE_STROKE, (rm_rect){west, north, east - west, south - north}, color);
    if (!shape)
        return;
    float half = sqrtf(dx * dx + dy * dy);
    bool is_dot = half < 0.001F;
    shape->stroke = (rm_stroke){x, y, is_dot ? 1 : dx / half, is_dot ? 0 : dy / half, half, reach};
}

static void add_segment(void *context, const rm_segment *segment) {
    planner *at = context;
    rm_map_line line;
    if (rm_segment_line(segment, at->grid, &line))
        add_stroke(at, at->plan->left, at->plan->top, line, segment_radius, segment_color);
}

static int pixel_in_cell(const planner *at, float cells) {
    return (int)(rm_maxf(cells, 0) * (float)at->side + 0.5F);
}

// An open door leaves a stub by its post.
static void add_door(planner *at, int x, int y) {
    rm_map_line line = rm_door_line(at->scene, at->view, x, y, 0);
    float radius = rm_maxf(door_radius, 0.5F / (float)at->side);
    int west = pixel_in_cell(at, line.x1 - radius), north = pixel_in_cell(at, line.y1 - radius);
    rm_rect place = {at->map_left + x * at->side + west, at->map_top + y * at->side + north,
                     pixel_in_cell(at, rm_maxf(line.x2, line.x1 + radius)) - west,
                     pixel_in_cell(at, rm_maxf(line.y2, line.y1 + radius)) - north};
    add_shape(at, RM_SHAPE_BOX, place, door_color);
}

static void add_arrow(planner *at) {
    const rm_camera *camera = &at->view->camera;
    int x = at->map_left + rm_map_pixel(camera->x, at->scene->info.width, at->side);
    int y = at->map_top + rm_map_pixel(camera->y, at->scene->info.height, at->side);
    rm_vec2 ahead = rm_direction(camera->heading);
    float east = (float)ahead.x / 10, south = (float)ahead.y / 10;
    const rm_map_line arrow[ARROW_STROKES] = {
        {3 * east, 3 * south, 2 * (south - east), -2 * (south + east)},
        {3 * east, 3 * south, -2 * (south + east), 2 * (east - south)},
        {3 * east, 3 * south, -east, -south}};
    for (int i = 0; i < ARROW_STROKES; i++)
        add_stroke(at, x, y, arrow[i], 0.14F, outline_color);
    for (int i = 0; i < ARROW_STROKES; i++)
        add_stroke(at, x, y, arrow[i], 0.09F, arrow_color);
}

// ---- Cells ----

static const uint32_t *cell_image(const planner *at, uint8_t letter, bool is_set) {
    rm_cell_images *images = &at->plan->images;
    const rm_cell_kind *kind = &at->scene->kinds[letter];
    rm_material_id material =
        kind->role == RM_ROLE_WALL ? at->scene->walls[RM_NORTH] : rm_cell_material(kind, is_set);
    if (kind->role == RM_ROLE_VOID)
        return images->outside;
    if (!material || rm_role_is_door(kind->role))
        return images->floor;
    return rm_cell_image(images, rm_material_texture(at->scene, material, at->view->phase),
                         rm_role_is_solid(kind->role) ? RM_AS_WALL : RM_AS_SPRITE);
}

static const uint32_t **cell_in_grid(const planner *at, int x, int y) {
    return at->plan->cells + (ptrdiff_t)(y - at->grid.y) * at->grid.width + (x - at->grid.x);
}

// Chooses each cell's image, and adds the doors.
static void fill_grid(planner *at) {
    const rm_scene *scene = at->scene;
    const rm_rect part = at->on_map;
    const uint32_t **cells = at->plan->cells, *outside = at->plan->images.outside;
    for (int i = 0; i < at->grid.width * at->grid.height; i++)
        cells[i] = outside;

    // Each letter's image is found once. Doors stay out of `known`, since each needs its own shape.
    const uint32_t *known[2][256] = {{}};
    for (int y = part.y; y < part.y + part.height; y++) {
        size_t first = rm_cell_index(scene, part.x, y);
        const uint8_t *letters = scene->cells + first;
        const uint8_t *states = at->view->cell_states ? at->view->cell_states + first : nullptr;
        const uint32_t **row = cell_in_grid(at, part.x, y);
        for (int i = 0; i < part.width; i++) {
            bool is_set = states && states[i];
            if ((row[i] = known[is_set][letters[i]]))
                continue;
            row[i] = cell_image(at, letters[i], is_set);
            if (rm_role_is_door(scene->kinds[letters[i]].role))
                add_door(at, part.x + i, y);
            else
                known[is_set][letters[i]] = row[i];
        }
    }
}

// ---- Sprites and actors ----

// Enemies move in step, so many stand alike in their cells. Such a cell is blended once, as a
// composite image, and then only copied. That saves nothing if all differ, so composites may cover
// just a sixteenth of the picture. The sprite's corner is at x, y from the grid's.
static bool merge_into_cells(planner *at, const rm_sprite_image *sprite, int x, int y) {
    int side = at->side, most = at->grid.width * at->grid.height / 16, count = 0;
    rm_rect seen = rm_rect_overlap((rm_rect){x + sprite->bounds.x, y + sprite->bounds.y,
                                             sprite->bounds.width, sprite->bounds.height},
                                   (rm_rect){0, 0, at->grid.width * side, at->grid.height * side});
    if (seen.width <= 0 || seen.height <= 0)
        return true;
    const uint32_t **cells[4], *merged[4];
    for (int row = seen.y / side; row * side < seen.y + seen.height; row++) {
        for (int column = seen.x / side; column * side < seen.x + seen.width; column++, count++) {
            cells[count] = cell_in_grid(at, at->grid.x + column, at->grid.y + row);
            rm_composite wanted = {*cells[count], sprite, x - column * side, y - row * side};
            if (!(merged[count] = rm_composite_image(&at->plan->images, at->kernels, wanted, most)))
                return false;
        }
    }
    for (int i = 0; i < count; i++)
        *cells[i] = merged[i];
    return true;
}

// Cells lie under every shape, so a sprite can be merged into them only while there are no shapes.
// It is faster to blend a few.
static void add_sprite(planner *at, float x, float y, uint32_t texture) {
    const rm_top_down *plan = at->plan;
    const rm_sprite_image *sprite = &plan->images.textures[texture].sprite;
    int left = at->map_left + rm_map_pixel(x - 0.5, at->scene->info.width, at->side);
    int top = at->map_top + rm_map_pixel(y - 0.5, at->scene->info.height, at->side);
    bool is_crowded = at->view->actor_count + at->view->sprite_count > RM_MAX_COMPOSITES;
    if (is_crowded && !plan->shape_count &&
        merge_into_cells(at, sprite, left - plan->left, top - plan->top))
        return;
    rm_rect place = sprite->bounds;
    place.x += left;
    place.y += top;
    rm_shape *shape = add_shape(at, RM_SHAPE_IMAGE, place, 0);
    if (shape)
        shape->image = sprite->visible;
}

static void add_scaled_sprite(planner *at, const rm_sprite *sprite, uint32_t texture) {
    int size = rm_max(pixel_in_cell(at, sprite->size), 1);
    int x = at->map_left + rm_map_pixel(sprite->x, at->scene->info.width, at->side);
    int y = at->map_top + rm_map_pixel(sprite->y, at->scene->info.height, at->side);
    rm_rect place = {x - size / 2, y - size / 2, size, size};
    rm_shape *shape = add_shape(at, RM_SHAPE_SCALED, place, 0);
    if (shape)
        shape->image = at->plan->images.textures[texture].sprite.pixels;
}

static void add_view_sprites(planner *at) {
    const rm_rect grid = at->grid;
    const rm_sprite *sprites = at->view->sprites;
    for (int i = 0, count = at->view->sprite_count; i < count; i++) {
        const rm_sprite *sprite = &sprites[i];
        if (!rm_sprite_shows_in(at->scene, sprite, grid))
            continue;
        uint32_t texture = rm_sprite_texture(at->scene, sprite);
        if (rm_sprite_size(sprite) == 1)
            add_sprite(at, sprite->x, sprite->y, texture);
        else
            add_scaled_sprite(at, sprite, texture);
    }
}

static uint32_t look_texture(const planner *at, rm_look look) {
    return rm_material_texture(at->scene, at->scene->looks[look], at->view->phase);
}

static void add_enemies(planner *at) {
    uint32_t texture = look_texture(at, RM_LOOK_ENEMY);
    for (int i = 0; i < at->view->actor_count; i++) {
        const rm_actor *actor = &at->view->actors[i];
        if (actor->look == RM_LOOK_ENEMY)
            add_sprite(at, actor->x, actor->y, texture);
    }
}

// In a .cub, a player who is not among the actors is an arrow.
static void add_player(planner *at) {
    const rm_view *view = at->view;
    rm_actor player = {(float)view->camera.x, (float)view->camera.y, RM_LOOK_PLAYER};
    int last = view->actor_count - 1;
    while (last >= 0 && view->actors[last].look == RM_LOOK_ENEMY)
        last--;
    if (last >= 0)
        player = view->actors[last];
    if (!at->scene->looks[player.look] || (last < 0 && at->scene->info.format == RM_FORMAT_CUB))
        add_arrow(at);
    else
        add_sprite(at, player.x, player.y, look_texture(at, player.look));
}

bool rm_top_down_plan(rm_top_down **plan, const rm_kernels *kernels, const rm_scene *scene,
                      const rm_view *view, int width, int height, int retro, rm_error *error) {
    if (!*plan && !(*plan = calloc(1, sizeof **plan)))
        return rm_fail_memory(error, "the top-down view");
    // Cells keep their size in the frame, however much the picture is enlarged.
    int side = rm_max(cell_side(scene, width * retro, height * retro) / retro, 1);
    if (!rm_cell_images_update(&(*plan)->images, scene, side, view->phase, error))
        return false;
    planner at = {*plan, kernels, scene, view, .picture = {0, 0, width, height}, .side = side};
    lay_out(&at);

    // Enough for a door in every cell and for everything else at once, wherever the camera goes.
    int shapes = at.grid.width * at.grid.height + scene->segment_count + view->actor_count +
                 view->sprite_count;
    at.plan->shape_count = 0;
    if (!reserve(&at, (size_t)shapes + (size_t)2 * ARROW_STROKES))
        return rm_fail_memory(error, "the top-down view");
    fill_grid(&at);
    // A segment in a cell beside the grid may be thick enough to show.
    rm_rect near = {at.grid.x - 1, at.grid.y - 1, at.grid.width + 2, at.grid.height + 2};
    rm_visit_segments(scene, rm_rect_overlap(near, whole_map(scene)), add_segment, &at);
    add_view_sprites(&at);
    if (scene->looks[RM_LOOK_ENEMY])
        add_enemies(&at);
    add_player(&at);
    return !at.out_of_memory || rm_fail_memory(error, "the top-down view");
}

void rm_top_down_destroy(rm_top_down *plan) {
    if (!plan)
        return;
    rm_cell_images_destroy(&plan->images);
    free((void *)plan->cells);
    free(plan->shapes);
    free(plan->shapes_in_row);
    free(plan);
}
