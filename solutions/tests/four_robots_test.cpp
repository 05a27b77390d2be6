// four-robots/fast.cpp: its answers and routes by each of its two methods, its refusal, and the
// worked examples of solutions/tuned/four-robots/README.md.
#include <gtest/gtest.h>

#include <map>

#include "four-robots/fast.h"
#include "generate/batch.h"
#include "lenient.h"
#include "problems/all.h"
#include "routes.h"
#include "share.h"

namespace {

namespace search = four_robots_fast;
using search::Effort;
using search::Keys;

Effort search_alone() {
  Effort effort;
  effort.visits_apart = effort.most_visits;
  effort.visits_together = effort.most_visits;
  return effort;
}

Effort branch_and_cut_alone(int first_ways) {
  Effort effort;
  effort.most_visits = 0;
  effort.first_ways = first_ways;
  return effort;
}

Effort short_turns() {
  Effort effort;
  effort.visits_apart = 2;
  effort.visits_together = 2;
  return effort;
}

// Left alone, small mazes would mostly meet A*, and never a guess.
std::vector<Effort> every_mix() {
  return {Effort(), branch_and_cut_alone(8), branch_and_cut_alone(1), short_turns()};
}

class FourRobots : public testing::Test {
 protected:
  const Problem& problem = problem_named("four-robots");
  const Solver& plain = solver_named(problem.name, "key_graph");
  Random random{problem.name};

  static void expect_by_every_method(const Maze& maze, int answer) {
    for (const Effort& effort : every_mix()) expect_route(maze, effort, answer);
    if (maze.key_count() <= 12) expect_route(maze, search_alone(), answer);
  }
};

TEST_F(FourRobots, AgreesWithTheOracle) {
  for (int i = 0; i < share(30000) && !HasFailure(); ++i) {
    const Maze maze = lenient_maze(random, problem, 5, 6);
    expect_by_every_method(maze, right_answer(maze));
  }
}

TEST_F(FourRobots, AgreesWithKeyGraphOnAnyTerrain) {
  for (int i = 0; i < share(20000) && !HasFailure(); ++i) {
    const Maze maze = lenient_maze(random, problem, 19, 7);
    expect_by_every_method(maze, plain(maze));
  }
}

TEST_F(FourRobots, AgreesWithKeyGraphOnEveryFamily) {
  for (const Family& family : many_key_families()) {
    for (int i = 0; i < share(100) && !HasFailure(); ++i) {
      const Maze maze = with_first_letters(family.draft(random, problem), 7);
      expect_by_every_method(maze, plain(maze));
    }
  }
}

TEST_F(FourRobots, AgreesWithKeyGraphOnAllTwentySixKeys) {
  for (int i = 0; i < share(50) && !HasFailure(); ++i) {
    const Maze maze = with_few_key_sets<search::MazeGraph, search::KeyOrder>(random, problem);
    expect_by_every_method(maze, plain(maze));
  }
}

// Costs this large have the largest rounding errors.
TEST_F(FourRobots, AgreesWithKeyGraphOnLongRoutes) {
  for (int i = 0; i < share(20) && !HasFailure(); ++i) {
    const Maze maze = solvable(random, labyrinth(random, {problem, 301, 301}, 3), first_keys(7));
    expect_by_every_method(maze, plain(maze));
  }
}

// No plain solution can answer these, so the two methods check each other.
TEST_F(FourRobots, FindsTheSameLengthByEveryMethod) {
  for (const Family& family : many_key_families()) {
    for (int i = 0; i < share(100) && !HasFailure(); ++i) {
      const Maze maze = with_first_letters(family.draft(random, problem), i % 2 == 0 ? 12 : 20);
      expect_by_every_method(maze, search::best_route(rows_of(maze)).moves);
    }
  }
}

// With one way listed, a guess gets round the doors to `a` sooner than any robot can.
TEST(FourRobotsEffort, ListsMoreWaysWhenAGuessIsTooGood) {
  const Grid grid = {"@.A.a", ".#B#.", "...C.", ".###.", ".....", "####b", "@#@#c", "@####"};
  const search::MazeGraph graph(grid);
  const search::KeyOrder order(graph);
  const search::Legs legs(graph);
  search::BranchAndCut planner(graph, order, legs, 1);
  ASSERT_TRUE(planner.run([] { return false; }));
  EXPECT_TRUE(planner.relies_on_a_guess());
  EXPECT_LT(planner.route().moves, 16);
  EXPECT_EQ(search::best_route(grid, branch_and_cut_alone(1)).moves, 16);
}

TEST(FourRobotsEffort, KeepsUnderOneGibibyte) {
  const double room = std::exp2(std::ceil(std::log2(double(Effort().most_visits))));
  const double slots = 3 * room * 16;
  EXPECT_LT(1.5 * room * (sizeof(search::Visit) + sizeof(search::Ticket)) + slots, std::exp2(30));
}

// ---- The worked examples ----

// A maze that the page draws, taken through the first stages.
struct Example {
  Grid grid;
  search::MazeGraph graph{grid};
  search::KeyOrder order{graph};
  search::Legs legs{graph};
  std::vector<search::Option> options = search::Options(graph, order, legs, 8).all;

