// A breadth-first flood with a fixed set of keys, for the tools that place letters and draw routes.
#pragma once

#include "maze.h"

constexpr unsigned kEveryKey = ~0u;

struct Flood {
  std::vector<int> order;   // the cells reached, nearest first
  std::vector<int> parent;  // -1 where not reached; the source is its own parent

  // `turns` is the order in which the four neighbours are tried.
  Flood(const Maze& maze, int source, unsigned keys, std::array<size_t, 4> turns = {0, 1, 2, 3})
      : order{source}, parent(maze.cells.size(), -1) {
    parent[size_t(source)] = source;
    for (size_t head = 0; head < order.size(); ++head) {
      const std::array<int, 4> around = maze.around(order[head]);
      for (size_t turn : turns)
        if (const int to = around[turn]; to >= 0 && !reached(to) && passable(maze[to], keys))
          parent[size_t(to)] = order[head], order.push_back(to);
    }
  }

  bool reached(int cell) const { return parent[size_t(cell)] >= 0; }

  // A shortest way to a reached cell, without the source.
  std::vector<int> way_to(int cell) const {
    std::vector<int> way;
    for (; cell != order[0]; cell = parent[size_t(cell)]) way.push_back(cell);
    return {way.rbegin(), way.rend()};
  }
};
