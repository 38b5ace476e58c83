#include "formats/reader.h"

#include "base/error.h"

static const char *const guess_texts[RM_GUESS_COUNT] = {
    [RM_GUESS_SKIP_UNKNOWN_KEY] = "skips such lines",
    [RM_GUESS_SKIP_REPEATED_KEY] = "keeps the first",
    [RM_GUESS_SKIP_BAD_LINE] = "skips such lines",
    [RM_GUESS_SKIP_BAD_SEGMENT] = "skips such segments",
    [RM_GUESS_READ_LATE_KEY] = "reads keys wherever they are",
    [RM_GUESS_SUPPLY_ELEMENT] = "uses built-in ones for what is missing",
    [RM_GUESS_REPLACE_COLOR] = "uses a built-in colour",
    [RM_GUESS_REPLACE_TEXTURE] = "uses built-in textures for such files",
    [RM_GUESS_EXPAND_TAB] = "reads a tab as four spaces",
    [RM_GUESS_DROP_SEPARATORS] = "drops the spaces between cells",
    [RM_GUESS_SPACE_IS_FLOOR] = "reads the spaces inside each row as floor",
    [RM_GUESS_UNKNOWN_IS_WALL] = "makes a wall of each unknown cell that touches the outside",
    [RM_GUESS_UNKNOWN_IS_MARKER] = "puts a marker on each unknown cell",
    [RM_GUESS_UNKNOWN_IS_ENEMY] = "makes an enemy of each unknown cell",
    [RM_GUESS_WALL_LEAK] = "walls up every leak",
    [RM_GUESS_FIRST_SPAWN] = "starts at the first",
    [RM_GUESS_FIRST_EXIT] = "keeps the first",
    [RM_GUESS_DROP_EMPTY_ROW] = "drops empty rows",
    [RM_GUESS_FILL_SHORT_ROW] = "fills short rows with wall",
    [RM_GUESS_START_WITH_OPEN_EXIT] = "starts with the exit open",
    [RM_GUESS_CANNOT_BE_WON] = "opens the level, which cannot be won",
};

static bool blame(const rm_reader *reader, rm_error *error, const char *at) {
    return rm_blame_text(error, reader->path, reader->text.start, rm_span_size(reader->text),
                         (size_t)(at - reader->text.start));
}

bool rm_refuse(rm_reader *reader, const char *at, rm_reason reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    rm_fail_list(reader->error, reason, format, arguments);
    va_end(arguments);
    return blame(reader, reader->error, at);
}

bool rm_tolerate(rm_reader *reader, rm_guess guess, const char *at, rm_reason reason,
                 const char *format, ...) {
    if (rm_has_guessed(reader, guess))
        return true;
    rm_error fault;
    va_list arguments;
    va_start(arguments, format);
    rm_fail_list(&fault, reason, format, arguments);
    va_end(arguments);
    rm_fail(&fault, reason, "%s (--lenient %s)", fault.detail, guess_texts[guess]);
    blame(reader, &fault, at);

    if (!reader->options.lenient) {
        if (reader->error)
            *reader->error = fault;
        return false;
    }
    reader->guessed |= 1U << guess;
    if (reader->options.on_guess)
        reader->options.on_guess(reader->options.context, &fault);
    return true;
}
