// Makes the engine's requests for memory and threads fail, libpng's and zlib's included. The
// linker sends those calls here; CMakeLists.txt lists them.
#pragma once

// Refuses request number `first`, counting from 0, and if `lasting` every later one too.
void injector_arm(int first, bool lasting);

// Grants every request from now on. Returns whether any was refused.
bool injector_disarm(void);

// How many were made while it was last armed.
int injector_requests(void);

// Blocks allocated and not yet freed.
int injector_live_blocks(void);
