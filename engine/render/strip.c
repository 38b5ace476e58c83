#include "render/strip.h"

static void draw_background(const rm_plan *plan, rm_workspace *workspace, int strip, int first_row,
                            uint32_t *pixels) {
    const rm_planes *planes = &plan->planes;
    if (planes->surface[0] || planes->surface[1] || plan->screen.density > 0) {
        plan->kernels->draw_planes(&plan->screen, planes, &workspace->sight.rays, strip * RM_STRIP,
                                   first_row, pixels);
        rm_workspace_lap(workspace, plan, RM_STAGE_PLANES);
        return;
    }
    size_t count = (size_t)(rm_half_rows(&plan->screen) - first_row) * RM_STRIP;
    plan->kernels->fill(pixels, count, planes->color[0]);
    plan->kernels->fill(rm_row_below(&plan->screen, pixels, first_row), count, planes->color[1]);
}

// Back to front: floor and ceiling where a wall may not reach, the wall, and each layer.
void rm_strip_draw(const rm_plan *plan, rm_workspace *workspace, int strip, uint32_t *pixels) {
    const rm_kernels *kernels = plan->kernels;
    const rm_screen *screen = &plan->screen;
    const rm_hits *opaque = &workspace->sight.opaque[strip];
    const rm_layers *layers = &workspace->sight.layers[strip];
    rm_columns columns;
    kernels->project(screen, opaque, NULL, &columns);
    draw_background(plan, workspace, strip, columns.least_rows, pixels);
    kernels->draw_wall(screen, &columns, pixels);
    rm_workspace_lap(workspace, plan, RM_STAGE_WALLS);
    if (!layers->count)
        return;
    for (int rank = layers->count - 1; rank >= 0; rank--) {
        kernels->project(screen, &layers->ranks[rank], opaque, &columns);
        kernels->draw_layer(screen, &columns, pixels);
    }
    rm_workspace_lap(workspace, plan, RM_STAGE_LAYERS);
}
