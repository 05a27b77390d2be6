// Four robots (Advent of Code 2019 day 18, part 2): the fewest moves in total, or -1.
// https://adventofcode.com/2019/day/18
// Idea:   make the maze a small graph, and find which keys come before which. Then A* over the keys
//         held and the robots' places takes turns with branch and cut over the legs of a route.
//         solutions/tuned/four-robots/README.md has examples.
// Time:   O(letters * cells), then exponential in the keys at worst: the problem is NP-hard.
// Memory: O(cells + states), under 1 GiB. Throws std::length_error if the search grows too long.
// Limits: 1000x1000, keys a-z.
// Tested: each method against the oracle, key_graph.cpp and the other (four_robots_test.cpp).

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
#include <numeric>
#include <random>
#include <stdexcept>

// One way of reaching a state, and what it has promised about the rest of the route.
struct Visit {
  Keys held;
  std::array<std::uint8_t, kRobots> at;  // each robot's stop
  int mover;                             // the robot that walked last
  int moves;
  int parent;
  Keys may_end;                         // the keys that may be their robot's last
  std::array<Keys, kRobots> passed_up;  // the keys that each robot will not go to next
  std::array<int, kRobots> to_come;     // their sum is a bound on the moves from here

  Route::Leg last_leg() const { return {mover, at[mover]}; }
  int rank() const { return std::accumulate(to_come.begin(), to_come.end(), moves); }

  std::uint64_t state() const {
    std::uint64_t state = held.word();
    for (int stop : at) state = state * 32 + stop;
    return state;
  }

  bool covers(const Visit& other) const {
    if (moves != other.moves) return moves < other.moves;
    for (int robot = 0; robot < kRobots; ++robot)
      if (!other.passed_up[robot].has_all(passed_up[robot])) return false;
    return may_end.has_all(other.may_end - held);
  }
};

// Stage 4. A* over states, a leg at a time.
class Search {
 public:
  bool are_apart = true;  // no two robots can get to the same key

  Search(const MazeGraph& graph, const KeyOrder& order, Legs& legs)
      : graph_(graph), order_(order), legs_(legs) {
    cuts_.reserve(graph.robots);
    Visit first = Visit();
    for (int robot = 0; robot < graph.robots; ++robot) {
      cuts_.emplace_back(start_of(robot), legs.region(robot), legs, order);
      are_apart &= !first.may_end.has_any(legs.region(robot));
      first.may_end |= order.lasts(legs.region(robot));
      first.at[robot] = std::uint8_t(start_of(robot));
      first.to_come[robot] = cut_bound(first, robot);
    }
    queue_.emplace(0, graph.keys.size(), visits_.add(first));
  }

  // Goes on until it has a best route, or has made this many visits. Returns whether it has one.
  bool run(std::size_t most_visits) {
    while (queue_.top().keys_left() > 0) {
      if (visits_.size() > most_visits) return false;
      const Ticket ticket = queue_.top();
      queue_.pop();
      if (!visits_.is_beaten(ticket.number())) expand(ticket);
    }
    return true;
  }

  Route route() const { return visits_.route_to(queue_.top().number()); }

 private:
  const MazeGraph& graph_;
  const KeyOrder& order_;
  Legs& legs_;
  std::vector<CutBound> cuts_;
  Visits<Visit> visits_;
  Queue queue_;

  // A leg that is as short as it will ever be may as well be walked now. So a robot that lets a
  // later one move first passes up such legs: of the orders of the same legs, only one is tried.
  void expand(Ticket ticket) {
    Visit visit = visits_[ticket.number()];
    const Keys all_ready = order_.firsts(graph_.keys - visit.held);
    for (int robot = 0; robot < graph_.robots; ++robot) {
      const int at = visit.at[robot];
      const Keys ready = all_ready & legs_.region(robot);
      Keys& passed_up = visit.passed_up[robot];
      if (passed_up.has_all(ready)) continue;
      const Choices choices(graph_, legs_, at, visit.held, ready);
      for (int key : choices.nearest - passed_up) try_leg(visit, ticket, robot, key, choices);
      for (int key : ready)
        if (choices.moves[key] == legs_.with_all_keys(at, key)) passed_up.add(key);
      if (are_apart && passed_up.has_all(order_.firsts(left_to(robot, visit)))) return;  // stranded
    }
  }

