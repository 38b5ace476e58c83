// Headings, paragraphs and tables of plain text, written in any of the formats that people read.
#pragma once

#include <stdio.h>

typedef enum markup { MARKUP_TERMINAL, MARKUP_MARKDOWN, MARKUP_HTML } markup;

// The width at which paragraphs wrap on a terminal, and within which the short outputs stay.
enum { TERMINAL_COLUMNS = 100 };

// Set `columns`, then add cells row by row, the headings first. The headings may all be empty.
typedef struct table {
    int columns;
    int text_columns; // so many are aligned to the left, and the rest to the right
    char **cells;
    int cell_count;
    bool out_of_memory;
} table;

[[gnu::format(printf, 2, 3)]] void table_add(table *grid, const char *format, ...);

// Sets `columns` and adds the first row, from a text such as "Name|Time".
void table_add_headings(table *grid, const char *headings);

// Writes the table, unless it has only headings, and frees it. False if memory ran out.
bool table_finish(table *grid, FILE *out, markup style);

void markup_heading(FILE *out, markup style, const char *text);
void markup_paragraph(FILE *out, markup style, const char *text);
