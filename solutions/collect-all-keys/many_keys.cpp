// Collect all keys (LeetCode 864; Advent of Code 2019 day 18): the fewest moves, or -1.
// https://leetcode.com/problems/shortest-path-to-get-all-keys/
// Idea:   reduce the maze to a small graph, work out which keys must come before which, and run A*
//         over the keys held and the last of them, with three lower bounds.
//         solutions/tuned/many-keys/README.md has an example of each idea.
// Time:   O(letters * cells), then exponential in the keys at worst: the problem is NP-hard.
// Memory: O(cells + states). Throws std::length_error before it would need 1 GiB.
// Limits: 1000x1000, keys a-z.
// Tested: against the oracle and key_graph.cpp, with each bound on and off (many_keys_test.cpp).

// BEGIN common/bits.h
#include <cstdint>
#include <limits>

// A set of small integers, with a bit of one word for each: `for (int key : held) ...`.
template <class Word>
class BitSet {
 public:
  constexpr BitSet() : word_(0) {}
  constexpr explicit BitSet(Word word) : word_(word) {}
  static constexpr BitSet only(int item) { return BitSet(Word(1) << item); }
  static constexpr BitSet below(int count) {  // 0, 1, ..., count - 1
    return BitSet(count == std::numeric_limits<Word>::digits ? ~Word(0) : (Word(1) << count) - 1);
  }

  Word word() const { return word_; }
  bool empty() const { return word_ == 0; }
  int size() const { return __builtin_popcountll(word_); }
  int first() const { return __builtin_ctzll(word_); }  // the least item; there must be one
  bool has(int item) const { return (word_ >> item & 1) != 0; }
  bool has_all(BitSet other) const { return (other - *this).empty(); }
  bool has_any(BitSet other) const { return !(other & *this).empty(); }
  BitSet with(int item) const { return *this | only(item); }
  BitSet without(int item) const { return *this - only(item); }
  void add(int item) { *this = with(item); }
  void remove(int item) { *this = without(item); }

  BitSet operator|(BitSet other) const { return BitSet(word_ | other.word_); }
  BitSet operator&(BitSet other) const { return BitSet(word_ & other.word_); }
  BitSet operator-(BitSet other) const { return BitSet(word_ & ~other.word_); }
  void operator|=(BitSet other) { *this = *this | other; }
  void operator&=(BitSet other) { *this = *this & other; }
  void operator-=(BitSet other) { *this = *this - other; }
  bool operator==(BitSet other) const { return word_ == other.word_; }
  bool operator!=(BitSet other) const { return word_ != other.word_; }

  // A set is its own iterator: the items that are still to come, least first.
  BitSet begin() const { return *this; }
  BitSet end() const { return BitSet(); }
  int operator*() const { return first(); }
  void operator++() { word_ &= word_ - 1; }

 private:
  Word word_;
};

using Set32 = BitSet<std::uint32_t>;
using Set64 = BitSet<std::uint64_t>;
// END common/bits.h

// BEGIN common/floor.h
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

// The grid, made for walling up dead ends. Cells are numbered row by row, in a frame of walls.
//
// Each cell keeps the count of its ways out and the sum of their steps, in one number. At a dead
// end the count is 1, and so the sum is the step to take.
class Floor {
 public:
  struct Passage {
    int end;
    int moves;
  };
  std::vector<int> tips;    // the cells that are dead ends at first
  std::vector<int> marked;  // the cells with a letter or '@', in reading order

  explicit Floor(const std::vector<std::string>& grid)
      : width_(int(grid[0].size()) + 1),
        text_((grid.size() + 2) * width_ + kBlock, '#'),
        ways_(text_.size()) {
    int end = width_;
    for (const std::string& row : grid) {
      std::copy(row.begin(), row.end(), &text_[end]);
      end += width_;
    }
    tips.reserve(size() / 8);
    marked.reserve(64);
    for (int first = width_; first < end; first += kBlock) read_block(first);
  }

  std::size_t size() const { return text_.size(); }
  std::array<int, 4> neighbours(int cell) const {
    return {{cell - 1, cell + 1, cell - width_, cell + width_}};
  }
  char text(int cell) const { return text_[cell]; }
  bool has_way(int cell) const { return (ways_[cell] & (kPin - 1)) != 0; }
  bool is_dead_end(int cell) const { return (ways_[cell] & (kPin - 1)) == 1; }
  void pin(int cell) { ways_[cell] |= kPin; }

  // Walls up a dead end, and the passage after it as far as a fork or a pinned cell.
  Passage wall_up(int dead_end) {
    Ways* cell = &ways_[dead_end];
    int ways = *cell & ~kPin;
    int moves = 0;
    do {
      const int step = ways >> kCountBits;
      *cell = 0;
      cell += step;
      ways += *cell - 2;  // the same as `*cell - way(-step)`, for `ways` is `way(step)`
      ++moves;
    } while ((ways & (kStep - 1)) == 1);
    *cell = Ways(ways);
    return {int(cell - ways_.data()), moves};
  }

 private:
  using Ways = std::int16_t;
  static constexpr int kCountBits = 4;
  static constexpr int kPin = 8;  // added to the count, so that one test finds a passage's end
  static constexpr int kStep = 1 << kCountBits;
  static constexpr int kBlock = 64;
  const int width_;
  std::string text_;
  std::vector<Ways> ways_;

  // What one way out adds to a cell's number.
  static Ways way(int step) { return Ways(step * kStep + 1); }

  // A fixed number of cells and no branch, so that compilers use vector instructions.
  void read_block(int first) {
    const char* here = &text_[first];
    const char* above = here - width_;
    const char* below = here + width_;
    const Ways up = way(-width_);
    const Ways down = way(width_);
    Ways ways[kBlock];
    std::uint8_t is_tip[kBlock];
    std::uint8_t is_marked[kBlock];
    for (int i = 0; i < kBlock; ++i) {
      const Ways sum = Ways(if_open(here[i - 1], way(-1)) + if_open(here[i + 1], way(1)) +
                            if_open(above[i], up) + if_open(below[i], down));
      ways[i] = if_open(here[i], sum);
      is_tip[i] = (ways[i] & (kStep - 1)) == 1;
      is_marked[i] = here[i] >= '@';
    }
    std::copy_n(ways, int(kBlock), &ways_[first]);
    for (int i : set_of(is_tip)) tips.push_back(first + i);
    for (int i : set_of(is_marked)) marked.push_back(first + i);
  }

  static Ways if_open(char cell, Ways ways) { return Ways(-Ways(cell != '#') & ways); }

  // One multiplication gathers the low bits of a word's eight bytes into its top byte.
  static Set64 set_of(const std::uint8_t* flags) {
    std::uint64_t bits = 0;
    for (int first = 0; first < kBlock; first += 8) {
      std::uint64_t bytes;
      std::memcpy(&bytes, flags + first, sizeof bytes);
      bits |= bytes * 0x0102040810204080 >> 56 << first;
    }
    return Set64(bits);
  }
};
// END common/floor.h

// BEGIN common/maze_graph.h
// The nodes of a maze are numbered: keys from 0, then starts, doors, and the forks of dead ends.
// A stop is a node where a robot can stand between two legs of a route: a key or a start.
constexpr int kKeys = 26;
constexpr int kRobots = 4;  // at most
constexpr int kStops = kKeys + kRobots;
constexpr int kFirstFork = kStops + kKeys;
constexpr int kNodes = kFirstFork + kKeys;
constexpr int kNone = -1;
constexpr int kFar = 1 << 28;  // more moves than any route has