  void try_leg(const Visit& visit, Ticket ticket, int robot, int key, const Choices& choices) {
    Visit next = visit;
    next.held.add(key);
    next.at[robot] = std::uint8_t(key);
    next.mover = robot;
    next.moves += choices.moves[key];
    next.parent = ticket.number();
    next.passed_up[robot] = Keys();
    if (are_apart) {
      const Keys ends = visit.may_end & left_to(robot, visit);
      next.may_end -= ends - choices.ends_after(key, ends);
      if (!next.may_end.has_any(ends)) return;
      next.to_come[robot] = cut_bound(next, robot);
    } else {
      next.to_come = {{forest_bound(next)}};
    }
    const int rank = std::max(next.rank(), ticket.rank());
    const int number = rank < kFar ? visits_.add(next) : kNone;
    if (number != kNone) queue_.emplace(rank, ticket.keys_left() - 1, number);
  }

  Keys left_to(int robot, const Visit& visit) const { return legs_.region(robot) - visit.held; }

  int cut_bound(const Visit& visit, int robot) const {
    return cuts_[robot].measure(visit.at[robot], left_to(robot, visit), visit.may_end);
  }

  // The cheapest forest that joins each key to a robot, by Prim's algorithm.
  int forest_bound(const Visit& visit) const {
    Stops newest;
    for (int robot = 0; robot < graph_.robots; ++robot) newest.add(visit.at[robot]);
    std::array<int, kKeys> gap;
    gap.fill(kFar);
    int total = 0;
    for (Keys left = graph_.keys - visit.held; !left.empty(); left -= newest) {
      for (int from : newest)
        for (int key : left) gap[key] = std::min(gap[key], legs_.with_all_keys(from, key));
      int next = left.first();
      for (int key : left) next = gap[key] < gap[next] ? key : next;
      total += gap[next];
      newest = Stops::only(next);
    }
    return total;
  }
};

// A leg that a route might have, by one way. A longer way to the same key may need fewer keys.
struct Option {
  int from;  // a stop
  int to;    // a key
  int moves;
  Keys needs;     // `from`, the keys on the way, and those of its doors
  bool is_guess;  // it stands for ways that are not listed, and may be shorter or need less
};

// Stage 5. Every option that no other beats, shortest first. Between two places there can be very
// many, so after `most_ways` of them one guess stands for the rest.
class Options {
 public:
  std::vector<Option> all;

  Options(const MazeGraph& graph, const KeyOrder& order, const Legs& legs, int most_ways)
      : graph_(graph), order_(order), legs_(legs), most_ways_(most_ways) {
    for (int key : graph.keys) list_from(key, with_earlier(key));
    for (int robot = 0; robot < graph.robots; ++robot) list_from(start_of(robot), Keys());
    const auto is_shorter = [](const Option& a, const Option& b) { return a.moves < b.moves; };
    std::sort(all.begin(), all.end(), is_shorter);
  }

 private:
  struct Walk {
    int moves;
    int place;  // in the core
    Keys doors;
    Keys passed;  // A key on the way may as well be taken first, so it is needed like a door's.
    bool is_guess;

    // The shortest goes first, and a set of doors goes before those that contain it.
    bool operator<(const Walk& other) const {
      return moves != other.moves ? moves > other.moves : doors.word() > other.doors.word();
    }
  };
  const MazeGraph& graph_;
  const KeyOrder& order_;
  const Legs& legs_;
  const std::size_t most_ways_;
  std::priority_queue<Walk> walks_;
  std::vector<std::vector<Keys>> arrivals_;  // at each place, the doors of each walk so far

  Keys with_earlier(int key) const { return order_.before(key).with(key); }

