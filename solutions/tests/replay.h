// The rules of the game, one move at a time.
#pragma once

#include "maze.h"

// The length of a route that keeps the rules and ends at the goal; -1 if it is empty; else -2.
inline int replay(const Maze& maze, const std::vector<int>& route) {
  if (route.empty()) return -1;
  if (route[0] != maze.start()) return -2;
  unsigned keys = 0;
  for (size_t i = 1; i < route.size(); ++i) {
    const std::array<int, 4> around = maze.around(route[i - 1]);
    if (route[i] < 0 || std::count(around.begin(), around.end(), route[i]) == 0) return -2;
    if (!passable(maze[route[i]], keys)) return -2;
    keys |= key_bit(maze[route[i]]);
  }
  const bool done = maze.has_exit() ? maze[route.back()] == '^' : keys == maze.all_keys();
  return done ? int(route.size()) - 1 : -2;
}