using Keys = Set32;
using Stops = Set32;

inline int start_of(int robot) { return kKeys + robot; }
inline int door_of(int key) { return kStops + key; }
inline int key_of(int door) { return door - kStops; }
inline bool is_key(int node) { return node < kKeys; }
inline bool is_start(int node) { return kKeys <= node && node < kStops; }
inline bool is_door(int node) { return kStops <= node && node < kFirstFork; }

// Stage 1. The maze as a small graph: a core, which holds the starts and every loop, and trees that
// hang from it. Dead ends with no key are left out.
class MazeGraph {
 public:
  struct Node {
    int parent = kNone;  // the next node towards the core; none for a node of the core
    int root = 0;        // the place in `core` of the node that it hangs from, or its own
    int depth = 0;       // the moves from there
    Keys keys_below;     // here and further from the core
    Keys doors_below;    // likewise; a set of doors is the set of their keys
  };
  struct Edge {
    int to;  // a place in `core`
    int moves;
  };
  struct CoreNode {
    int node;
    std::vector<Edge> edges;
  };
  std::array<Node, kNodes> nodes;
  std::vector<CoreNode> core;  // fewer than 64
  std::vector<int> hanging;    // the other nodes, parents first
  Keys keys;
  Keys core_doors;
  int robots = 0;

  explicit MazeGraph(const std::vector<std::string>& grid) {
    Floor floor(grid);
    Marks marks(floor.size());
    for (int cell : floor.marked) add_node(floor.text(cell), cell, marks);
    drop_empty_dead_ends(floor, marks);
    hang_trees(floor, marks);
    find_roots(floor, marks);
    link_core(floor, marks);
    drop_needless_edges();
  }

  bool is_hanging(int node) const { return nodes[node].parent != kNone; }

 private:
  // Which node lies on which cell.
  struct Marks {
    std::vector<std::int8_t> node_at;
    std::array<int, kNodes> cell_of = {{}};  // cell 0 is in the frame
    int next_fork = kFirstFork;

    explicit Marks(std::size_t cells) : node_at(cells, kNone) {}
    bool has_stop(int cell) const { return node_at[cell] != kNone && node_at[cell] < kStops; }
    void put(int node, int cell) {
      node_at[cell] = std::int8_t(node);
      cell_of[node] = cell;
    }
  };

  void add_node(char letter, int cell, Marks& marks) {
    if (letter == '@') {
      marks.put(start_of(robots++), cell);
    } else if (letter >= 'a') {
      const int key = letter - 'a';
      marks.put(key, cell);
      keys.add(key);
      nodes[key].keys_below.add(key);
    } else {
      const int key = letter - 'A';
      marks.put(door_of(key), cell);
      nodes[door_of(key)].doors_below.add(key);
    }
  }

  static void drop_empty_dead_ends(Floor& floor, const Marks& marks) {
    for (int cell : floor.marked)
      if (marks.has_stop(cell)) floor.pin(cell);
    for (int tip : floor.tips)
      if (floor.is_dead_end(tip) && !marks.has_stop(tip)) floor.wall_up(tip);
  }

  // While a node is a dead end, walls it up as far as the next node or fork: its parent.
  void hang_trees(Floor& floor, Marks& marks) {
    for (int cell : floor.marked) floor.pin(cell);
    hanging.reserve(kNodes);
    for (int key : keys) {
      int node = key;
      while (floor.is_dead_end(marks.cell_of[node]) && !is_start(node)) {
        const Floor::Passage passage = floor.wall_up(marks.cell_of[node]);
        if (marks.node_at[passage.end] == kNone) {
          marks.put(marks.next_fork++, passage.end);
          floor.pin(passage.end);
        }
        const int parent = +marks.node_at[passage.end];
        nodes[node].parent = parent;
        nodes[node].depth = passage.moves;
        nodes[parent].keys_below |= nodes[node].keys_below;
        nodes[parent].doors_below |= nodes[node].doors_below;
        hanging.push_back(node);
        node = parent;
      }
    }
    std::reverse(hanging.begin(), hanging.end());
  }

  void find_roots(const Floor& floor, const Marks& marks) {
    core.reserve(kFirstFork);
    for (int node = 0; node < marks.next_fork; ++node) {
      const bool is_needed = is_start(node) || !nodes[node].keys_below.empty();
      const int cell = marks.cell_of[node];
      if (cell == 0 || is_hanging(node) || !(floor.has_way(cell) || is_needed)) continue;
      nodes[node].root = int(core.size());
      core.push_back({node, {}});
      if (is_door(node)) core_doors.add(key_of(node));
    }
    for (int node : hanging) {
      const Node& parent = nodes[nodes[node].parent];
      nodes[node].root = parent.root;
      nodes[node].depth += parent.depth;
    }
  }

  // A breadth-first search from each node of the core, as far as the next nodes.
  void link_core(const Floor& floor, const Marks& marks) {
    std::vector<int> queue;
    std::vector<std::int8_t> seen_from(floor.size(), kNone);
    for (CoreNode& source : core) {
      queue.assign(1, marks.cell_of[source.node]);
      seen_from[queue[0]] = std::int8_t(source.node);
      std::size_t head = 0;
      for (int moves = 1; head < queue.size(); ++moves) {
        for (const std::size_t end = queue.size(); head < end; ++head) {
          for (int cell : floor.neighbours(queue[head])) {
            if (!floor.has_way(cell) || seen_from[cell] == source.node) continue;
            seen_from[cell] = std::int8_t(source.node);
            if (marks.node_at[cell] == kNone)
              queue.push_back(cell);
            else
              source.edges.push_back({nodes[marks.node_at[cell]].root, moves});
          }
        }
      }
    }
  }

  // An edge is needless if the way through a third node, which is no door, is as short.
  void drop_needless_edges() {
    const std::size_t places = core.size();
    std::vector<int> moves(places * places, kFar);
    for (std::size_t from = 0; from < places; ++from)
      for (const Edge& edge : core[from].edges)
        if (!is_door(core[edge.to].node)) moves[from * places + edge.to] = edge.moves;
    for (std::size_t from = 0; from < places; ++from) {
      const auto is_needless = [&](const Edge& edge) {
        for (std::size_t via = 0; via < places; ++via)
          if (moves[from * places + via] + moves[edge.to * places + via] <= edge.moves) return true;
        return false;
      };
      std::vector<Edge>& edges = core[from].edges;
      edges.erase(std::remove_if(edges.begin(), edges.end(), is_needless), edges.end());
    }
  }
};
// END common/maze_graph.h

