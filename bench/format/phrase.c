#include "format/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

phrase phrase_of(const char *format, ...) {
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void phrase_append(phrase *list, const char *separator, const char *item) {
    *list = phrase_of("%s%s%s", list->text, list->text[0] ? separator : "", item);
}

phrase phrase_number(double value) {
    if (value < 0.001 || value >= 1e15)
        return phrase_of("%.2e", value);
    if (value < 999.5)
        return phrase_of("%.*f", (value < 99.95) + (value < 9.995) + (value < 0.9995), value);
    const phrase digits = phrase_of("%.0f", value);
    phrase grouped = {};
    size_t length = 0;
    for (const char *digit = digits.text; *digit; digit++) {
        if (length > 0 && strlen(digit) % 3 == 0)
            grouped.text[length++] = ',';
        grouped.text[length++] = *digit;
    }
    return grouped;
}

phrase phrase_duration(double ns) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    int unit = 0;
    for (; unit < 3 && ns >= 999.5; unit++)
        ns /= 1000;
    return phrase_of("%s %s", phrase_number(ns).text, units[unit]);
}

phrase phrase_margin(estimate value) {
    const double percent = 100 * (value.high / value.value - 1);
    if (!estimate_has_interval(value) || percent >= 1000)
        return phrase_of("±?");
    return phrase_of("±%.*f%%", percent < 9.95, percent);
}

static phrase ratio_number(double ratio) {
    return ratio >= 0.1 && ratio < 1 ? phrase_of("%.2f", ratio) : phrase_number(ratio);
}

phrase phrase_times(double ratio) {
    return phrase_of("%s×", ratio_number(ratio).text);
}

phrase phrase_ratio(estimate ratio) {
    if (!estimate_has_interval(ratio))
        return phrase_of("%s× (?)", ratio_number(ratio.value).text);
    return phrase_of("%s× (%s–%s)", ratio_number(ratio.value).text, ratio_number(ratio.low).text,
                     ratio_number(ratio.high).text);
}

phrase phrase_count(int count, const char *noun) {
    return phrase_of("%d %s%s", count, noun, count == 1 ? "" : "s");
}

phrase phrase_without_zeros(phrase figure) {
    char *point = strchr(figure.text, '.');
    if (!point)
        return figure;
    char *rest = point + 1 + strspn(point + 1, "0123456789"), *end = rest;
    while (end[-1] == '0')
        end--;
    memmove(end - 1 == point ? point : end, rest, strlen(rest) + 1);
    return figure;
}
