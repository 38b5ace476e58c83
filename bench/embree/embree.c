// Walls are quads, with coplanar faces merged. So are doors and segments, with a filter callback
// where they are see-through. Sprites turn to face each ray, so they are user geometry. The
// callbacks test alpha and no more: unlike the tracer, they do not work out the colour of glass.
#include "embree/embree.h"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "trace/grid.h"
#include "world/surfaces.h"

// A packet of n rays is an array of n for each of these. A hit alone starts at NG_X.
// clang-format off
enum { ORG_X, ORG_Y, ORG_Z, TNEAR, DIR_X, DIR_Y, DIR_Z, TIME, TFAR, MASK, ID, FLAGS,
       NG_X, NG_Y, NG_Z, U, V, PRIM_ID, GEOM_ID, INST_ID, FIELDS = 24 };
// clang-format on

typedef union field {
    float real;
    uint32_t whole;
} field;

typedef struct shape {
    float x1, y1, x2, y2; // a sprite has only its centre
    uint32_t surface, object;
} shape;

enum { OPAQUE, SEE_THROUGH, SPRITES, GROUPS };

struct embree {
    field packets[RM_BATCH * FIELDS];
    alignas(64) int valid[RM_BATCH];
    RTCDevice device;
    RTCScene scenes[2]; // without and with the planes
    const rm_scene *scene;
    shape *shapes[GROUPS];
    size_t counts[GROUPS];
    bool out_of_memory;

    rm_trace_query query;
    embree_method method;
    int count; // of the rays that are followed
};

const char *embree_version(void) {
    return RTC_VERSION_STRING;
}

bool embree_method_at(int number, embree_method *method) {
    *method =
        (embree_method){number % 4 ? 2 << number % 4 : 1, number & 4, number & 8, number & 16};
    return !method->stream || RTC_VERSION_MAJOR == 3;
}

static void add(embree *rival, int group, shape one) {
    size_t count = rival->counts[group];
    if (!(count & (count - 1))) {
        shape *more = realloc(rival->shapes[group], (2 * count + 1) * sizeof *more);
        rival->out_of_memory |= !more;
        if (!more)
            return;
        rival->shapes[group] = more;
    }
    rival->shapes[group][rival->counts[group]++] = one;
}

static bool is_solid(const rm_scene *scene, int axis, int line, int along) {
    return rm_role_is_solid(rm_cell_kind_at(scene, axis ? along : line, axis ? line : along)->role);
}

// One quad for each run of faces along a grid line, whichever way they face.
static void add_walls(embree *rival, int axis) {
    const rm_scene *scene = rival->scene;
    int sizes[2] = {scene->info.width, scene->info.height};
    for (int line = 1; line < sizes[axis]; line++)
        for (int along = 0, start = 0; along < sizes[!axis]; along++) {
            if (is_solid(scene, axis, line - 1, along) != is_solid(scene, axis, line, along))
                continue;
            float a = (float)start, b = (float)along, c = (float)line;
            if (start < along)
                add(rival, OPAQUE, axis ? (shape){a, c, b, c, 0, 0} : (shape){c, a, c, b, 0, 0});
            start = along + 1;
        }
}

static void add_objects(embree *rival) {
    const rm_scene *scene = rival->scene;
    for (int i = 0; i < scene->segment_count; i++) {
        const rm_segment *s = &scene->segments[i];
        uint32_t texture = rm_material_texture(scene, s->material, 0);
        add(rival, scene->see_through[texture] ? SEE_THROUGH : OPAQUE,
            (shape){s->x1, s->y1, s->x2, s->y2, rm_segment_surface(scene, s, 0),
                    rm_segment_object((uint32_t)i)});
    }
    for (int y = 0; y < scene->info.height; y++)
        for (int x = 0; x < scene->info.width; x++) {
            const rm_cell_kind *kind = rm_cell_kind_at(scene, x, y);
            if (!rm_role_is_object(kind->role) || kind->role == RM_ROLE_OPEN_DOOR)
                continue;
            uint32_t texture = rm_material_texture(scene, kind->material, 0);
            bool door = rm_role_is_door(kind->role), east = door && rm_door_runs_east(scene, x, y);
            float cx = (float)x + 0.5F, cy = (float)y + 0.5F, ex = east ? 0.5F : 0,
                  ey = door && !east ? 0.5F : 0;
            add(rival,
                !door                         ? SPRITES
                : scene->see_through[texture] ? SEE_THROUGH
                                              : OPAQUE,
                (shape){cx - ex, cy - ey, cx + ex, cy + ey,
                        rm_upright_surface(&scene->atlas, texture, 1, false),
                        rm_cell_object(rm_cell_index(scene, x, y), !door)});
        }
}

