// Models of the logic mistakes that people make, each with how to mend it.
#pragma once

#include <optional>

#include "families.h"
#include "named_cases.h"
#include "slips.h"

// What a wrong program carries from one case to the next.
struct Memory {
  explicit Memory(Turns order) : turns(order) {}
  Turns turns;
  std::unordered_set<std::uint64_t> visited;
  Maze last;
};

struct Mistake {
  const char *name, *mend;
  std::function<int(const Maze&, Memory&)> answer;
  std::optional<Problem> only = std::nullopt;
};

namespace slip {

using Answer = decltype(Mistake::answer);

template <class Bend>
Answer bent(Bend bend) {
  return [=](const Maze& maze, Memory& memory) {
    Bfs bfs{memory.turns};
    bend(bfs);
    return in_time(maze, bfs.moves(maze));
  };
}

// Entering a cell of this kind gives rule(the letter's bit, the keys held).
inline Answer at(bool (*kind)(char), unsigned (*rule)(unsigned, unsigned)) {
  return bent([=](Bfs& bfs) {
    bfs.enter = [=](char cell, unsigned keys) {
      return kind(cell) ? rule(is_key(cell) || is_door(cell) ? bit_of(cell) : 0, keys)
                        : enter_rightly(cell, keys);
    };
  });
}

inline Answer with_limit(long long extra) {
  return
      [=](const Maze& maze, Memory& /*memory*/) { return Oracle(maze).answer(maze.limit + extra); };
}

inline Answer stored_ways(bool round_doors) {
  return [=](const Maze& maze, Memory& memory) {
    return in_time(maze, with_stored_ways(maze, memory.turns, round_doors));
  };
}

inline int doors_visited(const Maze& maze, Memory& memory) {
  Bfs bfs{memory.turns};
  bfs.enter = [](char cell, unsigned keys) {
    return enter_rightly(cell, keys) | (is_door(cell) ? bit_of(cell) << 6 : 0);
  };
  bfs.done = [](const Maze& in, char /*cell*/, unsigned keys) {
    return keys == in.all_keys() * 65;
  };
  return bfs.moves(maze);
}

inline int stale_visited(const Maze& maze, Memory& memory) {
  for (std::uint64_t place = 0; place < 1024; ++place) memory.visited.erase(place);
  Bfs bfs{memory.turns};
  bfs.visited.swap(memory.visited);
  const int moves = bfs.moves(maze);
  bfs.visited.swap(memory.visited);
  return in_time(maze, moves);
}

inline int stale_row(const Maze& maze, Memory& memory) {
  Maze longer = maze;
  if (memory.last.rows > maze.rows) {
    for (int col = 0; col < maze.cols; ++col)
      longer.cells += col < memory.last.cols ? memory.last.at(maze.rows, col) : '#';
    ++longer.rows;
  }
  memory.last = maze;
  Bfs bfs{memory.turns};
  bfs.done = [&](const Maze& /*in*/, char cell, unsigned keys) {
    return done_rightly(maze, cell, keys);
  };
  return in_time(maze, bfs.moves(longer));
}

}  // namespace slip

