// Draws one strip of a planned top-down view: tiles, then doors and segments, then actors.
#include "kernels/kernels.h"
#include "render/top_down_lines.h"
#include "render/top_down_plan.h"

static const uint32_t door_color = 0xFFFF9A3C, segment_color = 0xFF62C4FF;
static const uint32_t marker_color = 0xFFF2F5FA, outline_color = 0xFF0B0D12;
static const float door_radius = 0.11F, segment_radius = 0.045F; // in cells

enum { RECENT_SEGMENTS = 32 };

typedef struct strip {
    const rm_top_down_state *plan;
    const rm_kernels *kernels;
    uint32_t *pixels;
    int left, side;
    // A segment is listed in each cell that it crosses. These, plus 1, need not be drawn again.
    uint32_t recent[RECENT_SEGMENTS];
} strip;

// Blends the rows of a picture that are in view. `picture` is at the strip's first column.
static void draw_picture(const strip *strip, const uint32_t *picture, int top) {
    const rm_top_down_state *plan = strip->plan;
    int first = rm_max(top, 0), end = rm_min(top + strip->side, plan->height);
    if (first < end)
        strip->kernels->canvas_blend(strip->pixels + (ptrdiff_t)first * RM_STRIP, end - first,
                                     picture + (first - top) * plan->art.pitch, plan->art.pitch);
}

// The column of the pictures of a column of cells at which the strip starts.
static int picture_column(const strip *strip, int x) {
    return strip->left - strip->plan->left - x * strip->side;
}

static void draw_tiles(const strip *strip) {
    const rm_top_down_state *plan = strip->plan;
    const rm_tile_grid *grid = &plan->grid;
    int side = strip->side, top = plan->top + grid->first.y * side;
    int x = rm_cell_of_pixel(strip->left - plan->left, side);
    int next = x + (picture_column(strip, x + 1) > -RM_STRIP);
    strip->kernels->canvas_tiles(&(rm_tiles_job){.pixels = strip->pixels,
                                                 .rows = plan->height,
                                                 .left = rm_grid_column(grid, x),
                                                 .right = rm_grid_column(grid, next),
                                                 .left_column = picture_column(strip, x),
                                                 .right_column = picture_column(strip, next),
                                                 .pitch = plan->art.pitch,
                                                 .side = side,
                                                 .skipped = -top});
    // Only retro makes tiles so small that a strip crosses more than two.
    for (x += 2; picture_column(strip, x) > -RM_STRIP; x++)
        for (int row = 0; row < grid->rows; row++)
            draw_picture(strip, rm_grid_column(grid, x)[row] + picture_column(strip, x),
                         top + row * side);
}

// The line and its radius are in cells, from a corner of a pixel of the target. Only the part that
// is within reach of the strip is drawn.
static void draw_line(const strip *strip, int left, int top, rm_map_line line, float radius,
                      uint32_t color) {
    float side = (float)strip->side, reach = rm_maxf(radius * side, 0.5F) + 0.5F;
    float x = (float)(left - strip->left) + line.x1 * side - 0.5F, dx = (line.x2 - line.x1) * side;
    float y = (float)top + line.y1 * side - 0.5F, dy = (line.y2 - line.y1) * side;
    float enter = 0, leave = 1;
    if (!rm_clip_run(dx, -reach - x, RM_STRIP - 1 + reach - x, &enter, &leave))
        return;
    float height = (float)strip->plan->height, from = y + enter * dy, to = y + leave * dy;
    int first = (int)rm_clampf(rm_minf(from, to) - reach + 1, 0, height);
    int end = (int)rm_clampf(rm_maxf(from, to) + reach + 1, 0, height);
    float length_squared = dx * dx + dy * dy;
    if (first < end)
        strip->kernels->canvas_stroke(
            &(rm_stroke_job){.pixels = strip->pixels + (ptrdiff_t)first * RM_STRIP,
                             .rows = end - first,
                             .x = x,
                             .y = y - (float)first,
                             .dx = dx,
                             .dy = dy,
                             .per_length_squared = length_squared > 1e-6F ? 1 / length_squared : 0,
                             .reach = reach,
                             .color = color});
}