// BEGIN common/key_order.h
// Stage 2. Which keys come before which on every route.
class KeyOrder {
 public:
  // A node needs what all ways to it need; a door also needs its key, and what that needs. Every
  // node begins by needing the impossible, and the needs shrink until they settle.
  explicit KeyOrder(const MazeGraph& graph) {
    needs_.fill(impossible());
    for (int robot = 0; robot < graph.robots; ++robot) needs_[start_of(robot)] = Keys();
    for (bool changed = true; changed;) {
      changed = false;
      for (const MazeGraph::CoreNode& place : graph.core) {
        Keys common = needs_[place.node];
        for (const MazeGraph::Edge& edge : place.edges) common &= needs_[graph.core[edge.to].node];
        changed |= arrive(place.node, common);
      }
      for (int node : graph.hanging) changed |= arrive(node, needs_[graph.nodes[node].parent]);
    }
    for (int key : graph.keys) {
      if (needs_[key] == impossible()) has_route_ = false;
      for (int earlier : before(key) & graph.keys) after_[earlier].add(key);
    }
  }

  bool has_route() const { return has_route_; }
  Keys before(int key) const { return needs_[key].without(key); }
  Keys after(int key) const { return after_[key]; }

  // The keys of the set that need no other of it.
  Keys firsts(Keys keys) const {
    Keys later;
    for (int key : keys) later |= after_[key];
    return keys - later;
  }

  // The keys of the set that no other of it needs.
  Keys lasts(Keys keys) const {
    Keys earlier;
    for (int key : keys) earlier |= before(key);
    return keys - earlier;
  }

 private:
  std::array<Keys, kNodes> needs_;  // the keys that are held whenever a robot stands on the node
  std::array<Keys, kKeys> after_;
  bool has_route_ = true;

  static Keys impossible() { return Keys::below(kKeys + 1); }

  // Returns whether the node's needs changed.
  bool arrive(int node, Keys needs) {
    if (is_key(node)) needs.add(node);
    if (is_door(node)) needs |= needs_[key_of(node)];
    const bool changed = needs != needs_[node];
    needs_[node] = needs;
    return changed;
  }
};
// END common/key_order.h

// BEGIN common/legs.h
// A leg takes a robot by a shortest walk to a key that is not held yet.
struct Route {
  struct Leg {
    int robot;
    int key;
  };
  int moves = -1;
  std::vector<Leg> legs;
};

// Stage 3. The lengths of the legs. Only a leg's part in the core depends on the keys held: there
// is no way round a door in a tree, so `KeyOrder` sees to those.
class Legs {
 public:
  struct Way {
    int moves;     // kFar if doors bar it
    Set64 passed;  // the places of the core that lie on any shortest way, with both ends
  };
  using Ways = std::vector<Way>;  // one to each place of the core

  explicit Legs(const MazeGraph& graph)
      : graph_(graph),
        slots_(graph.core_doors.empty() ? 1 : 128),
        recent_(slots_ * graph.core.size()) {
    for (auto& row : open_) std::fill_n(row, kKeys, kFar);
    for (int robot = 0; robot < graph.robots; ++robot) {
      find_region(robot);
      for (int from : regions_[robot].with(start_of(robot))) measure(from, regions_[robot]);
    }
  }

  Keys region(int robot) const { return regions_[robot]; }  // the keys that it can ever get to
  int root(int node) const { return graph_.nodes[node].root; }
  int in_trees(int from, int to) const { return in_trees_[from][to]; }
  int with_all_keys(int from, int to) const { return open_[from][to]; }

  // The ways from the stop's root. They last until the next call.
  const Ways& ways_from(int stop, Keys held) {
    const Keys open = held & graph_.core_doors;
    const std::size_t slot = (open.word() * 0x9E3779B1U >> 20) & (slots_ - 1);
    Answer& answer = recent_[root(stop) * slots_ + slot];
    if (answer.ways.empty() || answer.open != open) {
      answer.open = open;
      dijkstra(root(stop), open, answer.ways);
    }
    return answer.ways;
  }

 private:
  struct Answer {
    Keys open;
    Ways ways;
  };
  const MazeGraph& graph_;
  const std::size_t slots_;     // for each root: a power of two
  std::vector<Answer> recent_;  // most searches ask for the same few ways again and again
  std::array<Keys, kRobots> regions_;
  int in_trees_[kStops][kKeys];
  int open_[kStops][kKeys];

  void find_region(int robot) {
    const Ways& ways = ways_from(start_of(robot), graph_.keys);
    for (std::size_t place = 0; place < ways.size(); ++place)
      if (ways[place].moves < kFar)
        regions_[robot] |= graph_.nodes[graph_.core[place].node].keys_below;
  }

  void measure(int from, Keys keys) {
    measure_trees(from, keys);
    const Ways& ways = ways_from(from, graph_.keys);
    for (int to : keys) open_[from][to] = in_trees_[from][to] + ways[root(to)].moves;
  }

  // Climbs from the stop. The way to a key turns at the first node that has it below.
  void measure_trees(int from, Keys others) {
    for (int node = from; !others.empty(); node = graph_.nodes[node].parent) {
      const MazeGraph::Node& turn = graph_.nodes[node];
      const Keys met = graph_.is_hanging(node) ? others & turn.keys_below : others;
      const int climb = graph_.nodes[from].depth - turn.depth;
      for (int to : met) in_trees_[from][to] = climb + graph_.nodes[to].depth - turn.depth;
      others -= met;
    }
  }

  void dijkstra(int source, Keys open, Ways& ways) const {
    ways.assign(graph_.core.size(), {kFar, Set64()});
    ways[source].moves = 0;
    for (Set64 waiting = Set64::only(source); !waiting.empty();) {
      int from = 0;
      int moves = kFar;
      for (int place : waiting) {
        from = ways[place].moves < moves ? place : from;
        moves = std::min(moves, ways[place].moves);
      }
      waiting.remove(from);
      const int node = graph_.core[from].node;
      if (is_door(node) && !open.has(key_of(node))) {
        ways[from].moves = kFar;
        continue;
      }
      const Set64 passed = ways[from].passed.with(from);
      ways[from].passed = passed;
      for (const MazeGraph::Edge& edge : graph_.core[from].edges) {
        Way& way = ways[edge.to];
        const int through = moves + edge.moves;
        if (through < way.moves) {
          way = {through, passed};
          waiting.add(edge.to);
        } else if (through == way.moves) {
          way.passed |= passed;
        }
      }
    }
  }
};
// END common/legs.h

// BEGIN common/cut_bound.h
// A bound for a robot that is alone in its region, strong where loops are few.
// Lay its keys on a tree in which no distance is longer than the true one. Each edge of the tree
// cuts the keys in two, and is crossed at least as often as any chain of keys that must follow one
// another changes sides.
class CutBound {
 public:
  CutBound(int start, Keys keys, const Legs& legs, const KeyOrder& order) : order_(order) {
    build_tree(start, keys, legs);
    for (Keys left = keys; !left.empty();) {
      const Keys lasts = order.lasts(left);
      for (int key : lasts) count_crossings(key, order.after(key) & keys);
      left -= lasts;
    }
  }

  // A bound on the moves from `at` through `left` that end on one of `ends`; kFar if none is left.
  int measure(int at, Keys left, Keys ends) const {
    if (left.empty()) return 0;
    const PerCut crossings = crossings_from(at, left);
    int total = 0;                     // for a route that ends outside every cut
    std::array<int, kCuts + 1> extra;  // for ending inside this cut, and so in those around it
    extra[kCuts] = 0;
    for (int cut = cuts_ - 1; cut >= 0; --cut) {
      const int ends_inside = (crossings[cut] ^ inside_[at][cut]) & 1;  // with no more crossings
      const int to_leave = ends_inside * length_[cut];
      total += crossings[cut] * length_[cut] + to_leave;
      extra[cut] = extra[parent_[cut]] + length_[cut] - 2 * to_leave;
    }
    int least = kFar;
    for (int key : (ends & left)) least = std::min(least, total + extra[cut_of_[key]]);
    return least;
  }

