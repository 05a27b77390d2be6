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