  explicit Example(const Grid& rows) : grid(drawn_in("four-robots", rows)) {}

  // As "2b 2a": from robot 2's start to b, in 2 moves that need a.
  static std::string name_of(const search::Option& option) {
    const bool from_key = search::is_key(option.from);
    std::string name(1, char(from_key ? 'a' + option.from : '1' + option.from - search::kKeys));
    name += char('a' + option.to) + (' ' + std::to_string(option.moves));
    for (int key : option.needs) name += char('a' + key);
    return name;
  }

  std::map<std::string, long> percents_in(const search::Plan& plan) const {
    std::map<std::string, long> percents;
    for (const search::Plan::Basic& basic : plan.basis())
      if (basic.column.option != search::Plan::kSlack && basic.share > search::Plan::kTiny)
        percents[name_of(options[basic.column.option])] = std::lround(100 * basic.share);
    return percents;
  }
};

TEST(FourRobotsPage, ARobotWaitsOnlyForAShorterLeg) {
  Example maze({"c@Ab#@a", "#...###"});
  const int first_start = search::start_of(0);
  const int b = 1;
  const search::Choices choices(maze.graph, maze.legs, first_start, Keys(), Keys::only(b));
  EXPECT_EQ(choices.moves[b], 4);
  EXPECT_EQ(maze.legs.with_all_keys(first_start, b), 2);
  EXPECT_EQ(search::best_route(maze.grid).moves, 5);
}

const Grid kMeeting = {"@.A@.", "..bBa"};

TEST(FourRobotsPage, TheOptions) {
  std::set<std::string> names;
  for (const search::Option& option : Example(kMeeting).options)
    names.insert(Example::name_of(option));
  EXPECT_EQ(names, (std::set<std::string>{"1a 5b", "1b 3", "2a 2", "2b 2a", "ab 4a", "ba 2b"}));
}

TEST(FourRobotsPage, ThePlanItsDeadlockAndTheSplit) {
  using Percents = std::map<std::string, long>;
  const Example maze(kMeeting);
  search::Plan plan(maze.options, maze.graph.keys, maze.order);
  ASSERT_TRUE(plan.solve(4));
  EXPECT_EQ(maze.percents_in(plan), (Percents{{"2b 2a", 100}, {"ba 2b", 100}}));

  const search::Group both = search::Plan::arrivals(maze.graph.keys);
  ASSERT_TRUE(search::Deadlocks(plan, both).found == std::vector{both});
  plan.add_rule(both);
  ASSERT_TRUE(plan.solve(5));
  EXPECT_NEAR(plan.cost(), 4.5, 0.01);
  EXPECT_EQ(maze.percents_in(plan),
            (Percents{{"1b 3", 50}, {"2a 2", 50}, {"2b 2a", 50}, {"ba 2b", 50}}));
  EXPECT_EQ(search::best_route(maze.grid).moves, 5);
}

TEST(FourRobotsPage, TheLastKeyOfAGroup) {
  const Example maze({"Acd@aCb.D@"});
  search::Plan plan(maze.options, maze.graph.keys, maze.order);
  while (plan.solve(7)) {
    const search::Deadlocks deadlocks(plan, search::Plan::arrivals(maze.graph.keys));
    if (deadlocks.found.empty()) break;
    plan.add_rule(deadlocks.found[0]);
  }
  EXPECT_NEAR(plan.cost(), 6.5, 0.01);
  const search::Group a_and_b = search::Plan::departures(Keys::below(2));
  ASSERT_TRUE(search::Deadlocks(plan, search::Plan::departures(maze.graph.keys)).found.at(0) ==
              a_and_b);
  plan.add_rule(a_and_b);
  ASSERT_TRUE(plan.solve(7));
  EXPECT_NEAR(plan.cost(), 7, 0.01);
  EXPECT_EQ(search::best_route(maze.grid).moves, 7);
}

TEST(FourRobotsPage, RefusesASearchThatOutgrowsItsEffort) {
  Effort effort = branch_and_cut_alone(8);
  effort.most_turns = 5;  // the last that comes before a split
  EXPECT_THROW(search::best_route(kMeeting, effort), std::length_error);
}

}  // namespace
