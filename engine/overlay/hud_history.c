// What the HUD remembers. hud.c draws it.
#include <string.h>

#include "base/utf8.h"
#include "raymark/overlay.h"

constexpr uint64_t refresh_ns = 250000000;
constexpr uint64_t message_ns = 4000000000;

static uint32_t saturate(uint64_t ns) {
    return ns < UINT32_MAX ? (uint32_t)ns : UINT32_MAX;
}

// By nearest rank, over the frames that are remembered since the last switch.
static void update_percentiles(rm_hud *hud) {
    uint64_t since = hud->frames - hud->frames_at_switch;
    int count = since < RM_HUD_HISTORY ? (int)since : RM_HUD_HISTORY;
    if (!count)
        return;
    uint32_t sorted[RM_HUD_HISTORY]; // by insertion, because qsort may allocate
    for (int i = 0; i < count; i++) {
        uint32_t ns = hud->render_ns[(hud->frames - 1 - (uint64_t)i) % RM_HUD_HISTORY];
        int place = i;
        for (; place && sorted[place - 1] > ns; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = ns;
    }
    hud->p50_ns = sorted[(count * 50 - 1) / 100];
    hud->p99_ns = sorted[(count * 99 - 1) / 100];
}

static void restart_sums(rm_hud *hud) {
    hud->sum = (rm_hud_sample){};
    hud->summed = hud->staged = 0;
}

static void refresh(rm_hud *hud) {
    hud->mean.frame_ns = hud->sum.frame_ns / hud->summed;
    hud->mean.render_ns = hud->sum.render_ns / hud->summed;
    hud->mean.present_ns = hud->sum.present_ns / hud->summed;
    for (int stage = 0; stage < RM_STAGE_COUNT && hud->staged; stage++)
        hud->mean.stage_ns[stage] = hud->sum.stage_ns[stage] / hud->staged;
    update_percentiles(hud);
    restart_sums(hud);
}

void rm_hud_record(rm_hud *hud, const rm_hud_sample *sample) {
    hud->render_ns[hud->frames % RM_HUD_HISTORY] = saturate(sample->render_ns);
    hud->present_ns[hud->frames % RM_HUD_HISTORY] = saturate(sample->present_ns);
    hud->frames++;
    hud->clock_ns += sample->frame_ns;

    hud->sum.frame_ns += sample->frame_ns;
    hud->sum.render_ns += sample->render_ns;
    hud->sum.present_ns += sample->present_ns;
    bool staged = false;
    for (int stage = 0; stage < RM_STAGE_COUNT; stage++) {
        hud->sum.stage_ns[stage] += sample->stage_ns[stage];
        staged |= sample->stage_ns[stage] != 0;
    }
    hud->summed++;
    hud->staged += staged;
    if (hud->sum.frame_ns >= refresh_ns || hud->frames == 1)
        refresh(hud);
}

static void copy_line(char line[RM_HUD_TEXT], const char *text) {
    size_t length = strnlen(text, RM_HUD_TEXT - 1);
    while (length && rm_utf8_continues(text[length])) // the cut fell inside a character
        length--;
    memmove(line, text, length);
    line[length] = 0;
    for (char *space = line; (space = strpbrk(space, "\t\r\n"));)
        *space = ' ';
}

void rm_hud_switch(rm_hud *hud, const char *change) {
    update_percentiles(hud);
    if (hud->frames != hud->frames_at_switch)
        hud->before_ns = hud->p50_ns;
    hud->p50_ns = hud->p99_ns = 0;
    hud->frames_at_switch = hud->frames;
    memset(hud->mean.stage_ns, 0, sizeof hud->mean.stage_ns); // the new setting may have none
    restart_sums(hud);
    copy_line(hud->change, change);
}

void rm_hud_say(rm_hud *hud, const char *message) {
    copy_line(hud->message, message);
    hud->message_until_ns = hud->clock_ns + message_ns;
}
