#include "support/oracle.h"

#include <math.h>
#include <stdio.h>

#include "support/test.h"

enum { MOST_HITS = 320 };
constexpr double same_depth = 1e-9;

typedef struct point {
    double x, y;
} point;

typedef struct hit {
    double depth, u;
    double length; // of the whole texture, in cells
    int texture;
    bool halved;
    double extra_height; // above a wall's; negative for a small sprite
    const rm_segment *segment;
} hit;

// What one ray meets: a wall, and objects in front of it from near to far.
typedef struct column {
    const oracle *oracle;
    point eye, ahead, ray;
    double unit_height; // of a wall one cell away
    hit wall, objects[MOST_HITS];
    int count;
} column;

// Premultiplied blue, green, red and alpha from 0 to 255, and how far integers may stray from them.
typedef struct color {
    double channel[4], slack;
} color;

static double cross(point a, point b) {
    return a.x * b.y - a.y * b.x;
}

static const rm_cell_kind *kind_at(const rm_description *scene, int x, int y) {
    return &scene->kinds[*rm_description_cell(scene, x, y)];
}

// The texture that a material shows, or -1.
static int texture_of(const oracle *oracle, rm_material_id material) {
    rm_material run = oracle->scene->materials[material];
    return material ? oracle->scene->frames[run.first + oracle->view.phase % run.frames] : -1;
}

// How firmly a cell holds a door beside it.
static int hold_of(const rm_description *scene, int x, int y) {
    rm_role role = kind_at(scene, x, y)->role;
    return 2 * rm_role_is_solid(role) + rm_role_is_door(role);
}

// Meets the line from `a` to `b`. u runs from left to right as the camera sees it.
static bool meet(const column *column, point a, point b, hit *hit) {
    point from_eye = {a.x - column->eye.x, a.y - column->eye.y}, run = {b.x - a.x, b.y - a.y};
    double facing = cross(column->ray, run);
    if (facing == 0)
        return false;
    double along = cross(from_eye, column->ray) / facing;
    hit->depth = cross(from_eye, run) / facing;
    hit->u = facing > 0 ? along : 1 - along;
    hit->length = hypot(run.x, run.y);
    hit->halved = fabs(run.x) > fabs(run.y);
    return hit->depth > 0 && along >= 0 && along <= 1;
}

// Whether both ends of `b` are on the line of `a`, but for the rounding of their coordinates.
static bool are_on_one_line(const rm_segment *a, const rm_segment *b) {
    if (!a || !b)
        return false;
    point run = {(double)a->x2 - a->x1, (double)a->y2 - a->y1};
    double first = cross(run, (point){(double)b->x1 - a->x1, (double)b->y1 - a->y1});
    double second = cross(run, (point){(double)b->x2 - a->x1, (double)b->y2 - a->y1});
    return fmax(fabs(first), fabs(second)) < 2e-5 * hypot(run.x, run.y);
}

static bool is_behind(const hit *a, const hit *b) {
    return a->depth > b->depth + same_depth && !are_on_one_line(a->segment, b->segment) &&
           !are_on_one_line(b->segment, a->segment);
}

// Objects arrive in the scene's order, so of two at one depth the earlier stays in front.
static void add_object(column *column, hit object) {
    if (object.texture < 0 || object.depth > column->wall.depth + same_depth)
        return;
    assert_true(column->count < MOST_HITS);
    int place = column->count++;
    for (; place && is_behind(&column->objects[place - 1], &object); place--)
        column->objects[place] = column->objects[place - 1];
    column->objects[place] = object;
}