  // Dijkstra's algorithm, except that a later walk to a place counts if it needs other doors.
  void list_from(int from, Keys held) {
    arrivals_.assign(graph_.core.size(), {});
    walks_.push({0, legs_.root(from), held, Keys(), false});
    while (!walks_.empty()) {
      Walk walk = walks_.top();
      walks_.pop();
      if (is_beaten(walk)) continue;
      if (arrivals_[walk.place].size() == most_ways_) {
        walk.doors = held;
        walk.is_guess = true;
      }
      if (walk.is_guess) walk.passed = Keys();
      arrivals_[walk.place].push_back(walk.doors);
      const MazeGraph::CoreNode& place = graph_.core[walk.place];
      for (int to : graph_.nodes[place.node].keys_below) {
        const Keys needs = walk.doors | walk.passed | order_.before(to);
        if (needs.has(to)) continue;
        all.push_back({from, to, walk.moves + legs_.in_trees(from, to), needs, walk.is_guess});
      }
      if (is_key(place.node)) walk.passed |= with_earlier(place.node);
      for (const MazeGraph::Edge& edge : place.edges) follow(walk, edge);
    }
  }

  void follow(Walk walk, const MazeGraph::Edge& edge) {
    walk.moves += edge.moves;
    walk.place = edge.to;
    const int node = graph_.core[edge.to].node;
    if (is_door(node)) {
      if (!graph_.keys.has(key_of(node))) return;
      walk.doors |= with_earlier(key_of(node));
    }
    if (!is_beaten(walk)) walks_.push(walk);
  }

  bool is_beaten(const Walk& walk) const {
    for (Keys doors : arrivals_[walk.place])
      if (walk.doors.has_all(doors)) return true;
    return false;
  }
};

using Group = Set64;  // of a plan's rules of arriving, or else of leaving

// Stage 6. A linear program. A plan gives each option a share from 0 to 1, and obeys rules that
// every route obeys:
//   - the options to a key have shares that add up to 1;
//   - so do the options from a stop, with the share of ending there;
//   - of any n keys, one is taken first, so at most n - 1 are reached by needing one of them;
//   - one is taken last, so at most n - 1 are left for one of them, or for a key before one.
// So no route is shorter than the cheapest plan, which the dual simplex method finds. It prices the
// rules so that no column costs less than its rules, and gives shares only to those that cost just
// that. It mends impossible shares one at a time.
class Plan {
 public:
  // The rules, by number: arriving at each key, one that stays 0, leaving each stop, the groups.
  static constexpr int kNoRule = kKeys;
  static constexpr int kFirstGroupRule = kNoRule + 1 + kStops;
  static constexpr int kSlack = -1;
  static constexpr double kTiny = 1e-6;  // well below any share, and well above rounding errors

  static Group arrivals(Keys keys) { return Group(keys.word()); }
  static Group departures(Keys keys) { return Group(arrivals(keys).word() << leaving(0)); }

  // What can have a share: an option, or the slack that a rule's options leave.
  struct Column {
    int option;                // its number, or kSlack
    std::array<int, 2> rules;  // of arriving and of leaving; or kNoRule and the slack's own
    Group needs;               // the arrivals that come earlier, and the departures that come later
    double reduced_cost;       // its cost less the prices of its rules
  };

  // A column that may have a share. There is one for each rule, and they are called the basis.
  struct Basic {
    Column column;
    double share;
    bool is_banned;               // then its share must become 0
    std::vector<double> by_rule;  // how the share grows with each rule's total: the inverse's row
  };

  Plan(const std::vector<Option>& options, Keys keys, const KeyOrder& order)
      : groups_(kFirstGroupRule) {
    std::minstd_rand random;
    for (const Option& option : options) {
      const double cost = option.moves + kMostNudge * double(random()) / std::minstd_rand::max();
      const Keys later = order.after(option.to).with(option.to);
      const Group needs = arrivals(option.needs) | departures(later);
      others_.push_back({int(others_.size()), {{option.to, leaving(option.from)}}, needs, cost});
    }
    const auto by_key = [](const Column& a, const Column& b) { return a.rules < b.rules; };
    std::sort(others_.begin(), others_.end(), by_key);  // for speed
    for (int key : keys) add_slack(key, /*is_banned=*/true);
    for (int key : keys) add_slack(leaving(key), false);
    for (int robot = 0; robot < kRobots; ++robot) add_slack(leaving(start_of(robot)), false);
  }

