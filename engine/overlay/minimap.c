// The minimap. It visits only the cells that it shows, so the map's size does not matter.
#include <math.h>
#include <string.h>

#include "cast/camera.h"
#include "image/frame.h"
#include "overlay/panel.h"
#include "top_down/lines.h"

enum {
    SIDE = 160,
    SMALLEST_SIDE = 32,
    PITCH = SIDE + RM_CANVAS_PADDING,
    CENTRE = SIDE / 2,
    CONE_RADIUS = 44,
    LARGEST_CELL = 24
};

static const uint8_t ground_inks[] = {
    [RM_ROLE_VOID] = RM_INK_VOID,    [RM_ROLE_FLOOR] = RM_INK_FLOOR,
    [RM_ROLE_WALL] = RM_INK_WALL,    [RM_ROLE_OWN_WALL] = RM_INK_WALL,
    [RM_ROLE_DOOR] = RM_INK_FLOOR,   [RM_ROLE_OPEN_DOOR] = RM_INK_FLOOR,
    [RM_ROLE_SPRITE] = RM_INK_FLOOR, [RM_ROLE_COLLECTIBLE] = RM_INK_FLOOR,
    [RM_ROLE_EXIT] = RM_INK_FLOOR,
};
static_assert(RM_INK_YELLOW & 1, "the view cone must leave sprites as they are");

typedef struct minimap {
    rm_panel panel;
    const rm_scene *scene;
    const rm_view *view;
    int cell;      // in pixels
    int left, top; // where the map's corner falls in the panel
    rm_rect shown; // the cells that the panel shows
} minimap;

static void draw_dot(const minimap *map, int x, int y, int size, rm_panel_ink ink) {
    int cut = size / 4;
    x -= size / 2;
    y -= size / 2;
    rm_panel_fill(&map->panel, x, y + cut, size, size - 2 * cut, ink);
    rm_panel_fill(&map->panel, x + cut, y, size - 2 * cut, cut, ink);
    rm_panel_fill(&map->panel, x + cut, y + size - cut, size - 2 * cut, cut, ink);
}

// A row of the panel, with room for the cells that overhang it.
typedef struct ink_row {
    uint8_t inks[LARGEST_CELL + SIDE + 2 * LARGEST_CELL];
} ink_row;

static uint8_t *cell_inks(const minimap *map, ink_row *row, int x) {
    return row->inks + (LARGEST_CELL + map->left + x * map->cell);
}

// Each cell is written too wide, at a size that takes no loop, and the next covers the excess.
// Returns the roles that it met, one to a bit.
static unsigned lay_ground(const minimap *map, int y, ink_row *row) {
    const rm_cell_kind *kinds = map->scene->kinds;
    const uint8_t *letters = &map->scene->cells[rm_cell_index(map->scene, 0, y)];
    uint8_t *next = cell_inks(map, row, map->shown.x);
    unsigned roles = 0;
    memset(row, RM_INK_VOID, sizeof *row);
    for (int x = map->shown.x, end = x + map->shown.width, cell = map->cell; x < end;
         x++, next += cell) {
        rm_role role = kinds[letters[x]].role;
        roles |= 1U << role;
        memset(next, ground_inks[role], LARGEST_CELL);
    }
    memset(next, RM_INK_VOID, LARGEST_CELL);
    return roles;
}

static void lay_sprites(const minimap *map, int y, ink_row *row) {
    for (int x = map->shown.x; x < map->shown.x + map->shown.width; x++) {
        rm_role role = rm_cell_kind_at(map->scene, x, y)->role;
        if (role == RM_ROLE_SPRITE ||
            (role == RM_ROLE_COLLECTIBLE && !rm_cell_state(map->scene, map->view, x, y)))
            memset(cell_inks(map, row, x) + map->cell / 4, RM_INK_YELLOW, (size_t)map->cell / 2);
    }
}

static void repeat_row(const minimap *map, const ink_row *row, int top, int count) {
    uint8_t *inks = map->panel.inks;
    for (int y = rm_max(top, 0), end = rm_min(top + count, SIDE); y < end; y++)
        memcpy(inks + (ptrdiff_t)y * PITCH, row->inks + LARGEST_CELL, SIDE);
}

// Draws a row of cells with their sprites, and tells whether it has a door or an exit.
static bool draw_cells(const minimap *map, int y) {
    ink_row row;
    int top = map->top + y * map->cell;
    unsigned roles = lay_ground(map, y, &row);
    repeat_row(map, &row, top, map->cell);
    if (roles & (1U << RM_ROLE_SPRITE | 1U << RM_ROLE_COLLECTIBLE)) {
        lay_sprites(map, y, &row);
        repeat_row(map, &row, top + map->cell / 4, map->cell / 2);
    }
    return roles & (1U << RM_ROLE_DOOR | 1U << RM_ROLE_OPEN_DOOR | 1U << RM_ROLE_EXIT);
}

