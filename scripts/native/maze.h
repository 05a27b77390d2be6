// A case of either problem, and its text in the solutions' input format.
#pragma once

#include <array>
#include <climits>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "../../solutions/common/reader.h"

enum class Problem : char { kCollect, kExit };
constexpr Problem kProblems[] = {Problem::kCollect, Problem::kExit};
constexpr long long kNoLimit = LLONG_MAX;

inline std::string name_of(Problem problem) {
  return problem == Problem::kExit ? "reach-exit" : "collect-all-keys";
}

inline Problem problem_named(const std::string& name) {
  for (Problem problem : kProblems)
    if (name == name_of(problem)) return problem;
  throw std::invalid_argument("no problem is named " + name);
}

inline bool is_key(char cell) { return cell >= 'a' && cell <= 'z'; }
inline bool is_door(char cell) { return cell >= 'A' && cell <= 'Z'; }
inline char door_of(char key) { return char(key - 'a' + 'A'); }
inline unsigned bit_of(char letter) { return 1u << ((letter | 32) - 'a'); }
inline unsigned key_bit(char cell) { return is_key(cell) ? bit_of(cell) : 0; }
inline bool passable(char cell, unsigned keys) {
  return cell != '#' && (!is_door(cell) || (keys & bit_of(cell)));
}

// Cells are numbered row by row. The wall is '#' in both problems; rows_of() prints the judge's.
struct Maze {
  Problem problem = Problem::kCollect;
  int rows = 0, cols = 0;
  std::string cells;
  long long limit = kNoLimit;

  bool has_exit() const { return problem == Problem::kExit; }
  int size() const { return rows * cols; }
  int start() const { return int(cells.find('@')); }
  char operator[](int cell) const { return cells[size_t(cell)]; }
  char& operator[](int cell) { return cells[size_t(cell)]; }
  char& at(int row, int col) { return (*this)[row * cols + col]; }

  unsigned all_keys() const {
    unsigned keys = 0;
    for (char cell : cells) keys |= key_bit(cell);
    return keys;
  }

  // Up, down, left, right; -1 beyond the edge.
  std::array<int, 4> around(int cell) const {
    const int col = cell % cols;
    return {cell >= cols ? cell - cols : -1, cell + cols < size() ? cell + cols : -1,
            col > 0 ? cell - 1 : -1, col + 1 < cols ? cell + 1 : -1};
  }

  std::vector<int> find_all(char what) const {
    std::vector<int> found;
    for (int cell = 0; cell < size(); ++cell)
      if ((*this)[cell] == what) found.push_back(cell);
    return found;
  }
};

inline Maze from_rows(Problem problem, const std::vector<std::string>& rows, long long limit) {
  Maze maze{problem, int(rows.size()), int(rows[0].size()), "", limit};
  if (!maze.has_exit()) maze.limit = kNoLimit;
  for (const std::string& row : rows) maze.cells += row;
  std::replace(maze.cells.begin(), maze.cells.end(), '*', '#');
  return maze;
}

// "@a/#^" is two rows. A maze with a time limit is a reach-exit case.
inline Maze drawn(const std::string& picture, long long limit = kNoLimit) {
  std::vector<std::string> rows;
  std::istringstream in(picture);
  for (std::string row; std::getline(in, row, '/');) rows.push_back(row);
  return from_rows(limit == kNoLimit ? Problem::kCollect : Problem::kExit, rows, limit);
}

inline std::vector<std::string> rows_of(const Maze& maze) {
  std::string cells = maze.cells;
  if (maze.has_exit()) std::replace(cells.begin(), cells.end(), '#', '*');
  std::vector<std::string> rows;
  for (size_t at = 0; at < cells.size(); at += size_t(maze.cols))
    rows.push_back(cells.substr(at, size_t(maze.cols)));
  return rows;
}

inline Maze transposed(const Maze& maze) {
  Maze result = maze;
  std::swap(result.rows, result.cols);
  for (int cell = 0; cell < maze.size(); ++cell)
    result.at(cell % maze.cols, cell / maze.cols) = maze[cell];
  return result;
}

inline Maze mirrored(Maze maze) {
  for (auto row = maze.cells.begin(); row != maze.cells.end(); row += maze.cols)
    std::reverse(row, row + maze.cols);
  return maze;
}

inline std::string text_of(const std::vector<Maze>& mazes) {
  std::string text;
  for (const Maze& maze : mazes) {
    if (maze.has_exit() && !text.empty()) text += '\n';
    text += std::to_string(maze.rows) + ' ' + std::to_string(maze.cols);
    text += maze.has_exit() ? ' ' + std::to_string(maze.limit) + '\n' : "\n";
    for (const std::string& row : rows_of(maze)) text += row + '\n';
  }
  return text;
}

// Calls visit(maze) for each case, within the limits of the widest solution of the problem.
template <class Visit>
void read_mazes(Problem problem, std::istream& in, Visit visit) {
  const bool has_exit = problem == Problem::kExit;
  Reader reader(in, has_exit, has_exit ? 30 : 1000, has_exit ? 'j' : 'z');
  try {
    while (reader.next()) visit(from_rows(problem, reader.grid, reader.limit));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("line " + std::to_string(reader.line) + ": " + error.what());
  }
}

inline std::vector<Maze> mazes_in(Problem problem, const std::string& text) {
  std::vector<Maze> mazes;
  std::istringstream in(text);
  read_mazes(problem, in, [&](const Maze& maze) { mazes.push_back(maze); });
  return mazes;
}