 private:
  static constexpr int kCuts = 64;  // room for one round each key, and one for each merge
  using PerCut = std::array<std::uint8_t, kCuts>;
  const KeyOrder& order_;
  int cuts_ = 0;
  std::array<int, kCuts> length_;
  std::array<int, kCuts> parent_;  // the next cut towards the start, or kCuts
  std::array<int, kKeys> cut_of_;
  std::array<PerCut, kStops> inside_;  // 1 if the cut parts the stop from the start
  // The crossings that the key and those after it force on a robot outside, or inside, each cut.
  std::array<PerCut, kKeys> from_outside_;
  std::array<PerCut, kKeys> from_inside_;

  PerCut crossings_from(int stop, Keys keys) const {
    PerCut outside = {{}};
    PerCut inside = {{}};
    for (int key : order_.firsts(keys)) {
      for (int cut = 0; cut < kCuts; ++cut) {
        outside[cut] = std::max(outside[cut], from_outside_[key][cut]);
        inside[cut] = std::max(inside[cut], from_inside_[key][cut]);
      }
    }
    PerCut crossings;
    for (int cut = 0; cut < kCuts; ++cut) {
      const std::uint8_t if_inside = inside[cut];
      const std::uint8_t if_outside = outside[cut];
      crossings[cut] = inside_[stop][cut] ? if_inside : if_outside;
    }
    return crossings;
  }

  void count_crossings(int key, Keys later) {
    const PerCut onward = crossings_from(key, later);
    for (int cut = 0; cut < kCuts; ++cut) {
      from_outside_[key][cut] = std::uint8_t(onward[cut] + inside_[key][cut]);
      from_inside_[key][cut] = std::uint8_t(onward[cut] + 1 - inside_[key][cut]);
    }
  }

  int add_cut(int depth) {
    length_[cuts_] = depth;
    parent_[cuts_] = kCuts;
    return cuts_++;
  }

  // Gromov's tree: again and again, merge the two groups of keys whose ways from the start can
  // share the most moves. Merging only adds sharing, so no distance grows; and a maze without
  // loops is reproduced exactly. A group goes by the name of one of its keys.
  void build_tree(int start, Keys keys, const Legs& legs) {
    int shared[kKeys][kKeys];
    for (int a : keys) {
      const int depth = legs.with_all_keys(start, a);
      cut_of_[a] = add_cut(depth);
      for (int b : keys)
        shared[a][b] = (depth + legs.with_all_keys(start, b) - legs.with_all_keys(a, b)) / 2;
    }
    std::array<int, kKeys> top_of = cut_of_;
    for (Keys groups = keys; groups.size() > 1;) {
      // Two groups that are each other's best partner can merge now: follow partners until then.
      int a = groups.first();
      int b = best_partner(shared[a], groups.without(a));
      while (true) {
        const int c = best_partner(shared[b], groups.without(b));
        if (shared[b][c] == shared[a][b]) break;
        a = b;
        b = c;
      }
      const int merged = add_cut(shared[a][b]);
      for (int cut : {top_of[a], top_of[b]}) {
        parent_[cut] = merged;
        length_[cut] -= shared[a][b];
      }
      top_of[a] = merged;
      groups.remove(b);
      for (int other : groups) {
        shared[a][other] = std::max(shared[a][other], shared[b][other]);
        shared[other][a] = shared[a][other];
      }
    }
    inside_[start].fill(0);
    for (int key : keys) {
      inside_[key].fill(0);
      for (int cut = cut_of_[key]; cut != kCuts; cut = parent_[cut]) inside_[key][cut] = 1;
    }
  }

  static int best_partner(const int* shared, Keys others) {
    int best = others.first();
    int most = 0;
    for (int other : others) {
      best = shared[other] > most ? other : best;
      most = std::max(most, shared[other]);
    }
    return best;
  }
};
// END common/cut_bound.h

// BEGIN common/choices.h
#include <utility>

// The keys that one robot can go to next, of the `ready` ones: those whose earlier keys are
// held.
class Choices {
 public:
  std::array<int, kKeys> moves;  // kFar or more if doors bar the way
  Keys nearest;  // those with no other key on a shortest way, which may as well be taken first

  Choices(const MazeGraph& graph, Legs& legs, int at, Keys held, Keys ready)
      : graph_(graph), legs_(legs), ways_(legs.ways_from(at, held)), at_(at), held_(held) {
    Set64 places_with_keys;
    for (int key : ready)
      if (!graph.is_hanging(key)) places_with_keys.add(legs.root(key));
    for (int key : ready) {
      const Legs::Way& way = ways_[legs.root(key)];
      moves[key] = way.moves + legs.in_trees(at, key);
      if (way.moves == kFar) continue;
      const Set64 before = graph.is_hanging(key) ? way.passed : way.passed.without(legs.root(key));
      if (!before.has_any(places_with_keys)) nearest.add(key);
    }
    for (int key : nearest) find_branch(key);
  }

  // At which of `ends` a lone robot may still end if it goes to this key next. A route that ends
  // outside a branch walks it twice, whenever it goes in. So to pass the mouth of an open branch is
  // of use only to a route that ends in it.
  Keys ends_after(int key, Keys ends) const {
    for (int other : in_branches_) {
      if (turn_of(other) < turn_of(key) && passes_mouth(key, other)) ends &= branches_[other].keys;
      if (ends.empty()) break;
    }
    return ends;
  }

 private:
  // The largest tree round a key that has no shut door in it, nor the robot. It may be empty.
  struct Branch {
    Keys keys;
    int depth;  // of the key, from the branch's mouth
  };
  const MazeGraph& graph_;
  const Legs& legs_;
  const Legs::Ways& ways_;
  const int at_;
  const Keys held_;
  std::array<Branch, kKeys> branches_;
  Keys in_branches_;

  bool is_open(const MazeGraph::Node& node) const {
    return held_.has_all(node.doors_below) && !node.keys_below.has(at_);
  }

  void find_branch(int key) {
    int mouth = key;
    Keys keys;
    while (graph_.is_hanging(mouth) && is_open(graph_.nodes[mouth])) {
      keys = graph_.nodes[mouth].keys_below;
      mouth = graph_.nodes[mouth].parent;
    }
    if (!keys.empty()) in_branches_.add(key);
    branches_[key] = {keys, graph_.nodes[key].depth - graph_.nodes[mouth].depth};
  }

  // Whether a shortest way to `key` passes the mouth of the branch of `other`.
  bool passes_mouth(int key, int other) const {
    const int by_other = legs_.in_trees(at_, other) + legs_.in_trees(other, key);
    return by_other - legs_.in_trees(at_, key) <= 2 * branches_[other].depth &&
           ways_[legs_.root(key)].passed.has(legs_.root(other));
  }

  // Of keys whose branches have the same mouth, one must be allowed to go first.
  std::pair<int, int> turn_of(int key) const { return {moves[key] - branches_[key].depth, key}; }
};
// END common/choices.h