static void meet_wall(column *column, int x, int y) {
    const rm_description *scene = column->oracle->scene;
    const rm_cell_kind *kind = kind_at(scene, x, y);
    point corners[] = {{x, y + 1}, {x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    for (rm_facing facing = RM_EAST; facing <= RM_NORTH && rm_role_is_solid(kind->role); facing++) {
        hit face = {.texture = texture_of(column->oracle, kind->role == RM_ROLE_OWN_WALL
                                                              ? kind->material
                                                              : scene->walls[facing])};
        if (meet(column, corners[facing], corners[facing + 1], &face) &&
            face.depth < column->wall.depth)
            column->wall = face;
    }
}

static void meet_sprite(column *column, point centre, double size, int texture) {
    point half = {-column->ahead.y * size / 2, column->ahead.x * size / 2};
    hit sprite = {.texture = texture, .extra_height = size - 1};
    bool met = meet(column, (point){centre.x - half.x, centre.y - half.y},
                    (point){centre.x + half.x, centre.y + half.y}, &sprite);
    sprite.halved = false;
    sprite.length = 1;
    if (met)
        add_object(column, sprite);
}

// The whole door moves west or north, and what has left its cell is not seen.
static void meet_door(column *column, int x, int y, double opening, int texture) {
    const rm_description *scene = column->oracle->scene;
    bool runs_east = hold_of(scene, x - 1, y) + hold_of(scene, x + 1, y) >=
                     hold_of(scene, x, y - 1) + hold_of(scene, x, y + 1);
    point start = runs_east ? (point){x - opening, y + 0.5} : (point){x + 0.5, y - opening};
    hit door = {.texture = texture};
    if (!meet(column, start, (point){start.x + runs_east, start.y + !runs_east}, &door))
        return;
    if (runs_east ? column->eye.x + column->ray.x * door.depth > x
                  : column->eye.y + column->ray.y * door.depth > y)
        add_object(column, door);
}

static void meet_contents(column *column, int x, int y) {
    const oracle *oracle = column->oracle;
    const rm_cell_kind *kind = kind_at(oracle->scene, x, y);
    const uint8_t *states = oracle->view.cell_states;
    uint8_t state = states ? states[y * oracle->scene->info.width + x] : 0;
    int texture = texture_of(oracle, state && kind->role >= RM_ROLE_COLLECTIBLE ? kind->set_material
                                                                                : kind->material);
    if (kind->role == RM_ROLE_DOOR || kind->role == RM_ROLE_OPEN_DOOR)
        meet_door(column, x, y, (kind->role == RM_ROLE_DOOR ? state : 255 - state) / 255.0,
                  texture);
    else if (kind->role >= RM_ROLE_SPRITE)
        meet_sprite(column, (point){x + 0.5, y + 0.5}, 1, texture);
}

static void meet_objects(column *column) {
    const rm_description *scene = column->oracle->scene;
    const rm_view *view = &column->oracle->view;
    for (int i = 0; i < scene->segment_count; i++) {
        rm_segment line = scene->segments[i];
        hit segment = {.texture = texture_of(column->oracle, line.material),
                       .segment = &scene->segments[i]};
        if (meet(column, (point){line.x1, line.y1}, (point){line.x2, line.y2}, &segment))
            add_object(column, segment);
    }
    for (int y = 0; y < scene->info.height; y++)
        for (int x = 0; x < scene->info.width; x++)
            meet_contents(column, x, y);
    for (int i = 0; i < view->actor_count; i++) {
        rm_actor actor = view->actors[i];
        meet_sprite(column, (point){actor.x, actor.y}, 1,
                    texture_of(column->oracle, scene->looks[actor.look]));
    }
    for (int i = 0; i < view->sprite_count; i++) {
        rm_sprite sprite = view->sprites[i];
        rm_material run = scene->materials[sprite.texture];
        meet_sprite(column, (point){sprite.x, sprite.y}, sprite.size ? sprite.size : 1,
                    scene->frames[run.first + sprite.frame % run.frames]);
    }
}

static bool is_opaque(const rm_image *image) {
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i] >> 24 != 255)
            return false;
    return true;
}

// What is opaque and as tall as a wall hides all of a taller sprite behind it, as a wall does.
static void drop_hidden_objects(column *column) {
    for (int i = 0; i + 1 < column->count; i++) {
        const hit *object = &column->objects[i];
        if (object->extra_height == 0 &&
            is_opaque(&column->oracle->scene->textures[object->texture]))
            column->count = i + 1;
    }
}

static void trace(column *column, const oracle *oracle, double x) {
    rm_camera camera = oracle->view.camera;
    double angle = camera.heading * M_PI / 180;
    double plane =
        camera.fov ? tan(camera.fov * M_PI / 360) : 0.495 * oracle->width / oracle->height;
    double across = plane * (2 * x / oracle->width - 1);
    column->oracle = oracle;
    column->eye = (point){camera.x, camera.y};
    column->ahead = (point){cos(angle), sin(angle)};
    column->ray = (point){cos(angle) - sin(angle) * across, sin(angle) + cos(angle) * across};
    column->unit_height = 0.495 * oracle->width / plane;
    column->wall = (hit){.depth = INFINITY};
    column->count = 0;
    for (int cell_y = 0; cell_y < oracle->scene->info.height; cell_y++)
        for (int cell_x = 0; cell_x < oracle->scene->info.width; cell_x++)
            meet_wall(column, cell_x, cell_y);
    meet_objects(column);
    drop_hidden_objects(column);
}

