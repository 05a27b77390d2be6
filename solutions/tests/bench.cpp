// `make bench`: every solution on every family, without the reader. Prints microseconds a case and
// the speed-up over the first column, as the tables of solutions/README.md.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <functional>

#include "families.h"
#include "large_families.h"
#include "solvers.h"

namespace {

class TableReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {  // named PROBLEM/FAMILY/SOLUTION
    const std::string name = runs[0].run_name.function_name;
    const size_t first = name.find('/'), last = name.rfind('/');
    if (name.substr(0, first) != table_) Finalize();
    table_ = name.substr(0, first);
    const std::string family = name.substr(first + 1, last - first - 1),
                      solver = name.substr(last + 1);
    if (std::count(columns_.begin(), columns_.end(), solver) == 0) columns_.push_back(solver);
    if (rows_.empty() || rows_.back().first != family) rows_.push_back({family, {}});
    rows_.back().second[solver] = runs[0].GetAdjustedCPUTime() / 1000;
  }

  void Finalize() override {
    if (rows_.empty()) return;
    std::printf("\n| %s |", table_.c_str());
    for (const std::string& column : columns_) std::printf(" %s |", column.c_str());
    std::printf("\n|---|%s\n", times(int(columns_.size()), "--:|").c_str());
    for (auto& [family, time] : rows_) {
      std::printf("| %s |", family.c_str());
      for (const std::string& column : columns_) {
        const double ratio = time[column] > 0 ? time[columns_[0]] / time[column] : 0;
        if (time[column] > 0) std::printf(" %.*f", time[column] < 100, time[column]);
        if (ratio > 0 && column != columns_[0])
          std::printf(" (%.*fx)", ratio < 1 ? 2 : ratio < 10, ratio);
        std::printf(" |");
      }
      std::printf("\n");
    }
    rows_.clear(), columns_.clear();
  }

 private:
  std::string table_;
  std::vector<std::string> columns_;
  std::vector<std::pair<std::string, std::map<std::string, double>>> rows_;
};

// Every solver goes through the same `count` mazes a whole number of times.
void add(const std::string& row, const Solver& solver, int count,
         const std::function<Maze(Random&)>& make) {
  [[maybe_unused]] const auto run = [=](benchmark::State& state) {
    Random random("bench " + row);
    std::vector<std::vector<std::string>> grids;
    while (int(grids.size()) < count) grids.push_back(rows_of(make(random)));
    while (state.KeepRunningBatch(count))
      for (auto& grid : grids) benchmark::DoNotOptimize(solver.entry(grid, kMaxLimit));
  };
#ifndef __clang_analyzer__  // which cannot see that the library keeps what it registers
  benchmark::RegisterBenchmark((row + '/' + solver.name).c_str(), run)->MinTime(0.1);
#endif
}

void add_many_keys(const std::string& family, int count, bool with_key_graph,
                   Maze (*make)(Random&)) {
  if (with_key_graph)
    add("26 keys/" + family, solver_named(Problem::kCollect, "key_graph"), count, make);
  add("26 keys/" + family, solver_named(Problem::kCollect, "many_keys"), count, make);
}

}  // namespace

int main(int argc, char** argv) {
  for (Problem problem : kProblems)
    for (const Family& family : families_of(problem))
      for (const Solver& solver : all_solvers())
        if (solver.problem == problem)
          add(name_of(problem) + '/' + family.name, solver, family.cases(problem) > 1 ? 300 : 30,
              [=](Random& random) { return family.make(random, problem); });
  add_many_keys("vault", 10, true, [](Random& r) { return large::vault(r, 81, 0); });
  add_many_keys("vault, 5 gaps", 10, true, [](Random& r) { return large::vault(r, 81, 5); });
  add_many_keys("puzzle", 5, true, [](Random& r) { return large::puzzle(r); });
  add_many_keys("vault, 10x cells", 10, false, [](Random& r) { return large::vault(r, 257, 0); });
  add_many_keys("vault, 100x cells", 5, false, [](Random& r) { return large::vault(r, 809, 0); });
  add_many_keys("vault, 30 gaps", 20, false, [](Random& r) { return large::vault(r, 81, 30); });
  add_many_keys("hall", 20, false, [](Random& r) { return large::hall(r, 50, false); });
  add_many_keys("hall with doors", 20, false, [](Random& r) { return large::hall(r, 50, true); });

  benchmark::Initialize(&argc, argv);
  TableReporter reporter;
  std::printf("Microseconds a case (speed-up over the first column)\n");
  return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 1;
}