  const std::vector<Basic>& basis() const { return basis_; }
  double cost() const { return cost_; }
  bool is_within(int moves) const { return cost_ < moves + kAllowance; }

  // Makes this the cheapest plan. Stops early, and returns false, if that is not within the moves.
  bool solve(int most_moves) {
    while (is_within(most_moves)) {
      Basic* const wrong = most_wrong();
      if (wrong == nullptr) return true;
      mend(*wrong);
    }
    return false;
  }

  // A route that has an option costs at least the plan's cost and the option's reduced cost.
  void drop_options_beyond(int most_moves) {
    const double room = most_moves + kAllowance - cost_;
    ban([&](const Column& column) {
      return column.reduced_cost > room && column.option != kSlack;
    });
  }

  template <class Test>
  void ban(Test is_banned) {
    others_.erase(std::remove_if(others_.begin(), others_.end(), is_banned), others_.end());
    for (Basic& basic : basis_) basic.is_banned |= is_banned(basic.column);
  }

  void add_rule(Group group) {
    Basic& slack = spare_slack();
    const int rule = slack.column.rules[1];
    groups_[rule] = group;
    slack.share = group.size() - 1;
    slack.by_rule.assign(groups_.size(), 0);
    slack.by_rule[rule] = 1;
    for (const Basic& basic : basis_)
      if (counts_in(basic.column, group)) subtract(slack, 1, basic);
  }

 private:
  // Each option's cost is nudged up a little, so that there are no ties to go round in circles.
  static constexpr double kMostNudge = 1.0 / 1024;
  static constexpr double kAllowance = 1.0 / 16;  // for all of a route's nudges, and for rounding
  static constexpr double kNoise = 1e-11;

  std::vector<Basic> basis_;
  std::vector<Column> others_;  // their shares are 0
  std::vector<Group> groups_;   // by rule
  double cost_ = 0;

  static int leaving(int stop) { return kNoRule + 1 + stop; }

  static bool counts_in(const Column& column, Group group) {
    return column.needs.has_any(group) &&
           (group.has(column.rules[0]) || group.has(column.rules[1]));
  }

  static void subtract(Basic& basic, double times, const Basic& other) {
    basic.share -= times * other.share;
    for (std::size_t rule = 0; rule < basic.by_rule.size(); ++rule)
      basic.by_rule[rule] -= times * other.by_rule[rule];
  }

  void add_slack(int rule, bool is_banned) {
    const Column slack = {kSlack, {{kNoRule, rule}}, Group(), 0};
    basis_.push_back({slack, 1, is_banned, std::vector<double>(groups_.size())});
    basis_.back().by_rule[rule] = 1;
  }

  // A group's rule that has slack has no price, so it can make way for another.
  Basic& spare_slack() {
    for (Basic& basic : basis_)
      if (basic.column.rules[1] >= kFirstGroupRule && basic.share > kTiny) return basic;
    groups_.emplace_back();
    for (Basic& basic : basis_) basic.by_rule.push_back(0);
    add_slack(int(groups_.size()) - 1, false);
    return basis_.back();
  }

  // The steepest-edge choice: a share's error counts against how far the prices would move.
  Basic* most_wrong() {
    Basic* worst = nullptr;
    double most = 0;
    for (Basic& basic : basis_) {
      const double error = basic.is_banned ? std::abs(basic.share) : -basic.share;
      if (error < kTiny) continue;
      double squares = 0;
      for (double weight : basic.by_rule) squares += weight * weight;
      if (error * error > most * squares) {
        worst = &basic;
        most = error * error / squares;
      }
    }
    return worst;
  }

