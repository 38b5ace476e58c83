#include "cast/cast.h"

#include <stdlib.h>

#include "base/error.h"
#include "cast/camera.h"
#include "cast/objects.h"
#include "cast/sprites.h"
#include "world/compile.h"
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

bool rm_cast_plan_frame(rm_cast_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                        const rm_view *view, int width, int height, rm_error *error) {
    float plane = (float)rm_camera_plane(&view->camera, width, height);
    *plan = (rm_cast_plan){.kernels = kernels,
                           .scene = scene,
                           .view = *view,
                           .eye = rm_camera_eye(&view->camera, plane, width),
                           .plane = plane,
                           .range = CASTERS[view->caster].range,
                           .sprites = {plan->sprites.items, 0, plan->sprites.capacity}};
    if (CASTERS[view->caster].needs_faces && !(plan->faces = rm_world_faces(scene, error)))
        return false;
    return !(view->actor_count || view->sprite_count) || rm_list_sprites(plan) ||
           rm_fail_memory(error, "the sprites");
}

void rm_cast_plan_destroy(rm_cast_plan *plan) {
    free(plan->sprites.items);
    *plan = (rm_cast_plan){};
}

// Casters name a wall by its facing, which is enough only for a still compass material. Neighbours
// mostly see the same face, so a surface is looked up only where the cell or the facing changes.
static void find_wall_surfaces(const rm_scene *scene, uint32_t phase, rm_hits *hits) {
    uint32_t source = 0, facing = 0, surface = 0;
    for (int lane = 0; lane < RM_STRIP; lane++) {
        if (hits->source[lane] != source || hits->surface[lane] != facing) {
            source = hits->source[lane];
            surface = facing = hits->surface[lane];
            const rm_cell_kind *kind = &scene->kinds[scene->cells[source - RM_SOURCE_WALL]];
            rm_material_id material =
                kind->role == RM_ROLE_OWN_WALL ? kind->material : scene->walls[facing];
            if (kind->role == RM_ROLE_OWN_WALL || rm_material_frames(scene, material) > 1)
                surface =
                    rm_wall_surface(scene, rm_material_texture(scene, material, phase), facing);
        }
        hits->surface[lane] = surface;
    }
}

void rm_cast_beam(const rm_cast_plan *plan, int first, int stride, int strips, rm_sight *sight) {
    const rm_scene *scene = plan->scene;
    plan->kernels->aim(&plan->eye, first, stride, strips * RM_STRIP, &sight->rays);
    rm_cast_job job = {&plan->eye, &sight->rays, &scene->solid, plan->faces};
    plan->kernels->cast[plan->view.caster](&job, sight->opaque);
    for (int strip = 0; strip < strips; strip++) {
        sight->layers[strip].count = 0;
        if (scene->has_own_walls)
            find_wall_surfaces(scene, plan->view.phase, &sight->opaque[strip]);
    }
    if (!scene->objects.cells[0].words && !plan->sprites.count)
        return;
    rm_gathering in;
    rm_gather_start(&in, plan, sight);
    if (scene->objects.cells[0].words)
        rm_gather_objects(&in);
    rm_gather_listed_sprites(&in, first, first + (strips * RM_STRIP - 1) * stride);
}
