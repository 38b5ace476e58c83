// difference A.png B.png: prints the left, top, right and bottom of the box round the pixels that
// differ between two pictures of one size.
#include <png.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/math.h"

static uint32_t *load(const char *path, png_image *image) {
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(image, path))
        exit(1);
    image->format = PNG_FORMAT_RGBA;
    uint32_t *pixels = calloc((size_t)image->width * image->height, sizeof *pixels);
    if (!pixels || !png_image_finish_read(image, nullptr, pixels, 0, nullptr))
        exit(1);
    return pixels;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    png_image first, second;
    uint32_t *a = load(argv[1], &first), *b = load(argv[2], &second);
    int width = first.width, height = first.height;
    int left = width, top = height, right = 0, bottom = 0;
    for (int i = 0;
         width == (int)second.width && height == (int)second.height && i < width * height; i++) {
        if (a[i] == b[i])
            continue;
        left = rm_min(left, i % width);
        top = rm_min(top, i / width);
        right = rm_max(right, i % width + 1);
        bottom = i / width + 1;
    }
    printf("%d %d %d %d\n", left, top, right, bottom);
    free(a);
    free(b);
    return right == 0;
}
