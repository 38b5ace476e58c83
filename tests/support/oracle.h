// The first-person picture, worked out for each pixel in doubles from its definition. It shares no
// code with the renderer, and is as slow as it is simple.
#pragma once

#include "formats/description.h"
#include "raymark/render.h"

typedef struct oracle {
    const rm_description *scene;
    rm_view view;
    int width, height;
} oracle;

// The nearest wall face along the ray through a point of the frame, where column x spans x to x
// + 1.
typedef struct oracle_wall {
    double depth, range; // from the camera's plane, and along the ray
    double height;       // in pixels
} oracle_wall;

oracle_wall oracle_wall_at(const oracle *oracle, double x);

typedef struct oracle_verdict {
    int faults;
    char first[160]; // in words
} oracle_verdict;

// Finds the pixels of a frame that rounding cannot explain. A pixel may show what lies a sixteenth
// of a pixel from its centre, and minified or blended colours may be slightly off.
oracle_verdict oracle_judge(const oracle *oracle, const rm_frame *frame);