  // Moves the prices until a column that would take the wrong share towards 0 costs no more than
  // its rules. That column enters the basis, and the wrong one leaves.
  void mend(Basic& wrong) {
    const std::vector<double> effects = effects_on(wrong);
    const double sign = wrong.share > 0 ? 1 : -1;
    int entering = kNone;
    double step = HUGE_VAL;
    for (std::size_t i = 0; i < others_.size(); ++i) {
      const double help = sign * effects[i];
      if (others_[i].reduced_cost < step * help && help > kTiny) {
        entering = int(i);
        step = others_[i].reduced_cost / help;
      }
    }
    cost_ += step * sign * wrong.share;
    if (entering == kNone) return;  // no plan obeys the rules, and the cost is infinite
    for (std::size_t i = 0; i < others_.size(); ++i)
      others_[i].reduced_cost -= step * sign * effects[i];
    wrong.column.reduced_cost = -step * sign;
    std::swap(wrong.column, others_[entering]);
    wrong.column.reduced_cost = 0;
    if (wrong.is_banned) others_.erase(others_.begin() + entering);
    wrong.is_banned = false;
    eliminate(wrong, effects[entering]);
  }

  // How much a whole share of each other column would take from this one's.
  std::vector<double> effects_on(const Basic& basic) const {
    const std::vector<double>& by_rule = basic.by_rule;
    const std::size_t room = groups_.size() - kFirstGroupRule;
    std::vector<int> groups_with(kFirstGroupRule * room);  // each rule's, of those that matter here
    std::vector<std::size_t> count(groups_.size());
    for (int group = kFirstGroupRule; group < int(groups_.size()); ++group)
      if (std::abs(by_rule[group]) > kNoise)
        for (int rule : groups_[group]) groups_with[rule * room + count[rule]++] = group;
    std::vector<double> effects(others_.size());
    for (std::size_t i = 0; i < others_.size(); ++i) {
      double effect = 0;
      for (int rule : others_[i].rules) {
        effect += by_rule[rule];
        for (std::size_t nth = 0; nth < count[rule]; ++nth) {
          const int group = groups_with[rule * room + nth];
          effect += by_rule[others_[i].needs.has_any(groups_[group]) ? group : int(kNoRule)];
        }
      }
      effects[i] = effect;
    }
    return effects;
  }

  // One step of Gaussian elimination, for the column that has entered.
  void eliminate(Basic& entered, double pivot) {
    entered.share /= pivot;
    for (double& weight : entered.by_rule) weight *= 1 / pivot;
    std::vector<int> rules(entered.column.rules.begin(), entered.column.rules.end());
    for (int rule = kFirstGroupRule; rule < int(groups_.size()); ++rule)
      if (counts_in(entered.column, groups_[rule])) rules.push_back(rule);
    for (Basic& basic : basis_) {
      double effect = 0;
      for (int rule : rules) effect += basic.by_rule[rule];
      if (std::abs(effect) > kNoise && &basic != &entered) subtract(basic, effect, entered);
    }
  }
};

// Stage 7. Cutting planes. There are too many groups to have a rule for each, so one is added only
// when a plan breaks it. Such a group is a deadlock: its members wait for one another, and the
// columns that need none of them have too little share.
class Deadlocks {
 public:
  std::vector<Group> found;

  // Takes the freest member out of the group, again and again, and notes when the group is stuck.
  // If the shares are whole, this is to walk the plan, and so misses no deadlock.
  Deadlocks(const Plan& plan, Group group) {
    for (const Plan::Basic& basic : plan.basis())
      for (int rule : basic.column.rules)
        if (basic.share > Plan::kTiny && rule < Plan::kFirstGroupRule && group.has(rule))
          parts_.push_back({rule, basic.column.needs, basic.share});
    while (!group.empty()) {
      const ByRule shares = free_shares(group);
      const bool is_known = !found.empty() && group.has_all(found.back());
      if (!is_known && sum(shares, group) < kEnough) found.push_back(shrunk(group));
      int freest = group.first();
      for (int rule : group) freest = shares[rule] > shares[freest] ? rule : freest;
      group.remove(freest);
    }
  }

 private:
  static constexpr double kEnough = 0.9;  // a rule that is nearly obeyed is not worth adding
  struct Part {
    int rule;
    Group needs;
    double share;
  };
  using ByRule = std::array<double, Plan::kFirstGroupRule>;
  std::vector<Part> parts_;

