// raymark gen: writes a generated map.
#include <stdlib.h>

#include "cli/commands.h"
#include "raymark/generate.h"
#include "support/numbers.h"
#include "support/options.h"
#include "support/output.h"
#include "support/status.h"

// In the order of rm_map_kind.
#define KINDS "maze|rooms|pillars|open"

static bool write_map(const rm_map_recipe *recipe, const char *path, rm_error *error) {
    if (!cli_check_writable(path, CLI_SCENE, error))
        return false;
    size_t size = 0;
    char *text = rm_map_generate(recipe, &size, error);
    const bool written = text && rm_output_write(path, text, size, error);
    free(text);
    return written;
}

int gen_main(int argc, char **argv) {
    rm_map_recipe recipe = {.seed = 1};
    const char *output = nullptr;
    const cli_option options[] = {
        cli_int("size", "N", &recipe.size, RM_MIN_GENERATED_SIZE, RM_MAX_GENERATED_SIZE,
                "cells a side, the border included"),
        cli_uint64("seed", "S", &recipe.seed, "the same seed gives the same map (default 1)"),
        cli_output("OUT.cub", &output, "the file to write"),
        {},
    };
    const cli_command command = {
        .name = "gen",
        .usage = KINDS " --size N [--seed S] -o OUT.cub",
        .description = "Writes a square map with built-in textures.\n\n"
                       "  maze      passages one cell wide\n"
                       "  rooms     rooms of many sizes, joined by doorways\n"
                       "  pillars   1% of the cells are wall\n"
                       "  open      only a border",
        .example = "raymark gen maze --size 64 --seed 7 -o maze.cub",
        .options = options,
        .operand = "the kind of map",
        .min_operands = 1,
        .max_operands = 1,
    };
    const char *word = cli_parse(&command, argc, argv).items[0];

    const int kind = cli_find_word(KINDS, word);
    if (kind < 0)
        cli_refuse(&command, "the kind of map must be one of " KINDS ", not '%s'", word);
    if (!recipe.size || !output)
        cli_refuse(&command, "%s is missing", recipe.size ? "-o OUT.cub" : "--size N");
    if (!cli_has_extension(output, ".cub") && !rm_output_is_direct(output))
        cli_refuse(&command, "the output's name must end in .cub, and '%s' does not", output);
    recipe.kind = (rm_map_kind)kind;

    rm_error error;
    return write_map(&recipe, output, &error) ? CLI_SUCCESS : cli_fail(&error);
}