static int pixel_in_tile(const strip *strip, float cells) {
    return (int)(rm_maxf(cells, 0) * (float)strip->side + 0.5F);
}

// A door lies along an axis, so all its rows are alike. An open one leaves a stub by its post.
static void draw_door(const strip *strip, int left, int top, rm_map_line line) {
    float radius = rm_maxf(door_radius, 0.5F / (float)strip->side);
    int west = left - strip->left + pixel_in_tile(strip, line.x1 - radius);
    int east = left - strip->left + pixel_in_tile(strip, rm_maxf(line.x2, line.x1 + radius));
    int first = rm_max(top + pixel_in_tile(strip, line.y1 - radius), 0);
    int end =
        rm_min(top + pixel_in_tile(strip, rm_maxf(line.y2, line.y1 + radius)), strip->plan->height);
    if (west >= RM_STRIP || east <= 0 || first >= end)
        return;
    strip->kernels->canvas_bar(strip->pixels + (ptrdiff_t)first * RM_STRIP, end - first, west, east,
                               door_color);
}

static void draw_cell_lines(strip *strip, int x, int y) {
    const rm_top_down_state *plan = strip->plan;
    const rm_scene *scene = plan->scene;
    int left = plan->left + x * strip->side, top = plan->top + y * strip->side;
    if (rm_role_is_door(rm_cell_kind_at(scene, x, y)->role))
        draw_door(strip, left, top, rm_door_line(scene, &plan->view, x, y, 0));
    const uint32_t *indexes = NULL;
    for (int count = rm_scene_segments_at(scene, x, y, &indexes); count; count--, indexes++) {
        uint32_t *recent = &strip->recent[*indexes % RECENT_SEGMENTS];
        if (*recent == *indexes + 1)
            continue;
        *recent = *indexes + 1;
        draw_line(strip, left, top, rm_segment_line(&scene->segments[*indexes], x, y),
                  segment_radius, segment_color);
    }
}

static void draw_lines(strip *strip) {
    const rm_top_down_state *plan = strip->plan;
    const rm_scene_info *info = &plan->scene->info;
    const rm_bitmap *columns = &plan->scene->objects.cells[0];
    int side = strip->side, left = strip->left - plan->left;
    int spill = side / 16 + 1; // of a line, into the next cell
    int first_x = rm_max(rm_cell_of_pixel(left - spill, side), 0);
    int last_x = rm_min(rm_cell_of_pixel(left + RM_STRIP - 1 + spill, side), info->width - 1);
    int first_y = rm_max(plan->grid.first.y - 1, 0);
    int last_y = rm_min(plan->grid.first.y + plan->grid.rows, info->height - 1);
    for (int x = first_x; x <= last_x; x++) {
        for (int y = first_y; y <= last_y; y += RM_WINDOW) {
            uint64_t cells = rm_bitmap_window(rm_bitmap_line(columns, x), y, last_y);
            for (; cells; cells &= cells - 1)
                draw_cell_lines(strip, x, y + __builtin_ctzll(cells));
        }
    }
}

static void draw_marker(const strip *strip) {
    const rm_top_down_state *plan = strip->plan;
    int x = plan->marker_x, y = plan->marker_y, reach = strip->side / 2 + 2;
    if (x + reach < strip->left || x - reach > strip->left + RM_STRIP)
        return;
    rm_vec2 ahead = rm_direction(plan->view.camera.heading);
    float east = (float)ahead.x / 10, south = (float)ahead.y / 10;
    rm_map_line arrow[] = {{3 * east, 3 * south, 2 * (south - east), -2 * (south + east)},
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
    strip strip = {plan, kernels, pixels, first_column, plan->art.side, {0}};
    draw_tiles(&strip);
    if (plan->has_lines)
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
