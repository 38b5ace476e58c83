#include "suites/worlds/world.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/math.h"
#include "suites/temporary.h"
#include "world/world.h"

enum { SEED = 1, DEFAULT_TEXTURE_SIDE = 64, FEW_ENEMIES = 8 };

static const char *file_name(const world *place) {
    return place->scenario->format == RM_FORMAT_BER ? "scene.ber" : "scene.cub";
}

static char *write_header(const scenario *setting, int size) {
    char *header = nullptr;
    size_t length = 0;
    FILE *text = open_memstream(&header, &length);
    if (!text)
        return nullptr;
    int side = setting->texture_side ? setting->texture_side : DEFAULT_TEXTURE_SIDE;
    fprintf(text, "NO builtin:brick@%d\nSO builtin:stone@%d\n", side, side);
    fprintf(text, "WE builtin:wood@%d\nEA builtin:moss@%d\n", side, side);
    fputs("F 84,76,68\nC 120,150,190\n", text);
    if (setting->write_header)
        setting->write_header(text, size);
    if (fclose(text) == 0)
        return header;
    free(header);
    return nullptr;
}

static bool write_text(world *place, rm_error *error) {
    const scenario *setting = place->scenario;
    char *header = write_header(setting, place->size);
    if (!header)
        return rm_fail_memory(error, "a scene's header");
    rm_map_recipe recipe = {setting->kind, place->size, SEED, header};
    place->text = rm_map_generate(&recipe, &place->text_size, error);
    free(header);
    if (!place->text)
        return false;

    size_t grid_size = (size_t)place->size * (size_t)(place->size + 1);
    grid map = {place->text + place->text_size - grid_size, place->size};
    if (setting->furnish)
        setting->furnish(map);
    if (setting->format == RM_FORMAT_BER) {
        memmove(place->text, map.rows, grid_size);
        place->text_size = grid_size;
    }
    return true;
}

static bool copy_shipped(world *place, rm_error *error) {
    place->text = strdup(place->scenario->shipped);
    place->text_size = strlen(place->scenario->shipped);
    return place->text || rm_fail_memory(error, "a scene");
}

static bool open_generated(world *place, rm_error *error) {
    if (place->scenario->shipped ? copy_shipped(place, error) : write_text(place, error))
        place->scene =
            rm_scene_parse(place->text, place->text_size, file_name(place), nullptr, error);
    return place->scene != nullptr;
}

// The command has already refused a scene that needs --lenient and was not given it.
static bool open_users(world *place, rm_error *error) {
    place->file = place->scenario->file;
    place->options.cells = place->scenario->letters->items;
    place->options.cell_count = place->scenario->letters->count;
    place->scene = rm_scene_load(place->file, &place->options, nullptr);
    place->options.lenient = !place->scene;
    if (!place->scene)
        place->scene = rm_scene_load(place->file, &place->options, error);
    return place->scene != nullptr;
}

static size_t count_cells(const rm_scene *scene) {
    return (size_t)scene->info.width * (size_t)scene->info.height;
}

static bool open_doors(world *place, rm_error *error) {
    const rm_scene *scene = place->scene;
    bool has_doors =
        scene->kinds['D'].role == RM_ROLE_DOOR || scene->kinds['o'].role == RM_ROLE_OPEN_DOOR;
    if (!has_doors || place->scenario->file || place->scenario->shipped)
        return true;
    size_t count = count_cells(scene);
    place->cell_states = calloc(count, 1);
    if (!place->cell_states)
        return rm_fail_memory(error, "the doors");
    rm_random random = {SEED};
    for (size_t i = 0; i < count; i++)
        if (scene->cells[i] == 'D')
            place->cell_states[i] = (uint8_t)rm_random_below(&random, 256);
    return true;
}

// A coordinate within a few cells of another, inside the map's border.
static float near(double at, int side, rm_random *random) {
    return rm_clampf((float)(at + rm_random_between(random, -6, 6)), 1.5F, (float)side - 1.5F);
}

static rm_actor place_enemy(const world *place, int pose, int index, rm_random *random) {
    rm_camera camera = place->path[pose];
    if (place->scenario->enemies == ENEMIES_FEW) {
        float x = near(camera.x, place->scene->info.width, random);
        return (rm_actor){x, near(camera.y, place->scene->info.height, random), RM_LOOK_ENEMY};
    }
    int side = place->size - 2, tile = 2 * index + pose % 2, row = tile / side;
    float stride = place->scenario->enemies == ENEMIES_STEPPING ? 0.3F : 0;
    return (rm_actor){(float)(tile % side) + 1.5F + stride, (float)row + 1.5F, RM_LOOK_ENEMY};
}

