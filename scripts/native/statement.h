// What each judge's statement promises: the one source of constraints, and the strict validator.
#pragma once

#include "maze.h"

struct Statement {
  int min_side, max_side, letters;
};
constexpr long long kMaxLimit = INT_MAX;  // HDU gives no bound on t; programs read it as an int

inline Statement statement_of(Problem problem) {
  return problem == Problem::kExit ? Statement{2, 20, 10} : Statement{1, 30, 6};
}

// Why the case is outside its statement; empty if it is inside.
inline std::string violation(const Maze& maze) {
  const Statement statement = statement_of(maze.problem);
  if (std::min(maze.rows, maze.cols) < statement.min_side) return "too small";
  if (std::max(maze.rows, maze.cols) > statement.max_side) return "too large";
  int count[256] = {};
  for (char cell : maze.cells) ++count[cell & 255];
  if (count['@'] != 1) return "not one start";
  if (count['^'] != int(maze.has_exit())) return "wrong number of exits";
  int known = count['.'] + count['#'] + count['@'] + count['^'];
  for (int k = 0; k < statement.letters; ++k) {
    const int keys = count['a' + k], doors = count['A' + k];
    known += keys + doors;
    if (maze.has_exit()) continue;
    if (keys > 1 || keys != doors) return "a letter is not once a key and once a door";
    if (k == 0 ? keys == 0 : keys > count['a' + k - 1]) return "not the first k letters";
  }
  if (known != maze.size()) return "unknown cell";
  if (maze.has_exit() && (maze.limit < 1 || maze.limit > kMaxLimit)) return "t out of range";
  return "";
}

// Throws unless the file has a case, every case is inside the statement, and no byte is spare.
inline void validate(Problem problem, const std::string& text) {
  const std::vector<Maze> mazes = mazes_in(problem, text);
  if (mazes.empty()) throw std::runtime_error("no cases");
  for (const Maze& maze : mazes)
    if (const std::string why = violation(maze); !why.empty())
      throw std::runtime_error(why + ":\n" + text_of({maze}));
  if (text != text_of(mazes)) throw std::runtime_error("not in the judge's exact format");
}
