#include "support/options.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/numbers.h"
#include "support/status.h"

enum { MAX_OPTIONS = 40, HELP_COLUMN = 24 };

// What getopt_long returns for an operand, and for the first row of a table.
enum { OPERAND = 1, FIRST_ROW = 256 };

static const cli_option help_option[] = {{.name = "help", .letter = 'h', .help = "show this"}, {}};

// A command's options as getopt_long takes them.
typedef struct getopt_tables {
    const cli_option *rows[MAX_OPTIONS];
    struct option words[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 3];
    int count;
} getopt_tables;

static void add_options(getopt_tables *tables, const cli_option *option) {
    for (; option && option->name; option++) {
        assert(tables->count < MAX_OPTIONS);
        const int row = tables->count++;
        tables->rows[row] = option;
        tables->words[row] =
            (struct option){option->name, option->value ? required_argument : no_argument, nullptr,
                            FIRST_ROW + row};
        if (option->letter) {
            char *end = strchr(tables->letters, '\0');
            end[0] = option->letter;
            end[1] = option->value ? ':' : '\0';
        }
    }
}

static const cli_option *find_option(const getopt_tables *tables, int code) {
    for (int row = 0; code && row < tables->count; row++)
        if (code == FIRST_ROW + row || code == tables->rows[row]->letter)
            return tables->rows[row];
    return nullptr;
}

static void print_usage(FILE *stream, const cli_command *command) {
    const char *line = command->usage;
    for (const char *label = "Usage:"; *line; label = "") {
        const int length = (int)strcspn(line, "\n");
        fprintf(stream, "%6s raymark %s %.*s\n", label, command->name, length, line);
        line += length + (line[length] == '\n');
    }
}

static void print_indented(const char *text, int indent) {
    for (; *text; text++) {
        putchar(*text);
        if (*text == '\n')
            printf("%*s", indent, "");
    }
    putchar('\n');
}

static void print_options(const cli_option *option) {
    for (; option && option->name; option++) {
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
        width += printf("--%s", option->name);
        if (option->value)
            width += printf(" %s", option->value);
        if (width + 2 > HELP_COLUMN) {
            putchar('\n');
            width = 0;
        }
        printf("%*s", HELP_COLUMN - width, "");
        print_indented(option->help, HELP_COLUMN);
    }
}

static void print_help(const cli_command *command) {
    print_usage(stdout, command);
    printf("\n%s\n\nOptions:\n", command->description);
    print_options(command->options);
    print_options(help_option);
    if (command->view_options) {
        printf("\nVIEW:\n");
        print_options(command->view_options);
    }
    printf("\nExample:\n  ");
    print_indented(command->example, 2);
}