static bool place_actors(world *place, rm_error *error) {
    int side = place->size - 2;
    int count = place->scenario->enemies == ENEMIES_FEW ? FEW_ENEMIES : side * side / 2;
    place->actor_count = count + 1;
    rm_actor *actor = place->actors = calloc((size_t)(count + 1) * PATH_LENGTH, sizeof *actor);
    if (!actor)
        return rm_fail_memory(error, "the actors");
    rm_random random = {SEED};
    for (int pose = 0; pose < PATH_LENGTH; pose++) {
        for (int i = 0; i < count; i++)
            *actor++ = place_enemy(place, pose, i, &random);
        rm_camera camera = place->path[pose];
        *actor++ = (rm_actor){(float)camera.x, (float)camera.y, RM_LOOK_PLAYER};
    }
    return true;
}

// From the map's centre: at the far end of the hall, or anywhere outside it and its tunnel.
static rm_vec2 place_sprite(const world *place, bool shown, rm_random *random) {
    for (;;) {
        double reach = place->size / 2.0 - 2;
        double x = shown ? rm_random_between(random, HALL_EAST - 14, HALL_EAST - 2)
                         : rm_random_between(random, -reach, reach);
        double y =
            shown ? rm_random_between(random, -4, 4) : rm_random_between(random, -reach, reach);
        double side = x < HALL_EAST + 2 ? HALL_SIDE + 2 : 3;
        if (shown || x < HALL_WEST - 1 || y < -side || y > side)
            return (rm_vec2){x, y};
    }
}

// Those that are shown are the same whatever the number of the others, and are spread among them.
static bool place_sprites(world *place, rm_error *error) {
    enum { SIDE = 64 };
    int shown = place->scenario->shown_sprites, count = shown + place->scenario->hidden_sprites;
    if (!count)
        return true;
    uint8_t disc[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            int across = 2 * x + 1 - SIDE, down = 2 * y + 1 - SIDE;
            const uint8_t texel[] = {(uint8_t)(4 * x), (uint8_t)(4 * y), 160,
                                     across * across + down * down < SIDE * SIDE ? 255 : 0};
            memcpy(disc[y][x], texel, sizeof texel);
        }
    int texture = rm_scene_add_textures(place->scene, &(rm_texture){(uint8_t *)disc, SIDE, SIDE, 1},
                                        1, error);
    if (!texture)
        return false;
    place->sprites = calloc(2 * (size_t)count, sizeof *place->sprites);
    if (!place->sprites)
        return rm_fail_memory(error, "the sprites");
    place->sprite_count = count;
    rm_random randoms[2] = {{SEED}, {SEED + 1}};
    for (int i = 0; i < count; i++) {
        bool is_shown = i % (count / shown) == 0;
        rm_vec2 at = place_sprite(place, is_shown, &randoms[is_shown]);
        for (int moved = 0; moved < 2; moved++)
            place->sprites[moved * count + i] =
                (rm_sprite){.x = (float)(place->size / 2.0 + at.x + 0.2 * moved),
                            .y = (float)(place->size / 2.0 + at.y),
                            .texture = (uint16_t)texture};
    }
    return true;
}

static uint64_t hash_point(uint64_t hash, double x, double y, double third) {
    const double point[] = {x, y, third};
    return rm_hash_bytes(hash, point, sizeof point);
}

// Member by member, so that a new one in a public struct changes no hash.
static uint64_t hash_world(const world *place) {
    const rm_scene *scene = place->scene;
    uint64_t hash =
        place->text ? rm_hash_bytes(0, place->text, place->text_size) : rm_scene_hash(scene);
    if (place->cell_states)
        hash = rm_hash_bytes(hash, place->cell_states, count_cells(scene));
    for (int i = 0; i < place->actor_count * PATH_LENGTH; i++)
        hash = hash_point(hash, place->actors[i].x, place->actors[i].y, place->actors[i].look);
    for (int i = 0; i < 2 * place->sprite_count; i++)
        hash = hash_point(hash, place->sprites[i].x, place->sprites[i].y, place->sprites[i].size);
    for (int i = 0; i < PATH_LENGTH; i++)
        hash = hash_point(hash, place->path[i].x, place->path[i].y, place->path[i].heading);
    return hash;
}

bool world_enter(world *place, const scenario *setting, int size, rm_error *error) {
    if (!setting || (place->scenario == setting && place->size == size))
        return true;
    world_leave(place);
    place->scenario = setting;
    place->size = size;
    bool opened = setting->file ? open_users(place, error) : open_generated(place, error);
    if (opened)
        setting->walk(place);
    if (!opened || !open_doors(place, error) || !place_sprites(place, error) ||
        (place->scene->info.format == RM_FORMAT_BER && !place_actors(place, error))) {
        world_leave(place);
        return false;
    }
    place->hash = hash_world(place);
    return true;
}

void world_leave(world *place) {
    free(place->text);
    free(place->cell_states);
    free(place->actors);
    free(place->sprites);
    rm_scene_destroy(place->scene);
    memset(place, 0, sizeof *place);
}

const char *world_file(world *place, rm_error *error) {
    if (!place->file)
        place->file = temporary_write(file_name(place), place->text, place->text_size, error);
    return place->file;
}
