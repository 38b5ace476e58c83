// Command lines. A command lists its options once, and that table drives both the parsing and
// --help:
//
//     int frames = 600;
//     const cli_option options[] = {
//         cli_int("frames", "N", &frames, 1, 1000, "frames to draw (default 600)"),
//         {},
//     };
//     const cli_command command = {.name = "timedemo", .options = options, ...};
//     const cli_operands scenes = cli_parse(&command, argc, argv);
//
// A target is written only if its option is given, so it starts out holding the default.
#pragma once

#include <stdint.h>

#include "raymark/cpu.h"
#include "raymark/error.h"

typedef struct cli_option cli_option;

// Stores the value in option->target, or says in why->detail what it should be ("a number").
typedef bool cli_reader(const cli_option *option, const char *text, rm_error *why);

struct cli_option {
    const char *name;  // without the dashes
    char letter;       // the short form, or 0
    const char *value; // what --help calls the value; nullptr for a flag
    const char *help;
    cli_reader *read;
    void *target;
    double min, max;
};

cli_option cli_flag(const char *name, bool *target, const char *help);
cli_option cli_int(const char *name, const char *value, int *target, int min, int max,
                   const char *help);
cli_option cli_uint64(const char *name, const char *value, uint64_t *target, const char *help);
cli_option cli_real(const char *name, const char *value, double *target, double min, double max,
                    const char *help);

// Any text but the empty one.
cli_option cli_text(const char *name, const char *value, const char **target, const char *help);

// `words` is such as "table|markdown|csv", and the target gets the index of the one given.
cli_option cli_choice(const char *name, const char *words, int *target, const char *help);

// --isa, which takes the name of any instruction set, usable here or not.
cli_option cli_isa(rm_isa *target, const char *help);
// -o and --output.
cli_option cli_output(const char *value, const char **target, const char *help);

enum { CLI_ANY_NUMBER = INT32_MAX };

typedef struct cli_command {
    const char *name;               // "render"
    const char *usage;              // what follows the name; a line for each form
    const char *description;        // whole lines, without the last newline
    const char *example;            // a line for each command
    const cli_option *options;      // ends with {0}
    const cli_option *view_options; // a second such table, listed under VIEW; or nullptr
    const char *operand;            // what an operand is called: "SCENE"
    int min_operands, max_operands;
} cli_command;

typedef struct cli_operands {
    char **items;
    int count;
} cli_operands;

// Reads argv[1] onwards, with options and operands in any order. Exits after --help, and with
// CLI_USAGE after wrong usage, so call it before acquiring anything.
cli_operands cli_parse(const cli_command *command, int argc, char **argv);

// Prints what is wrong and the command's usage, and exits with CLI_USAGE.
[[noreturn, gnu::format(printf, 2, 3)]] void cli_refuse(const cli_command *command,
                                                        const char *format, ...);
