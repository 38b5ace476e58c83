#include "render/plan.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "cast/camera.h"
#include "kernels/pixel.h"
#include "render/frame.h"
#include "scene/prepare.h"

static bool check_count(const char *what, int count, int most, rm_error *error) {
    return (count >= 0 && count <= most) ||
           rm_fail(error, RM_INVALID_ARGUMENT, "%s is %d, and must be from 0 to %d", what, count,
                   most);
}

static bool check_actors(const rm_scene *scene, const rm_view *view, rm_error *error) {
    if (!check_count("the number of actors", view->actor_count, RM_MAX_ACTORS, error))
        return false;
    for (int i = 0; i < view->actor_count; i++) {
        const rm_actor *actor = &view->actors[i];
        bool on_map = actor->x >= 0 && actor->x <= (float)scene->info.width && actor->y >= 0 &&
                      actor->y <= (float)scene->info.height;
        if (!on_map || (unsigned)actor->look >= RM_LOOK_COUNT)
            return rm_fail(error, RM_INVALID_ARGUMENT, "actor %d is off the map or has no look", i);
    }
    return true;
}

static bool check_view(const rm_scene *scene, const rm_view *view, rm_error *error) {
    const rm_camera *camera = &view->camera;
    if (!rm_scene_is_open(scene, camera->x, camera->y))
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "the camera at %g,%g is in a wall or off the map", camera->x, camera->y);
    if (!isfinite(camera->heading))
        return rm_fail(error, RM_INVALID_ARGUMENT, "the camera's heading is not a finite number");
    if (!(view->fog >= 0))
        return rm_fail(error, RM_INVALID_ARGUMENT, "a fog distance of %g is not 0 or more",
                       view->fog);
    return check_count("the projection", (int)view->projection, RM_TOP_DOWN, error) &&
           check_count("retro", view->retro, RM_MAX_RETRO, error) &&
           check_count("supersample", view->supersample, RM_MAX_SUPERSAMPLE, error) &&
           check_actors(scene, view, error);
}

static bool check_frame(const rm_frame *frame, rm_error *error) {
    if (!rm_frame_check_size(frame->width, frame->height, error))
        return false;
    if (!frame->pixels || (!frame->owned && labs(frame->row_pitch) < frame->width))
        return rm_fail(
            error, RM_INVALID_ARGUMENT,
            "the frame needs pixels, in rows at least 4 x %d bytes apart and a multiple of 4",
            frame->width);
    return true;
}

static rm_planes plan_planes(const rm_cast_plan *cast) {
    rm_planes planes = {.furthest = 32000 / sqrtf(1 + cast->plane * cast->plane)};
    for (int i = 0; i < 2; i++) {
        const rm_plane *plane = i ? &cast->scene->floor : &cast->scene->ceiling;
        planes.surface[i] = plane->art.frames ? rm_surface(plane->art.first, RM_STYLE_FLAT) : 0;
        planes.color[i] = plane->color | RM_OPAQUE;
        planes.origin |= (uint32_t)(cast->eye.within[i] * 65536) << 16 * i;
    }
    return planes;
}

static rm_screen plan_screen(const rm_cast_plan *cast, int height) {
    const rm_scene *scene = cast->scene;
    double fog = cast->view.fog;
    return (rm_screen){
        .atlas = scene->prepared->atlas,
        .height = height,
        .scale = (float)rm_camera_scale(&cast->view.camera, cast->eye.columns, height),
        .density = fog == 0 ? 0 : (float)fmin(1 / (fog * fog), 1e20),
        // Under a plain sky the distance fades into it, and under a roof into the dark.
        .haze = scene->ceiling.art.frames ? RM_OPAQUE : scene->ceiling.color | RM_OPAQUE,
    };
}

bool rm_plan_frame(rm_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                   const rm_view *view, const rm_frame *frame, rm_top_down *top_down,
                   rm_error *error) {
    if (!check_frame(frame, error) || !check_view(scene, view, error))
        return false;
    plan->kernels = kernels;
    plan->frame = *frame;
    plan->retro = rm_max(view->retro, 1);
    plan->width = rm_divide_up(frame->width, plan->retro);
    plan->height = rm_divide_up(frame->height, plan->retro);

    if (view->projection == RM_TOP_DOWN) {
        plan->supersample = 1; // its art is filtered as it is scaled
        plan->top_down = top_down;
        rm_top_down_target target = {
            .width = plan->width, .height = plan->height, .retro = plan->retro};
        return rm_top_down_plan(top_down, scene, view, target, error);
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
