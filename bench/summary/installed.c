#include "summary/installed.h"

#include <dirent.h>
#include <stdlib.h>

#include "format/text.h"
#include "result/file.h"
#include "support/output.h"
#include "support/sibling.h"

static int is_json(const struct dirent *entry) {
    return cli_has_extension(entry->d_name, ".json");
}

peers installed_results_read(void) {
    char folder[PATH_MAX], path[2 * PATH_MAX];
    struct dirent **names = nullptr;
    const int count =
        cli_data_path("results", folder) ? scandir(folder, &names, is_json, alphasort) : 0;
    peers found = {.runs = count > 0 ? calloc((size_t)count, sizeof *found.runs) : nullptr};
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/%s", folder, names[i]->d_name);
        if (found.runs && result_read(&found.runs[found.count], path, nullptr))
            result_free(&found.runs[found.count++]);
        free(names[i]);
    }
    free(names);
    return found;
}

void installed_results_free(peers *installed) {
    free(installed->runs);
    *installed = (peers){};
}
