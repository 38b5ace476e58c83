#include "sdl/timing.h"

#include <time.h>

#include "raymark/base.h"
#include "raymark/game.h"

constexpr uint64_t SECOND_NS = 1000000000;

int play_ticker_advance(play_ticker *ticker, uint64_t now_ns) {
    uint64_t passed = ticker->last_ns ? now_ns - ticker->last_ns : 0;
    ticker->last_ns = now_ns;
    ticker->owed += (passed < SECOND_NS ? passed : SECOND_NS) * RM_TICKS_PER_SECOND;
    int due = (int)(ticker->owed / SECOND_NS);
    ticker->owed %= SECOND_NS;
    return due;
}

double play_ticker_fraction(const play_ticker *ticker) {
    return (double)ticker->owed / (double)SECOND_NS;
}

void play_pace_frame(uint64_t *deadline_ns, int frames_per_second) {
    uint64_t now = rm_clock_ns();
    uint64_t period = SECOND_NS / (uint64_t)frames_per_second;
    if (now < *deadline_ns)
        nanosleep(&(struct timespec){.tv_nsec = (long)(*deadline_ns - now)}, nullptr);
    else if (now - *deadline_ns > period / 2)
        *deadline_ns = now; // a slightly late frame is made up for, and a stall is not
    *deadline_ns += period;
}

void play_rate_count(play_rate *rate, uint64_t now_ns) {
    rate->frames++;
    if (!rate->since_ns)
        *rate = (play_rate){.since_ns = now_ns};
    else if (now_ns - rate->since_ns >= SECOND_NS)
        *rate = (play_rate){rate->frames * 1e9 / (double)(now_ns - rate->since_ns), now_ns, 0};
}