// Whether ray `id` of the batch stops at a point of a texture.
static bool stops(const embree *rival, uint32_t id, const shape *pane, float t, float u, float v) {
    const rm_trace_query *query = &rival->query;
    if (query->rays->from[id] == (RM_TRACE_PANE | pane->object))
        return false;
    float pixels = rm_maxf(query->scale / (query->rays->travelled[id] + t), query->least_pixels);
    const rm_atlas *atlas = &rival->scene->atlas;
    uint32_t mip =
        (rm_float_bits(rm_minf(pixels, RM_TALLEST_FACE)) >> RM_MIP_SHIFT) - RM_MIP_OF_ONE;
    rm_level level = atlas->mips[pane->surface * RM_MIPS + mip].reduced;
    int width = level.size & 0xFFFF, height = (int)(level.size >> 16);
    int x = rm_clamp((int)(u * (float)width), 0, width - 1),
        y = rm_clamp((int)(v * (float)height), 0, height - 1);
    int folded = y < height / 2 ? 2 * ((height - 1) / 2 - y) : 2 * (y - height / 2) + 1;
    size_t column = level.offset + (size_t)x * rm_column_length((uint32_t)height);
    uint32_t alpha = atlas->texels[2 * column + (size_t)folded] >> 24;
    return alpha >= (query->shadows ? 255 : 215); // (215 / 255)^4 is just over a half
}

static void filter(const struct RTCFilterFunctionNArguments *call) {
    const embree *rival = call->geometryUserPtr;
    size_t n = call->N;
    for (size_t i = 0; i < n; i++) {
        if (!call->valid[i])
            continue;
        const field *ray = (const field *)call->ray + i, *hit = (const field *)call->hit + i;
        const shape *pane = &rival->shapes[SEE_THROUGH][hit[(PRIM_ID - NG_X) * n].whole];
        float u = hit[(U - NG_X) * n].real, v = hit[(V - NG_X) * n].real;
        bool behind = ray[DIR_X * n].real * (pane->y2 - pane->y1) <
                      ray[DIR_Y * n].real * (pane->x2 - pane->x1);
        if (!stops(rival, ray[ID * n].whole, pane, ray[TFAR * n].real, behind ? 1 - u : u, 1 - v))
            call->valid[i] = 0;
    }
}

static void bound_sprite(const struct RTCBoundsFunctionArguments *call) {
    const shape *sprite = &((const embree *)call->geometryUserPtr)->shapes[SPRITES][call->primID];
    *call->bounds_o = (struct RTCBounds){sprite->x1 - 0.5F, sprite->y1 - 0.5F, 0, 0,
                                         sprite->x1 + 0.5F, sprite->y1 + 0.5F, 1, 0};
}

static void meet_sprite(const embree *rival, unsigned number, const int *valid, field *rays,
                        size_t n) {
    const shape *sprite = &rival->shapes[SPRITES][number];
    const float *facing = rival->query.sprite_facing;
    for (size_t i = 0; i < n; i++) {
        field *ray = rays + i;
        if (!valid[i])
            continue;
        float dx = ray[DIR_X * n].real, dy = ray[DIR_Y * n].real;
        float wx = sprite->x1 - ray[ORG_X * n].real, wy = sprite->y1 - ray[ORG_Y * n].real;
        float shrink = facing ? 0 : 1 / sqrtf(dx * dx + dy * dy);
        float fx = facing ? facing[0] : dx * shrink, fy = facing ? facing[1] : dy * shrink;
        float inverse = 1 / (dx * fx + dy * fy), t = (wx * fx + wy * fy) * inverse;
        float u = 0.5F + (wx * dy - wy * dx) * inverse,
              z = ray[ORG_Z * n].real + t * ray[DIR_Z * n].real;
        bool holds_lamp = rival->query.shadows &&
                          (dx - wx) * (dx - wx) + (dy - wy) * (dy - wy) < RM_LAMP_IN_SPRITE;
        if (t > 0 && t < ray[TFAR * n].real && u >= 0 && u <= 1 && z <= 1 && !holds_lamp &&
            stops(rival, ray[ID * n].whole, sprite, t, u, 1 - z))
            ray[TFAR * n].real = rival->query.shadows ? -INFINITY : t;
    }
}