// Narrows a span of x to where a x + b >= 0.
static void keep_side(double a, double b, double *low, double *high) {
    if (a > 0 && -b > a * *low)
        *low = -b / a;
    else if (a < 0 && -b > a * *high)
        *high = -b / a;
    else if (a == 0 && b < 0)
        *high = -CENTRE;
}

static void light_cone(const minimap *map, rm_vec2 ahead, double plane) {
    rm_vec2 left = {ahead.x + ahead.y * plane, ahead.y - ahead.x * plane};
    rm_vec2 right = {ahead.x - ahead.y * plane, ahead.y + ahead.x * plane};
    for (int row = -CONE_RADIUS; row < CONE_RADIUS; row++) {
        double y = row + 0.5, high = sqrt(CONE_RADIUS * CONE_RADIUS - y * y), low = -high;
        keep_side(-left.y, left.x * y, &low, &high);
        keep_side(right.y, -right.x * y, &low, &high);
        if (low >= high)
            continue;
        uint8_t *inks = rm_panel_at(&map->panel, 0, CENTRE + row);
        for (int x = (int)(CENTRE + 0.5 + low), end = (int)(CENTRE + 0.5 + high); x < end; x++)
            inks[x] |= 1;
    }
}

// A line two pixels thick, in units of `size` from a point of the panel. It steps in 16.16 fixed
// point, unsigned so that one comparison clips both ends of an axis.
static void draw_line(const minimap *map, int left, int top, rm_map_line line, float size,
                      rm_panel_ink ink) {
    float dx = (line.x2 - line.x1) * size, dy = (line.y2 - line.y1) * size;
    int steps = (int)rm_maxf(fabsf(dx), fabsf(dy)) + 1;
    float per_step = 65536 / (float)steps;
    uint32_t x = (uint32_t)(int)(((float)left + line.x1 * size - 0.5F) * 65536);
    uint32_t y = (uint32_t)(int)(((float)top + line.y1 * size - 0.5F) * 65536);
    uint32_t step_x = (uint32_t)(int)(dx * per_step), step_y = (uint32_t)(int)(dy * per_step);
    uint8_t *inks = map->panel.inks;
    for (; steps >= 0; steps--, x += step_x, y += step_y) {
        if (x >> 16 >= SIDE - 1 || y >> 16 >= SIDE - 1)
            continue;
        uint8_t *at = inks + (size_t)(y >> 16) * PITCH + (x >> 16);
        memset(at, (int)ink, 2);
        memset(at + PITCH, (int)ink, 2);
    }
}

static void draw_door_or_exit(const minimap *map, int x, int y) {
    rm_role role = rm_cell_kind_at(map->scene, x, y)->role;
    int left = map->left + x * map->cell, top = map->top + y * map->cell;
    if (rm_role_is_door(role)) {
        rm_map_line door = rm_door_line(map->scene, map->view, x, y, 1 / (float)map->cell);
        draw_line(map, left, top, door, (float)map->cell, RM_INK_ORANGE);
    } else if (role == RM_ROLE_EXIT) {
        bool is_open = rm_cell_state(map->scene, map->view, x, y);
        rm_panel_fill(&map->panel, left, top, map->cell, map->cell,
                      is_open ? RM_INK_GREEN : RM_INK_ORANGE);
    }
}

static void draw_segment(void *context, const rm_segment *segment) {
    const minimap *map = context;
    rm_map_line line;
    if (rm_segment_line(segment, map->shown, &line))
        draw_line(map, map->left + map->shown.x * map->cell, map->top + map->shown.y * map->cell,
                  line, (float)map->cell, RM_INK_BLUE);
}

static void draw_view_sprites(const minimap *map) {
    const rm_rect cells = map->shown;
    float cell = (float)map->cell;
    for (int i = 0; map->view->sprites && i < map->view->sprite_count; i++) {
        const rm_sprite *sprite = &map->view->sprites[i];
        if (rm_sprite_shows_in(map->scene, sprite, cells))
            draw_dot(map, map->left + (int)(sprite->x * cell), map->top + (int)(sprite->y * cell),
                     rm_max((int)(rm_sprite_size(sprite) * cell * 0.75F), 2), RM_INK_GREEN);
    }
}

