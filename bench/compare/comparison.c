#include "compare/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "result/file.h"

// Machines differ in their widest ISA and their CPU count, and those are what is being compared.
static bool is_like(const measurement *a, const measurement *b) {
    const parameters *p = &a->parameters, *q = &b->parameters;
    return a->work == b->work && text_equals(p->family, q->family) &&
           p->tile_width == q->tile_width &&
           (text_equals(p->isa, q->isa) || (p->widest_isa && q->widest_isa)) &&
           (p->threads == q->threads || (p->all_threads && q->all_threads));
}

// One result may do the same work under several names. Of those the best partner has the same
// name, and the next best is in the same sweep. Any other counts only if it was renamed.
static const measurement *find_partner(const result *home, const measurement *row,
                                       const result *other) {
    const measurement *namesake = result_find(other, row->name), *renamed = NULL;
    if (namesake && is_like(row, namesake))
        return namesake;
    for (int i = 0; i < other->measurement_count; i++) {
        const measurement *candidate = &other->measurements[i];
        if (!is_like(row, candidate))
            continue;
        if (text_equals(row->parameters.series, candidate->parameters.series))
            return candidate;
        if (!renamed && !namesake && !result_find(home, candidate->name))
            renamed = candidate;
    }
    return renamed;
}

static bool is_paired(const comparison *all, int run, const measurement *row) {
    for (int i = 0; i < all->row_count; i++)
        if (all->rows[i].of[run] == row)
            return true;
    return false;
}

static pairing pair_with_all(const comparison *all, int home, const measurement *row) {
    pairing found = {0};
    for (int run = 0; run < all->run_count; run++) {
        const result *other = &all->runs[run];
        const measurement *partner = find_partner(&all->runs[home], row, other);
        const measurement *namesake = result_find(other, row->name);
        found.of[run] = partner;
        found.first = found.first ? found.first : partner;
        found.count += partner != NULL;
        found.changed |= !partner && namesake && namesake->work != row->work;
    }
    return found;
}

// A second pairing of one benchmark stands right after its first.
static void insert_row(comparison *all, pairing row) {
    int at = all->row_count;
    for (int i = 0; i < all->row_count; i++)
        at = all->rows[i].first == row.first ? i + 1 : at;
    memmove(all->rows + at + 1, all->rows + at, (size_t)(all->row_count++ - at) * sizeof row);
    all->rows[at] = row;
}

bool comparison_pair(comparison *all, rm_error *error) {
    size_t most = 1;
    for (int run = 0; run < all->run_count; run++)
        most += (size_t)all->runs[run].measurement_count;
    all->rows = calloc(most, sizeof *all->rows);
    if (!all->rows)
        return rm_fail_memory(error, "the comparison");
    for (int run = 0; run < all->run_count; run++) {
        for (int i = 0; i < all->runs[run].measurement_count; i++) {
            const measurement *row = &all->runs[run].measurements[i];
            if (!is_paired(all, run, row))
                insert_row(all, pair_with_all(all, run, row));
        }
    }
    return true;
}

static void tell_titles_apart(comparison *all) {
    bool shared[MAX_RUNS] = {0};
    for (int a = 0; a < all->run_count; a++)
        for (int b = 0; b < a; b++)
            if (text_equals(result_title(&all->runs[a]), result_title(&all->runs[b])))
                shared[a] = shared[b] = true;
    for (int i = 0; i < all->run_count; i++) {
        result *run = &all->runs[i];
        if (shared[i])
            TEXT_COPY(run->label, phrase_of("(%d) %s", i + 1, result_title(run)).text);
    }
}

comparison *comparison_read(char *const *paths, int count, rm_error *error) {
    comparison *all = calloc(1, sizeof *all);
    bool ready = all || rm_fail_memory(error, "the comparison");
    for (int i = 0; all && ready && i < count; i++)
        ready = result_read(&all->runs[all->run_count++], paths[i], error);
    if (!all || !ready || !comparison_pair(all, error)) {
        comparison_free(all);
        return NULL;
    }
    tell_titles_apart(all);
    return all;
}

void comparison_free(comparison *all) {
    if (!all)
        return;
    for (int i = 0; i < all->run_count; i++)
        result_free(&all->runs[i]);
    free(all->rows);
    free(all);
}

phrase pairing_name(const pairing *row) {
    phrase names = {0};
    for (int run = 0; run < MAX_RUNS; run++) {
        bool is_new = row->of[run] != NULL;
        for (int earlier = 0; is_new && earlier < run; earlier++)
            is_new = !row->of[earlier] || !text_equals(row->of[earlier]->name, row->of[run]->name);
        if (is_new)
            phrase_append(&names, " vs ", row->of[run]->name);
    }
    return names;
}

bool scores_are_comparable(const result *a, const result *b, score_kind kind) {
    const score *p = &a->scores[kind], *q = &b->scores[kind];
    return p->rate.count > 0 && q->rate.count > 0 && p->work == q->work;
}

int comparison_differences(const comparison *all, int run, phrase sentences[MAX_DIFFERENCES]) {
    const result *a = &all->runs[0], *b = &all->runs[run];
    const phrase workloads[] = {phrase_of("%d", a->workload), phrase_of("%d", b->workload)};
    const char *const facts[MAX_DIFFERENCES][3] = {
        {"commit differs", a->build.commit, b->build.commit},
        {"compiler differs", a->build.compiler, b->build.compiler},
        {"flags differ", a->build.flags, b->build.flags},
        {"workload differs", workloads[0].text, workloads[1].text},
    };
    int count = 0;
    for (int i = 0; i < MAX_DIFFERENCES; i++)
        if (!text_equals(facts[i][1], facts[i][2]))
            sentences[count++] =
                phrase_of("The %s: %s has %s, and %s has %s.", facts[i][0], result_title(a),
                          facts[i][1], result_title(b), facts[i][2]);
    return count;
}
