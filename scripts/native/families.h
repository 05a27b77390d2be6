// Seeded families of cases inside the judges' statements, for the test data, the tests, the
// benchmarks and `judge stress`. testdata/README.md says what each is for.
#pragma once

#include "oracle.h"
#include "statement.h"
#include "terrain.h"

namespace family {

inline Shape full(Problem problem) {
  return {problem, statement_of(problem).max_side, statement_of(problem).max_side};
}

inline Shape up_to(Random& random, Problem problem, int side) {
  const int rows = random.between(statement_of(problem).min_side, side);
  return {problem, rows, random.between(statement_of(problem).min_side, side)};
}

inline std::string every_key(Problem problem) { return first_keys(statement_of(problem).letters); }

// LeetCode uses the first k letters; HDU may use any.
inline std::string some_keys(Random& random, Problem problem, int most) {
  const std::string keys = every_key(problem);
  const int count = random.between(1, std::clamp(most, 1, int(keys.size())));
  return (problem == Problem::kExit ? random.shuffled(keys) : keys).substr(0, size_t(count));
}

// Any mix of letters that the statement allows: in reach-exit they repeat and lack partners.
inline Maze lettered(Random& random, Shape shape, int most_keys) {
  const Maze maze = rubble(random, shape, 15 * random.between(0, 2));
  const int room = int(maze.find_all('.').size());
  const std::string keys = some_keys(random, shape.problem, std::min(most_keys, room / 2));
  if (!maze.has_exit()) return strewn(random, maze, keys);
  std::string letters = "@^";
  for (int count = random.between(0, room); count > 0; --count)
    letters += random.pick(keys + doors_of(keys));
  return scatter(random, maze, letters);
}

inline Maze tiny(Random& random, Problem problem) {
  const int least = statement_of(problem).min_side, rows = random.between(least, 4);
  const Shape shape{problem, rows, random.between(rows, 16 / rows)};
  const int style = random.between(0, 3);
  if (style < 2) return lettered(random, shape, 7);
  const Maze walls = style == 2 ? labyrinth(random, shape, 0) : rubble(random, shape, 15);
  return solvable(random, walls, some_keys(random, problem, int(walls.find_all('.').size()) / 2));
}

inline Maze small(Random& random, Problem problem) {
  return lettered(random, up_to(random, problem, 7), 4);
}

inline Maze dense(Random& random, Problem problem) {
  const Shape shape{problem, random.between(3, 6), problem == Problem::kExit ? 7 : 5};
  const Maze maze = rubble(random, shape, 10);
  const std::string keys = every_key(problem);
  const int doors = maze.has_exit() && shape.rows > 4 ? 2 : 1;
  return keyed(random, scatter(random, maze, times(doors, doors_of(keys))), keys);
}

inline Maze detours(Random& random, Problem problem) {
  const Shape shape = up_to(random, problem, 9);
  const Maze walls = labyrinth(random, shape, random.between(0, 4));
  return solvable(random, walls, some_keys(random, problem, 6));
}

inline Maze narrow(Random& random, Problem problem) {
  Shape shape = full(problem);
  shape.rows = statement_of(problem).min_side + random.between(0, 1);
  const Maze walls = rubble(random, shape, 8 * (shape.rows - 1));
  return solvable(random, walls, some_keys(random, problem, 6));
}

inline Maze any_size(Random& random, Problem problem) {
  return lettered(random, up_to(random, problem, statement_of(problem).max_side), 5);
}

inline Maze open(Random& random, Problem problem) {
  return strewn(random, filled(full(problem), '.'), every_key(problem));
}

inline Maze rubble(Random& random, Problem problem) {
  return strewn(random, ::rubble(random, full(problem), 25), every_key(problem));
}

inline Maze labyrinth(Random& random, Problem problem) {
  return solvable(random, ::labyrinth(random, full(problem), 0), every_key(problem));
}

inline Maze loops(Random& random, Problem problem) {
  const Maze walls = ::labyrinth(random, full(problem), random.between(5, 50));
  return solvable(random, walls, every_key(problem));
}

inline Maze rooms(Random& random, Problem problem) {
  Maze maze = ::rooms(random, full(problem), random.between(2, 6), 3);
  const std::string keys = every_key(problem);
  std::string doors = random.shuffled(doors_of(keys));
  for (int cell : random.shuffled(maze.find_all('.'))) {  // doors go into doorways
    const auto [up, down, left, right] = maze.around(cell);
    const auto wall = [&](int side) { return side >= 0 && maze[side] == '#'; };
    if (!doors.empty() && ((wall(up) && wall(down)) || (wall(left) && wall(right))))
      maze[cell] = doors.back(), doors.pop_back();
  }
  return keyed(random, scatter(random, maze, doors), keys);
}

// Few letters in a long corridor: long legs, and a search with almost nothing to do.
inline Maze winding(Random& random, Problem problem) {
  const Maze walls = snake(full(problem), random.percent(50));
  return solvable(random, walls, some_keys(random, problem, 3));
}

// The longest answers: each key lies behind the last one's door, at the other end of a snake.
inline Maze shuttle(Random& random, Problem problem) {
  Maze maze = snake(full(problem), random.percent(70));
  const Flood flood(maze, 0, 0);
  std::vector<int> way = flood.way_to(flood.order.back());
  for (int cell : maze.find_all('.')) maze[cell] = '#';
  for (int cell : way) maze[cell] = '.';
  const std::string keys = random.shuffled(every_key(problem));
  std::string stops = maze.has_exit() ? "^" : "";  // laid from the ends inwards, the last first
  for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
    for (char cell : stops + door_of(*key)) maze[way.back()] = cell, way.pop_back();
    std::reverse(way.begin(), way.end());
    stops = *key;
  }
  maze[way.back()] = keys[0], maze[way.front()] = '@';
  return maze;
}

