#include "solvers.h"

#include "collect_bfs.h"
#include "collect_fast.h"
#include "collect_hashed_bfs.h"
#include "collect_key_graph.h"
#include "collect_many_keys.h"
#include "exit_bfs.h"
#include "exit_fast.h"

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
      {"key_graph", Problem::kCollect, collect<collect_key_graph::Solution>},
      {"fast", Problem::kCollect, collect<collect_fast::Solution>},
      {"many_keys", Problem::kCollect, collect<collect_many_keys::Solution>},
      {"bfs", Problem::kExit, leave<exit_bfs::reach_exit>},
      {"fast", Problem::kExit, leave<exit_fast::reach_exit>},
  };
  return solvers;
}
