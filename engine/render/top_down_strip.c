// Draws one strip of a planned top-down view: tiles, then doors and segments, then actors.
#include "kernels/kernels.h"
#include "render/top_down_lines.h"
#include "render/top_down_plan.h"

static const uint32_t door_color = 0xFFFF9A3C, segment_color = 0xFF62C4FF;
static const uint32_t marker_color = 0xFFF2F5FA, outline_color = 0xFF0B0D12;
static const float door_radius = 0.11F, segment_radius = 0.045F; // in cells

enum { BATCH = 64 }; // tiles down a strip that go to the kernel at once

typedef struct strip {
    const rm_top_down_state *plan;
    const rm_kernels *kernels;
    uint32_t *pixels;
    int left, side;
} strip;

// The cell in which a pixel of the map falls, which may be before its start.
static int cell_of(int pixel, int side) {
    return (pixel < 0 ? pixel - side + 1 : pixel) / side;
}

// The pictures of `count` cells down from x, y, each from the strip's first column on.
static void find_tiles(const strip *strip, int x, int y, int count, const uint32_t **tiles) {
    const rm_top_down_state *plan = strip->plan;
    const rm_scene *scene = plan->scene;
    int offset = strip->left - plan->left - x * strip->side;
    bool on_map = x >= 0 && x < scene->info.width;
    int first = on_map ? rm_clamp(-y, 0, count) : count;
    int end = rm_clamp(scene->info.height - y, first, count);
    const uint32_t *outside = rm_tile_picture(&plan->art, RM_VOID_PICTURE) + offset;
    for (int i = 0; i < first; i++)
        tiles[i] = outside;
    for (int i = first; i < end; i++) {
        size_t cell = rm_cell_index(scene, x, y + i);
        bool is_set = plan->has_states && plan->view.cell_states[cell];
        tiles[i] = plan->tiles[is_set][scene->cells[cell]] + offset;
    }
    for (int i = end; i < count; i++)
        tiles[i] = outside;
}

// Blends the rows of a picture that are in view. `picture` is at the strip's first column.
static void draw_picture(const strip *strip, const uint32_t *picture, int top) {
    const rm_top_down_state *plan = strip->plan;
    int first = rm_max(top, 0), end = rm_min(top + strip->side, plan->height);
    strip->kernels->canvas_blend(strip->pixels + (ptrdiff_t)first * RM_STRIP, end - first,
                                 picture + (first - top) * plan->art.pitch, plan->art.pitch);
}

static void draw_tiles(const strip *strip) {
    const rm_top_down_state *plan = strip->plan;
    int side = strip->side, first_x = cell_of(strip->left - plan->left, side);
    int last_x = cell_of(strip->left + RM_STRIP - 1 - plan->left, side);
    for (int y = cell_of(-plan->top, side); plan->top + y * side < plan->height; y += BATCH) {
        int top = plan->top + y * side, first_row = rm_max(top, 0);
        int count = rm_min(rm_divide_up(plan->height - top, side), BATCH);
        const uint32_t *left[BATCH], *right[BATCH];
        find_tiles(strip, first_x, y, count, left);
        if (last_x > first_x)
            find_tiles(strip, first_x + 1, y, count, right);
        strip->kernels->canvas_tiles(
            &(rm_tiles_job){.pixels = strip->pixels + (ptrdiff_t)first_row * RM_STRIP,
                            .rows = rm_min(top + count * side, plan->height) - first_row,
                            .left = left,
                            .right = last_x > first_x ? right : left,
                            .pitch = plan->art.pitch,
                            .side = side,
                            .skipped = first_row - top});
        // Only retro makes tiles so small that a strip crosses more than two.
        for (int x = first_x + 2; x <= last_x; x++) {
            find_tiles(strip, x, y, count, right);
            for (int i = 0; i < count; i++)
                draw_picture(strip, right[i], top + i * side);
        }
    }
}

