// Which lamps can light which cells. A cell's table has only the lamps that walls do not hide from
// it, each with a chance in proportion to its light there. So a lamp elsewhere costs a path no time
// and adds no noise.
#pragma once

#include "kernels/trace.h"
#include "world/world.h"

// The fields of rm_trace_lights. All are nullptr for a scene with no lamps.
typedef struct rm_lamp_tables {
    rm_trace_lamp *lamps;
    uint32_t *starts;
    rm_lamp_choice *choices;
} rm_lamp_tables;

// After a failure, the tables can only be destroyed.
bool rm_lamp_tables_create(rm_lamp_tables *tables, const rm_scene *scene, rm_error *error);

// Accepts zeroed tables, and leaves them so.
void rm_lamp_tables_destroy(rm_lamp_tables *tables);

// The lamp of a scene that has no light of its own.
rm_trace_lamp rm_carried_lamp(const rm_scene *scene, const rm_camera *camera);
