#include "compare/comparison.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "result/file.h"

// Machines differ in their widest ISA and their CPU count, and those are what is being compared. So
// a measurement can be matched in up to eight ways, one for each set of these bits. Way 0 is the
// strictest.
enum { AS_WIDEST_ISA = 1, AS_ALL_THREADS = 2, IN_ANY_SERIES = 4, WAYS = 8 };

// The text is the same for two measurements that match in this way. Empty if it does not apply.
static phrase match_key(const measurement *row, int way) {
    const parameters *p = &row->parameters;
    if ((way & AS_WIDEST_ISA && !p->widest_isa) || (way & AS_ALL_THREADS && !p->all_threads))
        return (phrase){};
    return phrase_of("%d %" PRIx64 " %d %d %d\n%s\n%s\n%s", way, row->work, p->tile_width,
                     p->core_kind, way & AS_ALL_THREADS ? 0 : p->threads, p->family,
                     way & AS_WIDEST_ISA ? "" : p->isa, way & IN_ANY_SERIES ? "" : p->series);
}

// A JSON object serves as the hash table, from each key to the first measurement that has it.
static bool index_run(json_t *index, const result *run) {
    for (int i = run->measurement_count - 1; i >= 0; i--)
        for (int way = 0; way < WAYS; way++) {
            const phrase key = match_key(&run->measurements[i], way);
            if (key.text[0] && json_object_set_new_nocheck(index, key.text, json_integer(i)) != 0)
                return false;
        }
    return true;
}

typedef struct match_keys {
    phrase of[WAYS];
} match_keys;

static bool matches(const match_keys *keys, const measurement *other) {
    for (int way = IN_ANY_SERIES; way < WAYS; way++)
        if (keys->of[way].text[0] && text_equals(keys->of[way].text, match_key(other, way).text))
            return true;
    return false;
}

// One result may do the same work under several names. Of those the best partner has the same
// name, and the next best is in the same series. Any other counts only if it was renamed.
static const measurement *find_partner(const result *home, const measurement *row,
                                       const match_keys *keys, const result *other,
                                       const json_t *index) {
    const measurement *namesake = result_find(other, row->name);
    if (namesake && namesake->work == row->work && matches(keys, namesake))
        return namesake;
    for (int way = 0; way < WAYS; way++) {
        const json_t *position = json_object_get(index, keys->of[way].text);
        const measurement *found =
            position ? &other->measurements[json_integer_value(position)] : nullptr;
        if (found && (!(way & IN_ANY_SERIES) || (!namesake && !result_find(home, found->name))))
            return found;
    }
    return nullptr;
}

static pairing pair_with_all(const comparison *all, json_t *const *indexes, int home,
                             const measurement *row) {
    match_keys keys;
    for (int way = 0; way < WAYS; way++)
        keys.of[way] = match_key(row, way);
    pairing found = {};
    for (int run = all->run_count - 1; run >= 0; run--) {
        const result *other = &all->runs[run];
        const measurement *partner =
            find_partner(&all->runs[home], row, &keys, other, indexes[run]);
        const measurement *namesake = result_find(other, row->name);
        found.changed |= !partner && namesake && namesake->work != row->work;
        if (partner) {
            found.first = found.of[run] = partner;
            found.first_run = run;
            found.count++;
        }
    }
    return found;
}

// By the order of the files and of their rows, so a benchmark's second pairing follows its first.
static int in_file_order(const void *first, const void *second) {
    const pairing *a = first, *b = second;
    if (a->first_run != b->first_run)
        return a->first_run - b->first_run;
    for (int run = a->first_run; run < MAX_RUNS; run++)
        if (a->of[run] != b->of[run])
            return !a->of[run] ? 1 : !b->of[run] || a->of[run] < b->of[run] ? -1 : 1;
    return 0;
}

