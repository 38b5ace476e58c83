// Runs a fuzz target once on each of some files, in a build without libFuzzer.
#include "base/file.h"
#include "fuzz.h"

int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        rm_file file;
        puts(argv[i]);
        fflush(stdout);
        REQUIRE(rm_file_read(&file, argv[i], SIZE_MAX, nullptr));
        LLVMFuzzerTestOneInput((const uint8_t *)file.data, file.size);
        rm_file_release(&file);
    }
    return 0;
}
