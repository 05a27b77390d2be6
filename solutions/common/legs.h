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
