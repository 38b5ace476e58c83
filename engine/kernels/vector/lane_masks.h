// Masks for the ISAs that keep them in ordinary vectors.
#pragma once

typedef vi vmask;

RM_INLINE vmask v_less(vu a, vu b) {
    return (vi)a < (vi)b;
}

RM_INLINE vmask v_equal(vu a, vu b) {
    return a == b;
}

RM_INLINE vmask v_less_f(vf a, vf b) {
    return a < b;
}

RM_INLINE vmask v_at_most_f(vf a, vf b) {
    return a <= b;
}
