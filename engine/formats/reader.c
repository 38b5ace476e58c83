#include "formats/reader.h"

#include "base/error.h"
#include "base/utf8.h"

static_assert(RM_GUESS_COUNT <= 32, "rm_reader.guessed has a bit for each");

#define OUTCOME(guess, outcome) outcome,
static const char *const outcomes[] = {RM_GUESSES(OUTCOME)};

static bool blame(const rm_reader *reader, rm_error *error, const char *at) {
    if (!rm_is_in_file(reader, at))
        return rm_blame_file(error, reader->path);
    return rm_blame_text(error, reader->path, reader->text.start, rm_span_size(reader->text),
                         (size_t)(at - reader->text.start));
}

// Editors and web pages leave these where a space, or nothing, seems to be.
static const char *name_of_invisible(uint32_t code) {
    if (code == 0xA0 || code == 0x2007 || code == 0x202F)
        return "a non-breaking space";
    if ((code >= 0x2000 && code <= 0x200A) || code == 0x205F || code == 0x3000)
        return "a typographic space";
    if ((code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF)
        return "a character of no width";
    return nullptr;
}

// If the word at a fault holds an invisible character, that is the cause, and any other would
// mislead. Returns where the fault is.
static const char *blame_invisible(const rm_reader *reader, rm_error *fault, const char *at) {
    rm_reason reason = fault->reason;
    const char *end = reader->text.end;
    for (const char *next = at; rm_is_in_file(reader, at) && next < end && (uint8_t)*next > ' ';) {
        const char *start = next;
        uint32_t code = rm_utf8_take(&next, end);
        if (!code && (uint8_t)*start == 0xA0) // as Latin-1 and Windows-1252 store it
            code = 0xA0;
        const char *name = name_of_invisible(code);
        if (!name)
            continue;
        if (reason == RM_CANNOT_OPEN_TEXTURE)
            rm_fail(fault, reason, "%s; it holds U+%04X, %s", fault->detail, code, name);
        else
            rm_fail(fault, RM_INVALID_CHARACTER,
                    "this is U+%04X, %s; replace it with a plain space, or remove it", code, name);
        return start;
    }
    return at;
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
    at = blame_invisible(reader, &fault, at);
    rm_fail(&fault, fault.reason, "%s (--lenient %s)", fault.detail,
            outcomes[guess] ? outcomes[guess] : reader->outcome);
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
