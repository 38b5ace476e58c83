#include "sdl/app.h"

#include <stdarg.h>
#include <stdio.h>

#include "raymark/base.h"
#include "support/status.h"

void play_say(play_app *app, const char *format, ...) {
    char text[1024], escaped[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rm_escape(escaped, sizeof escaped, text);
    fprintf(stderr, "%s\n", escaped);
    rm_hud_say(&app->hud, escaped);
}

void play_warn(play_app *app, const char *outcome, const rm_error *fault) {
    cli_warn(fault);
    fprintf(stderr, "%s\n", outcome);
    char line[RM_HUD_TEXT + sizeof fault->detail];
    snprintf(line, sizeof line, "%s: %s", outcome, fault->detail);
    rm_hud_say(&app->hud, line);
}