// Everything is close to the start, in a wide hall.
inline Maze nearby(Random& random, Problem problem) {
  Maze maze = filled(full(problem), '.');
  const Maze core = strewn(random, filled({problem, 5, 5}, '.'), some_keys(random, problem, 10));
  const int top = random.between(0, maze.rows - 5), left = random.between(0, maze.cols - 5);
  for (int cell = 0; cell < 25; ++cell) maze.at(top + cell / 5, left + cell % 5) = core[cell];
  return maze;
}

// The goal is walled in, so a plain search visits every state there is.
inline Maze sealed(Random& random, Problem problem) {
  Maze maze = filled(full(problem), '.');
  std::string keys = random.shuffled(every_key(problem));
  const std::string doors = doors_of(keys);
  maze[0] = maze.has_exit() ? '^' : keys.back();
  if (!maze.has_exit()) keys.pop_back();
  maze.at(0, 1) = maze.at(1, 0) = '#';
  return scatter(random, maze, '@' + keys + doors);
}

// The goal lies behind a row of all the other doors, so every order of the keys is in play.
inline Maze gauntlet_of(Random& random, Problem problem, int wall_percent, int copies) {
  Maze maze = ::rubble(random, full(problem), wall_percent);
  std::string keys = random.shuffled(every_key(problem)), row = '^' + doors_of(keys);
  if (!maze.has_exit()) row = keys[0] + doors_of(keys.substr(1));
  const int length = int(row.size());
  for (int col = 0; col < length; ++col) maze.at(0, col) = row[size_t(col)], maze.at(1, col) = '#';
  maze.at(0, length) = maze.at(1, length) = '.';
  if (!maze.has_exit()) keys[0] = door_of(keys[0]);
  return scatter(random, maze, '@' + times(copies, keys));
}

inline Maze gauntlet(Random& random, Problem problem) {
  return gauntlet_of(random, problem, 10 * random.between(0, 1), 1);
}

inline Maze copies(Random& random, Problem problem) {
  return gauntlet_of(random, problem, 0, random.between(2, 12));
}

inline Maze doors(Random& random, Problem problem) {
  const std::string keys = every_key(problem);
  const std::string doors = times(random.between(8, 20), doors_of(keys));
  return scatter(random, ::rubble(random, full(problem), 10), "@^" + times(3, keys) + doors);
}

}  // namespace family

struct Family {
  const char* name;
  Maze (*draft)(Random&, Problem);
  bool small;                     // quick for any program, so `stress` may send thousands at a time
  int collect_cases, exit_cases;  // in one file of test data; 0 if it is not for that problem

  int cases(Problem problem) const {
    return problem == Problem::kExit ? exit_cases : collect_cases;
  }

  // A legal case with time to spare. A draft is not legal if its letters found no room.
  Maze make(Random& random, Problem problem) const {
    for (;;) {
      Maze maze = draft(random, problem);
      if (maze.has_exit()) maze.limit = kMaxLimit;
      if (violation(maze).empty()) return turned(random, maze);
    }
  }
};

// The counts keep a file quick for a plain right program, even one that uses std::set.
inline std::vector<Family> families_of(Problem problem) {
  const Family all[] = {{"tiny", family::tiny, true, 1500, 1500},
                        {"small", family::small, true, 800, 800},
                        {"dense", family::dense, true, 400, 200},
                        {"detours", family::detours, true, 600, 600},

                        {"narrow", family::narrow, false, 100, 100},
                        {"any-size", family::any_size, false, 50, 60},
                        {"open", family::open, false, 6, 8},
                        {"rubble", family::rubble, false, 6, 12},
                        {"labyrinth", family::labyrinth, false, 20, 30},
                        {"loops", family::loops, false, 10, 12},
                        {"rooms", family::rooms, false, 12, 12},
                        {"winding", family::winding, false, 10, 12},
                        {"shuttle", family::shuttle, false, 8, 12},
                        {"nearby", family::nearby, false, 8, 10},
                        {"sealed", family::sealed, false, 4, 1},
                        {"gauntlet", family::gauntlet, false, 6, 1},
                        {"copies", family::copies, false, 0, 1},
                        {"doors", family::doors, false, 0, 12}};
  std::vector<Family> families;
  for (const Family& family : all)
    if (family.cases(problem) > 0) families.push_back(family);
  return families;
}

// Cases with their answers. In reach-exit, t is mostly set at or just past the best route's length.
struct Batch {
  std::vector<Maze> mazes;
  std::string answers;

  void add(const Family& family, Problem problem, Random& random, int count) {
    for (int i = 0; i < count; ++i) {
      Maze maze = family.make(random, problem);
      const Oracle oracle(maze);
      if (const int best = oracle.fewest_moves(); maze.has_exit() && (best > 0 || family.small)) {
        const int near = best > 0 ? best : random.between(1, 30), any = random.between(1, 3 * near);
        const std::vector<long long> limits{near + 1, near + 1, 1000 * near, kMaxLimit, near, any};
        maze.limit = count == 1 ? near + 1 : random.pick(limits);
      }
      answers += std::to_string(oracle.answer(maze.limit)) + '\n';
      mazes.push_back(maze);
    }
  }
};

inline Batch answered(const std::vector<Maze>& mazes) {
  return {mazes, answers_text(mazes, right_answer)};
}
