// What LeetCode puts before a submission: the standard headers, then `using namespace std`.
#pragma once

#include <unistd.h>

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

// The reader's own headers are in by now, so only its names go into the namespace.
namespace leetcode_driver {
#include "../../solutions/common/reader.h"

// All cases run in one process, each with a new Solution and a grid that it may change.
// Only the return value is judged, so whatever the class prints is thrown away.
template <class Solution>
int run() {
  std::FILE* answers = fdopen(dup(STDOUT_FILENO), "w");
  if (!answers || !std::freopen("/dev/null", "w", stdout)) return 1;
  return answer_all(false, 1000, 'z', [answers](Reader& in) {
    std::vector<std::string> grid = in.grid;
    const int moves = std::make_unique<Solution>()->shortestPathAllKeys(grid);
    std::fprintf(answers, "%d\n", moves);
    return moves;
  });
}
}  // namespace leetcode_driver

using namespace std;
