// What the letters of a map mean beyond the format's own: the caller's options, guesses for unknown
// letters, and a picture for each kind that has none.
#include "formats/grid.h"

#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "formats/textures.h"

static const struct {
    const char *word;
    rm_role in_cub, in_ber;
} overrides[RM_OVERRIDE_COUNT] = {
    [RM_OVERRIDE_WALL] = {"wall", RM_ROLE_OWN_WALL, RM_ROLE_OWN_WALL},
    [RM_OVERRIDE_FLOOR] = {"floor", RM_ROLE_FLOOR, RM_ROLE_FLOOR},
    [RM_OVERRIDE_DOOR] = {"door", RM_ROLE_DOOR, RM_ROLE_FLOOR}, // a .ber refuses such a cell
    [RM_OVERRIDE_SPRITE] = {"sprite", RM_ROLE_SPRITE, RM_ROLE_SPRITE},
    [RM_OVERRIDE_ENEMY] = {"enemy", RM_ROLE_SPRITE, RM_ROLE_FLOOR},
};

static bool is_cub(const rm_reader *reader) {
    return reader->scene->info.format == RM_FORMAT_CUB;
}

static bool refuse_option(rm_reader *reader, const char *option, const char *cause) {
    return rm_fail(reader->error, RM_INVALID_ARGUMENT, "--cell %.200s: %s", option, cause);
}

static bool read_option(rm_reader *reader, const char *option) {
    uint8_t letter = (uint8_t)option[0];
    if (!rm_is_letter(letter) || option[1] != '=')
        return refuse_option(reader, option,
                             "write LETTER=KIND or LETTER=KIND:PATH, with one ASCII character");
    rm_span word = {option + 2, option + 2 + strcspn(option + 2, ":")};
    rm_override kind = RM_OVERRIDE_WALL;
    while (kind < RM_OVERRIDE_COUNT && !rm_span_is(word, overrides[kind].word))
        kind++;
    if (kind == RM_OVERRIDE_COUNT)
        return refuse_option(reader, option, "the kind is wall, floor, door, sprite or enemy");
    if (strchr(is_cub(reader) ? "01" : "01PEC", letter))
        return refuse_option(reader, option,
                             "0 and 1 keep their meaning, as do P, E and C in a .ber");
    if (*word.end && (kind == RM_OVERRIDE_FLOOR || !word.end[1]))
        return refuse_option(reader, option,
                             word.end[1] ? "floor takes no path" : "a path must follow the colon");
    reader->overrides[letter] = (uint8_t)kind;
    rm_cell_kind *cell = &reader->scene->kinds[letter];
    *cell =
        (rm_cell_kind){.role = is_cub(reader) ? overrides[kind].in_cub : overrides[kind].in_ber};
    return !*word.end || rm_textures_name(reader, rm_span_of(word.end + 1), &cell->material);
}

bool rm_legend_read_options(rm_reader *reader) {
    for (int i = 0; i < reader->options.cell_count; i++) {
        if (!reader->options.cells || !reader->options.cells[i])
            return rm_fail_null(reader->error, "entry of options->cells");
        if (!read_option(reader, reader->options.cells[i]))
            return false;
    }
    return true;
}

// What became of an unknown letter.
typedef struct unknown {
    rm_cell first;
    uint8_t wall;   // the letter that replaced it where it touches the outside
    uint8_t inside; // and elsewhere
    bool is_loose;  // some cell of it inside is not between two opposite walls
} unknown;

typedef struct guesses {
    bool is_unknown[256];
    unknown letters[256];
    uint8_t order[256]; // the letters, by first appearance
    int count, next_letter;
} guesses;

// A letter for a new kind. The last two are shared by any kinds that come after them.
static uint8_t add_kind(rm_description *scene, guesses *all, rm_role role) {
    int letter = all->next_letter < 254 ? all->next_letter++ : 254 + (role == RM_ROLE_SPRITE);
    scene->kinds[letter].role = role;
    return (uint8_t)letter;
}

static bool touches_outside(const rm_grid *grid, rm_cell at) {
    return rm_grid_is_edge(grid, at) ||
           (is_cub(grid->reader) && rm_grid_touches_void(grid, rm_grid_cell(grid, at.x, at.y)));
}