oracle_wall oracle_wall_at(const oracle *oracle, double x) {
    column column;
    trace(&column, oracle, x);
    double depth = column.wall.depth;
    return (oracle_wall){depth, depth * hypot(column.ray.x, column.ray.y),
                         column.unit_height / depth};
}

static color unpack(uint32_t pixel) {
    return (color){{pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24}, 0};
}

// The largest of 1, 2, 3, 4, 6, 8, 12... that is no more than the height.
static int level_side(double height) {
    int side = 1;
    while (2 * side <= height)
        side *= 2;
    return side > 1 && 1.5 * side <= height ? side / 2 * 3 : side;
}

// The mean of the part of a texture that one texel of a smaller copy covers.
static color area_average(const rm_image *image, int x, int y, int width, int height) {
    double left = (double)x * image->width / width, right = (x + 1.0) * image->width / width;
    double top = (double)y * image->height / height, bottom = (y + 1.0) * image->height / height;
    color sum = {{}, 0};
    for (int row = (int)top; row < bottom; row++) {
        for (int at = (int)left; at < right; at++) {
            double share = (fmin(at + 1, right) - fmax(at, left)) / (right - left) *
                           (fmin(row + 1, bottom) - fmax(row, top)) / (bottom - top);
            color texel = unpack(image->pixels[row * image->width + at]);
            for (int i = 0; i < 4; i++)
                sum.channel[i] += share * texel.channel[i];
        }
    }
    return sum;
}

// A level is made from a finer one, which smears a little of each texel's neighbours into it.
static double smear(const rm_image *image, int x, int y, int width, int height, color mean) {
    double contrast = 0;
    for (int i = 0; i < 9; i++) {
        int near_x = x + i % 3 - 1, near_y = y + i / 3 - 1;
        if (near_x < 0 || near_x >= width || near_y < 0 || near_y >= height)
            continue;
        color near = area_average(image, near_x, near_y, width, height);
        for (int channel = 0; channel < 4; channel++)
            contrast = fmax(contrast, fabs(near.channel[channel] - mean.channel[channel]));
    }
    return 3 + contrast / 4;
}

// How much care a sample gets. The first try at a pixel, which nearly always passes, is quick.
typedef struct effort {
    double growth; // of the size that chooses a level
    bool allow_smear;
} effort;

// A length rounded to a power of two, upward from 1.5 times one.
static double stretch_of(double length) {
    return fmin(fmax(exp2(floor(log2(length / 0.75))), 0.25), 1024);
}

static color sample(const rm_image *image, double u, double v, double pixels_tall, double length,
                    effort effort) {
    int width = image->width, height = image->height;
    pixels_tall *= effort.growth;
    length *= effort.growth;
    // The renderer keeps only seven bits of a length.
    double pixels_wide = pixels_tall * (effort.growth < 1 ? length * 63 / 64 : length + 1e-9);
    if (pixels_tall < height || pixels_wide < width) {
        int side = level_side(fmin(pixels_tall, 1e6));
        width = (int)fmin(width, fmax(side * stretch_of(length), 1));
        height = (int)fmin(height, side);
    }
    bool minified = width < image->width || height < image->height;
    int x = (int)fmin(u * width, width - 1), y = (int)fmin(v * height, height - 1);
    color mean = area_average(image, x, y, width, height);
    if (minified)
        mean.slack = effort.allow_smear ? smear(image, x, y, width, height, mean) : 3;
    return mean;
}

static color sample_hit(const column *column, const hit *hit, double below, effort effort) {
    double height = column->unit_height / hit->depth * (1 + hit->extra_height);
    below += column->unit_height / hit->depth * hit->extra_height / 2; // it stands on the floor
    if (2 * fabs(below) >= height)
        return (color){{}, 0};
    const rm_image *image = &column->oracle->scene->textures[hit->texture];
    color texel = sample(image, hit->u, 0.5 + below / height, height, hit->length, effort);
    for (int i = 0; i < 3 && hit->halved; i++)
        texel.channel[i] = floor(texel.channel[i] / 2);
    return texel;
}

// A texel of the sky is never less than about 1.5 pixels tall. The renderer takes the elevation to
// grow evenly over four rows, which may move a texel's edge by 5 / unit_height pixels.
static color sample_sky(const column *column, double above, effort effort) {
    const rm_description *scene = column->oracle->scene;
    double turn = atan2(column->ray.y, column->ray.x) / (2 * M_PI);
    above += effort.growth > 1 ? 5 / column->unit_height : 0;
    double elevation = atan(above / column->unit_height / hypot(column->ray.x, column->ray.y));
    const rm_image *image = &scene->textures[texture_of(column->oracle, scene->sky)];
    double rows = column->unit_height * M_PI / 2 * 0.66;
    return sample(image, turn - floor(turn), 1 - elevation / (M_PI / 2), rows, 4, effort);
}

