// Every solution, as what is above its marked line, behind one signature.
#pragma once

#include <string_view>

#include "maze.h"

struct Solver {
  const char* name;
  Problem problem;
  int (*entry)(std::vector<std::string>& grid, long long limit);

  int operator()(const Maze& maze) const {
    std::vector<std::string> grid = rows_of(maze);
    return entry(grid, maze.limit);
  }
};

// bfs comes first in each problem.
const std::vector<Solver>& all_solvers();

inline const Solver& solver_named(Problem problem, std::string_view name) {
  for (const Solver& solver : all_solvers())
    if (solver.problem == problem && solver.name == name) return solver;
  throw std::invalid_argument("no solver is named " + std::string(name));
}