// BEGIN common/visits.h
#include <functional>
#include <queue>

// Every visit of a search so far, by number, with a hash table of the best one to each state.
// A `Visit` has its `moves`, its `parent`, its `last_leg()`, a number for its `state()`, and a test
// of whether it `covers` another visit to that state, which is then needless.
template <class Visit>
class Visits {
 public:
  Visits() : slots_(256) { visits_.reserve(slots_.size() / 2); }

  Visit& operator[](int number) { return visits_[number]; }
  std::size_t size() const { return visits_.size(); }

  // Returns the visit's number, or kNone if it is needless.
  int add(const Visit& visit) {
    if (2 * visits_.size() >= slots_.size()) grow();
    Slot& slot = slot_of(visit.state());
    if (slot.number != kNone && visits_[slot.number].covers(visit)) return kNone;
    slot.state = visit.state();
    slot.number = int(visits_.size());
    visits_.push_back(visit);
    return slot.number;
  }

  // The best visit so far to the same state, or null.
  const Visit* rival_of(const Visit& visit) {
    const int number = slot_of(visit.state()).number;
    return number == kNone ? nullptr : &visits_[number];
  }

  // Whether its state has since been reached in fewer moves.
  bool is_beaten(int number) { return rival_of(visits_[number])->moves < visits_[number].moves; }

  Route route_to(int number) const {
    Route route;
    route.moves = visits_[number].moves;
    route.legs.reserve(kKeys);
    for (; number != 0; number = visits_[number].parent)
      route.legs.push_back(visits_[number].last_leg());
    std::reverse(route.legs.begin(), route.legs.end());
    return route;
  }

 private:
  struct Slot {
    std::uint64_t state = 0;
    int number = kNone;
  };
  std::vector<Visit> visits_;
  std::vector<Slot> slots_;  // a power of two of them, at most half in use

  // The state's slot, or the free one where it would go.
  Slot& slot_of(std::uint64_t state) {
    const std::uint64_t hash = state * 0x9E3779B97F4A7C15 >> 32;
    std::size_t place = std::size_t(hash * slots_.size() >> 32);
    while (slots_[place].number != kNone && slots_[place].state != state)
      place = (place + 1) & (slots_.size() - 1);
    return slots_[place];
  }

  void grow() {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old)
      if (slot.number != kNone) slot_of(slot.state) = slot;
  }
};

// A visit in the queue. Its rank is a lower bound on the moves of any whole route through it.
// The least rank goes first; then, to finish soon, the fewest keys left; then the oldest.
class Ticket {
 public:
  Ticket(int rank, int keys_left, int number)
      : word_(std::uint64_t(rank) << 35 | std::uint64_t(keys_left) << 30 | std::uint64_t(number)) {}
  int rank() const { return int(word_ >> 35); }
  int keys_left() const { return int(word_ >> 30 & 31); }
  int number() const { return int(word_ % (1 << 30)); }
  bool operator>(Ticket other) const { return word_ > other.word_; }

 private:
  std::uint64_t word_;  // one comparison in place of three
};

using Queue = std::priority_queue<Ticket, std::vector<Ticket>, std::greater<Ticket>>;
// END common/visits.h

#include <cmath>
#include <deque>
#include <memory>
#include <stdexcept>

constexpr int kStart = kKeys;  // the stop of the one robot

// What is left to do: go from `at` through the keys `left`, and end on one of `ends`.
struct Task {
  int at;
  Keys left;
  Keys ends;
};

using Tolls = std::array<int, kKeys>;

// A bound that is strong on open floor. With all doors open, a route is a first leg and then a tree
// that joins the keys, so the cheapest first leg and tree are a bound.
//
// Held and Karp's tolls raise it. Let each key charge a toll for each leg or end that touches it.
// Every route touches a key twice, so it pays a known sum. A tree may touch a key more or less
// often, and tolls on its busy keys make it dearer.
class TreeBound {
 public:
  static constexpr int kMove = 64;  // what a move costs, so that a toll can be a fraction of one

  TreeBound(Keys keys, const Legs& legs) {
    for (int from : keys.with(kStart))
      for (int to : keys)
        links_[from][to] = link(Cost(legs.with_all_keys(from, to)) * kMove, from, to);
  }

  // Tries `rounds` sets of tolls, each about `pace` legs' length from the last, and leaves the best
  // in `best_tolls`. The task must have an end.
  int measure(const Task& task, Tolls& best_tolls, int rounds, double pace) {
    Tolls tolls = best_tolls;
    for (int round = 0; round < rounds; ++round) {
      const Tree tree = span(task, tolls);
      if (round == 0 || tree.cost > best_.cost) {
        best_ = tree;
        best_tolls = tolls;
      }
      int squares = 0;
      for (int extra : tree.extra_touches) squares += extra * extra;
      if (squares == 0) break;  // the tree is a route, so no toll can help
      const int step = int(pace * double(best_.cost) / task.left.size() / std::sqrt(squares));
      for (int key = 0; key < kKeys; ++key) tolls[key] += step * tree.extra_touches[key];
      pace *= 0.95;
    }
    tolls_ = best_tolls;
    return moves_in(best_.cost);
  }

  // In the task last measured, a bound on the moves that follow a first leg to the key.
  int after_leg(int key) const { return moves_in(best_.cost - best_.first_leg + tolls_[key]); }

 private:
  using Cost = std::int64_t;
  struct Tree {
    Cost cost;                             // less the tolls that every route pays
    Cost first_leg;                        // its part of that, with its toll
    std::array<int, kKeys> extra_touches;  // beyond those of a route
  };

  // A leg and its cost in one number, so that `std::min` finds the cheapest without a branch.
  using Link = std::int64_t;
  static Link link(Cost cost, int from, int to) { return (cost * 32 + from) * 32 + to; }
  static Cost cost_of(Link link) { return link >> 10; }
  static int from_of(Link link) { return int(link >> 5 & 31); }
  static int to_of(Link link) { return int(link & 31); }

  static int moves_in(Cost cost) { return int((cost + kMove - 1) / kMove); }

  Link links_[kStart + 1][kKeys];
  Tree best_;
  Tolls tolls_;

  Tree span(const Task& task, const Tolls& tolls) const {
    Link first = INT64_MAX;
    for (int key : task.left)
      first = std::min(first, links_[task.at][key] + link(tolls[key], 0, 0));
    int end = task.ends.first();
    for (int key : task.ends) end = tolls[key] < tolls[end] ? key : end;
    Tree tree = Tree();
    tree.first_leg = cost_of(first);
    tree.cost = tree.first_leg + tolls[end];
    for (int key : task.left) {
      tree.cost -= 2 * Cost(tolls[key]);
      tree.extra_touches[key] = -2;
    }
    ++tree.extra_touches[to_of(first)];
    ++tree.extra_touches[end];
    join_keys(task.left, to_of(first), tolls, tree);
    return tree;
  }

  // Prim's algorithm.
  void join_keys(Keys outside, int joined, const Tolls& tolls, Tree& tree) const {
    std::array<Link, kKeys> cheapest;  // into each key that is not joined yet
    cheapest.fill(INT64_MAX);
    for (outside.remove(joined); !outside.empty(); outside.remove(joined)) {
      Link next = INT64_MAX;
      for (int to : outside) {
        const Link with_tolls = links_[joined][to] + link(Cost(tolls[joined]) + tolls[to], 0, 0);
        cheapest[to] = std::min(cheapest[to], with_tolls);
        next = std::min(next, cheapest[to]);
      }
      joined = to_of(next);
      tree.cost += cost_of(next);
      ++tree.extra_touches[from_of(next)];
      ++tree.extra_touches[joined];
    }
  }
};

