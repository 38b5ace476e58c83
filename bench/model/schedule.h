// A model of the pool: how long a frame would take on more cores than this machine has.
#pragma once

// As measured on one core. A worker casts a tile unless its last piece was of the same one.
typedef struct modelled_piece {
    int tile;
    double cast_ns, draw_ns;
} modelled_piece;

typedef struct modelled_frame {
    const modelled_piece *pieces;
    int count, workers;
    double serial_ns; // before the job is posted
    double hop_ns;    // for a cache line to move between cores
    int slow_worker;  // one that takes three times as long over a piece, or 0 for none
} modelled_frame;

double schedule_frame(const modelled_frame *frame);
