// Telling the rows of a .cub from its other lines. Nothing in the format marks where the map
// starts, and a mistyped key should not be refused as a bad row, nor a bad row as a key.
#pragma once

#include "formats/reader.h"

typedef enum rm_line_kind { RM_LINE_ROW, RM_LINE_KEY, RM_LINE_JUNK } rm_line_kind;

// Each takes a line that is trimmed and not empty. `rest` is the text after it.
bool rm_line_is_comment(const rm_reader *reader, rm_span line);
bool rm_line_starts_map(const rm_reader *reader, rm_span line, rm_span rest);

// Strict reading takes junk for a row, and so refuses it for its letters.
rm_line_kind rm_line_kind_in_map(const rm_reader *reader, rm_span line, bool follows_row);
