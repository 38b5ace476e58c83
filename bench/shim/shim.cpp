#include "shim/shim.h"

#include <benchmark/benchmark.h>
#include <iostream>

namespace {

// Prints nothing, and keeps the time of the one run.
class Reporter : public benchmark::BenchmarkReporter {
  public:
    double ns = 0;

    bool ReportContext(const Context & /*context*/) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs)
            if (run.run_type == Run::RT_Iteration && run.iterations > 0)
                ns = run.real_accumulated_time * 1e9 / static_cast<double>(run.iterations);
    }
};

} // namespace

double shim_time(shim_pass *pass, void *context, double seconds) {
    bool failed = false;
    auto loop = [&](benchmark::State &state) {
        while (state.KeepRunning()) {
            if (!pass(context)) {
                failed = true;
                state.SkipWithError("a pass failed");
                break;
            }
        }
    };
    // The default clock counts only the calling thread's CPU time, and so misses the workers.
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
    auto *timed = benchmark::RegisterBenchmark("pass", loop);
    timed->UseRealTime()->MeasureProcessCPUTime()->MinTime(seconds)->Repetitions(1);

    // Where there is no /proc, the library complains about a context that the reporter ignores.
    std::cerr.setstate(std::ios::failbit);
    Reporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter, "pass");
    benchmark::ClearRegisteredBenchmarks();
    return failed ? 0 : reporter.ns;
}
