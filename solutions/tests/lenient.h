// Cases from anywhere in the contract, not only the statements.
#pragma once

#include "statement.h"
#include "terrain.h"

// Any terrain and size up to `side`, with any of the first `letters` (by default the judge's),
// paired or not; in reach-exit also repeated, and with any number of exits.
inline Maze lenient_maze(Random& random, Problem problem, int side, int letters = 0) {
  const bool has_exit = problem == Problem::kExit;
  const int rows = random.percent(20) ? side : random.between(1, side);
  const Shape shape{problem, rows, random.percent(20) ? side : random.between(1, side)};
  const int style = random.between(0, 9), knob = random.between(0, 40);
  Maze maze = style < 4   ? rubble(random, shape, knob)
              : style < 8 ? labyrinth(random, shape, style % 2 ? knob % 4 : knob, knob % 3 * 30)
              : style < 9 ? rooms(random, shape, 2 + knob % 5, knob % 4)
                          : snake(shape, knob % 2 && std::min(shape.rows, shape.cols) > 2);
  maze[random.between(0, maze.size() - 1)] = '.';
  std::string keys = random.shuffled(first_keys(letters ? letters : statement_of(problem).letters));
  if (random.percent(50)) keys.resize(size_t(random.between(0, int(keys.size()))));
  std::string doors = doors_of(keys), more;
  if (!doors.empty() && random.percent(20)) doors.pop_back();
  if (!keys.empty() && random.percent(10)) keys.erase(0, 1);
  if (has_exit) {
    if (random.percent(50)) doors = times(random.between(1, 1 + maze.size() / 30), doors);
    if (random.percent(30)) more = times(random.between(1, 1 + maze.size() / 60), keys);
    if (random.percent(20)) more += times(random.between(1, 3), "^");
    maze.limit = random.percent(70) ? kNoLimit : random.between(-1, 4 * side);
  }
  doors.resize(std::min(doors.size(), maze.find_all('.').size() - 1));
  maze = scatter(random, maze, doors);
  maze = random.percent(70) ? keyed(random, maze, keys)
                            : scatter(random, maze, start_and_exit(problem) + keys);
  return turned(random, scatter(random, maze, more));
}