static void intersect_sprite(const struct RTCIntersectFunctionNArguments *call) {
    meet_sprite(call->geometryUserPtr, call->primID, call->valid, (field *)call->rayhit, call->N);
}

static void occlude_sprite(const struct RTCOccludedFunctionNArguments *call) {
    meet_sprite(call->geometryUserPtr, call->primID, call->valid, (field *)call->ray, call->N);
}

static RTCGeometry make_quads(embree *rival, int group, bool planes) {
    RTCGeometry geometry = rtcNewGeometry(rival->device, RTC_GEOMETRY_TYPE_QUAD);
    size_t upright = rival->counts[group], count = upright + (planes ? 2 : 0);
    float (*corners)[3] = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                                  RTC_FORMAT_FLOAT3, sizeof *corners, 4 * count);
    unsigned *indexes = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0,
                                                RTC_FORMAT_UINT4, 4 * sizeof *indexes, count);
    for (size_t i = 0; corners && indexes && i < 4 * count; i++) {
        bool far = i % 4 == 1 || i % 4 == 2, high = i % 4 >= 2;
        indexes[i] = (unsigned)i;
        if (i / 4 < upright) {
            const shape *one = &rival->shapes[group][i / 4];
            corners[i][0] = far ? one->x2 : one->x1;
            corners[i][1] = far ? one->y2 : one->y1;
            corners[i][2] = high;
        } else {
            corners[i][0] = (float)(far * rival->scene->info.width);
            corners[i][1] = (float)(high * rival->scene->info.height);
            corners[i][2] = i / 4 > upright;
        }
    }
    if (group == SEE_THROUGH) {
        rtcSetGeometryIntersectFilterFunction(geometry, filter);
        rtcSetGeometryOccludedFilterFunction(geometry, filter);
    }
    return geometry;
}

static RTCGeometry make_sprites(embree *rival) {
    RTCGeometry geometry = rtcNewGeometry(rival->device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, (unsigned)rival->counts[SPRITES]);
    rtcSetGeometryBoundsFunction(geometry, bound_sprite, nullptr);
    rtcSetGeometryIntersectFunction(geometry, intersect_sprite);
    rtcSetGeometryOccludedFunction(geometry, occlude_sprite);
    return geometry;
}

static RTCScene make_scene(embree *rival, bool planes) {
    RTCScene scene = rtcNewScene(rival->device);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
    for (int group = 0; group < GROUPS; group++) {
        if (!rival->counts[group])
            continue;
        RTCGeometry geometry = group == SPRITES
                                   ? make_sprites(rival)
                                   : make_quads(rival, group, planes && group == OPAQUE);
        rtcSetGeometryUserData(geometry, rival);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(scene, geometry);
        rtcReleaseGeometry(geometry);
    }
    rtcCommitScene(scene);
    return scene;
}

embree *embree_create(const rm_scene *scene, rm_error *error) {
    embree *rival = rm_allocate(sizeof *rival);
    if (!rival) {
        rm_fail_memory(error, "Embree's rays");
        return nullptr;
    }
    *rival = (embree){.scene = scene, .device = rtcNewDevice("threads=1")};
    add_walls(rival, 0);
    add_walls(rival, 1);
    add_objects(rival);
    for (int planes = 0; rival->device && planes < 2; planes++)
        rival->scenes[planes] = make_scene(rival, planes);
    enum RTCError code =
        rival->out_of_memory ? RTC_ERROR_OUT_OF_MEMORY : rtcGetDeviceError(rival->device);
    if (code == RTC_ERROR_NONE)
        return rival;
    embree_destroy(rival);
    rm_fail(error, RM_BENCHMARK_FAILED, "Embree could not build the scene: its error %d",
            (int)code);
    return nullptr;
}

void embree_destroy(embree *rival) {
    if (!rival)
        return;
    for (int planes = 0; planes < 2; planes++)
        if (rival->scenes[planes])
            rtcReleaseScene(rival->scenes[planes]);
    if (rival->device)
        rtcReleaseDevice(rival->device);
    for (int group = 0; group < GROUPS; group++)
        free(rival->shapes[group]);
    free(rival);
}

