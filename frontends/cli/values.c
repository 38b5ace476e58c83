// The kinds of option that options.h offers, each a reader and its constructor.
#include <inttypes.h>

#include "base/error.h"
#include "cli/numbers.h"
#include "cli/options.h"

static bool read_flag(const cli_option *option, const char *text, rm_error *why) {
    (void)text, (void)why;
    *(bool *)option->target = true;
    return true;
}

cli_option cli_flag(const char *name, bool *target, const char *help) {
    return (cli_option){name, 0, NULL, help, read_flag, target, 0, 0};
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
