#include "kernels/kernels.h"
#include "kernels/vector/vector.h"

RM_INLINE vf never_zero(vf step) {
    vf least = v_all_f(RM_LEAST_STEP);
    return v_select_f(v_less_f(v_abs(step), least), least, step);
}

void RM_KERNEL(aim)(const rm_eye *eye, int first, int stride, int count, rm_rays *rays) {
    const rm_eye from = *eye;
    uint64_t steep = 0, west = 0, north = 0;
    vu columns = v_lanes() * (uint32_t)stride + (uint32_t)first;
    for (int ray = 0; ray < count; ray += LANES, columns += (uint32_t)(LANES * stride)) {
        vu column = v_min(columns, v_all((uint32_t)from.columns - 1));
        vf right = v_to_float(2 * column + (uint32_t)(1 - from.columns)) * from.pitch;
        vf x = never_zero(from.ahead[0] - from.ahead[1] * right), inverse_x = 1 / x;
        vf y = never_zero(from.ahead[1] + from.ahead[0] * right), inverse_y = 1 / y;
        vmask is_steep = v_less_f(v_abs(x), v_abs(y));
        vf slope = v_select_f(is_steep, x * v_abs(inverse_y), y * v_abs(inverse_x));

        v_store_f(rays->right + ray, right);
        v_store_f(rays->step[0] + ray, x);
        v_store_f(rays->step[1] + ray, y);
        v_store_f(rays->inverse[0] + ray, inverse_x);
        v_store_f(rays->inverse[1] + ray, inverse_y);
        v_store((uint32_t *)rays->slope + ray, v_truncate(slope * (float)(1 << RM_SLOPE_BITS)));
        steep |= (uint64_t)v_bits(is_steep) << ray;
        west |= (uint64_t)v_bits(v_top_bit((vu)x)) << ray;
        north |= (uint64_t)v_bits(v_top_bit((vu)y)) << ray;
    }
    rays->steep = steep;
    rays->backward[0] = west;
    rays->backward[1] = north;
    rays->count = count;
}
