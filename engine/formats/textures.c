#include "formats/textures.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "art/builtin.h"
#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "image/load.h"

enum { SLOTS = 2 * RM_MAX_TEXTURES, QUOTED_PATH = 400 };

typedef struct entry {
    rm_span text;
    char *source; // the path that was found, or the built-in name; NULL if it is not to be loaded
    rm_material_id same_as; // an earlier name of the same file
} entry;

struct rm_textures {
    rm_reader *reader;
    size_t budget;
    char folder[PATH_MAX]; // the map's real one, or empty until a relative path needs it
    int count;
    rm_material_id slots[SLOTS];                  // open addressing, by the hash of the text
    rm_material_id source_names[RM_MAX_TEXTURES]; // beside scene->sources
    entry entries[RM_MAX_TEXTURES + 1];           // by material
};

rm_textures *rm_textures_create(rm_reader *reader) {
    rm_textures *textures = malloc(sizeof *textures);
    if (!textures) {
        rm_fail_memory(reader->error, "texture names");
        return NULL;
    }
    // Most of it is never touched.
    memset(textures, 0, offsetof(rm_textures, source_names));
    textures->entries[0] = (entry){0};
    textures->reader = reader;
    textures->budget = RM_TEXTURE_BUDGET;
    return textures;
}

void rm_textures_destroy(rm_textures *textures) {
    for (int name = 1; textures && name <= textures->count; name++)
        free(textures->entries[name].source);
    free(textures);
}

// Returns 0 if there is no room for another material.
static rm_material_id intern(rm_textures *textures, rm_span text) {
    size_t size = rm_span_size(text), slot = rm_hash_bytes(0, text.start, size) % SLOTS;
    for (; textures->slots[slot]; slot = (slot + 1) % SLOTS) {
        rm_span other = textures->entries[textures->slots[slot]].text;
        if (rm_span_size(other) == size && !memcmp(other.start, text.start, size))
            return textures->slots[slot];
    }
    if (!rm_description_add_material(textures->reader->scene, textures->reader->error))
        return 0;
    textures->entries[++textures->count] = (entry){.text = text};
    return textures->slots[slot] = (rm_material_id)textures->count;
}

bool rm_textures_name(rm_textures *textures, rm_span text, rm_material_id *name) {
    *name = intern(textures, text);
    if (!*name)
        return false;
    return textures->count <= RM_MAX_TEXTURE_NAMES ||
           rm_refuse(textures->reader, text.start, RM_LIMIT_EXCEEDED,
                     "too many textures; the limit is %d different names", RM_MAX_TEXTURE_NAMES);
}

// Cuts the last name off a path. False if there is none.
static bool go_up(char *path) {
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
    return slash;
}

// Leaves the root as "", and a folder that does not exist as ".". False if memory ran out.
static bool find_map_folder(char folder[PATH_MAX], const char *map) {
    errno = 0;
    if (realpath(map, folder))
        return go_up(folder);
    char parent[PATH_MAX];
    const char *slash = strrchr(map, '/');
    snprintf(parent, sizeof parent, "%.*s.", slash ? (int)(slash - map) + 1 : 0, map);
    if (errno == ENOMEM || !realpath(parent, folder))
        memcpy(folder, ".", sizeof ".");
    return errno != ENOMEM;
}

// Finds the first regular file of that name, or failing that the first thing of any kind.
static bool search(rm_textures *textures, const char *name, char found[PATH_MAX]) {
    char folder[PATH_MAX], path[PATH_MAX];
    memcpy(folder, textures->folder, sizeof folder);
    found[0] = '\0';
    bool in_folder = name[0] != '/';
    for (int parents = 0;; parents++) {
        int length = snprintf(path, sizeof path, "%s%s%s", in_folder ? folder : "",
                              in_folder ? "/" : "", name);
        rm_file_id id;
        bool regular = length < PATH_MAX && rm_file_identify(path, &id);
        if (regular || (!found[0] && length < PATH_MAX && !access(path, F_OK)))
            memcpy(found, path, PATH_MAX);
        if (regular || !in_folder)
            return found[0];
        in_folder = parents < RM_MAX_TEXTURE_PARENTS && go_up(folder);
    }
}