void cli_refuse(const cli_command *command, const char *format, ...) {
    char problem[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    cli_failf("raymark %s: %s", command->name, problem);
    print_usage(stderr, command);
    fprintf(stderr, "See 'raymark %s --help'.\n", command->name);
    exit(CLI_USAGE);
}

// getopt_long leaves in optopt the code of a known option, an unknown letter, or else 0.
[[noreturn]] static void refuse_option(const cli_command *command, const getopt_tables *tables,
                                       const char *word) {
    const cli_option *option = find_option(tables, optopt);
    if (option && option->value)
        cli_refuse(command, "--%s needs a value: %s", option->name, option->value);
    if (option)
        cli_refuse(command, "--%s takes no value", option->name);
    if (optopt)
        cli_refuse(command, "unknown option '-%c'", optopt);
    cli_refuse(command, "unknown option '%s'", word);
}

static void apply_option(const cli_command *command, const cli_option *option, const char *text) {
    if (option == help_option) {
        print_help(command);
        exit(cli_finish(CLI_SUCCESS));
    }
    rm_error why;
    if (!option->read(option, text, &why))
        cli_refuse(command, "--%s must be %s, not '%s'", option->name, why.detail, text);
}

static void check_operands(const cli_command *command, cli_operands operands) {
    if (operands.count < command->min_operands)
        cli_refuse(command, "%s is missing", command->operand);
    if (operands.count > command->max_operands)
        cli_refuse(command, "unexpected argument '%s'", operands.items[command->max_operands]);
}

cli_operands cli_parse(const cli_command *command, int argc, char **argv) {
    // '-' hands over operands in order, whatever POSIXLY_CORRECT says; ':' silences getopt.
    getopt_tables tables = {.letters = "-:"};
    add_options(&tables, command->options);
    add_options(&tables, command->view_options);
    add_options(&tables, help_option);

    // Operands are gathered in the slots of argv that have already been read.
    cli_operands operands = {argv + 1, 0};
    for (int code; (code = getopt_long(argc, argv, tables.letters, tables.words, nullptr)) != -1;) {
        const cli_option *option = find_option(&tables, code);
        if (code == OPERAND)
            operands.items[operands.count++] = optarg;
        else if (option)
            apply_option(command, option, optarg);
        else
            refuse_option(command, &tables, argv[optind - 1]);
    }
    while (optind < argc)
        operands.items[operands.count++] = argv[optind++];
    check_operands(command, operands);
    return operands;
}

// ---- The kinds of option: a reader and a constructor for each ----

static bool read_flag(const cli_option *option, const char *, rm_error *) {
    *(bool *)option->target = true;
    return true;
}

cli_option cli_flag(const char *name, bool *target, const char *help) {
    return (cli_option){name, 0, nullptr, help, read_flag, target, 0, 0};
}

static bool read_int(const cli_option *option, const char *text, rm_error *why) {
    const int min = (int)option->min, max = (int)option->max;
    return cli_take_int(&text, '\0', min, max, option->target) ||
           rm_fail(why, RM_INVALID_ARGUMENT, "a whole number from %d to %d", min, max);
}

cli_option cli_int(const char *name, const char *value, int *target, int min, int max,
                   const char *help) {
    return (cli_option){name, 0, value, help, read_int, target, min, max};
}

static bool read_uint64(const cli_option *option, const char *text, rm_error *why) {
    return cli_take_uint64(&text, '\0', option->target) ||
           rm_fail(why, RM_INVALID_ARGUMENT, "a whole number from 0 to %" PRIu64, UINT64_MAX);
}

cli_option cli_uint64(const char *name, const char *value, uint64_t *target, const char *help) {
    return (cli_option){name, 0, value, help, read_uint64, target, 0, 0};
}

static bool read_real(const cli_option *option, const char *text, rm_error *why) {
    return cli_take_real(&text, '\0', option->min, option->max, option->target) ||
           rm_fail(why, RM_INVALID_ARGUMENT, "a number from %g to %g", option->min, option->max);
}

cli_option cli_real(const char *name, const char *value, double *target, double min, double max,
                    const char *help) {
    return (cli_option){name, 0, value, help, read_real, target, min, max};
}

static bool read_text(const cli_option *option, const char *text, rm_error *why) {
    *(const char **)option->target = text;
    return *text || rm_fail(why, RM_INVALID_ARGUMENT, "at least one character long");
}

cli_option cli_text(const char *name, const char *value, const char **target, const char *help) {
    return (cli_option){name, 0, value, help, read_text, target, 0, 0};
}

cli_option cli_output(const char *value, const char **target, const char *help) {
    return (cli_option){"output", 'o', value, help, read_text, target, 0, 0};
}

static bool read_choice(const cli_option *option, const char *text, rm_error *why) {
    const int index = cli_find_word(option->value, text);
    *(int *)option->target = index;
    return index >= 0 || rm_fail(why, RM_INVALID_ARGUMENT, "one of %s", option->value);
}

cli_option cli_choice(const char *name, const char *words, int *target, const char *help) {
    return (cli_option){name, 0, words, help, read_choice, target, 0, 0};
}

static bool read_isa(const cli_option *option, const char *text, rm_error *why) {
    for (rm_isa isa = RM_ISA_SCALAR; isa < RM_ISA_COUNT; isa++) {
        if (strcmp(text, rm_isa_name(isa)) == 0) {
            *(rm_isa *)option->target = isa;
            return true;
        }
    }
    return rm_fail(why, RM_INVALID_ARGUMENT, "one of %s", option->value);
}

cli_option cli_isa(rm_isa *target, const char *help) {
    return (cli_option){"isa", 0, "scalar|sse4.1|avx2|avx512|neon", help, read_isa, target, 0, 0};
}
