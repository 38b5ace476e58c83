#include "format/table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/math.h"
#include "format/text.h"

void table_add(table *grid, const char *format, ...) {
    // The array doubles whenever its length is a power of two.
    const size_t count = (size_t)grid->cell_count;
    char **grown = count & (count - 1)
                       ? grid->cells
                       : realloc(grid->cells, (count ? 2 * count : 1) * sizeof *grown);
    if (grown)
        grid->cells = grown;
    va_list arguments;
    va_start(arguments, format);
    if (grown && vasprintf(&grown[grid->cell_count], format, arguments) >= 0)
        grid->cell_count++;
    else
        grid->out_of_memory = true;
    va_end(arguments);
}

void table_add_headings(table *grid, const char *headings) {
    for (const char *next = headings;; next++) {
        const int length = (int)strcspn(next, "|");
        table_add(grid, "%.*s", length, next);
        grid->columns++;
        next += length;
        if (!*next)
            return;
    }
}

static bool is_text_column(const table *grid, int cell) {
    return cell % grid->columns < grid->text_columns;
}

static int cell_width(const char *cell) {
    return text_width(text_for_log(cell).text);
}

static bool is_blank_row(const table *grid, char *const *cells) {
    for (int column = 0; column < grid->columns; column++)
        if (cells[column][0])
            return false;
    return true;
}

static void put_terminal_row(const table *grid, char *const *cells, const int *widths, FILE *out) {
    int owed = 0; // spaces wait for the next text, so that no line ends in them
    for (int column = 0; column < grid->columns; column++) {
        const int slack = widths[column] - cell_width(cells[column]);
        const int before = is_text_column(grid, column) ? 0 : slack;
        owed += before;
        if (cells[column][0]) {
            fprintf(out, "%*s", owed, "");
            text_put_plain(out, cells[column]);
            owed = 0;
        }
        owed += slack - before + 2;
    }
    fputc('\n', out);
}

static bool put_terminal(const table *grid, FILE *out) {
    int *widths = calloc((size_t)grid->columns, sizeof *widths);
    if (!widths)
        return false;
    for (int i = 0; i < grid->cell_count; i++)
        widths[i % grid->columns] = rm_max(widths[i % grid->columns], cell_width(grid->cells[i]));
    for (int i = 0; i + grid->columns <= grid->cell_count; i += grid->columns)
        if (!is_blank_row(grid, grid->cells + i))
            put_terminal_row(grid, grid->cells + i, widths, out);
    free(widths);
    return true;
}

static void put_markdown(const table *grid, FILE *out) {
    for (int i = 0; i < grid->cell_count; i++) {
        fputs("| ", out);
        text_put_markdown(out, grid->cells[i]);
        fputs((i + 1) % grid->columns ? " " : " |\n", out);
        if (i + 1 != grid->columns)
            continue;
        for (int column = 0; column < grid->columns; column++)
            fputs(is_text_column(grid, column) ? "|---" : "|--:", out);
        fputs("|\n", out);
    }
}

static void put_html(const table *grid, FILE *out) {
    fputs("<div class=\"table\"><table>\n", out);
    for (int i = is_blank_row(grid, grid->cells) ? grid->columns : 0; i < grid->cell_count; i++) {
        const char *tag = i < grid->columns ? "th" : "td";
        fprintf(out, "%s<%s%s>", i % grid->columns ? "" : "<tr>", tag,
                is_text_column(grid, i) ? "" : " class=\"figure\"");
        text_put_html(out, grid->cells[i]);
        fprintf(out, "</%s>%s", tag, (i + 1) % grid->columns ? "" : "</tr>\n");
    }
    fputs("</table></div>", out);
}

static bool put_table(const table *grid, FILE *out, markup style) {
    bool written = true;
    if (style == MARKUP_TERMINAL)
        written = put_terminal(grid, out);
    else
        (style == MARKUP_MARKDOWN ? put_markdown : put_html)(grid, out);
    fputc('\n', out);
    return written;
}

bool table_finish(table *grid, FILE *out, markup style) {
    const bool written =
        !grid->out_of_memory && (grid->cell_count <= grid->columns || put_table(grid, out, style));
    for (int i = 0; i < grid->cell_count; i++)
        free(grid->cells[i]);
    free(grid->cells);
    *grid = (table){};
    return written;
}

static void put_between(FILE *out, markup style, const char *before, const char *text,
                        const char *after) {
    static void (*const put[])(FILE *, const char *) = {text_put_plain, text_put_markdown,
                                                        text_put_html};
    fputs(before, out);
    put[style](out, text);
    fputs(after, out);
}

void markup_heading(FILE *out, markup style, const char *text) {
    static const char *const before[] = {"", "### ", "<h2>"};
    static const char *const after[] = {":\n", "\n\n", "</h2>\n"};
    put_between(out, style, before[style], text, after[style]);
}

static void put_wrapped(FILE *out, const char *text) {
    while (*text) {
        const size_t length = text_line_length(text, TERMINAL_COLUMNS);
        text_put_plain(out, phrase_of("%.*s", (int)length, text).text);
        fputc('\n', out);
        text += length + strspn(text + length, " ");
    }
    fputc('\n', out);
}

void markup_paragraph(FILE *out, markup style, const char *text) {
    if (style == MARKUP_TERMINAL) {
        put_wrapped(out, text);
        return;
    }
    const bool html = style == MARKUP_HTML;
    put_between(out, style, html ? "<p>" : "", text, html ? "</p>\n" : "\n\n");
}
