// Every benchmark. To add one, add a row and run `./run record-hashes`: see docs/contributing.md.
#include "result/score.h"
#include "suites/jobs/jobs.h"
#include "suites/worlds/crowds.h"
#include "suites/worlds/scenarios.h"

#define MAZE &MAPS[RM_MAP_MAZE]
#define ROOMS &MAPS[RM_MAP_ROOMS]
#define PILLARS &MAPS[RM_MAP_PILLARS]
#define WALLS &WALLS_64, WALLS_SIZE
#define QUICK .quick = true
#define NEAR_COPY .near_copy = true
#define KIND(name) (1U << RM_MAP_##name)
#define SIZE(w, h) .width = (w), .height = (h)
#define ROWS(bytes, past_line) .pitch = (bytes), .offset = (past_line)
#define SCORED(name, poses) .sweep = SWEEP_SCORE, .part = PART_##name, .steps = (poses)
#define TRACED(w, h) SIZE(w, h), .view = {.trace = 1}, .steps = 24
#define TOP_DOWN .view = {.projection = RM_TOP_DOWN}

// The name, the job, the scenario, the map's size, and then whatever differs from the defaults.
// clang-format off
const benchmark SUITE[] = {
    {"parse", &PARSE, MAPS, 4096, SWEEP_MAPS, "maps", QUICK, .target = "parse-cub", .gated_sizes = 16 | 64 | 1024, .gated_kinds = KIND(MAZE)},
    {"parse/ber-maze", &PARSE, &LEVELS[RM_MAP_MAZE], 4096, SWEEP_SIZES, "maps", QUICK, .target = "parse-ber", .gated_sizes = 16 | 256},
    {"parse/ber-rooms/4096", &PARSE, &LEVELS[RM_MAP_ROOMS], 4096, .target = "parse-ber", NEAR_COPY},
    {"parse/ber-open/4096", &PARSE, &LEVELS[RM_MAP_OPEN], 4096, .target = "parse-ber"},
    {"parse/segments/100000", &PARSE, &SEGMENTS, 622},

    {"dda", &DDA, MAPS, 4096, SWEEP_MAPS, "maps", QUICK, .target = "casting", .gated_sizes = 256 | 4096, .gated_kinds = KIND(OPEN)},
    {"dda/centre/1024", &DDA, &CENTRE, 1024, QUICK, .target = "casting-open", NEAR_COPY},
    {"dda/centre/4096", &DDA, &CENTRE, 4096, .target = "casting-open"},
    {"dda/isa", &DDA, PILLARS, 256, SWEEP_ISAS, "isas", QUICK, .revision = 1, .target = "casting-isas"},
    {"dda/isa-in-maze", &DDA, MAZE, 64, SWEEP_ISAS, NEAR_COPY, .target = "casting-isas"},
    {"caster/dda", &CASTER, ROOMS, 4096, SWEEP_SIZES, "casters", NEAR_COPY},
    {"caster/march", &CASTER, ROOMS, 4096, SWEEP_SIZES, "casters", .view = {.caster = RM_CASTER_MARCH}},
    {"caster/segments", &CASTER, ROOMS, 256, SWEEP_SIZES, "casters", .view = {.caster = RM_CASTER_SEGMENTS}, .steps = 8, .gated_sizes = 16 | 256},

    {"frame", &FRAME, MAPS, 4096, SWEEP_MAPS, "maps", QUICK, .target = "any-map", .against = "frame/maze/16", .gated_kinds = KIND(ROOMS) | KIND(PILLARS)},
    {"baseline/memset/1024x768", &MEMSET, QUICK},
    {"frame/isa", &FRAME, WALLS, SWEEP_ISAS, "isas", QUICK, .target = "walls"},
    {"frame/threads/1024x768", &FRAME, WALLS, SWEEP_THREADS, "threads", QUICK, .target = "two-threads"},
    {"pool/dispatch", &DISPATCH, .sweep = SWEEP_THREADS, QUICK},
    {"frame/threads/1920x1080", &FRAME, WALLS, SWEEP_THREADS, "threads", QUICK, SIZE(1920, 1080), .target = "two-threads", NEAR_COPY},
    {"frame/threads/3840x2160", &FRAME, WALLS, SWEEP_THREADS, "threads", SIZE(3840, 2160), .steps = 24, NEAR_COPY},
    {"frame/crowded/2-on-2", &FRAME, WALLS, QUICK, .threads = 2, .cpus = 2, NEAR_COPY},
    {"frame/crowded/8-on-2", &FRAME, WALLS, QUICK, .threads = 8, .cpus = 2, .target = "crowded", .against = "frame/crowded/2-on-2"},
    {"frame/crowded/1-on-1", &FRAME, WALLS, QUICK, .threads = 1, .cpus = 1, NEAR_COPY},
    {"frame/crowded/default-on-1", &FRAME, WALLS, QUICK, .threads = DEFAULT_THREADS, .cpus = 1, .target = "crowded", .against = "frame/crowded/1-on-1"},
    {"frame/size/320x200", &FRAME, WALLS, .series = "resolutions", SIZE(320, 200), .target = "small-frame"},
    {"frame/size/640x480", &FRAME, WALLS, .series = "resolutions", SIZE(640, 480), NEAR_COPY},
    {"frame/size/1024x768", &FRAME, WALLS, .series = "resolutions", NEAR_COPY},
    {"frame/size/1366x768", &FRAME, WALLS, .series = "resolutions", SIZE(1366, 768)},
    {"frame/size/1920x1080", &FRAME, WALLS, .series = "resolutions", SIZE(1920, 1080), NEAR_COPY},
    {"frame/size/3840x2160", &FRAME, WALLS, .series = "resolutions", SIZE(3840, 2160), .steps = 24, NEAR_COPY},
    {"frame/tile/16", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 16, NEAR_COPY},
    {"frame/tile/32", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 32, NEAR_COPY},
    {"frame/tile/48", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 48, NEAR_COPY},
    {"frame/tile/64", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 64, NEAR_COPY},
    {"frame/tile/96", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 96},
    {"frame/tile/128", &FRAME, WALLS, .series = "tiles", .threads = DEFAULT_THREADS, .tile_width = 128, NEAR_COPY},
    {"frame/buffer/4096-0/isa", &FRAME, WALLS, SWEEP_ISAS, ROWS(4096, 0), .target = "walls"},
    {"frame/buffer/4096-0/threads", &FRAME, WALLS, SWEEP_THREADS, ROWS(4096, 0), .target = "two-threads", NEAR_COPY},
    {"frame/buffer/4096-16/isa", &FRAME, WALLS, SWEEP_ISAS, ROWS(4096, 16), .target = "walls", NEAR_COPY},
    {"frame/buffer/4096-16/threads", &FRAME, WALLS, SWEEP_THREADS, ROWS(4096, 16), .target = "two-threads"},
    {"frame/buffer/4160-0/isa", &FRAME, WALLS, SWEEP_ISAS, ROWS(4160, 0), .target = "walls", NEAR_COPY},
    {"frame/buffer/4160-0/threads", &FRAME, WALLS, SWEEP_THREADS, ROWS(4160, 0), .target = "two-threads", NEAR_COPY},
    {"frame/buffer/4160-16/isa", &FRAME, WALLS, SWEEP_ISAS, ROWS(4160, 16), .target = "walls"},
    {"frame/buffer/4160-16/threads", &FRAME, WALLS, SWEEP_THREADS, ROWS(4160, 16), .target = "two-threads", NEAR_COPY},

    {"frame/texture/1", &FRAME, &WALLS_1, WALLS_SIZE, NEAR_COPY},
    {"frame/texture/64", &FRAME, WALLS, QUICK, NEAR_COPY},
    {"frame/texture/500", &FRAME, &WALLS_500, WALLS_SIZE, QUICK, .target = "large-textures"},
    {"frame/texture/2048", &FRAME, &WALLS_2048, WALLS_SIZE, NEAR_COPY},
    {"frame/texture/many", &FRAME, &MANY_TEXTURES, 128},
    {"frame/view/nose-to-wall", &FRAME, &NOSE_TO_WALL, 16, NEAR_COPY},
    {"frame/view/grazing", &FRAME, &GRAZING, 256, NEAR_COPY},
    {"frame/view/corridor", &FRAME, &CORRIDOR, 1024, NEAR_COPY},
    {"frame/view/forest", &FRAME, &FOREST, 128, NEAR_COPY},
    {"frame/view/top-down-doors", &FRAME, &DOORS, 64, TOP_DOWN, .target = "top-down"},
    {"frame/view/top-down-segments", &FRAME, &SEGMENTS, 64, TOP_DOWN, .target = "top-down-full"},
    {"frame/view/top-down-odd-tiles", &FRAME, &LEVELS[RM_MAP_ROOMS], 17, TOP_DOWN, .target = "top-down"},
    {"frame/view/top-down-crowd", &FRAME, &CROWD, 32, TOP_DOWN, .target = "top-down-full", NEAR_COPY},
    {"frame/view/top-down-moving-crowd", &FRAME, &MOVING_CROWD, 32, TOP_DOWN, .target = "top-down-full"},

    {"frame/floors", &FRAME, &FLOORS, FLOORS_SIZE, QUICK, .target = "floors"},
    {"frame/layers", &FRAME, &LAYERS, LAYERS_SIZE, QUICK, .target = "layers"},
    {"frame/showcase", &FRAME, &SHOWCASE, QUICK, .target = "showcase"},
    {"frame/sky/flat", &FRAME, &FLAT_CEILING, FLOORS_SIZE, NEAR_COPY},
    {"frame/sky/day", &FRAME, &SKY, FLOORS_SIZE, .target = "sky", .against = "frame/sky/flat"},
    {"frame/glass", &FRAME, &GLASS, LAYERS_SIZE, NEAR_COPY},
    {"frame/doors", &FRAME, &DOORS, 64},
    {"frame/sprites/1000", &FRAME, &SPRITES, 103},
    {"frame/sprites/100000", &FRAME, &SPRITES, 1024, NEAR_COPY},
    {"frame/sprites/moving-50", &FRAME, &FEW_MOVING, 1024},
    {"frame/sprites/moving-100000", &FRAME, &MANY_MOVING, 1024, .target = "moving-sprites", .against = "frame/sprites/moving-50"},
    {"frame/open/doors", &FRAME, &OPEN_DOORS, 1024, .steps = 24, .target = "open-doors"},
    {"frame/open/trees", &FRAME, &TREES, 1024, .steps = 24, .target = "open-doors"},
    {"frame/stack/drawn", &FRAME, &DRAWN_PANES, STACK_SIZE, .steps = 2},
    {"frame/stack/1000", &FRAME, &STACKED_PANES, STACK_SIZE, .steps = 2, NEAR_COPY, .target = "glass-in-cell", .against = "frame/stack/drawn"},
    {"frame/segments/1000", &FRAME, &SEGMENTS, 64, QUICK},
    {"frame/segments/100000", &FRAME, &SEGMENTS, 622, QUICK, .target = "segments", .against = "frame/segments/1000", NEAR_COPY},
    {"frame/fog/walls", &FRAME, WALLS, .view = {.fog = 4}},
    {"frame/fog/layers", &FRAME, &LAYERS, LAYERS_SIZE, .view = {.fog = 8}},
    {"frame/retro", &FRAME, WALLS, SWEEP_RETRO, QUICK, .target = "retro"},
    {"frame/tilt/up", &FRAME, WALLS, .view = {.camera.tilt = 20}, .target = "tilt", .against = "frame/texture/64"},
    {"frame/tilt/down", &FRAME, WALLS, .view = {.camera.tilt = -20}, .target = "tilt", .against = "frame/texture/64"},
    {"frame/tilt/layers", &FRAME, &LAYERS, LAYERS_SIZE, .view = {.camera.tilt = 20}, .target = "tilt", .against = "frame/layers"},
    {"frame/supersample/2", &FRAME, WALLS, .view = {.supersample = 2}},
    {"frame/supersample/3", &FRAME, WALLS, .view = {.supersample = 3}, .steps = 24},
    {"frame/supersample/8", &FRAME, WALLS, .view = {.supersample = 8}, .steps = 8},
    {"frame/top-down/ber", &FRAME, &LEVELS[RM_MAP_MAZE], 4096, SWEEP_SIZES, QUICK, TOP_DOWN, .target = "top-down"},
    {"frame/top-down/cub/256", &FRAME, ROOMS, 256, TOP_DOWN, .target = "top-down", NEAR_COPY},
    {"frame/top-down", &FRAME, .sweep = SWEEP_LEVELS, TOP_DOWN, .target = "top-down"},
    {"frame/tile-game", &FRAME, &LEVELS[RM_MAP_ROOMS], 64},

    {"trace/frame/maze", &TRACE, MAZE, 64, TRACED(256, 144)},
    {"trace/frame/rooms", &TRACE, ROOMS, 64, TRACED(256, 144), NEAR_COPY},
    {"trace/frame/pillars", &TRACE, PILLARS, 64, TRACED(256, 144), NEAR_COPY},
    {"trace/frame/showcase", &TRACE, &SHOWCASE, QUICK, TRACED(256, 144)},
    {"trace/frame/tile-game", &TRACE, &LEVELS[RM_MAP_ROOMS], 64, TRACED(128, 96)},
    {"trace/bounces/maze", &BOUNCES, MAZE, 64, SIZE(128, 96)},
    {"trace/bounces/rooms", &BOUNCES, ROOMS, 64, SIZE(128, 96), NEAR_COPY},
    {"trace/bounces/pillars", &BOUNCES, PILLARS, 64, SIZE(128, 96), NEAR_COPY},
    {"trace/bounces/showcase", &BOUNCES, &SHOWCASE, SIZE(128, 96), NEAR_COPY},
    {"trace/isa/rooms", &TRACE, ROOMS, 64, SWEEP_ISAS, TRACED(128, 96), .target = "trace-isas"},
    {"trace/isa/showcase", &TRACE, &SHOWCASE, .sweep = SWEEP_ISAS, QUICK, TRACED(96, 64), .target = "trace-isas"},
    {"trace/threads", &TRACE, &SHOWCASE, .sweep = SWEEP_THREADS, QUICK, .view = {.trace = 1}, .steps = 2, NEAR_COPY, .target = "trace-threads"},
    {"trace/lamps/20", &TRACE, &LIT_ROOMS, 64, TRACED(128, 96), NEAR_COPY},
    {"trace/lamps/10000", &TRACE, &LIT_ROOMS, 1432, TRACED(128, 96), NEAR_COPY, .target = "trace-lamps", .against = "trace/lamps/20"},
    {"first-frame/lamps/20", &FIRST_FRAME, &LIT_ROOMS, 64, TRACED(64, 32)},
    {"first-frame/lamps/10000", &FIRST_FRAME, &LIT_ROOMS, 1432, SIZE(64, 32), .view = {.trace = 1}, .steps = 1},

    {"upscale/2", &UPSCALE, WALLS, QUICK, .view = {.retro = 2}, .target = "upscale"},
    {"upscale/3", &UPSCALE, WALLS, .view = {.retro = 3}, .target = "upscale", NEAR_COPY},
    {"upscale/4", &UPSCALE, WALLS, .view = {.retro = 4}, .target = "upscale", NEAR_COPY},
    {"overlay/maze", &OVERLAY, MAZE, 4096, SWEEP_SIZES, QUICK, .target = "overlay"},
    {"overlay/segments/100000", &OVERLAY, &SEGMENTS, 622, .target = "overlay"},
    {"first-frame/maze/16", &FIRST_FRAME, MAZE, 16},
    {"first-frame/maze/4096", &FIRST_FRAME, MAZE, 4096, .target = "first-frame", NEAR_COPY},
    {"first-frame/rooms/4096", &FIRST_FRAME, ROOMS, 4096, .target = "first-frame", NEAR_COPY},
    {"first-frame/pillars/4096", &FIRST_FRAME, PILLARS, 4096, .target = "first-frame", NEAR_COPY},
    {"first-frame/open/4096", &FIRST_FRAME, &MAPS[RM_MAP_OPEN], 4096, .target = "first-frame"},
    {"image/xpm-decode/64", &XPM_DECODE, .size = 64},
    {"image/xpm-decode/500", &XPM_DECODE, .size = 500, QUICK},
    {"image/paint/64", &PAINT, .size = 64, QUICK},
    {"image/paint/500", &PAINT, .size = 500},
    {"image/png-save/1024x768", &PNG_SAVE, &WALLS_500, WALLS_SIZE},

    // A change to any of these raises WORKLOAD_VERSION.
    {"score", &CASTER, PILLARS, 256, SCORED(CASTING, 24), NEAR_COPY},
    {"score", &FRAME, WALLS, SCORED(WALLS, 24), SIZE(256, 144), NEAR_COPY},
    {"score", &FRAME, &SMALL_FLOORS, FLOORS_SIZE, SCORED(FLOORS, 24), SIZE(256, 144)},
    {"score", &FRAME, &SMALL_LAYERS, LAYERS_SIZE, SCORED(LAYERS, 24), SIZE(208, 120)},
    {"score", &FRAME, &LAMPS, LAMPS_SIZE, SCORED(LIGHT, 4), SIZE(80, 50), .view = {.trace = 4}},
    {"score/all/whole-frames", &FRAME, &WALLS_500, WALLS_SIZE, .series = SERIES_SCORE_FRAMES, .role = ROLE_SCORE, .steps = 24, .on_every_cpu = true, NEAR_COPY, QUICK},

    {"process/start-up", &COMMAND, QUICK, .arguments = "--version"},
    {"process/check", &COMMAND, MAZE, 1024, QUICK, .arguments = "check SCENE"},
    {"process/render", &DRAWING_COMMAND, ROOMS, 64, QUICK, .threads = DEFAULT_THREADS, .arguments = "render SCENE -o FRAME"},
    {"process/timedemo/threads-off", &DRAWING_COMMAND, WALLS, QUICK, .arguments = "timedemo SCENE --frames 1200 --threads 1", NEAR_COPY},
    {"process/timedemo/threads-on", &DRAWING_COMMAND, WALLS, QUICK, .threads = DEFAULT_THREADS, .arguments = "timedemo SCENE --frames 1200"},
    {"memory/maze/16", &MEMORY, MAZE, 16, QUICK, .arguments = "timedemo SCENE --frames 12 --threads 1", .target = "memory"},
    {"memory/maze/4096", &MEMORY, MAZE, 4096, .arguments = "timedemo SCENE --frames 12 --threads 1", .target = "memory"},
    {"memory/ber-maze/4096", &MEMORY, &LEVELS[RM_MAP_MAZE], 4096, .arguments = "timedemo SCENE --frames 12 --threads 1", .target = "memory"},
    {"memory/sprites/100000", &MEMORY, &SPRITES, 1024, .arguments = "timedemo SCENE --frames 12 --threads 1", .target = "memory"},
    {"memory/segments/100000", &MEMORY, &SEGMENTS, 622, .arguments = "timedemo SCENE --frames 12 --threads 1", .target = "memory"},
    {.job = nullptr},
};

// For --scene. The catalogue sets their scenario.
const benchmark SCENE_SUITE[] = {
    {"scene/parse", &PARSE, QUICK},
    {"scene/first-frame", &FIRST_FRAME, QUICK},
    {"scene/dda", &CASTER, QUICK},
    {"scene/frame/isa", &FRAME, .sweep = SWEEP_ISAS, "isas", QUICK},
    {"scene/frame/threads", &FRAME, .sweep = SWEEP_THREADS, "threads", QUICK},
    {.job = nullptr},
};
// clang-format on