// `replaced` is whether the cell has had its turn in replace_letters.
static bool is_wall(const rm_grid *grid, const guesses *all, rm_cell at, bool replaced) {
    uint8_t letter = *rm_grid_cell(grid, at.x, at.y);
    if (!replaced && all->is_unknown[letter])
        return touches_outside(grid, at);
    return rm_role_is_solid(grid->reader->scene->kinds[letter].role);
}

static bool is_between_walls(const rm_grid *grid, const guesses *all, rm_cell at) {
    return (is_wall(grid, all, (rm_cell){at.x - 1, at.y}, true) &&
            is_wall(grid, all, (rm_cell){at.x + 1, at.y}, false)) ||
           (is_wall(grid, all, (rm_cell){at.x, at.y - 1}, true) &&
            is_wall(grid, all, (rm_cell){at.x, at.y + 1}, false));
}

static void replace_letter(rm_grid *grid, guesses *all, rm_cell at, uint8_t enemy) {
    rm_description *scene = grid->reader->scene;
    uint8_t *cell = rm_grid_cell(grid, at.x, at.y);
    unknown *letter = &all->letters[*cell];
    if (!letter->wall && !letter->inside) {
        letter->first = at;
        all->order[all->count++] = *cell;
    }
    bool cub = is_cub(grid->reader), wall = touches_outside(grid, at);
    uint8_t *replacement = wall ? &letter->wall : &letter->inside;
    if (!*replacement && cub)
        *replacement = add_kind(scene, all, wall ? RM_ROLE_OWN_WALL : RM_ROLE_SPRITE);
    else if (!*replacement)
        *replacement = wall ? '1' : enemy;
    if (!wall && !letter->is_loose)
        letter->is_loose = !cub || !is_between_walls(grid, all, at);
    *cell = *replacement;
}

static rm_span text_of_letter(const rm_grid *grid, rm_cell cell) {
    const char *at = rm_grid_text_at(grid, cell);
    rm_span letter = {at, at + 1};
    while (letter.end < grid->rows[cell.y].end && rm_utf8_continues(*letter.end))
        letter.end++;
    return *at ? letter : rm_span_of("\\x00");
}

enum { TEXT_SIZE = sizeof(rm_error){}.detail }; // of each `to` below

// Quoted if a shell would not pass it on as it is.
static void append_option(char *to, uint8_t letter, const char *kind) {
    bool plain = rm_is_digit((char)letter) || rm_is_alphabetic((char)letter);
    const char *quote = plain ? "" : letter == '\'' ? "\"" : "'";
    rm_append(to, TEXT_SIZE, " --cell %s%c=%s%s", quote, letter, kind, quote);
}

static void describe_outcome(const rm_grid *grid, const guesses *all, char *to) {
    for (int walls = 0; walls < 2; walls++) {
        const char *what = walls ? "a wall" : is_cub(grid->reader) ? "a sprite" : "an enemy";
        int listed = 0;
        for (int i = 0; i < all->count; i++) {
            const unknown *letter = &all->letters[all->order[i]];
            // Strict reading has a cell for each byte of a character.
            bool is_tail =
                i && !grid->reader->options.lenient && rm_utf8_continues((char)all->order[i]);
            if (!(walls ? letter->wall : letter->inside) || is_tail)
                continue;
            if (!listed++)
                rm_append(to, TEXT_SIZE, "%s %s of each", *to ? ", and" : "makes", what);
            rm_span text = text_of_letter(grid, letter->first);
            rm_append(to, TEXT_SIZE, " '%.*s'", RM_QUOTED(text, 4));
        }
        if (walls && listed)
            rm_append(to, TEXT_SIZE, " that touches the outside");
    }
}

static void suggest_options(const guesses *all, char *to) {
    for (int doors = 1; doors >= 0; doors--) {
        int listed = 0;
        for (int i = 0; i < all->count; i++) {
            const unknown *letter = &all->letters[all->order[i]];
            bool likely =
                doors ? !letter->is_loose && !letter->wall : letter->wall && letter->inside;
            if (!likely || !rm_is_letter(all->order[i]))
                continue;
            if (!listed++)
                rm_append(to, TEXT_SIZE,
                          doors ? "; what always stands between two walls may be a door:"
                                : "; what also stands in the outer wall may be a wall:");
            append_option(to, all->order[i], doors ? "door" : "wall");
        }
    }
}

