// Writes recorded.inc, from the scalar kernels. The target record-hashes runs this.
#include <inttypes.h>

#include "base/file.h"
#include "suites/catalogue.h"
#include "suites/measure.h"
#include "support/status.h"

static catalogue list;
static hashes found[SAMPLER_MAX_SAMPLES];

static bool measure_all(rm_error *error) {
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(&list, order);
    world place = {};
    bool done = true;
    for (int i = 0; i < count && done; i++)
        done = measure_reference(order[i], &place, &found[order[i] - list.items], error);
    world_leave(&place);
    return done;
}

static bool write_all(const char *path, rm_error *error) {
    rm_output output;
    if (!rm_output_open(&output, path, error))
        return false;
    fputs("// Each benchmark's work and output. `./run record-hashes` writes this file.\n",
          output.stream);
    for (int i = 0; i < list.count; i++)
        if (list.items[i].chosen)
            fprintf(output.stream, "{\"%s\", {0x%016" PRIx64 ", 0x%016" PRIx64 "}},\n",
                    list.items[i].key, found[i].work, found[i].output);
    return rm_output_commit(&output, error);
}

int main(int argc, char **argv) {
    if (argc != 2)
        return cli_failf("usage: %s recorded.inc", argv[0]);
    catalogue_fill_keys(&list);
    rm_error error;
    return measure_all(&error) && write_all(argv[1], &error) ? CLI_SUCCESS : cli_fail(&error);
}