// Where field 0 of a ray is in `packets`.
static size_t place_of(const embree *rival, int ray) {
    size_t n = (size_t)rival->method.width, i = (size_t)ray;
    return i / n * n * FIELDS + i % n;
}

void embree_load(embree *rival, const rm_trace_query *query, embree_method method) {
    rival->query = *query;
    rival->method = method;
    rival->count = 0;
    const rm_trace_rays *rays = query->rays;
    size_t n = (size_t)method.width;
    for (int i = 0; i < query->count; i++) {
        if (!ray_is_followed(rays, i))
            continue;
        rival->valid[rival->count] = -1;
        field *ray = rival->packets + place_of(rival, rival->count++);
        for (size_t axis = 0; axis < 3; axis++) {
            ray[(ORG_X + axis) * n].real =
                rays->origin[axis][i] + (axis < 2 ? (float)query->geometry->origin[axis] : 0);
            ray[(DIR_X + axis) * n].real = rays->direction[axis][i];
        }
        float z = rays->origin[2][i], dz = rays->direction[2][i];
        // A ray that leaves a plane must not meet it at once.
        ray[TNEAR * n].real = method.planes && (dz < 0 ? z == 1 : z == 0) ? 1e-5F : 0;
        ray[TFAR * n].real = query->shadows  ? 1
                             : method.planes ? INFINITY
                                             : (dz < 0 ? z : 1 - z) / fabsf(dz);
        ray[TIME * n].whole = ray[FLAGS * n].whole = 0;
        ray[MASK * n].whole = ray[GEOM_ID * n].whole = ray[INST_ID * n].whole = UINT32_MAX;
        ray[ID * n].whole = (uint32_t)i;
    }
    for (int i = rival->count; i % method.width; i++) {
        rival->valid[i] = 0;
        rival->packets[place_of(rival, i) + TNEAR * n].real = 0;
        rival->packets[place_of(rival, i) + TFAR * n].real = -INFINITY;
    }
}

#if RTC_VERSION_MAJOR == 3
#define ARGUMENTS(Query, options) scene, &(options), packet
#else
#define ARGUMENTS(Query, options) scene, packet, &(options).Query
#endif

#define SEND(Query, options)                                                                       \
    (n == 1   ? rtc##Query##1(ARGUMENTS(Query, options))                                           \
     : n == 4 ? rtc##Query##4(valid, ARGUMENTS(Query, options))                                    \
     : n == 8 ? rtc##Query##8(valid, ARGUMENTS(Query, options))                                    \
              : rtc##Query##16(valid, ARGUMENTS(Query, options)))

void embree_trace(embree *rival) {
    RTCScene scene = rival->scenes[rival->method.planes];
    int n = rival->method.width;
#if RTC_VERSION_MAJOR == 3
    struct RTCIntersectContext options;
    rtcInitIntersectContext(&options);
    options.flags = rival->method.coherent ? RTC_INTERSECT_CONTEXT_FLAG_COHERENT : 0;
    unsigned packets = (unsigned)rm_divide_up(rival->count, n);
    size_t stride = (size_t)n * FIELDS * sizeof(field);
    if (rival->method.stream && rival->query.shadows)
        rtcOccludedNM(scene, &options, (void *)rival->packets, (unsigned)n, packets, stride);
    else if (rival->method.stream)
        rtcIntersectNM(scene, &options, (void *)rival->packets, (unsigned)n, packets, stride);
#else
    struct {
        struct RTCIntersectArguments Intersect;
        struct RTCOccludedArguments Occluded;
    } options;
    rtcInitIntersectArguments(&options.Intersect);
    rtcInitOccludedArguments(&options.Occluded);
    options.Intersect.flags = options.Occluded.flags =
        rival->method.coherent ? RTC_RAY_QUERY_FLAG_COHERENT : 0;
#endif
    for (int i = 0; !rival->method.stream && i < rival->count; i += n) {
        void *packet = rival->packets + i * FIELDS;
        const int *valid = rival->valid + i;
        if (rival->query.shadows)
            SEND(Occluded, options);
        else
            SEND(Intersect, options);
    }
}

void embree_read(const embree *rival, float t[RM_BATCH]) {
    memset(t, 0, RM_BATCH * sizeof *t);
    size_t n = (size_t)rival->method.width;
    for (int i = 0; i < rival->count; i++) {
        const field *ray = rival->packets + place_of(rival, i);
        t[ray[ID * n].whole] = rm_maxf(ray[TFAR * n].real, 0);
    }
}
