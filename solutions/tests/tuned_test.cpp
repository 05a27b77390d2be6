// The tuned solutions against the plain ones. `make test` runs a quick share under the sanitizers;
// `make prove` builds this file with PROVE and runs it all.
#include <gtest/gtest.h>

#include "exit_fast.h"
#include "families.h"
#include "large_families.h"
#include "lenient.h"
#include "replay.h"
#include "route.h"
#include "solvers.h"

namespace {

int share(int count) {
#ifdef PROVE
  return count;
#else
  return std::max(2, count / 1000);
#endif
}

template <class Make>
void expect_fast_matches_bfs(Problem problem, int count, Make make) {
  const Solver &fast = solver_named(problem, "fast"), &bfs = solver_named(problem, "bfs");
  for (int i = 0; i < share(count); ++i) {
    const Maze maze = make();
    ASSERT_EQ(fast(maze), bfs(maze)) << text_of({maze});
  }
}

void expect_fast_matches_bfs(Problem problem) {
  Random random("fast");
  for (const auto& [count, most] : {std::pair{8000000, 8}, {1700000, 16}, {300000, 30}})
    expect_fast_matches_bfs(problem, count,
                            [&, side = most] { return lenient_maze(random, problem, side); });
  for (const Family& family : families_of(problem))
    expect_fast_matches_bfs(problem, 1000, [&] { return family.make(random, problem); });
}

TEST(Fast, CollectMatchesBfs) { expect_fast_matches_bfs(Problem::kCollect); }
TEST(Fast, ExitMatchesBfs) { expect_fast_matches_bfs(Problem::kExit); }

// Few random mazes are crowded enough to reach the later stages, so call those directly.
TEST(Fast, ExitsLaterStagesMatchBfs) {
  Random random("stages");
  for (int i = 0; i < share(1000000); ++i) {
    const Maze maze = lenient_maze(random, Problem::kExit, i % 20 ? 10 : 30);
    const int expected = solver_named(Problem::kExit, "bfs")(maze);
    const int limit = int(std::min<long long>(maze.limit, exit_fast::kFar));
    const std::vector<std::string> grid = rows_of(maze);
    exit_fast::Maze reduced(grid);
    exit_fast::keep_reachable(reduced);
    exit_fast::fill_dead_ends(reduced);
    ASSERT_EQ(exit_fast::Waves(reduced).run(limit, 1024), expected) << text_of({maze});
    if (reduced.exits.empty()) continue;
    ASSERT_EQ(exit_fast::Sweep(reduced, grid).run(limit), expected) << text_of({maze});
  }
}

// The answer, the route drawn from the order of the keys, and the search with both bounds.
void expect_many_keys_matches_key_graph(const Maze& maze) {
  using namespace collect_many_keys;
  const int expected = solver_named(Problem::kCollect, "key_graph")(maze);
  ASSERT_EQ(solver_named(Problem::kCollect, "many_keys")(maze), expected) << text_of({maze});
  ASSERT_EQ(replay(maze, best_route(maze)), expected) << text_of({maze});
  if (expected <= 0) return;
  const Graph graph(rows_of(maze));
  ASSERT_EQ(Search(graph, Rules(graph), /*patience=*/0).moves, expected) << text_of({maze});
}

TEST(ManyKeys, MatchesKeyGraphUpToTenKeys) {
  Random random("ten keys");
  for (int i = 0; i < share(1000000) && !HasFailure(); ++i)
    expect_many_keys_matches_key_graph(
        lenient_maze(random, Problem::kCollect, i % 4 ? 11 : 25, i % 3 ? 7 : 10));
}

TEST(ManyKeys, MatchesKeyGraphWithMoreKeys) {
  Random random("more keys");
  for (int i = 0; i < share(2000) && !HasFailure(); ++i) {
    expect_many_keys_matches_key_graph(lenient_maze(random, Problem::kCollect, 45, 13));
    const Maze maze = i % 2 ? large::puzzle(random) : large::vault(random, 41, i % 8);
    const int keys = i % 20 == 18 ? 26 : random.between(12, 16);  // key_graph is slow with all
    expect_many_keys_matches_key_graph(large::only_keys(maze, keys));
  }
}

// Both bounds are weak here, and most key sets are ones that no route holds.
TEST(ManyKeys, TakesALatticeOfKeysAndDoors) {
  const Maze maze = drawn(
      "z.y.l.iMuNb/"
      "Y#.#.#.#S#Q/"
      "mXh.qRnFfAw/"
      ".#K#.#.#B#H/"
      "oU.Pk.d.aGp/"
      ".#Z#V#E#C#O/"
      "..r.eIs.x.c/"
      "W#J#.#.#.#D/"
      "tTjLg.v.@../");
  EXPECT_EQ(solver_named(Problem::kCollect, "many_keys")(maze), 62);  // as key_graph finds
}

TEST(ManyKeys, TakesTheLargestGrid) {
  Maze maze = snake({Problem::kCollect, 999, 1000}, false);
  maze[0] = 'y', maze[1] = 'Z', maze[2] = '@', maze.at(998, 0) = 'z';
  const int corridor = 500 * 1000 + 499 - 1;  // moves from end to end
  EXPECT_EQ(solver_named(Problem::kCollect, "many_keys")(maze), 2 * corridor - 2);
  EXPECT_EQ(solver_named(Problem::kCollect, "key_graph")(maze), 2 * corridor - 2);
}

TEST(Routes, KeepTheRulesAndAreAsLongAsTheAnswer) {
  Random random("routes");
  for (int i = 0; i < 1000; ++i) {
    const Maze maze = lenient_maze(random, kProblems[i % 2], 12);
    ASSERT_EQ(replay(maze, best_route(maze)), Oracle(maze).fewest_moves()) << text_of({maze});
  }
  EXPECT_EQ(replay(drawn("@Aa"), {0, 1, 2}), -2);
  EXPECT_EQ(replay(drawn("@.a"), {0, 2}), -2);
  EXPECT_EQ(replay(drawn("@.a"), {0, 1}), -2);
}

}  // namespace
