// Output files: what a command checks before it does any work, and names for new pictures.
#pragma once

#include "raymark/base.h"
#include "raymark/frame.h"
#include "raymark/scene.h"

typedef enum cli_file_kind {
    CLI_PICTURE,
    CLI_SCENE, // a .cub file
    CLI_REPLAY,
    CLI_RESULT,
    CLI_REPORT,
} cli_file_kind;

// Fails if the path cannot be written, or holds a file of another kind. The content decides, not
// the name. An empty file, a device and a pipe suit every kind.
bool cli_check_writable(const char *path, cli_file_kind kind, rm_error *error);

// Fails if the path leads to one of the scene's files or of the other inputs. The scene and each
// input may be nullptr.
bool cli_check_not_input(const char *path, const rm_scene *scene, const char *const *inputs,
                         int count, rm_error *error);

enum { CLI_PICTURE_NAME_SIZE = 32 };

// Saves a frame in the working folder as raymark-001.png, or under the next number that is free.
bool cli_save_new_picture(const rm_frame *frame, char name[CLI_PICTURE_NAME_SIZE], rm_error *error);

// Whether a path ends in an extension such as ".png", in any letter case.
bool cli_has_extension(const char *path, const char *extension);