inline std::vector<Mistake> mistakes_of(Problem problem) {
  using namespace slip;
  using Bits = unsigned;
  const char* const test_door = "Pass door d only if (keys >> d) & 1, with those brackets.";
  const char* const use_or = "Pick up with keys | (1 << k): a key's cell can be entered twice.";
  const char* const by_keys = "Index visited by the key mask too: visited[row][col][keys].";
  const char* const strict = "Arrive in fewer than t moves: answer only if moves < t.";
  const char* const by_doors =
      "The best way between two keys depends on the keys held. Make doors nodes too, or search "
      "over (cell, keys).";
  std::vector<Mistake> all = {
      {"any later key opens a door", test_door,
       at(is_door, [](Bits door, Bits keys) { return keys >= door ? keys : kBlocked; })},
      {"only door A blocks, and only with no keys", test_door,
       at(is_door, [](Bits door, Bits keys) { return door > 1 || keys ? keys : kBlocked; })},
      {"no door blocks",
       "Write (keys & bit) == 0 with those brackets, and keep a locked door out of the last else.",
       at(is_door, [](Bits, Bits keys) { return keys; })},
      {"any key opens every door", test_door,
       at(is_door, [](Bits, Bits keys) { return keys ? keys : kBlocked; })},
      {"no door opens", "A door's bit is 1 << (cell - 'A'), and its key's is 1 << (cell - 'a').",
       at(is_door, [](Bits, Bits) { return kBlocked; })},
      {"a door uses its key up", "Keys are kept: leave the mask as it is at a door.",
       at(is_door, [](Bits door, Bits keys) { return keys & door ? keys - door : kBlocked; })},
      {"a key is picked up with ^", use_or,
       at(is_key, [](Bits key, Bits keys) { return keys ^ key; })},
      {"a key is picked up with +", use_or,
       at(is_key, [](Bits key, Bits keys) { return (keys + key) % 1024; })},
      {"a new key replaces the others", use_or, at(is_key, [](Bits key, Bits) { return key; })},
      {"a key already held is a wall", "Treat the cell of a key that is held as floor.",
       at(is_key, [](Bits key, Bits keys) { return keys & key ? kBlocked : keys | key; })},
      {"the key mask has only eight bits",
       "Ten keys need ten bits: keep the mask in an int, not a char.",
       at(is_key, [](Bits key, Bits keys) { return (keys | key) % 256; }), Problem::kExit},
      {"the start is not floor", "A route may cross '@' again: treat it as floor.",
       at([](char cell) { return cell == '@'; }, [](Bits, Bits) { return kBlocked; })},
      {"one visited flag for each cell", by_keys,
       bent([](Bfs& bfs) { bfs.remember = [](Bits) { return 0u; }; })},
      {"visited knows how many keys are held, not which", by_keys, bent([](Bfs& bfs) {
         bfs.remember = [](Bits keys) { return Bits(__builtin_popcount(keys)); };
       })},
      {"doors must be visited too", "Count only lower-case letters towards the goal.",
       doors_visited, Problem::kCollect},
      {"the exit needs every key", "Keys are only a means: stop at the first arrival at '^'.",
       bent([](Bfs& bfs) {
         bfs.done = [](const Maze& maze, char cell, Bits keys) {
           return cell == '^' && keys == maze.all_keys();
         };
       }),
       Problem::kExit},
      {"arriving at exactly t is allowed", strict, with_limit(1), Problem::kExit},
      {"arriving at t - 1 is refused", strict, with_limit(-1), Problem::kExit},
      {"t is ignored", strict, with_limit(kMaxLimit), Problem::kExit},
      {"keys are kept after time runs out",
       "There is one attempt: when time runs out the answer is -1.",
       [](const Maze& maze, Memory&) { return with_fresh_starts(maze); }, Problem::kExit},
      {"one stored way for each pair, through doors", by_doors, stored_ways(false)},
      {"one stored way for each pair, round doors", by_doors, stored_ways(true)},
      {"the nearest key is always taken next",
       "The best order may begin with a farther key: search over (cell, keys).",
       [](const Maze& maze, Memory& memory) { return greedily(maze, memory.turns); },
       Problem::kCollect},
      {"visited is only partly cleared between cases",
       "Clear all of it, for every key mask, before each case.", stale_visited},
      {"the last, larger grid shows through", "Check row < rows and col < cols, not <=.",
       stale_row},
  };
  all.erase(
      std::remove_if(all.begin(), all.end(),
                     [&](const Mistake& each) { return each.only.value_or(problem) != problem; }),
      all.end());
  return all;
}

// Small cases on which every model differs from the truth, and from every other model.
inline Batch telling_cases(Problem problem) {
  std::vector<Maze> mazes;
  for (const NamedCases& named : named_cases())
    if (named.mazes[0].problem == problem)
      mazes.insert(mazes.end(), named.mazes.begin(), named.mazes.end());
  Batch batch = answered(mazes);
  Random random("telling");
  for (const Family& family : families_of(problem))
    if (family.small) batch.add(family, problem, random, family.cases(problem) / 3);
  return batch;
}

// Whether the model gives all these answers, with the four moves tried in some one order.
inline bool behaves_like(const Mistake& mistake, const std::vector<Maze>& mazes,
                         const std::vector<long long>& answers) {
  Turns turns{0, 1, 2, 3};
  do {
    Memory memory{turns};
    if (std::equal(mazes.begin(), mazes.end(), answers.begin(), answers.end(),
                   [&](const Maze& maze, long long answer) {
                     return mistake.answer(maze, memory) == answer;
                   }))
      return true;
  } while (std::next_permutation(turns.begin(), turns.end()));
  return false;
}
