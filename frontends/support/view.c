#include "support/view.h"

#include <assert.h>
#include <string.h>

#include "support/numbers.h"

// Wide enough for any map and any sensible angle, and far inside what a float can count.
constexpr double max_pose = 1e6;
constexpr double min_fog = 0.1;
constexpr double max_fog = 100000;

static bool read_size(const cli_option *option, const char *text, rm_error *why) {
    cli_view *view = option->target;
    if (cli_take_int(&text, 'x', 1, RM_MAX_FRAME_SIDE, &view->width) &&
        cli_take_int(&text, '\0', 1, RM_MAX_FRAME_SIDE, &view->height))
        return true;
    return rm_fail(why, RM_INVALID_ARGUMENT, "WxH, each from 1 to the limit of %d",
                   RM_MAX_FRAME_SIDE);
}

static bool read_pose(const cli_option *option, const char *text, rm_error *why) {
    cli_view *view = option->target;
    rm_camera *camera = &view->view.camera;
    view->has_pose = true;
    if (cli_take_real(&text, ',', -max_pose, max_pose, &camera->x) &&
        cli_take_real(&text, ',', -max_pose, max_pose, &camera->y) &&
        cli_take_real(&text, '\0', -max_pose, max_pose, &camera->heading))
        return true;
    return rm_fail(why, RM_INVALID_ARGUMENT, "X,Y,DEG such as 1.5,2.5,90, each within %.0f of 0",
                   max_pose);
}

static bool read_index(const cli_option *option, const char *text, int *index, rm_error *why) {
    const cli_option choice = cli_choice(option->name, option->value, index, option->help);
    return choice.read(&choice, text, why);
}

static bool read_caster(const cli_option *option, const char *text, rm_error *why) {
    cli_view *view = option->target;
    int index = 0;
    const bool valid = read_index(option, text, &index, why);
    view->view.caster = (rm_caster)index;
    return valid;
}

static bool read_projection(const cli_option *option, const char *text, rm_error *why) {
    cli_view *view = option->target;
    int index = 0;
    view->has_projection = read_index(option, text, &index, why);
    view->view.projection = (rm_projection)index;
    return view->has_projection;
}

static cli_option custom(const char *name, const char *value, cli_reader *read, cli_view *view,
                         const char *help) {
    return (cli_option){.name = name, .value = value, .help = help, .read = read, .target = view};
}

const cli_option *cli_view_options(cli_view *view) {
    view->phase = -1;
    const cli_option options[] = {
        custom("size", "WxH", read_size, view, "the frame, in pixels (default 1024x768)"),
        custom("pose", "X,Y,DEG", read_pose, view,
               "the camera: column, row and heading, with east 0\n"
               "and south 90 (default: the scene's spawn)"),
        cli_real("tilt", "DEG", &view->view.camera.tilt, -RM_MAX_TILT, RM_MAX_TILT,
                 "look up, or down if it is negative (default 0)"),
        cli_real("fov", "DEG", &view->view.camera.fov, RM_MIN_FOV, RM_MAX_FOV,
                 "the field of view (default about 67 at 4:3)"),
        cli_int("threads", "N", &view->renderer.threads, 1, RM_MAX_THREADS,
                "1 turns threads off (default: every usable CPU)"),
        cli_isa(&view->renderer.isa, "the instruction set (default: the widest here)"),
        custom("caster", "dda|march|segments", read_caster, view,
               "how rays find walls (default dda)"),
        custom("view", "first-person|top-down", read_projection, view,
               "default: first-person for .cub, top-down for .ber"),
        cli_int("trace", "SAMPLES", &view->view.trace, 1, RM_MAX_SAMPLES,
                "trace light, along so many paths for each pixel"),
        cli_int("retro", "N", &view->view.retro, 1, RM_MAX_RETRO, "draw at 1/N size, and enlarge"),
        cli_int("supersample", "N", &view->view.supersample, 1, RM_MAX_SUPERSAMPLE,
                "average NxN samples for each pixel"),
        cli_real("fog", "CELLS", &view->view.fog, min_fog, max_fog,
                 "fog that hides half of a colour at this distance"),
        cli_int("phase", "N", &view->phase, 0, INT32_MAX, "show frame N of every animation"),
        cli_flag("minimap", &view->minimap, "draw the minimap"),
        cli_lenient(&view->lenient),
        cli_cell(&view->cells),
        {},
    };
    static_assert(sizeof options == sizeof view->options, "CLI_VIEW_OPTION_COUNT is out of date");
    return memcpy(view->options, options, sizeof options);
}

