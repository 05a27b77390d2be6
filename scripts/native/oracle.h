// The source of expected answers. It has no queue and shares no search code with the solutions:
// key sets only grow, so it takes them in rising order and relaxes each one's grid of distances
// until nothing changes (Bellman-Ford). For up to about a dozen keys.
#pragma once

#include <map>

#include "maze.h"

class Oracle {
 public:
  explicit Oracle(const Maze& maze) : maze_(maze) {
    const unsigned all_keys = maze.all_keys();
    layer(0)[size_t(maze.start())] = 0;
    for (auto& [keys, moves] : layers_) {  // relax() adds only later layers
      relax(keys, moves);
      for (int cell = 0; cell < maze.size(); ++cell) {
        const bool goal = maze.has_exit() ? maze[cell] == '^' : keys == all_keys;
        if (goal && moves[size_t(cell)] < best_)
          best_ = moves[size_t(cell)], last_cell_ = cell, last_keys_ = keys;
      }
    }
  }

  // Whatever the time limit; -1 if there is no route.
  int fewest_moves() const { return best_ == kFar ? -1 : best_; }
  int answer(long long limit) const { return best_ < limit ? fewest_moves() : -1; }

  // The cells of a best route, the start included; empty if there is none.
  std::vector<int> route() const {
    if (best_ == kFar) return {};
    std::vector<int> cells{last_cell_};
    for (unsigned keys = last_keys_; int(cells.size()) <= best_;) {
      const int before = best_ - int(cells.size());
      int from = neighbour_at(cells.back(), keys, before);
      if (from < 0) {  // then this move picked the key up
        keys &= ~key_bit(maze_[cells.back()]);
        from = neighbour_at(cells.back(), keys, before);
      }
      cells.push_back(from);
    }
    return {cells.rbegin(), cells.rend()};
  }

 private:
  static constexpr int kFar = INT_MAX / 2;
  Maze maze_;
  std::map<unsigned, std::vector<int>> layers_;  // keys held -> fewest moves to each cell
  int best_ = kFar, last_cell_ = 0;
  unsigned last_keys_ = 0;

  std::vector<int>& layer(unsigned keys) {
    return layers_.try_emplace(keys, maze_.cells.size(), kFar).first->second;
  }

  void relax(unsigned keys, std::vector<int>& moves) {
    const int cols = maze_.cols, size = maze_.size();
    for (bool changed = true; changed;) {
      changed = false;
      const auto offer = [&](int from, int to) {
        const int time = moves[size_t(from)] + 1;
        if (time >= moves[size_t(to)] || !passable(maze_[to], keys)) return;
        if (key_bit(maze_[to]) & ~keys) {
          int& entry = layer(keys | key_bit(maze_[to]))[size_t(to)];
          entry = std::min(entry, time);
        } else {
          moves[size_t(to)] = time, changed = true;
        }
      };
      for (int left = 0; left < size; left += cols) {
        for (int cell = left + 1; cell < left + cols; ++cell) offer(cell - 1, cell);
        for (int cell = left + cols - 1; cell > left; --cell) offer(cell, cell - 1);
      }
      for (int cell = cols; cell < size; ++cell) offer(cell - cols, cell);
      for (int cell = size - 1; cell >= cols; --cell) offer(cell, cell - cols);
    }
  }

  int neighbour_at(int cell, unsigned keys, int time) const {
    for (int from : maze_.around(cell))
      if (from >= 0 && layers_.at(keys)[size_t(from)] == time) return from;
    return -1;
  }
};

inline int right_answer(const Maze& maze) { return Oracle(maze).answer(maze.limit); }

template <class Solve>
std::string answers_text(const std::vector<Maze>& mazes, Solve solve) {
  std::string text;
  for (const Maze& maze : mazes) text += std::to_string(solve(maze)) + '\n';
  return text;
}
