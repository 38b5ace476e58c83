// A model of the pool: how long a frame would take on more cores than this machine has.
#pragma once

typedef struct modelled_frame {
    const double *tile_ns; // as measured on one core
    int tiles, workers;
    double serial_ns; // before the job is posted
    double hop_ns;    // for a cache line to move between cores
    int slow_worker;  // one that takes three times as long over a tile, or 0 for none
} modelled_frame;

double schedule_frame(const modelled_frame *frame);
