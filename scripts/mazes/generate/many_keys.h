// Seeded mazes with 26 keys, for the tests and benchmarks of the solutions that take so many.
#pragma once

#include "terrain.h"

namespace large {

// The vault of a puzzle input has one start; a problem with more makes its case out of that.
inline Maze with_starts(const Maze& maze) {
  return maze.problem->from_one_start != nullptr ? maze.problem->from_one_start(maze) : maze;
}

// Four labyrinths that meet in a 3x3 centre. `side` is 1 more than a multiple of 4.
inline Maze quadrants(Random& random, const Problem& problem, int side, int branch_percent) {
  Maze maze = filled({problem, side, side}, '#');
  const int middle = side / 2, inner = middle - 1;
  for (int top : {1, middle + 1})
    for (int left : {1, middle + 1}) {
      const Maze part = labyrinth(random, {problem, inner, inner}, 0, branch_percent);
      for (int cell = 0; cell < part.size(); ++cell)
        maze.at(top + cell / inner, left + cell % inner) = part[cell];
    }
  for (int cell = 0; cell < 9; ++cell) maze.at(middle - 1 + cell / 3, middle - 1 + cell % 3) = '.';
  maze.at(middle, middle) = '@';
  return with_starts(maze);
}

// Nearest first.
inline std::vector<int> dead_ends(const Maze& maze, const Flood& flood) {
  std::vector<int> ends;
  for (int cell : flood.order) {
    int ways = 0;
    for (int side : maze.around(cell)) ways += side >= 0 && maze[side] != '#';
    if (ways == 1 && maze[cell] == '.') ends.push_back(cell);
  }
  return ends;
}

// Puts keys on `spots`, which can be collected in that order, and each door on the way to a later
// one: to the very last with a chance of `chain_percent`. A door with no such place is left out.
inline Maze locked(Random& random, Maze maze, const std::vector<int>& spots, int chain_percent) {
  const Flood flood(maze, maze.starts(), 0);
  const std::string keys = random.shuffled(first_keys(26));
  std::vector<char> walked(maze.cells.size());
  for (size_t i = 0; i < spots.size(); ++i)
    if (maze[spots[i]] == '.') maze[spots[i]] = keys[i];
  for (size_t i = 0; i + 1 < spots.size(); ++i) {
    for (int cell : flood.way_to(spots[i])) walked[cell] = true;
    const int last = int(spots.size()) - 1;
    const int later = random.percent(chain_percent) ? last : random.between(int(i) + 1, last);
    std::vector<int> places;
    for (int cell : flood.way_to(spots[later]))
      if (!walked[cell] && maze[cell] == '.') places.push_back(cell);
    if (!places.empty() && maze[spots[i]] == keys[i]) maze[random.pick(places)] = door_of(keys[i]);
  }
  return maze;
}

// Keys in dead ends anywhere, or on the way to them; then `gaps` walls are knocked out.
inline Maze vault(Random& random, const Problem& problem, int side, int gaps) {
  const Maze maze = quadrants(random, problem, side, 0);
  const Flood flood(maze, maze.starts(), 0);
  const std::vector<int> ends = random.shuffled(dead_ends(maze, flood));
  std::vector<int> spots;
  for (size_t i = 0; spots.size() < 26; ++i) {
    const int end = ends[i % ends.size()];
    spots.push_back(i % 3 == 0 ? random.pick(flood.way_to(end)) : end);
  }
  return scatter(random, locked(random, maze, spots, 0), times(gaps, "."), '#');
}

// As Advent of Code's inputs are: many short branches near the centre, whose order is nearly a tie,
// and one long corridor with a chain of doors whose keys lie all over the maze.
inline Maze puzzle(Random& random, const Problem& problem) {
  const Maze maze = quadrants(random, problem, 81, 4);
  const Flood flood(maze, maze.starts(), 0);
  const std::vector<int> ends = dead_ends(maze, flood), chain = flood.way_to(ends.back());
  std::vector<int> spots = random.shuffled(std::vector<int>(ends.begin(), ends.begin() + 24));
  spots.resize(12);
  while (spots.size() < 21) spots.push_back(random.pick(ends));
  spots = random.shuffled(spots);
  for (size_t i = 5; i-- > 0;) spots.push_back(chain[chain.size() - 1 - i * chain.size() / 12]);
  return locked(random, maze, spots, 45);
}

constexpr int kPitch = 6;  // of rooms: five cells and a wall

// `across` x `across` rooms. Most walls between them have a doorway, and doors stand there.
inline Maze rooms_with_doors(Random& random, const Problem& problem, int across) {
  const int side = across * kPitch + 1;
  Maze maze = filled({problem, side, side}, '#');
  for (int cell = 0; cell < maze.size(); ++cell)
    if (cell / side % kPitch != 0 && cell % side % kPitch != 0) maze[cell] = '.';
  constexpr char kDoorway = '+';
  for (int wall = kPitch; wall + 1 < side; wall += kPitch) {
    for (int room = 0; room + 1 < side; room += kPitch) {
      if (random.percent(85)) maze.at(wall, room + random.between(1, kPitch - 1)) = kDoorway;
      if (random.percent(85)) maze.at(room + random.between(1, kPitch - 1), wall) = kDoorway;
    }
  }
  maze = scatter(random, maze, doors_of(first_keys(26)), kDoorway);
  std::replace(maze.cells.begin(), maze.cells.end(), kDoorway, '.');
  return maze;
}

inline Maze dungeon(Random& random, const Problem& problem) {
  const int across = random.between(4, 8);
  return keyed(random, rooms_with_doors(random, problem, across), first_keys(26));
}

// A dungeon whose keys are heaped in a few rooms, so that very many orders nearly tie.
inline Maze treasure(Random& random, const Problem& problem) {
  const int across = random.between(4, 6);
  const int side = across * kPitch + 1;
  const auto room_of = [&](int cell) {
    return cell / side / kPitch * across + cell % side / kPitch;
  };
  Maze maze = scatter(random, rooms_with_doors(random, problem, across), start_and_exit(problem));
  int last = maze.starts().at(0);
  unsigned held = 0;
  for (char key : random.shuffled(first_keys(26))) {
    std::vector<int> anywhere;
    std::vector<int> on_the_heap;
    for (int cell : Flood(maze, maze.starts(), held).order) {
      if (maze[cell] != '.') continue;
      anywhere.push_back(cell);
      if (room_of(cell) == room_of(last)) on_the_heap.push_back(cell);
    }
    if (anywhere.empty()) break;
    last = random.pick(!on_the_heap.empty() && random.percent(80) ? on_the_heap : anywhere);
    maze[last] = key;
    held |= key_bit(key);
  }
  return maze;
}

inline Maze vault_of_puzzle_size(Random& random, const Problem& problem) {
  return vault(random, problem, 81, 0);
}

inline Maze vault_with_loops(Random& random, const Problem& problem) {
  return vault(random, problem, 81, 5);
}

inline Maze gaps(Random& random, const Problem& problem) {
  return vault(random, problem, 81, random.percent(50) ? 30 : 100);
}

inline Maze hall(Random& random, const Problem& problem) {
  return solvable(random, filled({problem, 30, 30}, '.'), first_keys(26));
}

inline Maze cave(Random& random, const Problem& problem) {
  const int wall_percent = random.between(20, 35);
  return solvable(random, rubble(random, {problem, 30, 30}, wall_percent), first_keys(26));
}

// Letters on half of the cells, or more.
inline Maze dense(Random& random, const Problem& problem) {
  const int wall_percent = random.between(0, 20);
  return solvable(random, rubble(random, {problem, 10, 10}, wall_percent), first_keys(26));
}

inline Maze braid(Random& random, const Problem& problem) {
  const int gaps = random.between(0, 60);
  return solvable(random, labyrinth(random, {problem, 31, 31}, gaps), first_keys(26));
}

}  // namespace large

// For any problem whose goal is all keys. Call `draft` itself: these are outside the statements.
inline std::vector<Family> many_key_families() {
  return {
      {"puzzle", large::puzzle, 10},
      {"vault", large::vault_of_puzzle_size, 10},
      {"vault-loops", large::vault_with_loops, 10},
      {"gaps", large::gaps, 10},
      {"dungeon", large::dungeon, 10},
      {"treasure", large::treasure, 10},
      {"hall", large::hall, 10},
      {"rubble", large::cave, 10},
      {"dense", large::dense, 10},
      {"braid", large::braid, 10},
  };
}
