#include "render/plan.h"

#include <math.h>

#include "cast/camera.h"
#include "kernels/pixel.h"
#include "render/check.h"
#include "world/world.h"

static rm_planes plan_planes(const rm_cast_plan *cast) {
    rm_planes planes = {.furthest = 32000 / sqrtf(1 + cast->plane * cast->plane)};
    for (int i = 0; i < 2; i++) {
        const rm_plane *plane = i ? &cast->scene->floor : &cast->scene->ceiling;
        planes.surface[i] =
            plane->material
                ? rm_surface(rm_material_texture(cast->scene, plane->material, cast->view.phase),
                             RM_STYLE_FLAT)
                : 0;
        planes.color[i] = plane->color | RM_OPAQUE;
        planes.origin |= (uint32_t)(cast->eye.within[i] * 65536) << 16 * i;
    }
    return planes;
}

static rm_screen plan_screen(const rm_cast_plan *cast, int height) {
    const rm_scene *scene = cast->scene;
    double fog = cast->view.fog;
    return (rm_screen){
        .atlas = scene->atlas,
        .height = height,
        .scale = (float)rm_camera_scale(&cast->view.camera, cast->eye.columns, height),
        .density = fog == 0 ? 0 : (float)fmin(1 / (fog * fog), 1e20),
        // Under a plain sky the distance fades into it, and under a roof into the dark.
        .haze = scene->ceiling.material ? RM_OPAQUE : scene->ceiling.color | RM_OPAQUE,
    };
}

bool rm_plan_frame(rm_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                   const rm_view *view, const rm_frame *frame, rm_top_down **top_down,
                   rm_error *error) {
    if (!rm_frame_check(frame, error) || !rm_view_check(scene, view, error))
        return false;
    plan->kernels = kernels;
    plan->frame = *frame;
    plan->retro = rm_max(view->retro, 1);
    plan->width = rm_divide_up(frame->width, plan->retro);
    plan->height = rm_divide_up(frame->height, plan->retro);

    if (view->projection == RM_TOP_DOWN) {
        plan->supersample = 1; // its art is filtered as it is scaled
        bool planned =
            rm_top_down_plan(top_down, scene, view, plan->width, plan->height, plan->retro, error);
        plan->top_down = *top_down;
        return planned;
    }

    plan->supersample = rm_max(view->supersample, 1);
    plan->top_down = NULL;
    int width = plan->width * plan->supersample, height = plan->height * plan->supersample;
    if (!rm_frame_check_size(width, height, error) ||
        !rm_cast_plan_frame(&plan->cast, kernels, scene, view, width, height, error))
        return false;
    plan->screen = plan_screen(&plan->cast, height);
    plan->planes = plan_planes(&plan->cast);
    return true;
}
