#include "result/filter.h"

void filter_compile(regex_t *filter, const char *text, const cli_command *command) {
    const int fault = regcomp(filter, text, REG_EXTENDED | REG_NOSUB);
    if (fault) {
        char why[128];
        regerror(fault, filter, why, sizeof why);
        cli_refuse(command, "--filter takes an extended regular expression: %s", why);
    }
}
