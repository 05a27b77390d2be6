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
