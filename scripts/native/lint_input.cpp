// lint_input PROBLEM < cases: fails with "line N: cause" unless the input keeps the contract.
#include "maze.h"
#include "program.h"

int main(int argc, char** argv) {
  return run_program(argc, argv, [](const Arguments& arguments) {
    read_mazes(problem_named(arguments.at(0)), std::cin, [](const Maze&) {});
  });
}
