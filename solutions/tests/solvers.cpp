#include "solvers.h"

#include "collect_bfs.h"
#include "collect_hashed_bfs.h"
#include "exit_bfs.h"

namespace {

template <class Solution>
int collect(std::vector<std::string>& grid, long long /*limit*/) {
  return Solution().shortestPathAllKeys(grid);
}

template <int (*kReachExit)(const std::vector<std::string>&, long long)>
int leave(std::vector<std::string>& grid, long long limit) {
  return kReachExit(grid, limit);
}

}  // namespace

const std::vector<Solver>& all_solvers() {
  static const std::vector<Solver> solvers = {
      {"bfs", Problem::kCollect, collect<collect_bfs::Solution>},
      {"hashed_bfs", Problem::kCollect, collect<collect_hashed_bfs::Solution>},
      {"bfs", Problem::kExit, leave<exit_bfs::reach_exit>},
  };
  return solvers;
}
