// Real time: how many ticks are due, when the next frame is, and how fast frames come.
#pragma once

#include <stdint.h>

// Starts as all zeros. The game's time advances by the real time between calls.
typedef struct play_ticker {
    uint64_t last_ns;
    uint64_t owed; // the part of a tick that has not run, in billionths
} play_ticker;

// The ticks to run now. Time lost in a stall of over a second is not made up for.
int play_ticker_advance(play_ticker *ticker, uint64_t now_ns);

// How far to show the latest tick, from 0 to 1.
double play_ticker_fraction(const play_ticker *ticker);

// Sleeps until *deadline_ns, which starts as 0, and sets it for the frame after.
void play_pace_frame(uint64_t *deadline_ns, int frames_per_second);

// Starts as all zeros.
typedef struct play_rate {
    double fps; // over the last whole second, or 0 before there is one
    uint64_t since_ns;
    int frames;
} play_rate;

// Call it once a frame.
void play_rate_count(play_rate *rate, uint64_t now_ns);