static void draw_enemies(const minimap *map) {
    for (int i = 0; map->view->actors && i < map->view->actor_count; i++) {
        const rm_actor *actor = &map->view->actors[i];
        float x = (float)map->left + actor->x * (float)map->cell;
        float y = (float)map->top + actor->y * (float)map->cell;
        if (actor->look == RM_LOOK_ENEMY && x >= 0 && x < SIDE && y >= 0 && y < SIDE)
            draw_dot(map, (int)x, (int)y, rm_max(map->cell * 3 / 4, 2), RM_INK_RED);
    }
}

static void draw_player(const minimap *map, rm_vec2 ahead) {
    rm_map_line nose = {0, 0, (float)ahead.x, (float)ahead.y};
    draw_line(map, CENTRE, CENTRE, nose, 7, RM_INK_WHITE);
    draw_dot(map, CENTRE, CENTRE, 6, RM_INK_WHITE);
}

static void draw_border(const rm_panel *panel) {
    int side = panel->width;
    memset(rm_panel_at(panel, 0, 0), RM_INK_FAINT, (size_t)side);
    memset(rm_panel_at(panel, 0, side - 1), RM_INK_FAINT, (size_t)side);
    for (int y = 0; y < side; y++)
        *rm_panel_at(panel, 0, y) = *rm_panel_at(panel, side - 1, y) = RM_INK_FAINT;
}

static void draw_map(minimap *map, rm_vec2 ahead, double plane) {
    const rm_scene_info *info = &map->scene->info;
    map->left = CENTRE - rm_map_pixel(map->view->camera.x, info->width, map->cell);
    map->top = CENTRE - rm_map_pixel(map->view->camera.y, info->height, map->cell);
    int west = rm_max(-map->left, 0) / map->cell, north = rm_max(-map->top, 0) / map->cell;
    int east = rm_min(rm_divide_up(SIDE - map->left, map->cell), info->width);
    int south = rm_min(rm_divide_up(SIDE - map->top, map->cell), info->height);
    map->shown = (rm_rect){west, north, east - west, south - north};
    bool has_door[SIDE];
    for (int y = north; y < south; y++)
        has_door[y - north] = draw_cells(map, y);
    light_cone(map, ahead, plane);
    for (int y = north; y < south; y++)
        for (int x = west; x < east && has_door[y - north]; x++)
            draw_door_or_exit(map, x, y);
    rm_visit_segments(map->scene, map->shown, draw_segment, map);
}

// Cuts a panel down to its middle, in its own memory.
static void crop(rm_panel *panel, int side) {
    rm_panel whole = *panel;
    int margin = (SIDE - side) / 2;
    panel->width = panel->height = side;
    for (int y = 0; y < side; y++) {
        memmove(rm_panel_at(panel, 0, y), rm_panel_at(&whole, margin, margin + y), (size_t)side);
        memset(rm_panel_at(panel, side, y), RM_INK_CLEAR, RM_CANVAS_PADDING);
    }
}

void rm_overlay_minimap(const rm_overlay *overlay, const rm_scene *scene, const rm_view *view,
                        int zoom) {
    static const int cells[RM_MAX_ZOOM - RM_MIN_ZOOM + 1] = {2, 4, 8, 12, 16, LARGEST_CELL};
    const rm_frame *frame = overlay->frame;
    if (!rm_frame_is_valid(frame) || !scene)
        return;
    uint8_t memory[RM_PANEL_BYTES(SIDE, SIDE)];
    minimap map = {.panel = rm_panel_make(memory, SIDE, SIDE, RM_INK_VOID),
                   .scene = scene,
                   .view = view,
                   .cell = cells[rm_clamp(zoom, RM_MIN_ZOOM, RM_MAX_ZOOM) - RM_MIN_ZOOM]};
    rm_camera camera = view->camera;
    if (!(camera.fov >= RM_MIN_FOV && camera.fov <= RM_MAX_FOV))
        camera.fov = 0;
    rm_vec2 ahead = rm_direction(isfinite(camera.heading) ? camera.heading : 0);
    draw_map(&map, ahead, rm_camera_plane(&camera, frame->width, frame->height));
    draw_view_sprites(&map);
    draw_enemies(&map);
    draw_player(&map, ahead);

    int scale = rm_overlay_scale(overlay);
    int side = rm_clamp(rm_min(frame->width, frame->height) / scale / 6 * 2, SMALLEST_SIDE, SIDE);
    if (side < SIDE)
        crop(&map.panel, side);
    draw_border(&map.panel);
    rm_panel_show(&map.panel, overlay, frame->width - (side + RM_PANEL_MARGIN) * scale,
                  RM_PANEL_MARGIN * scale);
}
