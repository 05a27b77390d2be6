// make_testdata DIR: writes every file of test data under DIR, validating the judges' as it goes.
#include <filesystem>
#include <fstream>

#include "collect_key_graph.h"
#include "families.h"
#include "found_cases.h"
#include "large_families.h"
#include "named_cases.h"
#include "program.h"

namespace {

using Path = std::filesystem::path;

void write(const Path& root, const std::string& name, const Batch& batch) {
  const Path folder = root / name_of(batch.mazes[0].problem);
  std::filesystem::create_directories(folder);
  std::ofstream in(folder / (name + ".in")), out(folder / (name + ".out"));
  in << text_of(batch.mazes) << std::flush;
  out << batch.answers << std::flush;
  if (!in || !out) throw std::runtime_error("cannot write to " + folder.string());
}

void write_legal(const Path& root, const std::string& name, const Batch& batch) {
  validate(batch.mazes[0].problem, text_of(batch.mazes));
  write(root, name, batch);
}

// Tables are used to their last cell: the goal in each corner of the largest grid, and the start
// in the opposite one.
Batch corners(Problem problem) {
  Maze maze = filled(family::full(problem), '.');
  maze[0] = '@', maze[maze.size() / 2] = 'A', maze[maze.size() - 1] = maze.has_exit() ? '^' : 'a';
  if (maze.has_exit()) maze.limit = 2 * maze.rows - 1;
  std::vector<Maze> mazes{maze};
  while (mazes.size() < 4) mazes.push_back(mirrored(transposed(mazes.back())));
  return answered(mazes);
}

// Each door in turn guards the goal at the far end of a corridor, in all eight directions: once
// with its key on the way, and once with its key behind it.
Batch doors_on_edges(Problem problem) {
  const int side = statement_of(problem).max_side;
  const std::string keys = family::every_key(problem);
  std::vector<Maze> mazes;
  for (char key : keys)
    for (bool locked : {false, true}) {
      Maze maze = filled({problem, 2, side}, '#');
      const char behind = locked ? key : key == 'a' ? 'b' : 'a';
      std::string row = '@' + keys + (maze.has_exit() ? "" : doors_of(keys));
      for (char gone : {behind, door_of(behind), door_of(key)})
        std::replace(row.begin(), row.end(), gone, '.');
      row.resize(size_t(side), '.');
      maze.cells.replace(0, row.size(), row);
      maze.at(0, side - 1) = door_of(key);
      if (!locked) maze.at(1, 0) = door_of(behind);
      maze.at(1, side - 1) = maze.has_exit() ? '^' : behind;
      if (maze.has_exit()) maze.limit = 99;
      for (int turn = 0; turn < 8; ++turn)
        mazes.push_back(maze = turn % 2 ? transposed(maze) : mirrored(maze));
    }
  return answered(mazes);
}

// Every key set spreads over the whole grid, for the last key or the exit is walled in.
Batch most_states(Problem problem) {
  Maze maze = filled(family::full(problem), '.');
  if (maze.has_exit()) {
    Random random("most states");
    for (int cell = 0; cell < maze.size(); cell += 3) maze[cell] = random.pick(first_keys(10));
    maze[0] = '^', maze.limit = kMaxLimit;
  } else {
    maze.cells.replace(0, 13, "f#aAbBcCdDeEF");
  }
  maze.at(0, 1) = maze.at(1, 0) = '#';
  maze.at(maze.rows / 2, maze.cols / 2) = '@';
  return answered({maze});
}

// For programs that stamp visited with the case's number, in a byte: cases 256 and 257 need states
// that only case 1 has touched, and states that none has.
Batch stamp_wraps(Problem problem) {
  const auto corridor = [&](int length) {
    const std::string row = '@' + times(length, ".");
    return problem == Problem::kExit ? drawn(row + "^/" + times(length + 2, "*"), 99)
                                     : drawn(row + "aA");
  };
  std::vector<Maze> mazes(257, corridor(0));
  mazes[0] = corridor(8), mazes[255] = corridor(12), mazes[256] = corridor(16);
  return answered(mazes);
}

// Reach-exit at the contract's 30x30, with several exits.
Batch wide_exits() {
  Random random("wide exits");
  std::vector<Maze> mazes;
  for (int i = 0; i < 12; ++i) {
    const Shape shape{Problem::kExit, 30, 30};
    const Maze walls = i % 2 ? labyrinth(random, shape, 3 * i) : rubble(random, shape, 30);
    mazes.push_back(solvable(random, scatter(random, walls, times(i % 3, "^")), first_keys(10)));
    mazes.back().limit = kMaxLimit;
  }
  return answered(mazes);
}

// Too many keys for the oracle. Each file is small enough for key_graph.cpp to be quick.
void write_many_keys(const Path& root) {
  Random random("many keys");
  const auto add = [&](const std::string& name, int count, auto make) {
    std::vector<Maze> mazes;
    mazes.reserve(size_t(count));
    for (int i = 0; i < count; ++i) mazes.push_back(make(i));
    write(root, name, {mazes, answers_text(mazes, [](const Maze& maze) {
                         std::vector<std::string> grid = rows_of(maze);
                         return collect_key_graph::Solution().shortestPathAllKeys(grid);
                       })});
  };
  const Problem problem = Problem::kCollect;
  const auto last_keys = [](size_t count) { return first_keys(26).substr(26 - count); };
  add("26-keys-labyrinth", 4, [&](int i) {
    return solvable(random, labyrinth(random, {problem, 41, 41}, i / 2), first_keys(26));
  });
  add("26-keys-1000-wide", 2, [&](int i) {
    return turned(random,
                  solvable(random, snake({problem, 1 + 4 * i, 1000}, false), first_keys(26)));
  });
  add("12-keys-vault", 6,
      [&](int i) { return large::only_keys(large::vault(random, 41, 2 * i), 12); });
  add("12-keys-puzzle", 1, [&](int) { return large::only_keys(large::puzzle(random), 12); });
  add("9-keys-rooms", 6,
      [&](int) { return solvable(random, rooms(random, {problem, 35, 35}, 4, 9), last_keys(9)); });
  add("9-keys-rubble", 12,
      [&](int) { return strewn(random, rubble(random, {problem, 12, 32}, 28), last_keys(9)); });
}

void make_testdata(const Arguments& arguments) {
  const Path root = arguments.at(0), extended = root / "extended";
  for (const auto& [name, mazes] : named_cases()) write_legal(root, name, answered(mazes));
  for (const auto& [name, mazes] : found_cases()) write_legal(root, name, answered(mazes));
  for (Problem problem : kProblems) {
    for (const Family& family : families_of(problem)) {
      Random random(name_of(problem) + family.name);
      Batch batch;
      batch.add(family, problem, random, family.cases(problem));
      write_legal(root, std::string("family-") + family.name, batch);
    }
    write_legal(root, "extreme-corners", corners(problem));
    write_legal(root, "extreme-most-states", most_states(problem));
    write_legal(root, "extreme-doors-on-edges", doors_on_edges(problem));
    write_legal(root, "extreme-257-cases", stamp_wraps(problem));
  }
  for (const auto& [name, mazes] : lenient_cases()) write(extended, name, answered(mazes));
  write(extended, "30x30", wide_exits());
  write_many_keys(extended);
}

}  // namespace

int main(int argc, char** argv) { return run_program(argc, argv, make_testdata); }
