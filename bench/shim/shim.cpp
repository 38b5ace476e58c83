#include "shim/shim.h"

#include <benchmark/benchmark.h>

// Before its first run in each process, the library surveys the machine for a report that nobody
// here reads. Where it finds no clock rate, as on Apple silicon, it prints a warning and spins for
// a second. No option turns that off, so these take the place of its survey. They are weak, so that
// a library which insists on its own still links.
namespace benchmark {

__attribute__((weak)) CPUInfo::CPUInfo() : num_cpus(1), scaling(UNKNOWN), cycles_per_second(1) {
}

__attribute__((weak)) const CPUInfo &CPUInfo::Get() {
    static const CPUInfo info;
    return info;
}

__attribute__((weak)) SystemInfo::SystemInfo() = default;

__attribute__((weak)) const SystemInfo &SystemInfo::Get() {
    static const SystemInfo info;
    return info;
}

} // namespace benchmark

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
    timed->UseRealTime()->MeasureProcessCPUTime()->Repetitions(1);
    if (seconds > 0)
        timed->MinTime(seconds);
    else
        timed->Iterations(1);

    Reporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter, "pass");
    benchmark::ClearRegisteredBenchmarks();
    return failed ? 0 : reporter.ns;
}
