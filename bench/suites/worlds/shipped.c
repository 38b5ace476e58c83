// The shipped maps that the suite times. It carries them, so that it times the same ones wherever
// it is installed.
#include "suites/worlds/paths.h"
#include "suites/worlds/scenarios.h"

// clang-format off
const scenario SHOWCASE = {.name = "showcase", .walk = walk_spawn, .shipped = (const char[]){
#embed "../../../maps/showcase.cub" suffix(, 0)
}};

const scenario SHIPPED_LEVELS[] = {
    {.name = "first-steps", .format = RM_FORMAT_BER, .walk = walk_about, .shipped = (const char[]){
#embed "../../../maps/first-steps.ber" suffix(, 0)
    }},
    {.name = "crossing", .format = RM_FORMAT_BER, .walk = walk_about, .shipped = (const char[]){
#embed "../../../maps/crossing.ber" suffix(, 0)
    }},
    {.name = "vault", .format = RM_FORMAT_BER, .walk = walk_about, .shipped = (const char[]){
#embed "../../../maps/vault.ber" suffix(, 0)
    }},
    {.name = "gauntlet", .format = RM_FORMAT_BER, .walk = walk_about, .shipped = (const char[]){
#embed "../../../maps/gauntlet.ber" suffix(, 0)
    }},
    {.name = "labyrinth", .format = RM_FORMAT_BER, .walk = walk_about, .shipped = (const char[]){
#embed "../../../maps/labyrinth.ber" suffix(, 0)
    }},
    {},
};
// clang-format on
