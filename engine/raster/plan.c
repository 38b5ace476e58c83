#include <assert.h>
#include <math.h>

#include "cast/camera.h"
#include "image/frame.h"
#include "raster/raster.h"
#include "world/world.h"

// 0 if there is no material, or it is not stored in that shape.
static uint32_t find_surface(const rm_cast_plan *cast, rm_material_id material, int shape) {
    const rm_scene *scene = cast->scene;
    if (!material)
        return 0;
    uint32_t texture = rm_material_texture(scene, material, cast->view.phase);
    return rm_atlas_has_shape(&scene->atlas, texture, shape)
               ? rm_surface(&scene->atlas, texture, shape)
               : 0;
}

// The mean of the sky along the horizon, from one of its small levels.
static uint32_t color_of_horizon(const rm_atlas *atlas, uint32_t sky) {
    rm_level level = rm_atlas_level(atlas, sky, 8, RM_SKY_LENGTH);
    uint32_t width = level.size & 0xFFFF, sums[3] = {};
    assert(width > 0);
    for (size_t x = 0; x < width; x++) {
        uint32_t texel = atlas->texels[2 * (level.offset + x * rm_column_length(level.size >> 16))];
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += texel >> 8 * channel & 0xFF;
    }
    return RM_OPAQUE | sums[2] / width << 16 | sums[1] / width << 8 | sums[0] / width;
}

static void plan_backdrop(rm_screen *screen, const rm_cast_plan *cast) {
    const rm_scene *scene = cast->scene;
    const rm_plane *planes[2] = {&scene->ceiling, &scene->floor};
    for (int side = 0; side < 2; side++)
        screen->planes[side] =
            (rm_backdrop){find_surface(cast, planes[side]->material, RM_SHAPE_FLAT),
                          planes[side]->color | RM_OPAQUE};
    screen->paired = find_surface(cast, scene->ceiling.material, RM_SHAPE_PAIRED);
    screen->origin =
        (uint32_t)(cast->eye.within[0] * 65536) | (uint32_t)(cast->eye.within[1] * 65536) << 16;
    screen->furthest = 32000 / sqrtf(1 + cast->plane * cast->plane);

    // The distance fades into a plain ceiling or a sky, and under a textured ceiling into the dark.
    screen->haze = scene->ceiling.material ? RM_OPAQUE : screen->planes[RM_ABOVE].color;
    uint32_t sky = find_surface(cast, scene->sky, RM_SHAPE_SKY);
    if (!sky)
        return;
    screen->planes[RM_ABOVE].surface = screen->paired = 0;
    // A radian spans the fewest rows at the horizon, where it spans `scale` of them.
    float most_texels = screen->scale * RM_QUARTER_TURN * RM_SKY_STEP;
    screen->sky = rm_atlas_level(&scene->atlas, sky, rm_maxf(most_texels, 1), RM_SKY_LENGTH);
    // A tangent to the arctangent over this many rows is within an eighth of a row of it.
    for (screen->sky_rows = RM_BAND_ROWS;
         (float)(4 * screen->sky_rows * screen->sky_rows) <= 1.5F * screen->scale;)
        screen->sky_rows *= 2;
    if (screen->density > 0)
        screen->haze = color_of_horizon(&scene->atlas, sky);
}

// In a smaller atlas, prefetching costs more than it saves unless the frame follows a pause.
enum { LARGE_ATLAS = 6 << 20 };

bool rm_raster_plan_picture(rm_raster_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                            const rm_view *view, int width, int height, rm_error *error) {
    int factor = rm_max(view->supersample, 1), columns = width * factor, rows = height * factor;
    if (!rm_frame_check_size(columns, rows, error) ||
        !rm_cast_plan_frame(&plan->cast, kernels, scene, view, columns, rows, error))
        return false;
    int shift = rm_camera_shift(&view->camera, width, height);
    plan->supersample = factor;
    plan->prefetches = scene->atlas.texel_count * sizeof(uint32_t) > LARGE_ATLAS;
    plan->shares_tiles = false;
    plan->horizon = (rm_horizon){height / 2 + shift, height % 2, height};
    plan->sampled_horizon = (rm_horizon){rows / 2 + shift * factor, rows % 2, rows};
    plan->has_layers = scene->objects.cells[0].words || plan->cast.sprites.count;
    plan->screen = (rm_screen){
        .atlas = scene->atlas,
        .scale = (float)rm_camera_scale(&view->camera, columns, rows),
        .odd = plan->sampled_horizon.odd,
        .first_row = rm_nearest_row(plan->sampled_horizon),
        .end_row = rm_furthest_row(plan->sampled_horizon),
        .density = view->fog == 0 ? 0 : (float)fmin(1 / (view->fog * view->fog), 1e20),
    };
    plan->screen.foggy = plan->screen.density > 0;
    plan_backdrop(&plan->screen, &plan->cast);
    return true;
}
