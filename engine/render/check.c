#include "render/check.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "world/check.h"

bool rm_view_check(const rm_scene *scene, const rm_view *view, rm_error *error) {
    const rm_camera *camera = &view->camera;
    if (!rm_world_check_view(scene, view, error))
        return false;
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
    return rm_check_count("the projection", (int)view->projection, RM_TOP_DOWN, error) &&
           rm_check_count("retro", view->retro, RM_MAX_RETRO, error) &&
           rm_check_count("supersample", view->supersample, RM_MAX_SUPERSAMPLE, error);
}
