// Each solution against the oracle, and against what must hold of any right answer.
#include <gtest/gtest.h>

#include "families.h"
#include "lenient.h"
#include "solvers.h"

namespace {

void expect_answer(const Maze& maze, int expected) {
  for (const Solver& solver : all_solvers())
    if (solver.problem == maze.problem) {
      ASSERT_EQ(solver(maze), expected) << solver.name << " on\n" << text_of({maze});
    }
}

// Every way to fill the grid from `cell` on, with one start; in collect-all-keys no letter twice.
int check_every_filling(Maze& maze, int cell) {
  if (cell == maze.size()) {
    if (maze.start() < 0) return 0;
    expect_answer(maze, right_answer(maze));
    return 1;
  }
  int count = 0;
  for (char choice : std::string(maze.has_exit() ? ".#@^aAbB" : ".#@aAbB")) {
    const bool once = choice == '@' || (!maze.has_exit() && choice > '@');
    if (testing::Test::HasFailure() || (once && maze.cells.find(choice) < size_t(cell))) continue;
    maze[cell] = choice;
    count += check_every_filling(maze, cell + 1);
  }
  return count;
}

class Solutions : public testing::TestWithParam<Problem> {
 protected:
  Random random{"solutions"};

  template <class Check>
  void on_random_mazes(int count, int side, Check check) {
    for (int i = 0; i < count && !HasFailure(); ++i) {
      const Maze maze = lenient_maze(random, GetParam(), side);
      check(maze, right_answer(maze));
    }
  }
};

TEST_P(Solutions, MatchTheOracleOnEveryVerySmallMaze) {
  for (const auto& [rows, cols] : {std::pair{1, 1}, {1, 2}, {2, 2}, {1, 5}, {5, 1}, {2, 3}}) {
    Maze maze = filled({GetParam(), rows, cols}, '.');
    EXPECT_GT(check_every_filling(maze, 0), 0);
  }
}

TEST_P(Solutions, MatchTheOracleOnRandomMazes) {
  on_random_mazes(4000, 6, expect_answer);
  on_random_mazes(1000, 12, expect_answer);
  on_random_mazes(80, 30, expect_answer);
}

TEST_P(Solutions, MatchTheOracleOnEveryFamily) {
  for (const Family& family : families_of(GetParam()))
    for (int i = 0; i < 2; ++i) {
      const Maze maze = family.make(random, GetParam());
      expect_answer(maze, right_answer(maze));
    }
}

TEST_P(Solutions, IgnoreMirroringTransposingAndRenaming) {
  on_random_mazes(500, 9, [&](Maze maze, int answer) {
    expect_answer(mirrored(maze), answer);
    expect_answer(transposed(maze), answer);
    const std::string names = random.shuffled(family::every_key(maze.problem));
    for (char& cell : maze.cells)
      cell = is_key(cell)    ? names[size_t(cell - 'a')]
             : is_door(cell) ? door_of(names[size_t(cell - 'A')])
                             : cell;
    expect_answer(maze, answer);
  });
}

TEST_P(Solutions, NeverTakeLongerWithAWallRemoved) {
  on_random_mazes(500, 9, [&](const Maze& maze, int answer) {
    const Maze opened = scatter(random, maze, ".", '#');
    for (const Solver& solver : all_solvers())
      if (solver.problem == maze.problem && answer >= 0) {
        const int moves = solver(opened);
        EXPECT_TRUE(moves >= 0 && moves <= answer) << solver.name << '\n' << text_of({opened});
      }
  });
}

INSTANTIATE_TEST_SUITE_P(Both, Solutions, testing::ValuesIn(kProblems), [](const auto& test) {
  return test.param == Problem::kExit ? "Exit" : "Collect";
});

TEST(ReachExit, MustArriveBeforeT) {
  Random random("limit");
  for (int i = 0; i < 1000; ++i) {
    Maze maze = lenient_maze(random, Problem::kExit, 9);
    const int best = Oracle(maze).fewest_moves();
    maze.limit = best;
    expect_answer(maze, -1);
    maze.limit = best + 1;
    expect_answer(maze, best);
  }
}

}  // namespace
