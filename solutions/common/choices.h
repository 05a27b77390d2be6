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