// The line and its radius are in cells, from a corner of a pixel of the target.
static void draw_line(const strip *strip, int left, int top, rm_line line, float radius,
                      uint32_t color) {
    float side = (float)strip->side, reach = rm_maxf(radius * side, 0.5F) + 0.5F;
    float x = (float)(left - strip->left) + line.x1 * side - 0.5F, dx = (line.x2 - line.x1) * side;
    float y = line.y1 * side - 0.5F, dy = (line.y2 - line.y1) * side;
    if (x + rm_maxf(dx, 0) + reach <= 0 || x + rm_minf(dx, 0) - reach >= RM_STRIP - 1)
        return;
    int first = rm_max(top + (int)(y + rm_minf(dy, 0) - reach), 0);
    int end = rm_min(top + (int)(y + rm_maxf(dy, 0) + reach) + 1, strip->plan->height);
    float length_squared = dx * dx + dy * dy;
    if (first < end)
        strip->kernels->canvas_stroke(
            &(rm_stroke_job){.pixels = strip->pixels + (ptrdiff_t)first * RM_STRIP,
                             .rows = end - first,
                             .x = x,
                             .y = y + (float)(top - first),
                             .dx = dx,
                             .dy = dy,
                             .per_length_squared = length_squared > 1e-6F ? 1 / length_squared : 0,
                             .reach = reach,
                             .color = color});
}

static void draw_cell_lines(const strip *strip, int x, int y) {
    const rm_top_down_state *plan = strip->plan;
    const rm_scene *scene = plan->scene;
    int left = plan->left + x * strip->side, top = plan->top + y * strip->side;
    if (rm_role_is_door(rm_cell_kind_at(scene, x, y)->role))
        draw_line(strip, left, top, rm_door_line(scene, &plan->view, x, y, door_radius),
                  door_radius, door_color);
    const uint32_t *indexes = NULL;
    int count = scene->segment_count ? rm_scene_segments_at(scene, x, y, &indexes) : 0;
    for (int i = 0; i < count; i++) {
        rm_line line;
        if (rm_segment_line(&scene->segments[indexes[i]], x, y, 1, &line))
            draw_line(strip, left, top, line, segment_radius, segment_color);
    }
}

static void draw_lines(const strip *strip) {
    const rm_top_down_state *plan = strip->plan;
    const rm_scene_info *info = &plan->scene->info;
    int side = strip->side, left = strip->left - plan->left;
    int spill = side / 16 + 1; // of a line, into the next cell
    int first_x = rm_max(cell_of(left - spill, side), 0);
    int last_x = rm_min(cell_of(left + RM_STRIP - 1 + spill, side), info->width - 1);
    int first_y = rm_max(cell_of(-plan->top - spill, side), 0);
    int last_y = rm_min(cell_of(plan->height - 1 - plan->top + spill, side), info->height - 1);
    for (int x = first_x; x <= last_x; x++)
        for (int y = first_y; y <= last_y; y++)
            draw_cell_lines(strip, x, y);
}

static void draw_marker(const strip *strip) {
    const rm_top_down_state *plan = strip->plan;
    int x = plan->marker_x, y = plan->marker_y, reach = strip->side / 2 + 2;
    if (x + reach < strip->left || x - reach > strip->left + RM_STRIP)
        return;
    rm_vec2 ahead = rm_direction(plan->view.camera.heading);
    float east = (float)ahead.x / 10, south = (float)ahead.y / 10;
    rm_line arrow[] = {{3 * east, 3 * south, 2 * (south - east), -2 * (south + east)},
                       {3 * east, 3 * south, -2 * (south + east), 2 * (east - south)},
                       {3 * east, 3 * south, -east, -south}};
    for (int i = 0; i < 3; i++)
        draw_line(strip, x, y, arrow[i], 0.14F, outline_color);
    for (int i = 0; i < 3; i++)
        draw_line(strip, x, y, arrow[i], 0.09F, marker_color);
}

void rm_top_down_draw_strip(const rm_top_down *top_down, const rm_kernels *kernels,
                            int first_column, uint32_t *pixels) {
    const rm_top_down_state *plan = top_down->state;
    strip strip = {plan, kernels, pixels, first_column, plan->art.side};
    draw_tiles(&strip);
    if (plan->has_doors || plan->scene->segment_count)
        draw_lines(&strip);
    for (int i = 0; i < plan->actor_count; i++) {
        const rm_placed_actor *actor = &plan->actors[i];
        int offset = first_column - actor->left;
        if (offset > -RM_STRIP && offset < strip.side)
            draw_picture(&strip, actor->picture + offset, actor->top);
    }
    if (plan->has_marker)
        draw_marker(&strip);
}
