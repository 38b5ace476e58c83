// Every benchmark. To add one, add a row and run `./run record-hashes`: see docs/benchmarking.md.
#include "suites/jobs/jobs.h"
#include "suites/worlds/scenarios.h"

#define MAZE &MAPS[RM_MAP_MAZE]
#define ROOMS &MAPS[RM_MAP_ROOMS]
#define PILLARS &MAPS[RM_MAP_PILLARS]
#define WALLS &WALLS_64, WALLS_SIZE
#define QUICK .quick = true
#define NEAR_COPY .near_copy = true
#define SIZE(w, h) .width = (w), .height = (h)
#define TOP_DOWN .view = {.projection = RM_TOP_DOWN}

// The name, the job, the scenario, the map's size, and then whatever differs from the defaults.
// clang-format off
const benchmark SUITE[] = {
    {"parse", &PARSE, MAPS, 4096, SWEEP_MAPS, "maps", QUICK},
    {"parse/ber-maze", &PARSE, &LEVELS[RM_MAP_MAZE], 4096, SWEEP_SIZES, "maps", QUICK},
    {"parse/ber-rooms/4096", &PARSE, &LEVELS[RM_MAP_ROOMS], 4096},
    {"parse/ber-open/4096", &PARSE, &LEVELS[RM_MAP_OPEN], 4096},
    {"parse/segments/100000", &PARSE, &SEGMENTS, 622},

    {"dda", &DDA, MAPS, 4096, SWEEP_MAPS, "maps", QUICK},
    {"dda/centre/1024", &DDA, &CENTRE, 1024, QUICK},
    {"dda/centre/4096", &DDA, &CENTRE, 4096},
    {"dda/isa", &DDA, PILLARS, 256, SWEEP_ISAS, "isas", .revision = 1},
    {"caster/dda", &CASTER, ROOMS, 4096, SWEEP_SIZES, "casters"},
    {"caster/march", &CASTER, ROOMS, 4096, SWEEP_SIZES, "casters", .view = {.caster = RM_CASTER_MARCH}},
    {"caster/segments", &CASTER, ROOMS, 256, SWEEP_SIZES, "casters", .view = {.caster = RM_CASTER_SEGMENTS}, .steps = 8},

    {"frame", &FRAME, MAPS, 4096, SWEEP_MAPS, "maps", QUICK},
    {"baseline/memset/1024x768", &MEMSET, QUICK},
    {"frame/isa", &FRAME, WALLS, SWEEP_ISAS, "isas", QUICK},
    {"frame/threads/1024x768", &FRAME, WALLS, SWEEP_THREADS, "threads", QUICK},
    {"pool/dispatch", &DISPATCH, .sweep = SWEEP_THREADS, QUICK}, // next to those, to find the cores as they did
    {"frame/threads/1920x1080", &FRAME, WALLS, SWEEP_THREADS, "threads", QUICK, SIZE(1920, 1080)},
    {"frame/threads/3840x2160", &FRAME, WALLS, SWEEP_THREADS, "threads", SIZE(3840, 2160), .steps = 24},
    {"frame/crowded/2-on-2", &FRAME, WALLS, QUICK, .threads = 2, .cpus = 2},
    {"frame/crowded/8-on-2", &FRAME, WALLS, QUICK, .threads = 8, .cpus = 2},
    {"frame/crowded/1-on-1", &FRAME, WALLS, QUICK, .threads = 1, .cpus = 1},
    {"frame/crowded/default-on-1", &FRAME, WALLS, QUICK, .threads = DEFAULT_THREADS, .cpus = 1},
    {"frame/size/320x200", &FRAME, WALLS, .series = "resolutions", SIZE(320, 200)},
    {"frame/size/640x480", &FRAME, WALLS, .series = "resolutions", SIZE(640, 480)},
    {"frame/size/1024x768", &FRAME, WALLS, .series = "resolutions"},
    {"frame/size/1366x768", &FRAME, WALLS, .series = "resolutions", SIZE(1366, 768)},
    {"frame/size/1920x1080", &FRAME, WALLS, .series = "resolutions", SIZE(1920, 1080)},
    {"frame/size/3840x2160", &FRAME, WALLS, .series = "resolutions", SIZE(3840, 2160), .steps = 24},
    {"frame/tile/16", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 16},
    {"frame/tile/32", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 32},
    {"frame/tile/48", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 48},
    {"frame/tile/64", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 64},
    {"frame/tile/96", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 96},
    {"frame/tile/128", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 128},
    {"frame/buffer/pitch-4096", &FRAME, WALLS, .pitch = 4096},
    {"frame/buffer/pitch-4096-threaded", &FRAME, WALLS, .pitch = 4096, .threads = DEFAULT_THREADS},

    {"frame/texture/1", &FRAME, &WALLS_1, WALLS_SIZE},
    {"frame/texture/64", &FRAME, WALLS, QUICK},
    {"frame/texture/500", &FRAME, &WALLS_500, WALLS_SIZE, QUICK},
    {"frame/texture/2048", &FRAME, &WALLS_2048, WALLS_SIZE},
    {"frame/texture/many", &FRAME, &MANY_TEXTURES, 128},
    {"frame/view/nose-to-wall", &FRAME, &NOSE_TO_WALL, 16},
    {"frame/view/grazing", &FRAME, &GRAZING, 256},
    {"frame/view/corridor", &FRAME, &CORRIDOR, 1024},
    {"frame/view/forest", &FRAME, &FOREST, 128},
    {"frame/view/top-down-doors", &FRAME, &DOORS, 64, TOP_DOWN},
    {"frame/view/top-down-segments", &FRAME, &SEGMENTS, 64, TOP_DOWN},
    {"frame/view/top-down-odd-tiles", &FRAME, &LEVELS[RM_MAP_ROOMS], 17, TOP_DOWN},
    {"frame/view/top-down-crowd", &FRAME, &CROWD, 32, TOP_DOWN},
    {"frame/view/top-down-moving-crowd", &FRAME, &MOVING_CROWD, 32, TOP_DOWN},

    {"frame/floors", &FRAME, &FLOORS, FLOORS_SIZE, QUICK},
    {"frame/layers", &FRAME, &LAYERS, LAYERS_SIZE, QUICK},
    {"frame/glass", &FRAME, &GLASS, LAYERS_SIZE},
    {"frame/doors", &FRAME, &DOORS, 64},
    {"frame/sprites/1000", &FRAME, &SPRITES, 103},
    {"frame/sprites/100000", &FRAME, &SPRITES, 1024},
    {"frame/segments/1000", &FRAME, &SEGMENTS, 64, QUICK},
    {"frame/segments/100000", &FRAME, &SEGMENTS, 622, QUICK},
    {"frame/fog/walls", &FRAME, WALLS, .view = {.fog = 4}},
    {"frame/fog/layers", &FRAME, &LAYERS, LAYERS_SIZE, .view = {.fog = 8}},
    {"frame/retro/2", &FRAME, WALLS, QUICK, .view = {.retro = 2}},
    {"frame/retro/3", &FRAME, WALLS, .view = {.retro = 3}},
    {"frame/retro/4", &FRAME, WALLS, .view = {.retro = 4}},
    {"frame/supersample/2", &FRAME, WALLS, .view = {.supersample = 2}},
    {"frame/supersample/3", &FRAME, WALLS, .view = {.supersample = 3}, .steps = 24},
    {"frame/supersample/8", &FRAME, WALLS, .view = {.supersample = 8}, .steps = 8},
    {"frame/top-down/ber", &FRAME, &LEVELS[RM_MAP_MAZE], 4096, SWEEP_SIZES, QUICK, TOP_DOWN},
    {"frame/top-down/cub/256", &FRAME, ROOMS, 256, TOP_DOWN},
    {"frame/tile-game", &FRAME, &LEVELS[RM_MAP_ROOMS], 64},

    {"upscale/2", &UPSCALE, WALLS, QUICK, .view = {.retro = 2}},
    {"upscale/3", &UPSCALE, WALLS, .view = {.retro = 3}},
    {"upscale/4", &UPSCALE, WALLS, .view = {.retro = 4}},
    {"overlay/maze", &OVERLAY, MAZE, 4096, SWEEP_SIZES, QUICK},
    {"overlay/segments/100000", &OVERLAY, &SEGMENTS, 622},
    {"first-frame/maze/16", &FIRST_FRAME, MAZE, 16},
    {"first-frame/maze/4096", &FIRST_FRAME, MAZE, 4096},
    {"first-frame/rooms/4096", &FIRST_FRAME, ROOMS, 4096},
    {"first-frame/pillars/4096", &FIRST_FRAME, PILLARS, 4096},
    {"first-frame/open/4096", &FIRST_FRAME, &MAPS[RM_MAP_OPEN], 4096},
    {"image/xpm-decode/64", &XPM_DECODE, .size = 64},
    {"image/xpm-decode/500", &XPM_DECODE, .size = 500, QUICK},
    {"image/png-save/1024x768", &PNG_SAVE, &WALLS_500, WALLS_SIZE},

    {"score/single/casting", &CASTER, PILLARS, 1024, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK},
    {"score/single/walls", &FRAME, &WALLS_500, WALLS_SIZE, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK},
    {"score/single/floors", &FRAME, &FLOORS, FLOORS_SIZE, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK},
    {"score/single/layers", &FRAME, &LAYERS, LAYERS_SIZE, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK},
    {"score/all/casting", &CASTER, PILLARS, 1024, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK, .on_every_cpu = true},
    {"score/all/walls", &FRAME, &WALLS_500, WALLS_SIZE, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK, .on_every_cpu = true},
    {"score/all/floors", &FRAME, &FLOORS, FLOORS_SIZE, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK, .on_every_cpu = true},
    {"score/all/layers", &FRAME, &LAYERS, LAYERS_SIZE, .series = "score", .role = ROLE_SCORE, NEAR_COPY, QUICK, .on_every_cpu = true},

    {"process/start-up", &COMMAND, QUICK, .arguments = "--version"},
    {"process/check", &COMMAND, MAZE, 1024, QUICK, .arguments = "check SCENE"},
    {"process/render", &DRAWING_COMMAND, ROOMS, 64, QUICK, .threads = DEFAULT_THREADS, .arguments = "render SCENE -o FRAME"},
    {"process/timedemo/threads-off", &DRAWING_COMMAND, WALLS, QUICK, .arguments = "timedemo SCENE --frames 1200 --threads 1"},
    {"process/timedemo/threads-on", &DRAWING_COMMAND, WALLS, QUICK, .threads = DEFAULT_THREADS, .arguments = "timedemo SCENE --frames 1200"},
    {"memory/maze/16", &MEMORY, MAZE, 16, QUICK, .arguments = "timedemo SCENE --frames 12 --threads 1"},
    {"memory/maze/4096", &MEMORY, MAZE, 4096, .arguments = "timedemo SCENE --frames 12 --threads 1"},
    {"memory/ber-maze/4096", &MEMORY, &LEVELS[RM_MAP_MAZE], 4096, .arguments = "timedemo SCENE --frames 12 --threads 1"},
    {"memory/sprites/100000", &MEMORY, &SPRITES, 1024, .arguments = "timedemo SCENE --frames 12 --threads 1"},
    {"memory/segments/100000", &MEMORY, &SEGMENTS, 622, .arguments = "timedemo SCENE --frames 12 --threads 1"},
    {.job = NULL},
};

// For --scene. The catalogue sets their scenario.
const benchmark SCENE_SUITE[] = {
    {"scene/parse", &PARSE, QUICK},
    {"scene/first-frame", &FIRST_FRAME, QUICK},
    {"scene/dda", &CASTER, QUICK},
    {"scene/frame/isa", &FRAME, .sweep = SWEEP_ISAS, "isas", QUICK},
    {"scene/frame/threads", &FRAME, .sweep = SWEEP_THREADS, "threads", QUICK},
    {.job = NULL},
};
// clang-format on
