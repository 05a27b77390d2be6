// Searches whose rules can be bent, from which mistakes.h builds its models of wrong programs.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <unordered_set>

#include "flood.h"

using Turns = std::array<size_t, 4>;  // the order in which a program tries the four moves
constexpr unsigned kBlocked = ~0u;

inline unsigned enter_rightly(char cell, unsigned keys) {
  return passable(cell, keys) ? keys | key_bit(cell) : kBlocked;
}

inline bool done_rightly(const Maze& maze, char cell, unsigned keys) {
  return maze.has_exit() ? cell == '^' : keys == maze.all_keys();
}

inline int in_time(const Maze& maze, int moves) { return moves < maze.limit ? moves : -1; }

// The bitmask BFS; as it stands, a right one.
struct Bfs {
  explicit Bfs(Turns order) : turns(order) {}
  Turns turns;
  std::function<unsigned(char, unsigned)> enter = enter_rightly;  // the keys after a move
  std::function<bool(const Maze&, char, unsigned)> done = done_rightly;
  unsigned (*remember)(unsigned) = [](unsigned keys) { return keys; };  // in the visited array
  std::unordered_set<std::uint64_t> visited;  // keys << 10 | row << 5 | col

  int moves(const Maze& maze) {
    std::deque<std::tuple<int, unsigned, int>> queue;
    const auto visit = [&](int cell, unsigned keys, int moves) {
      const unsigned place = unsigned(cell / maze.cols << 5 | cell % maze.cols);
      if (visited.insert(std::uint64_t(remember(keys)) << 10 | place).second)
        queue.emplace_back(cell, keys, moves);
    };
    for (visit(maze.start(), 0, 0); !queue.empty(); queue.pop_front()) {
      const auto [from, keys, moves] = queue.front();
      for (size_t turn : turns) {
        const int to = maze.around(from)[turn];
        const unsigned after = to < 0 || maze[to] == '#' ? kBlocked : enter(maze[to], keys);
        if (after == kBlocked) continue;
        if (done(maze, maze[to], after)) return moves + 1;
        visit(to, after, moves + 1);
      }
    }
    return -1;
  }
};

// Dijkstra over (key, keys held) with one stored way for each pair: a shortest one through doors,
// or, if `round_doors`, one that avoids them all where it can.
inline int with_stored_ways(const Maze& maze, Turns turns, bool round_doors) {
  std::map<int, std::vector<std::tuple<int, int, unsigned>>> ways;  // to, moves, doors
  for (int from = 0; from < maze.size(); ++from) {
    if (maze[from] != '@' && !is_key(maze[from])) continue;
    const Flood through(maze, from, kEveryKey, turns), round(maze, from, 0, turns);
    for (int to : through.order) {
      if (!is_key(maze[to]) && maze[to] != '^') continue;
      const std::vector<int> way = (round_doors && round.reached(to) ? round : through).way_to(to);
      unsigned doors = 0;
      for (int cell : way) doors |= is_door(maze[cell]) ? bit_of(maze[cell]) : 0;
      ways[from].emplace_back(to, int(way.size()), doors);
    }
  }
  std::set<std::tuple<int, int, unsigned>> queue{{0, maze.start(), 0}};
  for (std::set<std::pair<int, unsigned>> seen; !queue.empty();) {
    const auto [moves, from, keys] = queue.extract(queue.begin()).value();
    if (done_rightly(maze, maze[from], keys)) return moves;
    if (!seen.emplace(from, keys).second) continue;
    for (const auto& [to, length, doors] : ways[from])
      if (!(doors & ~keys)) queue.emplace(moves + length, to, keys | key_bit(maze[to]));
  }
  return -1;
}

// Always walks to the nearest key that it lacks.
inline int greedily(const Maze& maze, Turns turns) {
  int moves = 0, at = maze.start();
  for (unsigned keys = 0; keys != maze.all_keys(); keys |= key_bit(maze[at])) {
    const Flood flood(maze, at, keys, turns);
    const auto next = std::find_if(flood.order.begin(), flood.order.end(),
                                   [&](int cell) { return key_bit(maze[cell]) & ~keys; });
    if (next == flood.order.end()) return -1;
    at = *next, moves += int(flood.way_to(at).size());
  }
  return moves;
}

// When time runs out, starts again with the keys that it had.
inline int with_fresh_starts(const Maze& maze) {
  std::set<unsigned> starts{0};
  int best = -1;
  for (unsigned start : starts) {  // only larger sets are added
    std::set<std::pair<int, unsigned>> now{{maze.start(), start}}, seen = now, next;
    for (int moves = 1; moves < maze.limit && !now.empty(); ++moves, now.swap(next), next.clear())
      for (const auto& [from, keys] : now)
        for (int to : maze.around(from)) {
          if (to < 0 || !passable(maze[to], keys)) continue;
          if (maze[to] == '^' && (best < 0 || moves < best)) best = moves;
          if (seen.emplace(to, keys | key_bit(maze[to])).second)
            next.emplace(to, keys | key_bit(maze[to]));
        }
    if (best >= 0) return best;
    for (const auto& state : now) starts.insert(state.second);
  }
  return -1;
}