  ByRule free_shares(Group group) const {
    ByRule shares = {{}};
    for (const Part& part : parts_) shares[part.rule] += part.needs.has_any(group) ? 0 : part.share;
    return shares;
  }

  static double sum(const ByRule& shares, Group group) {
    double total = 0;
    for (int rule : group) total += shares[rule];
    return total;
  }

  // Without the members that only wait for the others, the rule says more.
  Group shrunk(Group group) const {
    double least = sum(free_shares(group), group);
    for (Group before; before != group;) {
      before = group;
      for (int rule : before) {
        const Group rest = group.without(rule);
        const double total = sum(free_shares(rest), rest);
        if (rest.empty() || total > least + Plan::kTiny) continue;
        group = rest;
        least = total;
      }
    }
    return group;
  }
};

// Stage 8. Branch and bound. A plan with whole shares and no deadlock is a route. In any other,
// some key is reached, or some stop is left, in several ways. Split those into the shorter and the
// longer, and ban each half in turn.
class BranchAndCut {
 public:
  BranchAndCut(const MazeGraph& graph, const KeyOrder& order, const Legs& legs, int most_ways)
      : keys_(graph.keys),
        options_(Options(graph, order, legs, most_ways).all),
        root_(options_, keys_, order) {}

  // Widens a margin over the root's cost until a route is within it. Returns false if it gave up.
  bool run(const std::function<bool()>& give_up) {
    tighten(root_);
    for (double margin = 1 + kFirstMargin * root_.cost(); best_.empty(); margin *= kWidening) {
      most_moves_ = int(root_.cost() + margin);
      Plan plan = root_;
      plan.drop_options_beyond(most_moves_);
      if (!branch(plan, give_up)) return false;
    }
    return true;
  }

  bool relies_on_a_guess() const {
    for (const Option& option : best_)
      if (option.is_guess) return true;
    return false;
  }

  Route route() const {
    Route route;
    route.moves = most_moves_ + 1;
    std::array<int, kStops> robot_at;
    for (int robot = 0; robot < kRobots; ++robot) robot_at[start_of(robot)] = robot;
    for (Keys held; held != keys_;) {
      for (const Option& option : best_) {
        if (held.has(option.to) || !held.has_all(option.needs)) continue;
        held.add(option.to);
        robot_at[option.to] = robot_at[option.from];
        route.legs.push_back({robot_at[option.to], option.to});
      }
    }
    return route;
  }

 private:
  static constexpr double kFirstMargin = 0.01;
  static constexpr double kWidening = 1.4;
  static constexpr double kLeastRise = 0.1;
  enum Half : bool { kShort, kLong };
  struct Split {
    int rule;
    int last_short;  // the number of an option; ending at a stop is shorter than any
    double short_share;

    double share_of(Half half) const { return half == kShort ? short_share : 1 - short_share; }
    bool has_in(Half half, const Plan::Column& column) const {
      const Half its_half = column.option <= last_short ? kShort : kLong;
      return (column.rules[0] == rule || column.rules[1] == rule) && its_half == half;
    }
  };
  // How much the cost rose, for each whole share, when this half of this rule was banned before.
  struct PseudoCost {
    double total = 0;
    int count = 0;
    double mean() const { return count == 0 ? kFar : total / count; }  // each gets a try
  };
  const Keys keys_;
  const std::vector<Option> options_;
  Plan root_;
  int most_moves_ = kFar;  // of a route that is still of interest
  std::vector<Option> best_;
  PseudoCost rises_[Plan::kFirstGroupRule][2];

  void tighten(Plan& plan) const {
    while (plan.solve(most_moves_)) {
      plan.drop_options_beyond(most_moves_);
      std::vector<Group> groups = Deadlocks(plan, Plan::arrivals(keys_)).found;
      if (groups.empty()) groups = Deadlocks(plan, Plan::departures(keys_)).found;
      if (groups.empty()) return;
      for (Group group : groups) plan.add_rule(group);
    }
  }