static const char *find_raster_option(const rm_view *view) {
    if (view->projection == RM_TOP_DOWN)
        return "--view top-down: light is traced in first person";
    if (view->caster != RM_CASTER_DDA)
        return "another --caster: light's rays always walk the grid";
    if (view->supersample > 1)
        return "--supersample: its own samples smooth the edges";
    return view->fog > 0 ? "--fog, which only the raster view has" : nullptr;
}

void cli_view_check_usage(const cli_command *command, const cli_view *view, const char *replay) {
    if (replay && view->has_pose)
        cli_refuse(command, "--pose cannot go with --replay, which has its own start");
    if (replay && view->view.camera.tilt != 0)
        cli_refuse(command, "--tilt cannot go with --replay, which has its own tilt");
    const char *conflict = view->view.trace ? find_raster_option(&view->view) : nullptr;
    if (conflict)
        cli_refuse(command, "--trace cannot go with %s", conflict);
}

static bool check_pose(const rm_camera *camera, const rm_scene *scene, const char *path,
                       rm_error *error) {
    if (rm_scene_is_open(scene, camera->x, camera->y))
        return true;
    const rm_scene_info map = rm_scene_describe(scene);
    const bool on_map =
        camera->x >= 0 && camera->y >= 0 && camera->x < map.width && camera->y < map.height;
    return rm_fail(error, RM_INVALID_ARGUMENT,
                   "the pose %g,%g is %s; %s has %dx%d cells, and its spawn is %g,%g,%g", camera->x,
                   camera->y, on_map ? "in a wall or in void" : "off the map", path, map.width,
                   map.height, map.spawn.x, map.spawn.y, map.spawn.heading);
}

void cli_view_hold_phase(const cli_view *options, rm_view *view) {
    if (options->phase >= 0)
        view->phase = (uint32_t)options->phase;
}

static bool enter(cli_view *view, const rm_scene *scene, const char *path, rm_error *error) {
    const rm_scene_info map = rm_scene_describe(scene);
    rm_camera *camera = &view->view.camera;
    if (!view->has_pose) {
        camera->x = map.spawn.x;
        camera->y = map.spawn.y;
        camera->heading = map.spawn.heading;
    }
    if (!view->has_projection)
        view->view.projection =
            map.format == RM_FORMAT_BER && !view->view.trace ? RM_TOP_DOWN : RM_FIRST_PERSON;
    cli_view_hold_phase(view, &view->view);
    return check_pose(camera, scene, path, error);
}

// It is embedded, so that it needs no installed file.
static const unsigned char DEFAULT_SCENE[] = {
#embed "../../maps/showcase.cub"
};

rm_scene *cli_view_open(cli_view *view, const char *given, rm_error *error) {
    char path[PATH_MAX] = CLI_DEFAULT_SCENE;
    if (given && !cli_find_scene(given, path, error))
        return nullptr;
    rm_scene_options options = cli_scene_options(view->lenient, &view->cells);
    rm_scene *scene = given ? rm_scene_load(path, &options, error)
                            : rm_scene_parse((const char *)DEFAULT_SCENE, sizeof DEFAULT_SCENE,
                                             path, &options, error);
    if (scene && !enter(view, scene, given ? given : path, error)) {
        rm_scene_destroy(scene);
        return nullptr;
    }
    return scene;
}

rm_replay *cli_replay_open(const char *given, const rm_scene *scene, rm_error *error) {
    char path[PATH_MAX];
    return cli_find_replay(given, path, error) ? rm_replay_load(path, scene, error) : nullptr;
}

const char *cli_ending(rm_outcome outcome) {
    return outcome == RM_WON ? "You Win!" : "Game Over";
}