static void add_rows(comparison *all, json_t *const *indexes,
                     bool paired[MAX_RUNS][RESULT_MAX_MEASUREMENTS]) {
    for (int home = 0; home < all->run_count; home++) {
        for (int i = 0; i < all->runs[home].measurement_count; i++) {
            measurement *row = &all->runs[home].measurements[i];
            row->hidden = !comparison_shows(all, row->name);
            if (row->hidden || paired[home][i])
                continue;
            const pairing *added = &all->rows[all->row_count];
            all->rows[all->row_count++] = pair_with_all(all, indexes, home, row);
            for (int run = 0; run < all->run_count; run++)
                if (added->of[run])
                    paired[run][added->of[run] - all->runs[run].measurements] = true;
        }
    }
    qsort(all->rows, (size_t)all->row_count, sizeof *all->rows, in_file_order);
}

// Runs of one title are named by their commits if those differ, and else are numbered.
static phrase distinct_title(const comparison *all, int index) {
    const result *run = &all->runs[index];
    int same_title = 0, same_commit = 0;
    for (const result *other = all->runs; other < all->runs + all->run_count; other++) {
        const bool shared = text_equals(result_title(run), result_title(other));
        same_title += shared;
        same_commit += shared && text_equals(run->build.commit, other->build.commit);
    }
    if (same_title == 1)
        return phrase_of("%s", run->label);
    if (same_commit > 1)
        return phrase_of("(%d) %s", index + 1, result_title(run));
    if (same_title == all->run_count)
        return phrase_of("%s", run->build.commit);
    return phrase_of("%s %s", run->build.commit, result_title(run));
}

static void tell_titles_apart(comparison *all) {
    char labels[MAX_RUNS][sizeof all->runs->label];
    for (int i = 0; i < all->run_count; i++)
        TEXT_COPY(labels[i], distinct_title(all, i).text);
    for (int i = 0; i < all->run_count; i++)
        TEXT_COPY(all->runs[i].label, labels[i]);
}

bool comparison_pair(comparison *all, rm_error *error) {
    tell_titles_apart(all);
    json_t *indexes[MAX_RUNS] = {};
    size_t most = 1;
    bool ready = true;
    for (int run = 0; ready && run < all->run_count; run++) {
        most += (size_t)all->runs[run].measurement_count;
        indexes[run] = json_object();
        ready = index_run(indexes[run], &all->runs[run]);
    }
    all->rows = calloc(most, sizeof *all->rows);
    void *paired = calloc(MAX_RUNS, RESULT_MAX_MEASUREMENTS * sizeof(bool));
    ready = ready && all->rows && paired;
    if (ready)
        add_rows(all, indexes, paired);
    free(paired);
    for (int run = 0; run < all->run_count; run++)
        json_decref(indexes[run]);
    return ready || rm_fail_memory(error, "the comparison");
}

comparison *comparison_read(char *const *paths, int count, const regex_t *filter, rm_error *error) {
    comparison *all = calloc(1, sizeof *all);
    if (!all) {
        rm_fail_memory(error, "the comparison");
        return nullptr;
    }
    all->filter = filter;
    bool ready = true;
    for (int i = 0; ready && i < count; i++)
        ready = result_read(&all->runs[all->run_count++], paths[i], error);
    if (ready && comparison_pair(all, error))
        return all;
    comparison_free(all);
    return nullptr;
}

void comparison_free(comparison *all) {
    if (!all)
        return;
    for (int i = 0; i < all->run_count; i++)
        result_free(&all->runs[i]);
    free(all->rows);
    free(all);
}

bool comparison_shows(const comparison *all, const char *name) {
    return !all->filter || regexec(all->filter, name, 0, nullptr, 0) == 0;
}

phrase pairing_name(const pairing *row) {
    phrase names = {};
    for (int run = 0; run < MAX_RUNS; run++) {
        bool is_new = row->of[run] != nullptr;
        for (int earlier = 0; is_new && earlier < run; earlier++)
            is_new = !row->of[earlier] || !text_equals(row->of[earlier]->name, row->of[run]->name);
        if (is_new)
            phrase_append(&names, " vs ", row->of[run]->name);
    }
    return names;
}

estimate pairing_speed(const pairing *row, int run) {
    return row->of[0] && row->of[run] ? samples_ratio(&row->of[0]->ns, &row->of[run]->ns)
                                      : (estimate){};
}
