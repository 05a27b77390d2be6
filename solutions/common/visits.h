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
