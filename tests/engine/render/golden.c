// One frame of each feature, with the hash that every ISA, thread count, compiler and CPU must
// give. support/studio.h says how to change a picture on purpose.
#include "support/studio.h"
#include "support/test.h"

#define ROOM "11111111111/10000000001/10010000101/1000000E001/10000010001/11111111111"
#define HALL "11111111111/1000B0M0001/1020D000201/1E00o020001/1000B000M01/11111111111"
#define FLOORS "FT builtin:flagstone@100\nCT builtin:coffer@64\n"
#define KINDS "WALL B builtin:books@50\nWALL M builtin:mosaic\n"
#define GLASS                                                                                      \
    "SEG 3 1.5 4.5 4.5 builtin:stained\nSEG 3 4.5 5 1.5 builtin:glass\n"                           \
    "SEG 6 2 7 3.2 builtin:tech\nSEG 2 1 3 1 builtin:banner\n"
#define ALL STUDIO_HEADER FLOORS KINDS GLASS

// HALL's closed door is part open, and its open one part closed.
static const uint8_t AJAR[11 * 6] = {[2 * 11 + 4] = 100, [3 * 11 + 4] = 60};
static const rm_actor ENEMIES[] = {{3.3F, 1.5F, RM_LOOK_ENEMY}, {4.9F, 2.5F, RM_LOOK_ENEMY}};

// clang-format off
static const studio_golden FRAMES[] = {
    {"walls", STUDIO_HEADER, ROOM, 512, 384, {{1.6, 1.4, 25}}, 0x8596C68FA2F7E16E},
    {"walls-near", STUDIO_HEADER, ROOM, 401, 301, {{2.8, 1.8, 50}}, 0x10263F19CA3F719E},
    {"walls-wide", STUDIO_HEADER, ROOM, 641, 200, {{7.5, 3.5, 200, 120}}, 0xE8B48BEA7D982A4A},
    {"floors", STUDIO_HEADER FLOORS, ROOM, 400, 301, {{1.6, 1.4, 25}}, 0xBAC8C091C45615A1},
    {"doors", STUDIO_HEADER KINDS, HALL, 400, 300, {{2.9, 3.2, -10}, .cell_states = AJAR}, 0x0DB141844073278F},
    {"sprites", STUDIO_HEADER KINDS, HALL, 400, 300, {{9.7, 2.9, 175}}, 0xFACF616866910466},
    {"segments", STUDIO_HEADER GLASS, ROOM, 400, 300, {{1.2, 3.4, -20}}, 0xA8C80CD11EC7EDFD},
    {"march", ALL, HALL, 400, 300, {{1.2, 3.4, -10}, .caster = RM_CASTER_MARCH}, 0x6E72AA990D62C077},
    {"faces", ALL, HALL, 400, 300, {{1.2, 3.4, -10}, .caster = RM_CASTER_SEGMENTS}, 0x5989AD4D16B5C245},
    {"fog", ALL, HALL, 400, 300, {{1.2, 3.4, -10}, .fog = 2.5}, 0x6DB2F5F1146CAFCC},
    {"fog-flat", STUDIO_HEADER, ROOM, 400, 301, {{1.6, 1.4, 25}, .fog = 4}, 0xC8777CDB91681FB4},
    {"retro", ALL, HALL, 401, 301, {{1.2, 3.4, -10}, .retro = 3}, 0x737C5E6257C543DC},
    {"supersample", ALL, HALL, 200, 150, {{1.2, 3.4, -10}, .supersample = 3}, 0xA99A7FCAE192B266},
    {"looking-up", STUDIO_HEADER "SKY builtin:day\n" GLASS, ROOM, 400, 300, {{1.2, 3.4, -20, 0, 18}, .fog = 6}, 0x3CBD9DA41F083A55},
    {"looking-down", ALL, HALL, 400, 301, {{1.2, 3.4, -10, 0, -35}, .supersample = 2}, 0xDFF7A6D8378F238E},
    {"tile-game", nullptr, "1111111/1P00C01/100X0E1/1111111", 400, 300,
     {{1.5, 1.5, 10}, .actors = ENEMIES, .actor_count = 2, .phase = 1}, 0x854D71213B1BDF7E},
};
// clang-format on

static void frames_have_their_hashes(void **state) {
    studio_assert_golden(FRAMES, COUNT(FRAMES), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(frames_have_their_hashes)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
