#include "base/math.h"

#include <math.h>

// Taylor's series in nested form, good to the last bits from 0 to 90 degrees.
static double sine(double degrees) {
    if (degrees == 90)
        return 1;
    double x = degrees * (M_PI / 180);
    double sum = 1;
#pragma GCC unroll 10
    for (int n = 20; n > 0; n -= 2)
        sum = 1 - sum * (x * x * (1.0 / (n * (n + 1))));
    return x * sum;
}

// fmod is exact, so the same in every C library.
double rm_heading_wrap(double degrees) {
    double turn = fmod(degrees, 360);
    return turn < 0 ? fmod(turn + 360, 360) : turn;
}

rm_vec2 rm_direction(double degrees) {
    double turn = rm_heading_wrap(degrees);
    int quadrant = (int)(turn / 90);
    double within = turn - 90 * quadrant;
    double s = sine(within), c = sine(90 - within);
    const rm_vec2 rotated[] = {{c, s}, {-s, c}, {-c, -s}, {s, -c}};
    return rotated[quadrant % 4];
}
