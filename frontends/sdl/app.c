#include "sdl/app.h"

#include <stdarg.h>
#include <stdio.h>

#include "raymark/base.h"
#include "support/status.h"

void play_say(play_app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const cli_line line = cli_format_line(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line.text);
    rm_hud_say(&app->hud, line.text);
}

void play_warn(play_app *app, const char *outcome, const rm_error *fault) {
    cli_warn(fault);
    fprintf(stderr, "%s\n", outcome);
    char line[RM_HUD_TEXT + sizeof fault->detail];
    snprintf(line, sizeof line, "%s: %s", outcome, fault->detail);
    rm_hud_say(&app->hud, line);
}