// The only bound that sees doors on loops.
// Choose some keys, the pattern, and take all others as held. That maze is no harder, and it is
// small enough to solve from every stop for every set of the pattern's keys.
class PatternTable {
 public:
  // Moves are counted in units, rounded down, that suit a route of about `scale` moves.
  PatternTable(const MazeGraph& graph, const KeyOrder& order, int scale)
      : graph_(graph), order_(order), unit_(1 + 2 * scale / kMost), table_(1, ByStop()) {
    for (Row& row : doors_shut_) row.fill(Units(kMost));
    for (const MazeGraph::CoreNode& place : graph.core)
      for (const MazeGraph::Edge& edge : place.edges)
        join(place.node, graph.core[edge.to].node, edge.moves);
    for (int node : graph.hanging) {
      const int parent = graph.nodes[node].parent;
      join(node, parent, graph.nodes[node].depth - graph.nodes[parent].depth);
    }
    for (int node = 0; node < kNodes; ++node)  // `KeyOrder` sees to the doors of the trees
      if (!is_door(node) || graph.is_hanging(node)) pass_through(node, doors_shut_);
  }

  Keys pattern() const { return pattern_; }

  // A bound on the moves from `at` through `left`.
  int measure(int at, Keys left) const {
    std::uint32_t index = 0;
    for (int key : (left & pattern_)) index |= 1U << bit_of_[key];
    return table_[index][at] * unit_;
  }

  // Doubles the table. Its old half, where the key is held, stays true.
  void add(int key) {
    const int bit = int(chosen_.size());
    bit_of_[key] = bit;
    chosen_.push_back(key);
    pattern_.add(key);
    table_.resize(2 * table_.size());
    Distances distances = doors_shut_;
    for (int held : (graph_.keys & graph_.core_doors) - pattern_)
      pass_through(door_of(held), distances);
    solve(bit, Set32::only(bit), Keys(), Keys::only(key), distances);
  }

 private:
  using Units = std::int16_t;                  // so that one vector instruction does eight
  static constexpr int kMost = INT16_MAX / 2;  // stands for this many or more
  static constexpr int kStopColumns = (kStops + 7) / 8 * 8;
  static constexpr int kDoorColumns = (kFirstFork + 7) / 8 * 8;
  static constexpr int kNodeColumns = (kNodes + 7) / 8 * 8;
  using Row = std::array<Units, kNodeColumns>;
  using Distances = std::array<Row, kNodes>;
  using ByStop = std::array<Units, kStopColumns>;

  const MazeGraph& graph_;
  const KeyOrder& order_;
  const int unit_;
  Distances doors_shut_;
  Keys pattern_;
  std::vector<int> chosen_;        // the same keys, by their bit in an index of the table
  std::array<int, kKeys> bit_of_;  // and back
  std::vector<ByStop> table_;      // for each set of them that is left, the way from each stop

  void join(int a, int b, int moves) {
    doors_shut_[a][b] = Units(std::min(moves / unit_, int(kMost)));
    doors_shut_[b][a] = doors_shut_[a][b];
  }

  // In the first columns, the lesser of `direct` and of `first` followed by `onward`.
  template <int kColumns, class Result>
  static void shortest(const Result& direct, Units first, const Row& onward, Result& result) {
    for (int to = 0; to < kColumns; ++to)
      result[to] = std::min(direct[to], Units(first + onward[to]));
  }

  // One step of Floyd and Warshall's algorithm.
  static void pass_through(int via, Distances& distances) {
    const Row onward = distances[via];
    for (Row& row : distances)
      if (row[via] < kMost) shortest<kNodeColumns>(row, row[via], onward, row);
  }

  // Tries each of the first `undecided` keys as held and then as left, so that a set is solved
  // after all its subsets. Sets that no route can have left are skipped.
  void solve(int undecided, Set32 index, Keys held, Keys left, const Distances& distances) {
    if (undecided == 0) return solve_set(index, left, distances);
    const int bit = undecided - 1;
    const int key = chosen_[bit];
    if (!order_.before(key).has_any(left)) {
      Distances opened;
      const bool opens = graph_.core_doors.has(key);
      if (opens) open_door(key, pattern_ - held.with(key), left, distances, opened);
      solve(bit, index, held.with(key), left, opens ? opened : distances);
    }
    if (!order_.after(key).has_any(held))
      solve(bit, index.with(bit), held, left.with(key), distances);
  }

  // `pass_through` the key's door, for only what will be read: the ways from the `unheld` keys to
  // the stops, and from those of their doors that may yet open.
  static void open_door(int key, Keys unheld, Keys left, const Distances& shut, Distances& opened) {
    const Row onward = shut[door_of(key)];
    for (int from : unheld) shortest<kStopColumns>(shut[from], onward[from], onward, opened[from]);
    for (int other : unheld - left) {
      const int from = door_of(other);
      shortest<kDoorColumns>(shut[from], onward[from], onward, opened[from]);
    }
  }

  void solve_set(Set32 index, Keys left, const Distances& distances) {
    ByStop best;
    best.fill(Units(kMost));
    for (int key : left) {
      if (order_.before(key).has_any(left)) continue;
      const Units rest = table_[index.without(bit_of_[key]).word()][key];
      shortest<kStopColumns>(best, rest, distances[key], best);
    }
    table_[index.word()] = best;
  }
};

// Which key should join a pattern next: the one that the pattern's best route would find hardest to
// take in. Any choice would give a true bound; this one gives a high one.
struct PatternChoice {
  const MazeGraph& graph;
  const KeyOrder& order;
  Legs& legs;

  int hardest_key(const PatternTable& table) {
    const std::vector<int> route = best_order(table);
    int hardest = kNone;
    int most = -kFar;
    for (int key : graph.keys - table.pattern()) {
      const int moves = moves_to_take_in(key, route, graph.keys - table.pattern());
      if (moves > most) {
        hardest = key;
        most = moves;
      }
    }
    return hardest;
  }

  std::vector<int> best_order(const PatternTable& table) {
    std::vector<int> route(1, kStart);
    for (Keys left = table.pattern(); !left.empty(); left.remove(route.back())) {
      int next = kNone;
      int least = 2 * kFar;
      for (int key : order.firsts(left)) {
        const int leg = leg_moves(route.back(), key, graph.keys - left);
        const int moves = leg + table.measure(key, left.without(key));
        if (moves < least) {
          next = key;
          least = moves;
        }
      }
      route.push_back(next);
    }
    return route;
  }

  // The least that it adds to fetch the key on the way, and to go round its door until then.
  int moves_to_take_in(int key, const std::vector<int>& route, Keys held) {
    int least = kFar;
    int going_round = 0;
    for (std::size_t i = 0; going_round < least; ++i) {
      const int at = route[i];
      const bool is_ready = held.has_all(order.before(key));
      const int fetch = going_round + (is_ready ? moves_round(key, at, key, held) : kFar);
      if (i + 1 == route.size()) return std::min(least, fetch);
      const int next = route[i + 1];
      const int direct = leg_moves(at, next, held);
      least = std::min(least, fetch + leg_moves(next, key, held.with(next)) - direct);
      if (order.after(key).has(next)) break;
      going_round += moves_round(key, at, next, held) - direct;
      held.add(next);
    }
    return least;
  }