  bool branch(const Plan& plan, const std::function<bool()>& give_up) {
    if (!plan.is_within(most_moves_)) return true;
    const Split split = best_split(plan);
    if (split.rule == kNone) {
      keep_route(plan);
      return true;
    }
    if (give_up()) return false;
    Plan cheaper = try_ban(kLong, split, plan);
    Plan dearer = try_ban(kShort, split, plan);
    if (dearer.cost() < cheaper.cost()) std::swap(cheaper, dearer);
    return branch(cheaper, give_up) && branch(dearer, give_up);
  }

  Plan try_ban(Half half, const Split& split, Plan plan) {
    const double before = plan.cost();
    plan.ban([&](const Plan::Column& column) { return split.has_in(half, column); });
    tighten(plan);
    PseudoCost& rise = rises_[split.rule][half];
    rise.total += (std::min(plan.cost(), most_moves_ + 1.0) - before) / split.share_of(half);
    ++rise.count;
    return plan;
  }

  // A split is good if both bans are likely to raise the cost.
  double worth(const Split& split) const {
    double product = 1;
    for (Half half : {kShort, kLong})
      product *= rises_[split.rule][half].mean() * split.share_of(half) + kLeastRise;
    return product;
  }

  Split best_split(const Plan& plan) const {
    Split best = {kNone, 0, 0};
    std::array<Split, Plan::kFirstGroupRule> so_far = {{}};
    for (const Plan::Basic* part : fractions_of(plan)) {
      for (int rule : part->column.rules) {
        if (rule == Plan::kNoRule || rule >= Plan::kFirstGroupRule) continue;
        Split& split = so_far[rule];
        if (split.short_share > 0 && (best.rule == kNone || worth(split) > worth(best)))
          best = split;
        split = {rule, part->column.option, split.short_share + part->share};
      }
    }
    return best;
  }

  // The columns whose shares are between 0 and 1, shortest first.
  static std::vector<const Plan::Basic*> fractions_of(const Plan& plan) {
    std::vector<const Plan::Basic*> parts;
    for (const Plan::Basic& basic : plan.basis())
      if (Plan::kTiny < basic.share && basic.share < 1 - Plan::kTiny) parts.push_back(&basic);
    const auto is_shorter = [](const Plan::Basic* a, const Plan::Basic* b) {
      return a->column.option < b->column.option;
    };
    std::sort(parts.begin(), parts.end(), is_shorter);
    return parts;
  }

  void keep_route(const Plan& plan) {
    best_.clear();
    int moves = 0;
    for (const Plan::Basic& basic : plan.basis()) {
      if (basic.column.option == Plan::kSlack || basic.share < 0.5) continue;
      best_.push_back(options_[basic.column.option]);
      moves += best_.back().moves;
    }
    most_moves_ = moves - 1;
  }
};

struct Effort {
  std::size_t visits_apart = 300;     // in each turn of A*, if the robots are apart
  std::size_t visits_together = 20;   // and if not, as its bound is then weak
  std::size_t most_visits = 4000000;  // to keep under 1 GiB
  std::size_t most_turns = 200000;    // branch and cut makes one split in each
  int first_ways = 8;                 // for `Options`; more if the best route relies on a guess
};

// Throws std::length_error if the search outgrows its effort.
inline Route best_route(const std::vector<std::string>& grid, const Effort& effort = Effort()) {
  const MazeGraph graph(grid);
  const KeyOrder order(graph);
  if (!order.has_route()) return Route();
  Legs legs(graph);
  Search search(graph, order, legs);
  const std::size_t visits = search.are_apart ? effort.visits_apart : effort.visits_together;
  std::size_t turns = 4;  // a head start for A*
  const auto search_wins = [&] {
    if (++turns > effort.most_turns) throw std::length_error("this maze needs too long a search");
    return search.run(std::min(turns * visits, effort.most_visits));
  };
  for (int ways = effort.first_ways; !search_wins(); ways *= 4) {
    BranchAndCut planner(graph, order, legs, ways);
    if (planner.run(search_wins) && !planner.relies_on_a_guess()) return planner.route();
  }
  return search.route();
}

inline int four_robots(const std::vector<std::string>& grid) { return best_route(grid).moves; }

// ======== Below is only stdin/stdout. ========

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
  format.starts = 4;
  return answer_or_route(format, argc, argv);
}
