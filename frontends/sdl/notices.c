#include <stdarg.h>

#include "base/error.h"
#include "cli/status.h"
#include "sdl/app.h"

void play_say(play_app *app, const char *format, ...) {
    rm_error escaped;
    va_list arguments;
    va_start(arguments, format);
    rm_fail_list(&escaped, RM_OK, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", escaped.detail);
    rm_hud_say(&app->hud, escaped.detail);
}

void play_warn(play_app *app, const char *outcome, const rm_error *fault) {
    cli_warn(fault);
    fprintf(stderr, "%s\n", outcome);
    char line[RM_HUD_TEXT + sizeof fault->detail];
    snprintf(line, sizeof line, "%s: %s", outcome, fault->detail);
    rm_hud_say(&app->hud, line);
}
