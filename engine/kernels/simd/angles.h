// Angles from +, -, × and ÷ alone, so that they are the same on every CPU.
#pragma once

#include "kernels/draw.h"
#include "kernels/vector/vector.h"

// The angle whose tangent is rise / run, within 0.00002 radians. Neither is negative, and they are
// not both 0.
RM_INLINE vf v_atan(vf rise, vf run) {
    // The tangent of the angle less an eighth of a turn, which is from -1 to 1.
    vf t = (rise - run) / (rise + run), square = t * t;
    vf series = ((0.0208451F * square - 0.0851563F) * square + 0.1801593F) * square - 0.3303048F;
    return (series * square + 0.9998663F) * t + RM_QUARTER_TURN / 2;
}
