// Draws a planned top-down picture a few rows of cells at a time, so that the pixels are still in
// the L2 cache when the shapes are blended over them.
#include "top_down/top_down.h"

enum { BATCH_PIXELS = 64 * 1024 };

// The part of a canvas that is in some rows of the picture.
static rm_canvas canvas_rows(const rm_canvas *canvas, int top, int count) {
    rm_rect area = canvas->area,
            part = rm_rect_overlap(area, (rm_rect){area.x, top, area.width, count});
    return (rm_canvas){canvas->pixels + (part.y - area.y) * canvas->stride, canvas->stride, part};
}

static void draw_shape(const rm_top_down *plan, const rm_kernels *kernels, const rm_canvas *canvas,
                       const rm_shape *shape) {
    switch (shape->kind) {
    case RM_SHAPE_IMAGE:
        kernels->canvas_image(canvas, shape->place, shape->image, plan->images.stride);
        break;
    case RM_SHAPE_SCALED:
        kernels->canvas_scaled(canvas, shape->place, shape->image, plan->images.stride,
                               plan->images.side);
        break;
    case RM_SHAPE_BOX:
        kernels->canvas_box(canvas, shape->place, shape->color);
        break;
    case RM_SHAPE_STROKE:
        kernels->canvas_stroke(canvas, shape->place, &shape->stroke, shape->color);
        break;
    }
}

// Draws the rows of cells from `first` up to `end`, which are those that the canvas shows.
static void draw_rows(const rm_top_down *plan, const rm_kernels *kernels, const rm_canvas *canvas,
                      int first, int end) {
    rm_rect area = canvas->area;
    int side = plan->images.side, column = (area.x - plan->left) / side;
    for (int row = first; row < end; row++) {
        rm_cells_job cells = {.images = plan->cells + (ptrdiff_t)row * plan->columns + column,
                              .stride = plan->images.stride,
                              .side = side,
                              .left = plan->left + column * side,
                              .top = plan->top + row * side};
        rm_canvas part = canvas_rows(canvas, cells.top, side);
        kernels->canvas_cells(&part, &cells);
    }
    for (int shape = 0; shape < plan->shape_count; shape += 64) {
        uint64_t bits = 0;
        for (int row = first; row < end; row++)
            bits |= plan->shapes_in_row[shape / 64 * plan->rows + row];
        for (; bits; bits &= bits - 1)
            draw_shape(plan, kernels, canvas, &plan->shapes[shape + __builtin_ctzll(bits)]);
    }
}

void rm_top_down_draw(const rm_top_down *plan, const rm_kernels *kernels, rm_rect area,
                      uint32_t *dst, ptrdiff_t stride) {
    const rm_canvas canvas = {dst, stride, area};
    int side = plan->images.side, step = rm_max(BATCH_PIXELS / area.width / side, 1);
    int end = rm_divide_up(area.y + area.height - plan->top, side);
    for (int row = (area.y - plan->top) / side; row < end; row += step) {
        rm_canvas part = canvas_rows(&canvas, plan->top + row * side, step * side);
        draw_rows(plan, kernels, &part, row, rm_min(row + step, end));
    }
}
