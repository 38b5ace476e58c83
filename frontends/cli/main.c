// The raymark command. Subcommands with heavy libraries are programs of their own, so that the
// rest start quickly and run where those libraries are missing.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "support/sibling.h"
#include "support/status.h"
#include "support/version.h"

typedef struct subcommand {
    const char *name;
    const char *summary;
    int (*main)(int argc, char **argv); // nullptr for the sibling program raymark-NAME
    const char *needs;                  // what a build needs for that sibling to exist
} subcommand;

#define SUITE_NEEDS "Google Benchmark, jansson, hwloc, utf8proc and -DRAYMARK_BENCH=ON"

static const subcommand subcommands[] = {
    {"play", "walk round a scene in a window", nullptr, "SDL2 and -DRAYMARK_PLAY=ON"},
    {"render", "draw one frame to a PNG or PPM file", render_main, nullptr},
    {"timedemo", "time a run of frames", timedemo_main, nullptr},
    {"check", "say whether scenes open, and if not, why", check_main, nullptr},
    {"gen", "generate a map", gen_main, nullptr},
    {"info", "show the instruction sets and threads usable here", info_main, nullptr},
    {"score", "score this CPU, in about 15 seconds", nullptr, SUITE_NEEDS},
    {"bench", "run the benchmark suite", nullptr, SUITE_NEEDS},
    {"compare", "compare results, or two builds", nullptr, SUITE_NEEDS},
    {"report", "make an HTML page of results", nullptr, SUITE_NEEDS},
    {},
};

static void print_help(FILE *stream) {
    fputs("Usage: raymark COMMAND [ARGS]\n"
          "       raymark --help | --version\n\n"
          "A multithreaded SIMD raycaster and its benchmark suite.\n\nCommands:\n",
          stream);
    for (const subcommand *command = subcommands; command->name; command++)
        fprintf(stream, "  %-10s%s\n", command->name, command->summary);
    fputs("\nExample:\n"
          "  raymark play\n"
          "  raymark score\n\n"
          "'raymark COMMAND --help' gives a command's options.\n",
          stream);
}

static int run_sibling(const subcommand *command, char **argv) {
    char name[32], path[PATH_MAX];
    rm_error error;
    snprintf(name, sizeof name, "raymark-%s", command->name);
    if (!cli_sibling_path(name, path, &error))
        return cli_failf("raymark %s: %s. Building it needs %s.", command->name, error.detail,
                         command->needs);
    argv[0] = path;
    execv(path, argv);
    return cli_failf("raymark %s: cannot run %s: %s", command->name, path, strerror(errno));
}

static int run_subcommand(int argc, char **argv) {
    for (const subcommand *command = subcommands; command->name; command++)
        if (strcmp(argv[0], command->name) == 0)
            return command->main ? command->main(argc, argv) : run_sibling(command, argv);
    cli_failf("raymark: unknown %s '%s'", argv[0][0] == '-' ? "option" : "command", argv[0]);
    print_help(stderr);
    return CLI_USAGE;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return CLI_USAGE;
    }
    const char *word = argv[1];
    if (strcmp(word, "help") == 0 && argc > 2)
        return run_subcommand(2, (char *[]){argv[2], "--help", nullptr});
    if (strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        print_help(stdout);
    else if (strcmp(word, "--version") == 0)
        printf("raymark %s (commit %s)\n", cli_version, cli_commit);
    else
        return run_subcommand(argc - 1, argv + 1);
    return CLI_SUCCESS;
}

int main(int argc, char **argv) {
    // A limit on file size is then an error like a full disk, in the siblings too.
    signal(SIGXFSZ, SIG_IGN);
    return cli_finish(dispatch(argc, argv));
}
