#include <math.h>

#include "base/hash.h"
#include "base/math.h"
#include "support/test.h"

static void directions_agree_with_the_c_library(void **state) {
    rm_random random = {2};
    for (int i = 0; i < 10000; i++) {
        double degrees = rm_random_between(&random, -720, 720);
        rm_vec2 direction = rm_direction(degrees);
        assert_true(fabs(direction.x - cos(degrees * M_PI / 180)) < 1e-14);
        assert_true(fabs(direction.y - sin(degrees * M_PI / 180)) < 1e-14);
    }
}

static void right_angles_and_diagonals_are_exact(void **state) {
    for (int quarter = -8; quarter <= 8; quarter++) {
        rm_vec2 along = rm_direction(90 * quarter), between = rm_direction(90 * quarter + 45);
        assert_true(along.x * along.y == 0 && fabs(along.x + along.y) == 1);
        assert_true(fabs(between.x) == fabs(between.y));
    }
    assert_true(rm_direction(-1e-300).x == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_agree_with_the_c_library),
        cmocka_unit_test(right_angles_and_diagonals_are_exact),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
