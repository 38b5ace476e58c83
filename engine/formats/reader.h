// What the .cub and .ber readers share: the text, the scene that they fill, and how they fail.
#pragma once

#include "formats/description.h"
#include "formats/text.h"

// What lenient reading does about a fault.
typedef enum rm_guess {
    RM_GUESS_SKIP_UNKNOWN_KEY,
    RM_GUESS_SKIP_REPEATED_KEY,
    RM_GUESS_SKIP_BAD_LINE,
    RM_GUESS_SKIP_BAD_SEGMENT,
    RM_GUESS_READ_LATE_KEY,
    RM_GUESS_SUPPLY_ELEMENT,
    RM_GUESS_REPLACE_COLOR,
    RM_GUESS_REPLACE_TEXTURE,
    RM_GUESS_EXPAND_TAB,
    RM_GUESS_DROP_SEPARATORS,
    RM_GUESS_SPACE_IS_FLOOR,
    RM_GUESS_UNKNOWN_IS_WALL,
    RM_GUESS_UNKNOWN_IS_MARKER,
    RM_GUESS_UNKNOWN_IS_ENEMY,
    RM_GUESS_WALL_LEAK,
    RM_GUESS_FIRST_SPAWN,
    RM_GUESS_FIRST_EXIT,
    RM_GUESS_DROP_EMPTY_ROW,
    RM_GUESS_FILL_SHORT_ROW,
    RM_GUESS_START_WITH_OPEN_EXIT,
    RM_GUESS_CANNOT_BE_WON,
    RM_GUESS_COUNT
} rm_guess;

typedef struct rm_reader {
    rm_span text; // after any byte order mark
    const char *path;
    rm_scene_options options;
    rm_error *error;
    uint32_t guessed; // a bit for each rm_guess that has been reported
    rm_description *scene;
} rm_reader;

// Refuses the file for a fault at a byte of its text, and returns false.
__attribute__((format(printf, 4, 5))) bool rm_refuse(rm_reader *reader, const char *at,
                                                     rm_reason reason, const char *format, ...);

// The same for a fault that lenient reading gets past. Then it reports the first guess of each
// kind and returns true, and the caller carries out the guess.
__attribute__((format(printf, 5, 6))) bool rm_tolerate(rm_reader *reader, rm_guess guess,
                                                       const char *at, rm_reason reason,
                                                       const char *format, ...);

// Lets a loop over many faults skip the work of describing them.
static inline bool rm_has_guessed(const rm_reader *reader, rm_guess guess) {
    return reader->guessed >> guess & 1;
}

bool rm_cub_read(rm_reader *reader);
bool rm_ber_read(rm_reader *reader);
