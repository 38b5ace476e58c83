#include "formats/textures.h"

#include <stdlib.h>
#include <string.h>

#include "art/builtin.h"
#include "base/error.h"
#include "base/hash.h"
#include "formats/paths.h"
#include "image/load.h"

enum { SLOTS = 2 * RM_MAX_MATERIALS, QUOTED_PATH = 400 };

typedef enum sort { PICTURE, NAMED_ANIMATION, REPEATED_KEY } sort;
typedef enum progress { WAITING, JOINING, JOINED } progress;

// What is known of a material before it has frames.
typedef struct entry {
    rm_span text; // a path, or an animation's name
    sort sort;
    char *source; // a picture's path as found, or its built-in name; nullptr if it cannot be loaded
    rm_material_id same_as;         // an earlier picture of the same file
    uint16_t first_part, last_part; // an animation's, or 0
    progress progress;              // an animation's
} entry;

// A link in the list of the materials that an animation shows in turn.
typedef struct part {
    rm_material_id material;
    uint16_t next;
} part;

typedef struct rm_textures {
    rm_search search;
    int part_count, marker_count;
    rm_material_id slots[SLOTS]; // open addressing, by the hash of the text
    // The rest is not cleared, so most of its pages are never touched.
    entry entries[RM_MAX_MATERIALS];                   // by material
    rm_material_id source_materials[RM_MAX_MATERIALS]; // beside scene->sources
    part parts[RM_MAX_FRAMES + 1];                     // from 1
} rm_textures;

void rm_textures_destroy(rm_reader *reader) {
    for (int i = 1; reader->textures && i < reader->scene->material_count; i++)
        free(reader->textures->entries[i].source);
    free(reader->textures);
}

static bool start(rm_reader *reader) {
    if (reader->textures)
        return true;
    rm_textures *textures = reader->textures = malloc(sizeof *textures);
    if (!textures)
        return rm_fail_memory(reader->error, "texture names");
    memset(textures, 0, offsetof(rm_textures, entries) + sizeof(entry));
    textures->search.scene = reader->path;
    return true;
}

static bool add_entry(rm_reader *reader, rm_span text, sort sort, rm_material_id *material) {
    if (!start(reader) || !rm_description_add_material(reader->scene, material, reader->error))
        return false;
    reader->textures->entries[*material] = (entry){.text = text, .sort = sort};
    return true;
}

static bool intern(rm_reader *reader, rm_span text, sort sort, rm_material_id *material) {
    if (!start(reader))
        return false;
    rm_textures *textures = reader->textures;
    size_t size = rm_span_size(text), slot = rm_hash_bytes(0, text.start, size) % SLOTS;
    for (; (*material = textures->slots[slot]); slot = (slot + 1) % SLOTS) {
        const entry *other = &textures->entries[*material];
        if (other->sort == sort && rm_span_size(other->text) == size &&
            !memcmp(other->text.start, text.start, size))
            return true;
    }
    if (!add_entry(reader, text, sort, material))
        return false;
    textures->slots[slot] = *material;
    return true;
}

static bool has_picture_ending(rm_span word) {
    if (!rm_span_is_empty(word) && (word.end[-1] == '"' || word.end[-1] == '\''))
        word.end--;
    return rm_span_ends_with(word, ".xpm") || rm_span_ends_with(word, ".png");
}

// Up to the first word that ends like a picture's name; failing that, the first word.
static rm_span without_trailing_words(rm_span text) {
    for (rm_span rest = text; !rm_span_is_empty(rest);) {
        rm_span word = rm_take_word(&rest);
        if (has_picture_ending(word))
            return (rm_span){text.start, word.end};
    }
    return rm_take_word(&text);
}

bool rm_names_texture(rm_span value) {
    rm_span bare = rm_span_unquote(value);
    return rm_take_prefix(&bare, "builtin:") || rm_take_prefix(&bare, "anim:") ||
           has_picture_ending(without_trailing_words(value));
}

bool rm_textures_name(rm_reader *reader, rm_span path, rm_material_id *material) {
    rm_span name = rm_span_unquote(path);
    bool animated = rm_take_prefix(&name, "anim:");
    if (!intern(reader, animated ? name : path, animated ? NAMED_ANIMATION : PICTURE, material))
        return false;
    return *material <= RM_MAX_TEXTURE_NAMES ||
           rm_refuse(reader, path.start, RM_LIMIT_EXCEEDED,
                     "too many textures; the limit is %d different names", RM_MAX_TEXTURE_NAMES);
}

