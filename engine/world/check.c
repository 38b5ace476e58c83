#include "world/check.h"

#include <math.h>

#include "base/error.h"

bool rm_check_count(const char *what, int count, int most, rm_error *error) {
    return (count >= 0 && count <= most) ||
           rm_fail(error, RM_INVALID_ARGUMENT, "%s is %d, and must be from 0 to %d", what, count,
                   most);
}

static bool check_actors(const rm_scene *scene, const rm_view *view, rm_error *error) {
    if (!rm_check_count("the number of actors", view->actor_count, RM_MAX_ACTORS, error))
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

bool rm_world_check_view(const rm_scene *scene, const rm_view *view, rm_error *error) {
    const rm_camera *camera = &view->camera;
    if (!rm_scene_is_open(scene, camera->x, camera->y))
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "the camera at %g,%g is in a wall or off the map", camera->x, camera->y);
    if (!isfinite(camera->heading))
        return rm_fail(error, RM_INVALID_ARGUMENT, "the camera's heading is not a finite number");
    return rm_check_count("the number of sprites", view->sprite_count, RM_MAX_SPRITES, error) &&
           (view->sprites || !view->sprite_count || rm_fail_null(error, "sprites")) &&
           check_actors(scene, view, error);
}
