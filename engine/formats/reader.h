// What the .cub and .ber readers share: the text, the scene that they fill, and how they fail.
#pragma once

#include "formats/description.h"
#include "formats/text.h"

// What lenient reading does about a fault.
typedef enum rm_guess {
    RM_GUESS_SKIP_UNKNOWN_KEY,
    RM_GUESS_SKIP_REPEATED_KEY,
    RM_GUESS_REPEAT_IS_FRAME,
    RM_GUESS_FOREIGN_KEY,
    RM_GUESS_SKIP_BAD_LINE,
    RM_GUESS_SKIP_BAD_SEGMENT,
    RM_GUESS_SKIP_BAD_LIGHT,
    RM_GUESS_READ_LATE_KEY,
    RM_GUESS_SUPPLY_ELEMENT,
    RM_GUESS_REPLACE_COLOR,
    RM_GUESS_REPLACE_TEXTURE,
    RM_GUESS_SKIP_TRAILING_WORDS,
    RM_GUESS_XPM_COLOR,
    RM_GUESS_EXPAND_TAB,
    RM_GUESS_DROP_SEPARATORS,
    RM_GUESS_SPACE_IS_FLOOR,
    RM_GUESS_UNKNOWN_LETTERS,
    RM_GUESS_WALL_LEAK,
    RM_GUESS_LOWER_CASE_SPAWN,
    RM_GUESS_FIRST_SPAWN,
    RM_GUESS_FIRST_EXIT,
    RM_GUESS_DROP_EMPTY_ROW,
    RM_GUESS_FILL_SHORT_ROW,
    RM_GUESS_START_WITH_OPEN_EXIT,
    RM_GUESS_CANNOT_BE_WON,
    RM_GUESS_COUNT
} rm_guess;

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
    const char *outcome; // what RM_GUESS_UNKNOWN_LETTERS does, while that is being reported
    rm_description *scene;
    uint8_t overrides[256];       // an rm_override for each letter
    struct rm_textures *textures; // NULL until one is named
    size_t budget;                // bytes left for decoded textures
} rm_reader;

// False for the text of an option.
static inline bool rm_is_in_file(const rm_reader *reader, const char *at) {
    return (uintptr_t)at - (uintptr_t)reader->text.start <= rm_span_size(reader->text);
}

// Refuses the file for a fault at a byte of its text or of an option, and returns false.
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
