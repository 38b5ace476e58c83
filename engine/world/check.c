// What drawing and queries refuse of a view.
#include "world/world.h"

#include <math.h>

#include "base/error.h"

static bool check_count(const char *what, int count, int most, rm_error *error) {
    return (count >= 0 && count <= most) ||
           rm_fail(error, RM_INVALID_ARGUMENT, "%s is %d, and must be from 0 to %d", what, count,
                   most);
}

static bool check_actors(const rm_scene *scene, const rm_view *view, rm_error *error) {
    if (!check_count("the number of actors", view->actor_count, RM_MAX_ACTORS, error))
        return false;
    if (view->actor_count && !view->actors)
        return rm_fail(error, RM_INVALID_ARGUMENT, "the view counts actors and points to none");
    for (int i = 0; i < view->actor_count; i++) {
        const rm_actor *actor = &view->actors[i];
        bool on_map = actor->x >= 0 && actor->x <= (float)scene->info.width && actor->y >= 0 &&
                      actor->y <= (float)scene->info.height;
        if (!on_map || (unsigned)actor->look >= RM_LOOK_COUNT)
            return rm_fail(error, RM_INVALID_ARGUMENT, "actor %d is off the map or has no look", i);
    }
    return true;
}

bool rm_view_check(const rm_scene *scene, const rm_view *view, rm_error *error) {
    const rm_camera *camera = &view->camera;
    if (!rm_scene_is_open(scene, camera->x, camera->y))
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "the camera at %g,%g is in a wall or off the map", camera->x, camera->y);
    if (!isfinite(camera->heading))
        return rm_fail(error, RM_INVALID_ARGUMENT, "the camera's heading is not a finite number");
    if (!(fabs(camera->tilt) <= RM_MAX_TILT))
        return rm_fail(error, RM_INVALID_ARGUMENT, "a tilt of %g is not from -%d to %d degrees",
                       camera->tilt, RM_MAX_TILT, RM_MAX_TILT);
    bool first_person = view->projection == RM_FIRST_PERSON;
    if (first_person && camera->fov != 0 &&
        !(camera->fov >= RM_MIN_FOV && camera->fov <= RM_MAX_FOV))
        return rm_fail(error, RM_INVALID_ARGUMENT, "a field of view of %g is not from %d to %d",
                       camera->fov, RM_MIN_FOV, RM_MAX_FOV);
    if (first_person && (unsigned)view->caster >= RM_CASTER_COUNT)
        return rm_fail(error, RM_INVALID_ARGUMENT, "there is no caster %d", (int)view->caster);
    if (!(view->fog >= 0))
        return rm_fail(error, RM_INVALID_ARGUMENT, "a fog distance of %g is not 0 or more",
                       view->fog);
    return check_count("the projection", (int)view->projection, RM_TOP_DOWN, error) &&
           check_count("retro", view->retro, RM_MAX_RETRO, error) &&
           check_count("supersample", view->supersample, RM_MAX_SUPERSAMPLE, error) &&
           check_count("the number of sprites", view->sprite_count, RM_MAX_SPRITES, error) &&
           (view->sprites || !view->sprite_count || rm_fail_null(error, "sprites")) &&
           check_actors(scene, view, error);
}