static bool add_part(rm_reader *reader, rm_material_id to, rm_material_id material,
                     const char *at) {
    rm_textures *textures = reader->textures;
    if (textures->part_count == RM_MAX_FRAMES)
        return rm_refuse(reader, at, RM_LIMIT_EXCEEDED, "too many frames; the limit is %d",
                         RM_MAX_FRAMES);
    entry *animation = &textures->entries[to];
    uint16_t index = (uint16_t)++textures->part_count;
    textures->parts[index] = (part){.material = material};
    *(animation->last_part ? &textures->parts[animation->last_part].next : &animation->first_part) =
        index;
    animation->last_part = index;
    return true;
}

bool rm_textures_add_frame(rm_reader *reader, rm_span name, rm_span path) {
    rm_material_id animation, frame;
    return intern(reader, name, NAMED_ANIMATION, &animation) &&
           rm_textures_name(reader, path, &frame) && add_part(reader, animation, frame, path.start);
}

bool rm_textures_extend(rm_reader *reader, rm_span path, rm_material_id *material) {
    rm_material_id first = *material, frame;
    if (!rm_textures_name(reader, path, &frame))
        return false;
    if (reader->textures->entries[first].sort != REPEATED_KEY &&
        !(add_entry(reader, path, REPEATED_KEY, material) &&
          add_part(reader, *material, first, path.start)))
        return false;
    return add_part(reader, *material, frame, path.start);
}

// Sets texture->source from some of its text.
static bool locate(rm_reader *reader, entry *texture, rm_span text, rm_error *fault) {
    char name[PATH_MAX], found[PATH_MAX];
    rm_span bare = rm_span_unquote(text), after = bare;
    bool builtin = rm_take_prefix(&after, "builtin:");
    if (builtin)
        text = bare;
    size_t size = rm_span_size(text);
    if (size >= PATH_MAX || memchr(text.start, '\0', size))
        return rm_fail(fault, RM_CANNOT_OPEN_TEXTURE, "no file can have this name; correct it");
    if (builtin && rm_span_size(rm_take_word(&bare)) < size)
        return rm_fail(fault, RM_CANNOT_OPEN_TEXTURE, "a built-in name is one word");
    memcpy(name, text.start, size);
    name[size] = '\0';
    // A path from an option was typed in the working directory, so that comes first.
    rm_file_id id;
    bool as_it_is = builtin || (!rm_is_in_file(reader, text.start) && rm_file_identify(name, &id));
    if (!as_it_is && !rm_search_find(&reader->textures->search, name, found, fault))
        return false;
    texture->source = strdup(as_it_is ? name : found);
    return texture->source || rm_fail_memory(fault, "a path");
}

static bool tolerate_fault(rm_reader *reader, entry *texture, const rm_error *fault) {
    free(texture->source);
    texture->source = nullptr;
    rm_span text = texture->text;
    if (fault->reason != RM_CANNOT_OPEN_TEXTURE)
        return rm_refuse(reader, text.start, fault->reason, "'%.*s': %s",
                         RM_QUOTED(text, QUOTED_PATH), fault->detail);
    return rm_tolerate(reader, RM_GUESS_REPLACE_TEXTURE, text.start, fault->reason, "'%.*s': %s",
                       RM_QUOTED(text, QUOTED_PATH), fault->detail);
}

// Records the file of a picture. Returns the earlier picture that has the same file, or 0.
static rm_material_id note_source(rm_reader *reader, rm_material_id material) {
    rm_description *scene = reader->scene;
    rm_file_id id;
    if (!rm_file_identify(reader->textures->entries[material].source, &id))
        return 0;
    for (int i = 0; i < scene->source_count; i++)
        if (rm_file_id_equals(scene->sources[i], id))
            return reader->textures->source_materials[i];
    reader->textures->source_materials[scene->source_count] = material;
    scene->sources[scene->source_count++] = id;
    return 0;
}

// Finds a picture, and takes what it will need from the budget.
static bool find_picture(rm_reader *reader, rm_material_id material, size_t *budget) {
    entry *texture = &reader->textures->entries[material];
    rm_error fault;
    if (!locate(reader, texture, texture->text, &fault)) {
        rm_span path = without_trailing_words(texture->text);
        rm_span words = rm_span_trim((rm_span){path.end, texture->text.end});
        if (rm_span_is_empty(words) || fault.reason != RM_CANNOT_OPEN_TEXTURE ||
            !locate(reader, texture, path, &fault))
            return tolerate_fault(reader, texture, &fault);
        if (!rm_tolerate(reader, RM_GUESS_SKIP_TRAILING_WORDS, words.start, RM_CANNOT_OPEN_TEXTURE,
                         "a path is the rest of its line; remove what follows '%.*s'",
                         RM_QUOTED(path, QUOTED_PATH)))
            return false;
    }
    bool builtin = rm_builtin_named(texture->source);
    texture->same_as = builtin ? 0 : note_source(reader, material);
    return texture->same_as ||
           (builtin ? rm_builtin_measure : rm_image_measure)(texture->source, budget, &fault) ||
           tolerate_fault(reader, texture, &fault);
}