static bool tolerate_letters(rm_grid *grid, const guesses *all) {
    uint8_t letter = all->order[0];
    rm_cell first = all->letters[letter].first;
    bool cub = is_cub(grid->reader);
    char advice[TEXT_SIZE] = "", outcome[TEXT_SIZE] = "";
    rm_append(advice, TEXT_SIZE,
              !cub            ? "use 1, 0, P, E, C or X"
              : letter == '2' ? "for a sprite, add a line such as 'S builtin:tree' before the map"
                              : "use 1, 0, space, N, S, E, W, D, d, c or o, or declare it above "
                                "the map with WALL, SPRITE or DOOR");
    if (rm_is_letter(letter)) {
        rm_append(advice, TEXT_SIZE, ", or give the option");
        append_option(advice, letter, "KIND");
        rm_append(advice, TEXT_SIZE, ", with KIND as wall, floor, sprite or %s",
                  cub ? "door" : "enemy");
    }
    suggest_options(all, advice);
    describe_outcome(grid, all, outcome);
    rm_span text = text_of_letter(grid, first);
    grid->reader->outcome = outcome;
    return rm_tolerate(grid->reader, RM_GUESS_UNKNOWN_LETTERS, rm_grid_text_at(grid, first),
                       RM_INVALID_CHARACTER, "'%.*s' is not a cell; %s", RM_QUOTED(text, 4),
                       advice);
}

bool rm_legend_check_letters(rm_grid *grid, uint8_t enemy) {
    const rm_cell_kind *kinds = grid->reader->scene->kinds;
    bool is_unknown[256], any = false;
    for (int letter = 0; letter < 256; letter++) {
        // A .ber's `enemy` may be a guessed letter, which has a role but is no letter of a file.
        is_unknown[letter] =
            (kinds[letter].role == RM_ROLE_VOID || letter >= RM_FIRST_GUESSED_LETTER) &&
            !(letter == ' ' && is_cub(grid->reader));
        any |= is_unknown[letter] && grid->has[letter];
    }
    if (!any)
        return true;
    guesses all = {.next_letter = RM_FIRST_GUESSED_LETTER};
    memcpy(all.is_unknown, is_unknown, sizeof is_unknown);
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = rm_grid_cell(grid, 0, y);
        for (int x = 0; x < grid->width; x++)
            if (is_unknown[row[x]])
                replace_letter(grid, &all, (rm_cell){x, y}, enemy);
    }
    return !all.count || tolerate_letters(grid, &all);
}

bool rm_legend_add_art(rm_reader *reader, rm_material_id door) {
    static const char *const walls[] = {"builtin:sandstone", "builtin:metal", "builtin:mosaic",
                                        "builtin:marble",    "builtin:books", "builtin:tech",
                                        "builtin:banner",    "builtin:moss",  "builtin:wood",
                                        "builtin:stone",     "builtin:brick"};
    rm_description *scene = reader->scene;
    size_t wall_count = 0;
    bool added = true;
    for (int letter = 0; added && letter < 256; letter++) {
        rm_role role = scene->kinds[letter].role;
        rm_material_id *material = &scene->kinds[letter].material;
        if (scene->materials[*material].frames)
            continue;
        *material = rm_role_is_door(role) && scene->materials[door].frames ? door : 0;
        if (!scene->used[letter])
            continue;
        if (rm_role_is_door(role))
            added = rm_textures_default(reader, "builtin:door", material);
        else if (role == RM_ROLE_OWN_WALL)
            added = rm_textures_default(
                reader, walls[wall_count++ % (sizeof walls / sizeof *walls)], material);
        else if (role == RM_ROLE_SPRITE && reader->overrides[letter] == RM_OVERRIDE_ENEMY)
            added = rm_textures_default(reader, "builtin:enemy", material);
        else if (role == RM_ROLE_SPRITE)
            added = rm_textures_add_marker(reader, material);
    }
    return added;
}
