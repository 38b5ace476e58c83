// What the .cub and .ber readers share: the text, the scene that they fill, and how they fail.
#pragma once

#include "formats/description.h"
#include "formats/text.h"

// What lenient reading does about a fault: X(guess, how a message ends after "--lenient").
#define RM_GUESSES(X)                                                                              \
    X(RM_GUESS_SKIP_UNKNOWN_KEY, "skips such lines")                                               \
    X(RM_GUESS_SKIP_REPEATED_KEY, "keeps the first")                                               \
    X(RM_GUESS_REPEAT_IS_FRAME, "reads a repeated texture as the next frame")                      \
    X(RM_GUESS_FOREIGN_KEY, "reads it as that key")                                                \
    X(RM_GUESS_SKIP_BAD_LINE, "skips such lines")                                                  \
    X(RM_GUESS_SKIP_BAD_SEGMENT, "skips such segments")                                            \
    X(RM_GUESS_SKIP_BAD_LIGHT, "skips such lights")                                                \
    X(RM_GUESS_READ_LATE_KEY, "reads keys wherever they are")                                      \
    X(RM_GUESS_SUPPLY_ELEMENT, "uses built-in ones for what is missing")                           \
    X(RM_GUESS_REPLACE_COLOR, "uses a built-in colour")                                            \
    X(RM_GUESS_REPLACE_TEXTURE, "uses built-in textures for such files")                           \
    X(RM_GUESS_SKIP_TRAILING_WORDS, "ignores words after a path")                                  \
    X(RM_GUESS_XPM_COLOR, "guesses such colors")                                                   \
    X(RM_GUESS_EXPAND_TAB, "reads a tab as four spaces")                                           \
    X(RM_GUESS_DROP_SEPARATORS, "drops the spaces between cells")                                  \
    X(RM_GUESS_SPACE_IS_FLOOR, "reads the spaces inside each row as floor")                        \
    X(RM_GUESS_UNKNOWN_LETTERS, nullptr)                                                           \
    X(RM_GUESS_WALL_LEAK, "walls up every leak")                                                   \
    X(RM_GUESS_LOWER_CASE_SPAWN, "starts there")                                                   \
    X(RM_GUESS_FIRST_SPAWN, "starts at the first")                                                 \
    X(RM_GUESS_FIRST_EXIT, "keeps the first")                                                      \
    X(RM_GUESS_DROP_EMPTY_ROW, "drops empty rows")                                                 \
    X(RM_GUESS_FILL_SHORT_ROW, "fills short rows with wall")                                       \
    X(RM_GUESS_START_WITH_OPEN_EXIT, "starts with the exit open")                                  \
    X(RM_GUESS_CANNOT_BE_WON, "opens the level, which cannot be won")

#define RM_GUESS_NAME(guess, outcome) guess,
typedef enum rm_guess { RM_GUESSES(RM_GUESS_NAME) RM_GUESS_COUNT } rm_guess;

// What an entry of options.cells makes of a letter.
typedef enum rm_override {
    RM_OVERRIDE_NONE,
    RM_OVERRIDE_WALL,
    RM_OVERRIDE_FLOOR,
    RM_OVERRIDE_DOOR,
    RM_OVERRIDE_SPRITE,
    RM_OVERRIDE_ENEMY,
    RM_OVERRIDE_COUNT
} rm_override;

typedef struct rm_reader {
    rm_span text; // after any byte order mark
    const char *path;
    rm_scene_options options;
    bool skips_textures; // see rm_read_scene_outline
    rm_error *error;
    uint32_t guessed;    // a bit for each rm_guess that has been reported
    const char *outcome; // of a guess that has none in RM_GUESSES, while it is being reported
    rm_description *scene;
    uint8_t overrides[256];       // an rm_override for each letter
    struct rm_textures *textures; // nullptr until one is named
    size_t budget;                // bytes left for decoded textures
} rm_reader;

// False for the text of an option.
static inline bool rm_is_in_file(const rm_reader *reader, const char *at) {
    return (uintptr_t)at - (uintptr_t)reader->text.start <= rm_span_size(reader->text);
}

// Refuses the file for a fault at a byte of its text or of an option, and returns false.
[[gnu::format(printf, 4, 5)]] bool rm_refuse(rm_reader *reader, const char *at, rm_reason reason,
                                             const char *format, ...);

// The same for a fault that lenient reading gets past. Then it reports the first guess of each
// kind and returns true, and the caller carries out the guess.
[[gnu::format(printf, 5, 6)]] bool rm_tolerate(rm_reader *reader, rm_guess guess, const char *at,
                                               rm_reason reason, const char *format, ...);

// Lets a loop over many faults skip the work of describing them.
static inline bool rm_has_guessed(const rm_reader *reader, rm_guess guess) {
    return reader->guessed >> guess & 1;
}
