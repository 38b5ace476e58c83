// Writes the parts of the project's own files that come from a result file. docs/contributing.md
// describes the targets that run it, and the markers that it looks for.
#include <ctype.h>
#include <limits.h>
#include <regex.h>
#include <stdlib.h>

#include "base/file.h"
#include "format/text.h"
#include "raymark/base.h"
#include "result/file.h"
#include "result/score.h"
#include "summary/details.h"
#include "summary/scorecard.h"
#include "summary/sweeps.h"
#include "summary/targets.h"
#include "support/status.h"

#define BEGIN "<!-- generated: "
#define END "<!-- end -->"

static bool put_rows(result *run, const char *pattern, FILE *out) {
    regex_t names;
    if (regcomp(&names, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    int shown = 0;
    for (measurement *row = run->measurements; row < run->measurements + run->measurement_count;
         row++) {
        row->hidden = regexec(&names, row->name, 0, nullptr, 0) != 0;
        shown += !row->hidden;
    }
    regfree(&names);
    const bool written = details_print_rows(run, details_is_shown, INT_MAX, out, MARKUP_MARKDOWN);
    for (int i = 0; i < run->measurement_count; i++)
        run->measurements[i].hidden = false;
    return written && shown > 0;
}

// False if there is no such table.
static bool put_table(result *run, const char *what, FILE *out) {
    const markup style = MARKUP_MARKDOWN;
    if (text_starts_with(what, "rows "))
        return put_rows(run, what + strlen("rows "), out);
    if (text_starts_with(what, "maps "))
        return sweeps_print_maps(run, what + strlen("maps "), out, style);
    if (text_equals(what, "machine"))
        return details_print_setup(run, 1, out, style);
    if (text_equals(what, "targets"))
        return targets_print(run, false, out, style);
    if (text_equals(what, "isas"))
        return sweeps_print_isas(run, out, style);
    if (text_equals(what, "threads"))
        return sweeps_print_threads(run, out, style);
    return text_equals(what, "score") && scorecard_print_points(run, out, style);
}

static bool put_page(result *run, const char *text, FILE *out, rm_error *error) {
    for (const char *begin; (begin = strstr(text, BEGIN));) {
        const char *what = begin + strlen(BEGIN), *body = strstr(what, " -->\n");
        const char *end = body ? strstr(body, END) : nullptr;
        const char *next = strstr(what, BEGIN);
        if (!end || (next && next < end))
            return rm_fail(error, RM_INVALID_ARGUMENT, "a generated table has no " END);
        const phrase name = phrase_of("%.*s", (int)(body - what), what);
        fprintf(out, "%.*s -->\n\n", (int)(body - text), text);
        if (!put_table(run, name.text, out))
            return rm_fail(error, RM_INVALID_ARGUMENT, "the result has no table '%s'", name.text);
        text = end;
    }
    fputs(text, out);
    return true;
}

// Replaces the number after each "[PART_NAME] = " with that part's time on one thread.
static bool put_reference(result *run, const char *text, FILE *out, rm_error *error) {
    score_group group;
    if (run->marks || !score_group_of(run, SCORE_SINGLE_THREAD, &group))
        return rm_fail(error, RM_INVALID_ARGUMENT, "calibrating needs a whole score with no mark");
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        const char *number = strstr(text, "] = ");
        while (number && !isdigit((unsigned char)number[4]))
            number = strstr(number + 1, "] = ");
        if (!number)
            return rm_fail(error, RM_INVALID_ARGUMENT, "there is no time for %s",
                           score_part_keys[part]);
        const double ns = samples_estimate(&group.parts[part]->ns).value;
        fprintf(out, "%.*s] = %.0f", (int)(number - text), text,
                strtod(phrase_of("%.3g", ns).text, nullptr));
        text = number + strcspn(number, ",");
    }
    fputs(text, out);
    return true;
}

typedef bool rewriter(result *run, const char *text, FILE *out, rm_error *error);

static bool rewrite(result *run, const char *path, rewriter *put, rm_error *error) {
    rm_file file;
    if (!rm_file_read(&file, path, 1 << 20, error))
        return false;
    char *text = nullptr;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    rm_fail(error, RM_OUT_OF_MEMORY, "no memory for the new text");
    bool done = out && put(run, file.data, out, error);
    done = out && fclose(out) == 0 && done;
    done = done ? rm_output_write(path, text, size, error) : rm_blame_file(error, path);
    free(text);
    rm_file_release(&file);
    return done;
}

int main(int argc, char **argv) {
    if (argc < 4 || !(text_equals(argv[1], "tables") || text_equals(argv[1], "calibrate")))
        return cli_failf("usage: %s tables|calibrate RESULT.json FILE...", argv[0]);
    result run;
    rm_error error;
    bool done = result_read(&run, argv[2], &error);
    for (int i = 3; done && i < argc; i++)
        done = rewrite(&run, argv[i], text_equals(argv[1], "tables") ? put_page : put_reference,
                       &error);
    result_free(&run);
    return done ? CLI_SUCCESS : cli_fail(&error);
}