  int leg_moves(int from, int to, Keys held) {
    return legs.ways_from(from, held)[legs.root(to)].moves + legs.in_trees(from, to);
  }

  // With the key's door shut. Mostly it is not in the way, and the ways already found will do.
  int moves_round(int key, int from, int to, Keys held) {
    const Set64 passed = legs.ways_from(from, held)[legs.root(to)].passed;
    const bool is_in_the_way = graph.core_doors.has(key) && passed.has(legs.root(door_of(key)));
    return leg_moves(from, to, is_in_the_way ? held.without(key) : held);
  }
};

// One way of reaching a state, and what it has promised about the rest of the route.
struct Visit {
  Task task;
  int moves;
  int parent;  // the visit before it
  int tolls;   // where `Bounds` keeps its tolls

  Route::Leg last_leg() const { return {0, task.at}; }
  std::uint64_t state() const { return std::uint64_t(task.left.word()) * 32 + task.at; }

  bool covers(const Visit& other) const {
    return moves == other.moves ? task.ends.has_all(other.task.ends) : moves < other.moves;
  }
};

// Stage 4. The greatest of the bounds that have been set up, on the moves that a task takes.
class Bounds {
 public:
  Bounds(const MazeGraph& graph, const KeyOrder& order, Legs& legs)
      : graph_(graph), order_(order), legs_(legs), cuts_(kStart, graph.keys, legs, order) {}

  bool has_tree() const { return tree_ != nullptr; }

  void add_tree(const Task& whole) {
    tree_.reset(new TreeBound(graph_.keys, legs_));
    tolls_.emplace_back();
    tree_->measure(whole, tolls_.front(), /*rounds=*/40, /*pace=*/1);
  }

  void grow_pattern(int size, int scale) {
    if (!pattern_) pattern_.reset(new PatternTable(graph_, order_, scale));
    PatternChoice choice = {graph_, order_, legs_};
    while (pattern_->pattern().size() < std::min(size, graph_.keys.size()))
      pattern_->add(choice.hardest_key(*pattern_));
  }

  // By the cuts and the pattern.
  int quick(const Task& task) const {
    const int by_cuts = cuts_.measure(task.at, task.left, task.ends);
    return pattern_ ? std::max(by_cuts, pattern_->measure(task.at, task.left)) : by_cuts;
  }

  // A visit improves on a copy of its parent's tolls, which are nearly right.
  int by_tree(Visit& visit, const Visit& parent) {
    if (visit.tolls == parent.tolls) {
      tolls_.push_back(tolls_[parent.tolls]);
      visit.tolls = int(tolls_.size()) - 1;
    }
    return tree_->measure(visit.task, tolls_[visit.tolls], /*rounds=*/3, /*pace=*/0.12);
  }

  // What the last tree says, at no cost, of the moves that follow a leg to the key.
  int after_leg(int key) const { return has_tree() ? tree_->after_leg(key) : 0; }

 private:
  const MazeGraph& graph_;
  const KeyOrder& order_;
  Legs& legs_;
  const CutBound cuts_;
  std::unique_ptr<TreeBound> tree_;
  std::unique_ptr<PatternTable> pattern_;
  std::deque<Tolls> tolls_;
};

// The dearer bounds take time to set up, so each joins in when the search has done about as much
// work. A unit of work is a place of the core looked at.
struct Effort {
  std::int64_t work_before_tree = 1500;
  std::int64_t work_before_pattern = 3000;  // it gains a key whenever the work has doubled
  int first_pattern = 12;
  int last_pattern = 20;              // 64 MiB
  std::size_t most_visits = 4000000;  // to keep under 1 GiB
};

// Stage 5. A* over states, a leg at a time.
class Search {
 public:
  Search(const MazeGraph& graph, const KeyOrder& order, const Effort& effort)
      : graph_(graph), order_(order), effort_(effort), legs_(graph), bounds_(graph, order, legs_) {}

  Route run() {
    const Task whole = {kStart, graph_.keys, order_.lasts(graph_.keys)};
    queue_.emplace(bounds_.quick(whole), whole.left.size(), visits_.add({whole, 0, 0, 0}));
    while (queue_.top().keys_left() > 0) {
      const Ticket ticket = queue_.top();
      queue_.pop();
      review_effort(ticket.rank());
      if (visits_.is_beaten(ticket.number())) continue;
      const int rank = second_opinion(ticket);
      if (rank <= ticket.rank())
        expand(ticket);
      else if (rank < kFar)
        queue_.emplace(rank, ticket.keys_left(), ticket.number());
    }
    return visits_.route_to(queue_.top().number());
  }

 private:
  const MazeGraph& graph_;
  const KeyOrder& order_;
  Effort effort_;
  Legs legs_;
  Bounds bounds_;
  Visits<Visit> visits_;
  Queue queue_;
  std::int64_t work_ = 0;

  void review_effort(int rank) {
    if (work_ >= effort_.work_before_tree && !bounds_.has_tree()) bounds_.add_tree(visits_[0].task);
    if (work_ >= effort_.work_before_pattern) {
      bounds_.grow_pattern(std::min(effort_.first_pattern++, effort_.last_pattern), rank);
      effort_.work_before_pattern = 2 * work_ + 1;
    }
    if (visits_.size() > effort_.most_visits)
      throw std::length_error("this maze needs too many states to search within 1 GiB");
  }

  // The dearer tests are made only of the visits that reach the front of the queue. Returns a new
  // rank, or kFar if the visit is needless.
  int second_opinion(Ticket ticket) {
    if (!bounds_.has_tree()) return ticket.rank();
    Visit& visit = visits_[ticket.number()];
    const int rank = visit.moves + bounds_.quick(visit.task);
    if (rank > ticket.rank()) return rank;
    if (has_richer_rival(visit)) return kFar;
    return visit.moves + bounds_.by_tree(visit, visits_[visit.parent]);
  }

  // Whether another visit has stood here as early with one more key.
  bool has_richer_rival(const Visit& visit) {
    for (int key : order_.firsts(visit.task.left)) {
      Visit richer = visit;
      richer.task.left.remove(key);
      richer.task.ends.remove(key);
      const Visit* const rival = visits_.rival_of(richer);
      if (rival != nullptr && rival->covers(richer)) return true;
    }
    return false;
  }

  void expand(Ticket ticket) {
    work_ += std::int64_t(graph_.core.size());
    const Visit visit = visits_[ticket.number()];
    const Task& task = visit.task;
    const Keys held = graph_.keys - task.left;
    const Choices choices(graph_, legs_, task.at, held, order_.firsts(task.left));
    for (int key : choices.nearest) {
      const Keys left = task.left.without(key);
      const Task rest = {key, left, choices.ends_after(key, task.ends) & left};
      if (rest.ends.empty() && !left.empty()) continue;
      offer({rest, visit.moves + choices.moves[key], ticket.number(), visit.tolls}, ticket);
    }
  }

