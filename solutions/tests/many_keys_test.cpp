// many_keys.cpp: its answers and routes with each bound on and off, its refusal, and the worked
// examples of solutions/tuned/many-keys/README.md.
#include "collect-all-keys/many_keys.h"

#include <gtest/gtest.h>

#include <cmath>

#include "generate/batch.h"
#include "lenient.h"
#include "problems/all.h"
#include "routes.h"
#include "share.h"

namespace {

namespace search = collect_all_keys_many_keys;
using search::Effort;
using search::Keys;
using search::kStart;

constexpr std::int64_t kNever = INT64_MAX;

Effort effort_with(std::int64_t work_before_tree, std::int64_t work_before_pattern, int pattern) {
  Effort effort;
  effort.work_before_tree = work_before_tree;
  effort.work_before_pattern = work_before_pattern;
  effort.first_pattern = pattern;
  effort.last_pattern = 13;
  return effort;
}

// Left alone, small mazes would never meet the dearer bounds.
std::vector<Effort> every_mix_of_bounds() {
  return {effort_with(kNever, kNever, 0), effort_with(0, kNever, 0), effort_with(kNever, 0, 1),
          effort_with(40, 20, 6)};
}

class ManyKeys : public testing::Test {
 protected:
  const Problem& problem = problem_named("collect-all-keys");
  const Solver& plain = solver_named(problem.name, "key_graph");
  const Solver& tuned = solver_named(problem.name, "many_keys");
  Random random{problem.name};
};

TEST_F(ManyKeys, AgreesWithTheOracle) {
  for (int i = 0; i < share(30000) && !HasFailure(); ++i) {
    const Maze maze = lenient_maze(random, problem, 12, 6);
    const int answer = right_answer(maze);
    for (const Effort& effort : every_mix_of_bounds()) expect_route(maze, effort, answer);
  }
}

TEST_F(ManyKeys, AgreesWithKeyGraphOnAnyTerrain) {
  for (int i = 0; i < share(5000) && !HasFailure(); ++i) {
    const Maze maze = lenient_maze(random, problem, 19, 9);
    const int answer = plain(maze);
    for (const Effort& effort : every_mix_of_bounds()) expect_route(maze, effort, answer);
  }
}

TEST_F(ManyKeys, AgreesWithKeyGraphOnEveryFamily) {
  for (const Family& family : many_key_families()) {
    for (int i = 0; i < share(100) && !HasFailure(); ++i) {
      const Maze maze = with_first_letters(family.draft(random, problem), 11);
      const int answer = plain(maze);
      for (const Effort& effort : every_mix_of_bounds()) expect_route(maze, effort, answer);
    }
  }
}

TEST_F(ManyKeys, AgreesWithKeyGraphOnAllTwentySixKeys) {
  for (int i = 0; i < share(50) && !HasFailure(); ++i) {
    const Maze maze = with_few_key_sets<search::MazeGraph, search::KeyOrder>(random, problem);
    const int answer = plain(maze);
    EXPECT_EQ(tuned(maze), answer);
    expect_route(maze, effort_with(0, 0, 4), answer);
  }
}

// No plain solution can answer these, but bounds that were too high would disagree.
TEST_F(ManyKeys, FindsTheSameLengthWhicheverBoundsComeFirst) {
  for (const Family& family : many_key_families()) {
    for (int i = 0; i < share(20) && !HasFailure(); ++i) {
      const Maze maze = with_first_letters(family.draft(random, problem), 20);
      expect_route(maze, effort_with(0, 0, 8), tuned(maze));
    }
  }
}

// Routes this long make the pattern's table count in units of many moves.
TEST_F(ManyKeys, AgreesWithKeyGraphOnLongRoutes) {
  for (int i = 0; i < share(20) && !HasFailure(); ++i) {
    const Maze maze = solvable(random, labyrinth(random, {problem, 301, 301}, 3), first_keys(7));
    expect_route(maze, effort_with(0, 100, 4), plain(maze));
  }
}

TEST_F(ManyKeys, RefusesASearchThatOutgrowsItsEffort) {
  Effort effort;
  effort.most_visits = 20;
  const Grid grid = rows_of(many_key_families().at(0).draft(random, problem));
  EXPECT_THROW(search::best_route(grid, effort), std::length_error);
  EXPECT_GT(search::best_route(grid).moves, 0);
}

TEST(ManyKeysEffort, KeepsUnderOneGibibyte) {
  const Effort effort;
  const double room = std::exp2(std::ceil(std::log2(double(effort.most_visits))));
  const double tolls = double(effort.most_visits) * sizeof(search::Tolls) * 17 / 16;
  const double slots = 2 * room * 16;
  const double queue = 1.5 * room * sizeof(search::Ticket);
  const double pattern = 1.5 * std::exp2(effort.last_pattern) * 64;
  EXPECT_LT(room * sizeof(search::Visit) + tolls + slots + queue + pattern, std::exp2(30));
}

// ---- The worked examples ----

constexpr int kA = 0;
constexpr int kB = 1;
constexpr int kC = 2;

Keys keys_named(const std::string& letters) {
  Keys keys;
  for (char letter : letters) keys.add(letter - 'a');
  return keys;
}

// A maze that the page draws, taken through the first stages.
struct Example {
  Grid grid;
  search::MazeGraph graph{grid};
  search::KeyOrder order{graph};
  search::Legs legs{graph};

