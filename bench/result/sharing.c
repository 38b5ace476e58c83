#include "result/sharing.h"

#include <math.h>

#include "base/math.h"

// Of the top issue width. A core alone measures about 0.97, and with a busy second thread 0.55 to
// 0.8.
constexpr double least_own_width = 0.88;

enum { MOST_NAMED = 5 };

// Threads are not judged if some of them must share a core, or run on a narrower kind.
static bool is_judged(const result *run, const measurement *row) {
    const machine *host = &run->machine;
    const int threads = row->parameters.threads;
    return row->issue_width.count > 0 &&
           (threads <= 1 ||
            (host->kind_count <= 1 && threads * rm_max(host->smt, 1) <= host->usable_cpus));
}

// The issue width of that kind of core alone. It is the second greatest of the rows' top ones, so
// that one false reading does not condemn the whole run.
static double own_width(const result *run, int core_kind) {
    double greatest = 0, second = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (row->parameters.core_kind == core_kind && is_judged(run, row)) {
            second = fmax(second, fmin(greatest, row->top_issue_width));
            greatest = fmax(greatest, row->top_issue_width);
        }
    }
    return second;
}

// The issue width under which a sample of the row is shared, or 0 if that cannot be told.
static double width_limit(const result *run, const measurement *row) {
    return is_judged(run, row) ? least_own_width * own_width(run, row->parameters.core_kind) : 0;
}

int sharing_count_own(const result *run, const measurement *row) {
    const double limit = width_limit(run, row);
    int count = 0;
    for (int i = 0; i < row->ns.count; i++)
        count += row->issue_width.values[i] >= limit;
    return count;
}

static void keep_own_samples(measurement *row, double limit) {
    const measurement taken = *row;
    row->all_ns = taken.ns;
    row->ns = row->ghz = row->issue_width = (samples){};
    for (int i = 0; i < taken.ns.count; i++)
        if (taken.issue_width.values[i] >= limit) {
            samples_add(&row->ns, taken.ns.values[i]);
            samples_add(&row->ghz, taken.ghz.values[i]);
            samples_add(&row->issue_width, taken.issue_width.values[i]);
        }
}

void sharing_set_aside(result *run) {
    phrase names = {};
    int spoiled = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        measurement *row = &run->measurements[i];
        const double limit = width_limit(run, row);
        if (limit == 0)
            continue;
        const int own = sharing_count_own(run, row);
        row->own_core = own > 0;
        if (own == 0 && spoiled++ < MOST_NAMED)
            phrase_append(&names, ", ", row->name);
        else if (own > 0 && own < row->ns.count)
            keep_own_samples(row, limit);
    }
    if (!spoiled)
        return;
    run->marks |= MARK_SHARED;
    result_add_note(run, phrase_of("%s had only shared cores: %s%s",
                                   phrase_count(spoiled, "benchmark").text, names.text,
                                   spoiled > MOST_NAMED ? "…" : "")
                             .text);
}

double sharing_share(const result *run) {
    int kept = 0, taken = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        kept += run->measurements[i].ns.count;
        taken += measurement_all_samples(&run->measurements[i])->count;
    }
    return taken > kept ? (double)(taken - kept) / taken : 0;
}