  void offer(const Visit& visit, Ticket parent) {
    const int number = visits_.add(visit);
    if (number == kNone) return;
    int rank = visit.moves + bounds_.after_leg(visit.task.at);
    if (rank <= parent.rank() || !bounds_.has_tree())  // else it will get a second opinion
      rank = std::max(parent.rank(), visit.moves + bounds_.quick(visit.task));
    queue_.emplace(rank, parent.keys_left() - 1, number);
  }
};

// Throws std::length_error if the search outgrows its effort.
inline Route best_route(const std::vector<std::string>& grid, const Effort& effort = Effort()) {
  const MazeGraph graph(grid);
  const KeyOrder order(graph);
  return order.has_route() ? Search(graph, order, effort).run() : Route();
}

class Solution {
 public:
  int shortestPathAllKeys(std::vector<std::string>& grid) { return best_route(grid).moves; }
};

// ======== Below is only stdin/stdout. LeetCode takes all that is above this line. ========

// BEGIN common/reader.h
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

// What a problem's input may hold. A key's door is its capital letter.
struct Format {
  int max_side = 30;
  std::string keys = "abcdef";
  std::string terrain = ".#*";  // floor, walls and exits
  char start = '@';
  int starts = 1;
  bool letters_repeat = false;
  bool has_limit = false;      // the header is "rows cols t"
  bool ends_at_zeros = false;  // the header "0 0" ends the input
};

struct Case {
  std::vector<std::string> grid;
  long long limit = 0;
};

// Reads the cases that solutions/README.md describes, and throws on anything else.
class Reader {
 public:
  long long line = 0;  // the line to blame for an error

  Reader(std::istream& in, const Format& format) : in_(in), format_(format) {}

  bool read(Case& next) {
    std::string header;
    if (!read_line(header)) return false;
    const long long header_line = line;
    const std::vector<long long> numbers = numbers_in(header);
    const long long rows = numbers[0];
    const long long cols = numbers[1];
    if (format_.ends_at_zeros && rows == 0 && cols == 0) return false;
    if (std::min(rows, cols) < 1 || std::max(rows, cols) > format_.max_side)
      fail("rows and cols must be from 1 to " + std::to_string(format_.max_side));
    if (format_.has_limit) next.limit = numbers[2];

    seen_.clear();
    next.grid.resize(rows);
    for (std::string& row : next.grid) read_row(row, cols);
    line = header_line;
    if (count_seen(format_.start) == 0) fail("the maze has no start " + quoted(format_.start));
    if (count_seen(format_.start) < format_.starts)
      fail("the maze must have " + std::to_string(format_.starts) + " starts");
    return true;
  }

 private:
  std::istream& in_;
  const Format format_;
  long long lines_read_ = 0;
  std::string seen_;  // this maze's starts, and its letters if they may not repeat

  static void fail(const std::string& cause) { throw std::runtime_error(cause); }
  static std::string quoted(char cell) { return std::string("'") + cell + "'"; }
  long long count_seen(char cell) const { return std::count(seen_.begin(), seen_.end(), cell); }

  // Reads the next line that is not blank.
  bool read_line(std::string& text) {
    const std::string byte_order_mark = "\xEF\xBB\xBF";
    do {
      line = ++lines_read_;
      if (!std::getline(in_, text)) {
        if (in_.bad()) fail("the input cannot be read");
        return false;
      }
      if (text.compare(0, 3, byte_order_mark) == 0) text.erase(0, 3);
      text.erase(text.find_last_not_of(" \t\r") + 1);
    } while (text.empty());
    if (text.find('\r') != std::string::npos) fail("lines must end in LF or CRLF, not in CR alone");
    return true;
  }

  // A number too large for a long long becomes the largest one, so a huge t is just large.
  std::vector<long long> numbers_in(const std::string& header) const {
    const std::string expected = format_.has_limit ? "'rows cols t'" : "'rows cols'";
    for (char c : header) check_is_ascii(c);
    std::vector<long long> numbers(format_.has_limit ? 3 : 2);
    const char* rest = header.c_str();
    for (long long& number : numbers) {
      char* end = nullptr;
      number = std::strtoll(rest, &end, 10);
      if (end == rest) fail("expected " + expected);
      rest = end;
    }
    if (*rest != '\0') fail("expected " + expected);
    return numbers;
  }

  void read_row(std::string& row, long long cols) {
    if (!read_line(row) || (row[0] >= '0' && row[0] <= '9')) fail("a row is missing");
    const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
    row.erase(std::remove_if(row.begin(), row.end(), is_blank), row.end());
    for (char cell : row)
      if (std::count(format_.terrain.begin(), format_.terrain.end(), cell) == 0) note(cell);
    if (static_cast<long long>(row.size()) != cols)
      fail("the row must have " + std::to_string(cols) + " cells");
  }

  // Checks a cell that should be a start, a key or a door.
  void note(char cell) {
    check_is_ascii(cell);
    const bool is_start = cell == format_.start;
    if (!is_start && format_.keys.find(char(std::tolower(cell))) == std::string::npos) {
      const std::string keys = std::isalpha(cell) ? " (keys here: " + format_.keys + ")" : "";
      fail("unknown cell " + quoted(cell) + keys);
    }
    if (!is_start && format_.letters_repeat) return;
    const int most = is_start ? format_.starts : 1;
    if (count_seen(cell) == most) fail((most == 1 ? "a second " : "too many ") + quoted(cell));
    seen_ += cell;
  }

  static void check_is_ascii(char c) {
    const unsigned char byte = c;
    if (!std::isprint(byte) && byte != '\t')
      fail("byte " + std::to_string(byte) + " is not plain ASCII text");
  }
};

// Prints solve(case) for each case of the standard input, and returns the exit code.
template <class Solve>
int answer_all(const Format& format, Solve solve) {
  std::ios::sync_with_stdio(false);
  Reader reader(std::cin, format);
  try {
    Case next;
    while (reader.read(next)) std::cout << solve(next) << '\n';
    return std::cout.flush() ? 0 : 1;
  } catch (const std::bad_alloc&) {
    std::cerr << "line " << reader.line << ": out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "line " << reader.line << ": " << error.what() << '\n';
  }
  return 1;
}
// END common/reader.h

// BEGIN common/route_main.h
#include <iostream>
#include <string>

// The answer, then the robot and key of each leg: "24 1a 3b 4c 1d".
inline std::string text_of(const Route& route) {
  std::string text = std::to_string(route.moves);
  for (const Route::Leg& leg : route.legs)
    text += " " + std::to_string(leg.robot + 1) + char('a' + leg.key);
  return text;
}

// Prints each case's answer or, given the one argument --route, its route. Returns the exit code.
inline int answer_or_route(const Format& format, int argc, char** argv) {
  if (argc == 1) return answer_all(format, [](Case& maze) { return best_route(maze.grid).moves; });
  if (argc == 2 && std::string(argv[1]) == "--route")
    return answer_all(format, [](Case& maze) { return text_of(best_route(maze.grid)); });
  std::cerr << "usage: " << argv[0] << " [--route] < cases\n";
  return 2;
}
// END common/route_main.h

int main(int argc, char** argv) {
  Format format;
  format.max_side = 1000;
  format.keys = "abcdefghijklmnopqrstuvwxyz";
  return answer_or_route(format, argc, argv);
}