bool rm_paint_material(rm_description *scene, rm_material_id material, const char *name,
                       size_t *budget, rm_error *error) {
    rm_image frames[RM_BUILTIN_MAX_FRAMES];
    if (!rm_builtin_paint(frames, name, budget, error))
        return false;
    bool added = true;
    for (int i = 0, count = rm_builtin_frames(name); i < count; i++) {
        if (added)
            added = rm_description_add_texture(scene, material, frames[i], error);
        else
            rm_image_destroy(&frames[i]);
    }
    return added;
}

static bool decode_picture(rm_reader *reader, rm_material_id material) {
    rm_description *scene = reader->scene;
    entry *texture = &reader->textures->entries[material];
    if (texture->same_as)
        scene->materials[material] = scene->materials[texture->same_as];
    if (texture->same_as || !texture->source)
        return true;
    rm_error fault, guess;
    guess.reason = RM_OK;
    rm_image image;
    bool decoded =
        rm_builtin_named(texture->source)
            ? rm_paint_material(scene, material, texture->source, &reader->budget, &fault)
            : rm_image_load(&image, texture->source, &reader->budget, &guess, &fault) &&
                  rm_description_add_texture(scene, material, image, &fault);
    if (!decoded)
        return tolerate_fault(reader, texture, &fault);
    return !guess.reason ||
           rm_tolerate(reader, RM_GUESS_XPM_COLOR, texture->text.start, guess.reason, "'%.*s': %s",
                       RM_QUOTED(texture->text, QUOTED_PATH), guess.detail);
}

// Gives an animation the frames of its parts, which may be animations themselves. The limit on
// materials bounds the recursion.
// NOLINTNEXTLINE(misc-no-recursion)
static bool join_parts(rm_reader *reader, rm_material_id material) {
    rm_description *scene = reader->scene;
    entry *animation = &reader->textures->entries[material];
    const part *parts = reader->textures->parts;
    rm_span name = animation->text;
    if (animation->sort == PICTURE || animation->progress == JOINED)
        return true;
    if (animation->progress == JOINING || !animation->first_part)
        return rm_tolerate(reader, RM_GUESS_REPLACE_TEXTURE, name.start, RM_CANNOT_OPEN_TEXTURE,
                           animation->first_part
                               ? "the animation '%.*s' is one of its own frames; remove that line"
                               : "the animation has no frames; add lines such as 'FRAME %.*s path'",
                           RM_QUOTED(name, QUOTED_PATH));
    animation->progress = JOINING;
    for (int i = animation->first_part; i; i = parts[i].next)
        if (!join_parts(reader, parts[i].material))
            return false;
    for (int i = animation->first_part; i; i = parts[i].next) {
        rm_material run = scene->materials[parts[i].material];
        for (int frame = 0; frame < run.frames; frame++)
            if (!rm_description_add_frame(scene, material, scene->frames[run.first + frame],
                                          reader->error))
                return false;
    }
    animation->progress = JOINED;
    return true;
}

bool rm_textures_load(rm_reader *reader) {
    if (!reader->textures)
        return true;
    int count = reader->scene->material_count;
    reader->scene->sources = calloc((size_t)count, sizeof(rm_file_id));
    if (!reader->scene->sources)
        return rm_fail_memory(reader->error, "textures");
    bool loaded = true;
    size_t budget = reader->budget;
    for (int i = 1; loaded && i < count; i++)
        if (reader->textures->entries[i].sort == PICTURE)
            loaded = find_picture(reader, (rm_material_id)i, &budget);
    for (int i = 1; loaded && i < count; i++)
        loaded = decode_picture(reader, (rm_material_id)i);
    for (int i = 1; loaded && i < count; i++)
        loaded = join_parts(reader, (rm_material_id)i);
    return loaded;
}

bool rm_textures_default(rm_reader *reader, const char *fallback, rm_material_id *material) {
    rm_description *scene = reader->scene;
    if (scene->materials[*material].frames)
        return true;
    *material = 0;
    return !fallback ||
           (intern(reader, rm_span_of(fallback), PICTURE, material) &&
            (scene->materials[*material].frames ||
             rm_paint_material(scene, *material, fallback, &reader->budget, reader->error)));
}

bool rm_textures_add_marker(rm_reader *reader, rm_material_id *material) {
    rm_image image;
    return add_entry(reader, rm_span_of(""), PICTURE, material) &&
           rm_builtin_paint_marker(&image, reader->textures->marker_count++, &reader->budget,
                                   reader->error) &&
           rm_description_add_texture(reader->scene, *material, image, reader->error);
}