static color sample_plane(const column *column, double below, effort effort) {
    const rm_description *scene = column->oracle->scene;
    const rm_plane *plane = below > 0 ? &scene->floor : &scene->ceiling;
    if (below < 0 && scene->sky)
        return sample_sky(column, -below, effort);
    if (!plane->material)
        return unpack(plane->color);
    double height = 2 * fabs(below), depth = column->unit_height / height;
    double x = column->eye.x + column->ray.x * depth, y = column->eye.y + column->ray.y * depth;
    int texture = texture_of(column->oracle, plane->material);
    return sample(&scene->textures[texture], x - floor(x), y - floor(y), height, 1, effort);
}

static color shade(const column *column, double y, effort effort) {
    double tilt = column->oracle->view.camera.tilt * M_PI / 180;
    double below = y - column->oracle->height / 2.0 - round(column->unit_height * tan(tilt));
    bool on_wall = 2 * fabs(below) < column->unit_height / column->wall.depth;
    color back = on_wall ? sample_hit(column, &column->wall, below, effort)
                         : sample_plane(column, below, effort);
    back.channel[3] = 255;
    for (int i = column->count - 1; i >= 0; i--) {
        color front = sample_hit(column, &column->objects[i], below, effort);
        double through = 1 - front.channel[3] / 255;
        for (int channel = 0; channel < 3; channel++)
            back.channel[channel] = front.channel[channel] + through * back.channel[channel];
        back.slack = through * back.slack + front.slack + (through > 0 && through < 1 ? 1.5 : 0);
    }
    return back;
}

// The colours that a pixel may have: between the least and the most of its samples.
typedef struct range {
    double low[4], high[4];
} range;

static bool widen_to_hold(range *range, color expected, uint32_t pixel) {
    color actual = unpack(pixel);
    bool holds = actual.channel[3] == 255;
    for (int i = 0; i < 3; i++) {
        range->low[i] = fmin(range->low[i], expected.channel[i] - expected.slack - 1e-6);
        range->high[i] = fmax(range->high[i], expected.channel[i] + expected.slack + 1e-6);
        holds &= actual.channel[i] >= range->low[i] && actual.channel[i] <= range->high[i];
    }
    return holds;
}

static const double nudges[] = {0, -1.0 / 512, 1.0 / 512, -1.0 / 16, 1.0 / 16};
enum { NUDGES = COUNT(nudges) };

static bool is_explained(const column columns[NUDGES], int y, uint32_t pixel) {
    range range = {{255, 255, 255}, {}};
    if (widen_to_hold(&range, shade(columns, y + 0.5, (effort){1, false}), pixel))
        return true;
    for (int i = 0; i < NUDGES * NUDGES; i++) {
        effort effort = {i % 2 ? 1 + 1e-5 : 1 - 1e-5, true};
        color expected = shade(&columns[i % NUDGES], y + 0.5 + nudges[i / NUDGES], effort);
        if (widen_to_hold(&range, expected, pixel))
            return true;
    }
    return false;
}

static void describe(oracle_verdict *verdict, const column *column, int x, int y, uint32_t pixel) {
    color expected = shade(column, y + 0.5, (effort){1, true});
    (void)snprintf(
        verdict->first, sizeof verdict->first,
        "pixel %d,%d is %08X, not %02X%02X%02X within %.0f, with %d objects before a wall at %f", x,
        y, pixel, (int)expected.channel[2], (int)expected.channel[1], (int)expected.channel[0],
        expected.slack, column->count, column->wall.depth);
}

oracle_verdict oracle_judge(const oracle *oracle, const rm_frame *frame) {
    column columns[NUDGES];
    oracle_verdict verdict = {};
    for (int x = 0; x < frame->width; x++) {
        for (int i = 0; i < NUDGES; i++)
            trace(&columns[i], oracle, x + 0.5 + nudges[i]);
        for (int y = 0; y < frame->height; y++) {
            uint32_t pixel = *rm_frame_at(frame, x, y);
            if (!is_explained(columns, y, pixel) && !verdict.faults++)
                describe(&verdict, columns, x, y, pixel);
        }
    }
    return verdict;
}
