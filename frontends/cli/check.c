// raymark check: a verdict on each of many scenes.
#include <stdio.h>

#include "cli/commands.h"
#include "raymark/base.h"
#include "support/scene.h"
#include "support/status.h"

static bool check_scene(const char *given, const rm_scene_options *options) {
    rm_error error;
    char path[PATH_MAX];
    if (!cli_find_scene(given, path, &error) || !rm_scene_check(path, options, &error)) {
        cli_fail(&error);
        return false;
    }
    char name[sizeof error.file];
    rm_escape(name, sizeof name, given);
    printf("%s: OK\n", name);
    return true;
}

int check_main(int argc, char **argv) {
    bool lenient = false;
    cli_cells cells = {};
    const cli_command command = {
        .name = "check",
        .usage = "SCENE... [--lenient] [--cell LETTER=KIND[:PATH]]",
        .description = "Reads each .cub or .ber file and decodes its textures. Prints 'FILE: OK',\n"
                       "or the fault on stderr. Exits with 1 if any file fails.",
        .example = "raymark check maps/*.cub",
        .options = (const cli_option[]){cli_lenient(&lenient), cli_cell(&cells), {}},
        .operand = "SCENE",
        .min_operands = 1,
        .max_operands = CLI_ANY_NUMBER,
    };
    const cli_operands scenes = cli_parse(&command, argc, argv);

    rm_scene_options options = cli_scene_options(lenient, &cells);
    int failed = 0;
    for (int i = 0; i < scenes.count; i++)
        failed += !check_scene(scenes.items[i], &options);
    if (scenes.count > 1)
        printf("%d of %d scenes open\n", scenes.count - failed, scenes.count);
    return failed ? CLI_FAILURE : CLI_SUCCESS;
}
