#include "result/marks.h"

#include "host/build.h"

static const struct {
    const char *name, *meaning;
} wording[MARK_COUNT] = {
    {"debug", "built without optimisation, so the figures say little about the CPU"},
    {"sanitized", "built with a sanitizer, so the figures say little about the CPU"},
    {"emulated", "run under an emulator, so the figures say little about the CPU"},
    {"noisy", "samples disagree widely, as when other work shares the cores"},
    {"disturbed", "other programs took over 5% of the time"},
    {"shared", "some benchmarks never had a core to themselves, so they seem slow"},
    {"throttled", "the clock fell by over 10% during the run"},
    {"partial", "the run stopped before its end"},
    {"quick", "fewer samples than in a full run, so wider intervals"},
    {"slowed", "the machine was over 10% slower at the end than at the start"},
    {"unknown mark", "written by a later raymark"},
};

const char *result_mark_name(result_mark mark) {
    return wording[__builtin_ctz(mark)].name;
}

const char *result_mark_meaning(result_mark mark) {
    return wording[__builtin_ctz(mark)].meaning;
}

unsigned marks_of_this_process(void) {
    return (build_is_debug() ? MARK_DEBUG : 0U) | (build_is_sanitized() ? MARK_SANITIZED : 0U) |
           (build_is_emulated() ? MARK_EMULATED : 0U);
}

phrase phrase_marks(unsigned marks) {
    phrase list = {};
    for (unsigned mark = 1; mark < 1U << MARK_COUNT; mark <<= 1)
        if (marks & mark)
            phrase_append(&list, ", ", result_mark_name(mark));
    return list;
}
