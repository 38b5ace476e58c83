// From columns to rays.
#include <assert.h>

#include "base/math.h"
#include "kernels/kernels.h"
#include "kernels/vector/vector.h"

typedef struct v_rays {
    vf right, x, y;
} v_rays;

RM_INLINE v_rays rays_through(const rm_eye *eye, vu columns) {
    vu column = v_min(columns, v_all((uint32_t)eye->columns - 1));
    vf right = v_to_float(2 * column + (uint32_t)(1 - eye->columns)) * eye->half_spacing;
    return (v_rays){right, eye->ahead[0] - eye->ahead[1] * right,
                    eye->ahead[1] + eye->ahead[0] * right};
}

RM_INLINE vf never_zero(vf step) {
    vf least = v_all_f(RM_LEAST_STEP);
    return v_select_f(v_less_f(v_abs(step), least), least, step);
}

RM_INLINE void store_rays(rm_rays *rays, int ray, v_rays value) {
    v_store_f(rays->right + ray, value.right);
    v_store_f(rays->step[0] + ray, value.x);
    v_store_f(rays->step[1] + ray, value.y);
    v_store_f(rays->inverse[0] + ray, 1 / value.x);
    v_store_f(rays->inverse[1] + ray, 1 / value.y);
}

// Bit 0 says west, bit 1 north and bit 2 steep. Bit 3 is set for a ray that runs along an axis.
RM_INLINE unsigned octant_of(const rm_eye *eye, int column) {
    v_rays ray = rays_through(eye, v_all((uint32_t)column));
    float x = __builtin_fabsf(ray.x[0]), y = __builtin_fabsf(ray.y[0]);
    return (unsigned)((ray.x[0] < 0) | (ray.y[0] < 0) << 1 | (x < y) << 2 |
                      (rm_minf(x, y) < RM_LEAST_STEP) << 3);
}

void RM_KERNEL(aim)(const rm_eye *eye, int first, int stride, int count, rm_rays *rays) {
    assert(first >= 0 && stride >= 1);
    assert(count > 0 && count <= RM_BEAM_RAYS && count % RM_STRIP == 0);
    const rm_eye from = *eye;
    vu columns = v_lanes() * (uint32_t)stride + (uint32_t)first;
    uint64_t west = 0, north = 0, steep = 0;
    unsigned octant = octant_of(&from, first);
    if (octant < 8 && octant == octant_of(&from, first + (count - 1) * stride)) {
        // Most beams lie in one octant, and then the outer rays speak for all.
        for (int ray = 0; ray < count; ray += LANES, columns += (uint32_t)(LANES * stride))
            store_rays(rays, ray, rays_through(&from, columns));
        uint64_t all = UINT64_MAX >> (RM_BEAM_RAYS - count);
        west = octant & 1 ? all : 0;
        north = octant & 2 ? all : 0;
        steep = octant & 4 ? all : 0;
    } else {
        for (int ray = 0; ray < count; ray += LANES, columns += (uint32_t)(LANES * stride)) {
            v_rays some = rays_through(&from, columns);
            some = (v_rays){some.right, never_zero(some.x), never_zero(some.y)};
            store_rays(rays, ray, some);
            west |= (uint64_t)v_bits(v_top_bit((vu)some.x)) << ray;
            north |= (uint64_t)v_bits(v_top_bit((vu)some.y)) << ray;
            steep |= (uint64_t)v_bits(v_less_f(v_abs(some.x), v_abs(some.y))) << ray;
        }
    }
    rays->backward[0] = west;
    rays->backward[1] = north;
    rays->steep = steep;
    rays->count = count;
}