static bool locate(rm_textures *textures, entry *texture, rm_error *fault) {
    char name[PATH_MAX], found[PATH_MAX];
    size_t size = rm_span_size(texture->text);
    if (size >= PATH_MAX || memchr(texture->text.start, '\0', size))
        return rm_fail(fault, RM_CANNOT_OPEN_TEXTURE, "no file can have this name; correct it");
    memcpy(name, texture->text.start, size);
    name[size] = '\0';
    bool builtin = rm_builtin_named(name);
    if (!builtin && !textures->folder[0] &&
        !find_map_folder(textures->folder, textures->reader->path))
        return rm_fail_memory(fault, "a path");
    if (!builtin && !search(textures, name, found))
        return rm_fail(fault, RM_CANNOT_OPEN_TEXTURE, "no such file%s; correct the path",
                       name[0] == '/' ? ""
                                      : " in the map's folder, the five above it or the working "
                                        "directory");
    texture->source = strdup(builtin ? name : found);
    return texture->source || rm_fail_memory(fault, "a path");
}

// Records the file of a name. Returns the earlier name that has the same file, or 0.
static rm_material_id note_source(rm_textures *textures, rm_material_id name) {
    rm_description *scene = textures->reader->scene;
    const char *source = textures->entries[name].source;
    rm_file_id id;
    if (rm_builtin_named(source) || !rm_file_identify(source, &id))
        return 0;
    for (int i = 0; i < scene->source_count; i++)
        if (rm_file_id_equals(scene->sources[i], id))
            return textures->source_names[i];
    textures->source_names[scene->source_count] = name;
    scene->sources[scene->source_count++] = id;
    return 0;
}

static bool survey(rm_textures *textures, rm_material_id name, size_t *budget, rm_error *fault) {
    entry *texture = &textures->entries[name];
    if (!locate(textures, texture, fault))
        return false;
    texture->same_as = note_source(textures, name);
    return texture->same_as ||
           (rm_builtin_named(texture->source) ? rm_builtin_measure
                                              : rm_image_measure)(texture->source, budget, fault);
}

bool rm_load_material(rm_description *scene, rm_material_id material, const char *source,
                      size_t *budget, rm_error *error) {
    bool builtin = rm_builtin_named(source);
    for (int frame = 0; frame < (builtin ? rm_builtin_frames(source) : 1); frame++) {
        rm_image image;
        if (!(builtin ? rm_builtin_paint(&image, source, frame, budget, error)
                      : rm_image_load(&image, source, budget, NULL, error)) ||
            !rm_description_add_texture(scene, material, image, error))
            return false;
    }
    return true;
}

static bool decode(rm_textures *textures, rm_material_id material, const char *source,
                   rm_error *error) {
    return rm_load_material(textures->reader->scene, material, source, &textures->budget, error);
}

static bool tolerate_fault(rm_textures *textures, entry *texture, const rm_error *fault) {
    free(texture->source);
    texture->source = NULL;
    rm_span text = texture->text;
    if (fault->reason != RM_CANNOT_OPEN_TEXTURE)
        return rm_refuse(textures->reader, text.start, fault->reason, "'%.*s': %s",
                         RM_QUOTED(text, QUOTED_PATH), fault->detail);
    return rm_tolerate(textures->reader, RM_GUESS_REPLACE_TEXTURE, text.start, fault->reason,
                       "'%.*s': %s", RM_QUOTED(text, QUOTED_PATH), fault->detail);
}

bool rm_textures_load(rm_textures *textures) {
    if (!textures->count)
        return true;
    rm_description *scene = textures->reader->scene;
    scene->sources = calloc((size_t)textures->count, sizeof *scene->sources);
    if (!scene->sources)
        return rm_fail_memory(textures->reader->error, "textures");
    rm_error fault;
    size_t budget = textures->budget;
    for (int name = 1; name <= textures->count; name++)
        if (!survey(textures, (rm_material_id)name, &budget, &fault) &&
            !tolerate_fault(textures, &textures->entries[name], &fault))
            return false;
    for (int name = 1; name <= textures->count; name++) {
        entry *texture = &textures->entries[name];
        if (texture->same_as)
            scene->materials[name] = scene->materials[texture->same_as];
        else if (texture->source &&
                 !decode(textures, (rm_material_id)name, texture->source, &fault) &&
                 !tolerate_fault(textures, texture, &fault))
            return false;
    }
    return true;
}

bool rm_textures_default(rm_textures *textures, const char *fallback, rm_material_id *material) {
    const rm_description *scene = textures->reader->scene;
    if (scene->materials[*material].frames)
        return true;
    *material = fallback ? intern(textures, rm_span_of(fallback)) : 0;
    return !fallback ||
           (*material && (scene->materials[*material].frames ||
                          decode(textures, *material, fallback, textures->reader->error)));
}
