// A best route through a maze, cell by cell.
#pragma once

#include "collect_many_keys.h"
#include "flood.h"
#include "oracle.h"

// The start included; whatever the time limit; empty if there is none.
inline std::vector<int> best_route(const Maze& maze) {
  if (maze.has_exit()) return Oracle(maze).route();
  collect_many_keys::Solution solution;
  std::vector<std::string> grid = rows_of(maze);
  if (solution.shortestPathAllKeys(grid) < 0) return {};
  std::vector<int> route{maze.start()};
  unsigned held = 0;
  for (char key : solution.order) {
    if (held & bit_of(key)) continue;  // it lay on an earlier leg
    for (int cell : Flood(maze, route.back(), held).way_to(int(maze.cells.find(key))))
      route.push_back(cell), held |= key_bit(maze[cell]);
  }
  return route;
}
