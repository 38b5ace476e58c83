// How two results differ, in words: in what was run, and in where their scores come from.
#include "compare/comparison.h"

static const char *fact_name(int fact) {
    static const char *const names[BUILD_FACTS] = {"commit", "compiler", "set of flags",
                                                   "workload"};
    return names[fact];
}

static phrase fact_of(const result *run, int fact) {
    const char *const texts[] = {run->build.commit, run->build.compiler, run->build.flags};
    return fact < 3 ? phrase_of("%s", texts[fact]) : phrase_of("%d", run->workload);
}

bool comparison_fact_differs(const comparison *all, int run, int fact) {
    return !text_equals(fact_of(&all->runs[0], fact).text, fact_of(&all->runs[run], fact).text);
}

phrase comparison_difference(const comparison *all, int run, int fact) {
    const result *a = &all->runs[0], *b = &all->runs[run];
    return phrase_of("The %s differs: %s has %s, and %s has %s.", fact_name(fact), result_title(a),
                     fact_of(a, fact).text, result_title(b), fact_of(b, fact).text);
}

phrase comparison_caveat(const comparison *all) {
    phrase facts = {};
    for (int fact = 0; fact < BUILD_FACTS; fact++) {
        bool differs = false;
        for (int run = 1; run < all->run_count; run++)
            differs |= comparison_fact_differs(all, run, fact);
        if (differs)
            phrase_append(&facts, ", ", phrase_of("the %s", fact_name(fact)).text);
    }
    return facts.text[0] ? phrase_of("More than the CPU differs: %s.", facts.text) : facts;
}

static phrase explain_parts(const result *first, const result *run) {
    score_group a, b;
    if (!score_group_of(first, SCORE_SINGLE_THREAD, &a) ||
        !score_group_of(run, SCORE_SINGLE_THREAD, &b))
        return (phrase){};
    double speeds[PART_COUNT] = {};
    score_part best = PART_FIRST, worst = PART_FIRST;
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        speeds[part] = samples_ratio(&a.parts[part]->ns, &b.parts[part]->ns).value;
        best = speeds[part] > speeds[best] ? part : best;
        worst = speeds[part] < speeds[worst] ? part : worst;
    }
    const phrase isas = text_equals(a.way->isa, b.way->isa)
                            ? (phrase){}
                            : phrase_of(", with %s against %s", b.way->isa, a.way->isa);
    if (speeds[best] < 1.05 * speeds[worst])
        return phrase_of(" Every part differs alike%s.", isas.text);
    return phrase_of(" It does best on %s (%s) and worst on %s (%s)%s.", score_part_keys[best],
                     phrase_times(speeds[best]).text, score_part_keys[worst],
                     phrase_times(speeds[worst]).text, isas.text);
}

static phrase explain_all_threads(const result *first, const result *run) {
    score_group a, b;
    if (!scores_are_comparable(first, run, SCORE_ALL_THREADS) ||
        !score_group_of(first, SCORE_ALL_THREADS, &a) ||
        !score_group_of(run, SCORE_ALL_THREADS, &b))
        return (phrase){};
    const estimate speed = samples_ratio(&run->scores[SCORE_ALL_THREADS].value,
                                         &first->scores[SCORE_ALL_THREADS].value);
    return phrase_of(" On all threads, %d against %d, it has %s the speed.", b.way->threads,
                     a.way->threads, phrase_times(speed.value).text);
}

phrase comparison_explain(const comparison *all, int run) {
    enum { TITLE_WIDTH = 40 };
    const result *first = &all->runs[0], *other = &all->runs[run];
    const score *a = &first->scores[SCORE_SINGLE_THREAD], *b = &other->scores[SCORE_SINGLE_THREAD];
    if (!scores_are_comparable(first, other, SCORE_SINGLE_THREAD) || !a->ghz.count || !b->ghz.count)
        return (phrase){};
    const double speed = samples_ratio(&b->value, &a->value).value;
    const double clock = samples_ratio(&b->ghz, &a->ghz).value;
    return phrase_of("On one thread, %s has %s the speed of %s: %s from its clock (%.2f against "
                     "%.2f GHz) and %s from its work in each cycle.%s%s",
                     text_shorten(result_title(other), TITLE_WIDTH).text, phrase_times(speed).text,
                     text_shorten(result_title(first), TITLE_WIDTH).text, phrase_times(clock).text,
                     samples_estimate(&b->ghz).value, samples_estimate(&a->ghz).value,
                     phrase_times(speed / clock).text, explain_parts(first, other).text,
                     explain_all_threads(first, other).text);
}
