// Draws a planned top-down picture one row of cells at a time, so that the pixels are still in the
// cache when the shapes are blended over them.
#include "kernels/kernels.h"
#include "top_down/plan.h"

static void draw_shape(const rm_top_down *plan, const rm_kernels *kernels, const rm_canvas *canvas,
                       const rm_shape *shape) {
    switch (shape->kind) {
    case RM_SHAPE_IMAGE:
        kernels->canvas_image(canvas, shape->place, shape->image, plan->images.stride);
        break;
    case RM_SHAPE_BOX:
        kernels->canvas_box(canvas, shape->place, shape->color);
        break;
    case RM_SHAPE_STROKE:
        kernels->canvas_stroke(canvas, shape->place, &shape->stroke, shape->color);
        break;
    }
}

void rm_top_down_draw(const rm_top_down *plan, const rm_kernels *kernels, rm_rect area,
                      uint32_t *dst, ptrdiff_t stride) {
    int side = plan->images.side, column = (area.x - plan->left) / side;
    int last_row = (area.y + area.height - 1 - plan->top) / side;
    for (int row = (area.y - plan->top) / side; row <= last_row; row++) {
        rm_cells_job cells = {.images = plan->cells + (ptrdiff_t)row * plan->columns + column,
                              .stride = plan->images.stride,
                              .side = side,
                              .left = plan->left + column * side,
                              .top = plan->top + row * side};
        rm_rect part = rm_rect_overlap(area, (rm_rect){area.x, cells.top, area.width, side});
        rm_canvas canvas = {dst + (part.y - area.y) * stride, stride, part};
        kernels->canvas_cells(&canvas, &cells);
        for (int first = 0; first < plan->shape_count; first += 64) {
            uint64_t bits = plan->shapes_in_row[first / 64 * plan->rows + row];
            for (; bits; bits &= bits - 1)
                draw_shape(plan, kernels, &canvas, &plan->shapes[first + __builtin_ctzll(bits)]);
        }
    }
}
