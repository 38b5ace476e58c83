#include "cast/cast.h"

#include "base/error.h"
#include "cast/camera.h"
#include "cast/things.h"
#include "world/surfaces.h"

#define ROW(caster, name, range, needs_faces) [caster] = {#name, range, needs_faces},

static const struct {
    const char *name;
    float range;
    bool needs_faces;
} CASTERS[RM_CASTER_COUNT] = {RM_CASTERS(ROW)};

const char *rm_caster_name(rm_caster caster) {
    return (unsigned)caster < RM_CASTER_COUNT ? CASTERS[caster].name : "unknown";
}

static bool check_view(const rm_scene *scene, const rm_view *view, rm_error *error) {
    const rm_camera *camera = &view->camera;
    if (camera->fov != 0 && !(camera->fov >= RM_MIN_FOV && camera->fov <= RM_MAX_FOV))
        return rm_fail(error, RM_INVALID_ARGUMENT, "a field of view of %g is not from %d to %d",
                       camera->fov, RM_MIN_FOV, RM_MAX_FOV);
    if ((unsigned)view->caster >= RM_CASTER_COUNT)
        return rm_fail(error, RM_INVALID_ARGUMENT, "there is no caster %d", (int)view->caster);
    if (CASTERS[view->caster].needs_faces && !scene->faces.across[0])
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "the %s caster takes maps of at most %d wall faces, and this one has more; "
                       "use dda",
                       CASTERS[view->caster].name, RM_MAX_FACES);
    return true;
}

bool rm_cast_plan_frame(rm_cast_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                        const rm_view *view, int width, int height, rm_error *error) {
    if (!check_view(scene, view, error))
        return false;
    float plane = (float)rm_camera_plane(&view->camera, width, height);
    *plan = (rm_cast_plan){.kernels = kernels,
                           .scene = scene,
                           .view = *view,
                           .eye = rm_camera_eye(&view->camera, plane, width),
                           .plane = plane,
                           .range = CASTERS[view->caster].range};
    return true;
}

// Casters name a wall by its facing, which is enough only for a still compass material.
static void find_wall_surfaces(const rm_scene *scene, uint32_t phase, rm_hits *hits) {
    for (int lane = 0; lane < RM_STRIP; lane++) {
        const rm_cell_kind *kind = &scene->kinds[scene->cells[hits->source[lane] - RM_SOURCE_WALL]];
        uint32_t facing = hits->surface[lane];
        rm_material_id material =
            kind->role == RM_ROLE_OWN_WALL ? kind->material : scene->walls[facing];
        hits->surface[lane] =
            rm_wall_surface(scene, rm_material_texture(scene, material, phase), facing);
    }
}

void rm_cast_beam(const rm_cast_plan *plan, int first, int stride, int strips, rm_sight *sight) {
    const rm_scene *scene = plan->scene;
    plan->kernels->aim(&plan->eye, first, stride, strips * RM_STRIP, &sight->rays);
    rm_cast_job job = {&plan->eye, &sight->rays, &scene->solid, &scene->faces};
    plan->kernels->cast[plan->view.caster](&job, sight->opaque);
    for (int strip = 0; strip < strips; strip++) {
        sight->layers[strip].count = 0;
        if (scene->has_own_walls)
            find_wall_surfaces(scene, plan->view.phase, &sight->opaque[strip]);
    }
    if (scene->objects.cells[0].words || plan->view.actor_count)
        rm_cast_things(plan, sight);
}
