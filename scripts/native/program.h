// What the helper programs share: their arguments, and one way to fail.
#pragma once

#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

using Arguments = std::vector<std::string>;

inline int run_program(int argc, char** argv, void (*program)(const Arguments&)) {
  std::ios::sync_with_stdio(false);
  try {
    program(Arguments(argv + 1, argv + argc));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
