// Figures as people read them.
#pragma once

#include "stats/statistics.h"

// A short text that is returned by value, so that calls can stand among printf's arguments.
typedef struct phrase {
    char text[1536];
} phrase;

[[gnu::format(printf, 1, 2)]] phrase phrase_of(const char *format, ...);

// Adds an item to a list, after the separator unless it is the first.
void phrase_append(phrase *list, const char *separator, const char *item);

phrase phrase_number(double value);   // three figures or more: "0.512", "41.7", "12,345"
phrase phrase_duration(double ns);    // "41.7 µs"
phrase phrase_margin(estimate value); // "±1.2%", or "±?" with no interval
phrase phrase_times(double ratio);    // "1.52×"
phrase phrase_ratio(estimate ratio);  // "1.52× (1.48–1.57)"

// "1 thread", "2 threads".
phrase phrase_count(int count, const char *noun);

// For a round figure on an axis: "2.50 ms" becomes "2.5 ms", and "1.00×" becomes "1×".
phrase phrase_without_zeros(phrase figure);
