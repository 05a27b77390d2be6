// explain PROBLEM N < cases: prints, as JSON, case N with its best route or with what is shut off.
#include "program.h"
#include "route.h"

namespace {

template <class Items, class Show>
std::string json_list(const Items& items, Show show) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ",") + show(item);
  return '[' + text + ']';
}

std::string json_text(const std::string& cells) {
  return '"' + cells + '"';
}  // none needs escaping
std::string json_number(int number) { return std::to_string(number); }

// All that can be reached, by taking every key in sight until no new one appears.
Flood widest_flood(const Maze& maze) {
  for (unsigned held = 0;;) {
    Flood flood(maze, maze.start(), held);
    const unsigned before = held;
    for (int cell : flood.order) held |= key_bit(maze[cell]);
    if (held == before) return flood;
  }
}

// For each part of the maze beyond reach: its keys and exits, and the locked doors that lead to it.
std::vector<std::string> shut_off(const Maze& maze, const Flood& reach) {
  Maze beyond = maze;
  for (int cell : reach.order) beyond[cell] = '#';
  std::vector<std::string> parts;
  for (int seed = 0; seed < maze.size(); ++seed) {
    if (!is_key(beyond[seed]) && beyond[seed] != '^') continue;
    std::string goals, doors;
    for (int cell : Flood(beyond, seed, kEveryKey).order) {
      if (is_key(maze[cell]) || maze[cell] == '^') goals += maze[cell];
      for (int side : maze.around(cell))
        if (side >= 0 && reach.reached(side)) doors += maze[cell];
      beyond[cell] = '#';
    }
    parts.push_back(json_list(std::array{goals, doors}, json_text));
  }
  return parts;
}

void explain(const Arguments& arguments) {
  const long long wanted = std::stoll(arguments.at(1));
  long long count = 0;
  Maze maze;
  read_mazes(problem_named(arguments.at(0)), std::cin, [&](const Maze& each) {
    if (++count == wanted) maze = each;
  });
  if (wanted > count)
    throw std::runtime_error("there is no case " + arguments[1] + ": the input has " +
                             std::to_string(count));
  const std::vector<int> route = best_route(maze);
  std::cout << R"({"cases":)" << count << R"(,"limit":)" << maze.limit << R"(,"rows":)"
            << json_list(rows_of(maze), json_text) << R"(,"route":)"
            << json_list(route, json_number);
  if (route.empty()) {
    const Flood reach = widest_flood(maze);
    std::cout << R"(,"reached":)" << json_list(reach.order, json_number) << R"(,"shut_off":)"
              << json_list(shut_off(maze, reach), [](const std::string& part) { return part; });
  }
  std::cout << "}\n";
}

}  // namespace

int main(int argc, char** argv) { return run_program(argc, argv, explain); }