  explicit Example(const Grid& rows) : grid(drawn_in("many-keys", rows)) {}

  int answer() const { return search::best_route(grid).moves; }
  int cut_bound() const {
    return search::CutBound(kStart, graph.keys, legs, order)
        .measure(kStart, graph.keys, graph.keys);
  }
  search::Choices choices() { return {graph, legs, kStart, Keys(), order.firsts(graph.keys)}; }
};

TEST(ManyKeysPage, TheGraphAndTheOrder) {
  const Example maze({"@..#a#", ".#...#", "...#Ab", "#.####", "#...B#"});
  EXPECT_EQ(maze.graph.core.size(), 2U);     // the start, and where the tree hangs
  EXPECT_EQ(maze.graph.hanging.size(), 4U);  // a fork, a, A and b
  EXPECT_EQ(maze.graph.nodes[kA].depth, 3);
  EXPECT_EQ(maze.graph.nodes[kB].depth, 4);
  EXPECT_EQ(maze.order.before(kB), keys_named("a"));
  EXPECT_EQ(maze.answer(), 9);
}

TEST(ManyKeysPage, TheCutBound) {
  const Example maze({"bA.@.aBc"});
  EXPECT_EQ(maze.cut_bound(), 14);
  EXPECT_EQ(maze.answer(), 14);
}

TEST(ManyKeysPage, TheTreeBound) {
  const Example maze({"..b..", ".....", "@.a.c"});
  search::TreeBound bound(maze.graph.keys, maze.legs);
  const search::Task task{kStart, maze.graph.keys, maze.graph.keys};
  search::Tolls tolls{};
  EXPECT_EQ(bound.measure(task, tolls, 1, 0), 6);
  tolls[kA] = 2 * search::TreeBound::kMove;
  EXPECT_EQ(bound.measure(task, tolls, 1, 0), 8);
  EXPECT_EQ(maze.answer(), 8);
}

TEST(ManyKeysPage, ThePatternBound) {
  Example maze({"@Aab", "...#"});
  EXPECT_EQ(maze.cut_bound(), 3);
  search::PatternTable table(maze.graph, maze.order, 0);
  search::PatternChoice choice{maze.graph, maze.order, maze.legs};
  EXPECT_EQ(choice.hardest_key(table), kA);
  table.add(kA);
  EXPECT_EQ(table.measure(kStart, maze.graph.keys), 4);
  table.add(kB);
  EXPECT_EQ(table.measure(kStart, maze.graph.keys), 5);
  EXPECT_EQ(maze.answer(), 5);
}

TEST(ManyKeysPage, AKeyOnTheWayGoesFirst) {
  Example maze({"@.a.", "...b"});
  EXPECT_EQ(maze.choices().nearest, keys_named("a"));
}

TEST(ManyKeysPage, ABranchIsPassedOnlyToEndInIt) {
  Example maze({"#a#b###", "@....Ac"});
  EXPECT_EQ(maze.choices().ends_after(kA, maze.graph.keys), keys_named("abc"));
  EXPECT_EQ(maze.choices().ends_after(kB, maze.graph.keys), keys_named("a"));
  EXPECT_TRUE(maze.order.after(kA).has(kC));
  EXPECT_EQ(maze.answer(), 10);
  std::string keys;
  for (const search::Route::Leg& leg : search::best_route(maze.grid).legs)
    keys += char('a' + leg.key);
  EXPECT_EQ(keys, "abc");
}

}  // namespace
