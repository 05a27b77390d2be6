// Reach the exit (HDU 1429): the fewest moves to '^' if that is strictly less than t, or -1.
// Idea:   1. Bitboard floods settle the easy mazes, and cut away the cells and keys of no use.
//         2. A* over (cell, keys) runs through corridors and skips states that hold too little.
//         3. If states crowd the maze, a sweep moves all 2^keys key sets of a cell at once.
// Time:   O(cells * 2^keys / 128) for each two moves that the doors add to the route.
// Memory: under 1 MB, besides the A* queue.
// Limits: 30x30, keys a-j.
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

// BEGIN common/bitboard.h
// Sets of cells as bits, so that a few vector operations move a whole wavefront.
// A cell is 32 * (row + 1) + col, which leaves a wall all round a grid of up to 30x30.
// Colour the grid like a chessboard: each move changes colour, so a move reads the cells of one
// colour and writes those of the other, and the half of a row that has one colour fits 16 bits.
typedef std::uint16_t Rows __attribute__((vector_size(16)));

inline int colour(int cell) { return (cell ^ cell >> 5) & 1; }

// One colour. Row r is lane r / 4 of rows[r % 4], so adjacent rows are mostly in the same lane.
struct Half {
  Rows rows[4];
};
inline Half operator&(const Half& a, const Half& b) {
  return {
      {a.rows[0] & b.rows[0], a.rows[1] & b.rows[1], a.rows[2] & b.rows[2], a.rows[3] & b.rows[3]}};
}
inline Half operator|(const Half& a, const Half& b) {
  return {
      {a.rows[0] | b.rows[0], a.rows[1] | b.rows[1], a.rows[2] | b.rows[2], a.rows[3] | b.rows[3]}};
}
inline Half operator~(const Half& a) { return {{~a.rows[0], ~a.rows[1], ~a.rows[2], ~a.rows[3]}}; }

struct Board {
  Half even, odd;

  // Seen as 64 half rows in memory, the board has a cell in bit col / 2 of this one.
  static int index(int cell) { return colour(cell) << 5 | (cell >> 2 & 24) | cell >> 7; }
  unsigned get(int index) const {
    std::uint16_t bits;
    return std::memcpy(&bits, reinterpret_cast<const char*>(this) + 2 * index, 2), bits;
  }
  void put(int index, std::uint64_t bits) {
    std::memcpy(reinterpret_cast<char*>(this) + 2 * index, &bits, 2);  // little-endian
  }
  bool has(int cell) const { return get(index(cell)) >> (cell >> 1 & 15) & 1; }
  void add(int cell) { put(index(cell), get(index(cell)) | 1u << (cell >> 1 & 15)); }

  Board operator&(const Board& b) const { return {even & b.even, odd & b.odd}; }
  Board operator|(const Board& b) const { return {even | b.even, odd | b.odd}; }
  Board operator-(const Board& b) const { return {even & ~b.even, odd & ~b.odd}; }
  bool empty() const {
    const Half both = even | odd;
    const Rows all = both.rows[0] | both.rows[1] | both.rows[2] | both.rows[3];
    std::uint64_t words[2];
    return std::memcpy(words, &all, 16), !(words[0] | words[1]);
  }
};

// For each cell of colour kTo, combine(its four neighbours in `from`).
template <int kTo, class Combine>
inline Half gather(const Half& from, Combine combine) {
  const Rows a = from.rows[0], b = from.rows[1], c = from.rows[2], d = from.rows[3], none = {};
#ifdef __clang__
  const Rows above = __builtin_shufflevector(none, d, 7, 8, 9, 10, 11, 12, 13, 14);
  const Rows below = __builtin_shufflevector(a, none, 1, 2, 3, 4, 5, 6, 7, 8);
#else
  const Rows above = __builtin_shuffle(none, d, Rows{7, 8, 9, 10, 11, 12, 13, 14});
  const Rows below = __builtin_shuffle(a, none, Rows{1, 2, 3, 4, 5, 6, 7, 8});
#endif
  return {{combine(above, b, a, kTo ? a >> 1 : a << 1), combine(a, c, b, kTo ? b << 1 : b >> 1),
           combine(b, d, c, kTo ? c >> 1 : c << 1), combine(c, below, d, kTo ? d << 1 : d >> 1)}};
}

// Returns the cells that are not wall, and calls visit(cell, character) for those not floor either.
// It reads eight characters at once: bit 6 marks a letter, '@' or '^', and else bit 2 marks '.'.
template <class Visit>
Board scan(const std::vector<std::string>& grid, Visit visit) {
  const std::uint64_t kBytes = 0x0101010101010101, kPairs = 0x0001000100010001;
  const std::uint64_t kPack = 0x0001000200040008;  // times this, pair i lands at bit 48 + i
  const int rows = int(grid.size()), words = int(grid[0].size() + 7) / 8;
  std::uint64_t text[30][4];
  std::memset(text, 0, grid.size() * 32);
  for (int row = 0; row < rows; ++row)
    std::memcpy(text[row], grid[std::size_t(row)].data(), grid[0].size());
  Board open = {};
  for (int row = 0; row < rows; ++row) {
    const int left = 32 * (row + 1);
    std::uint64_t even_cols = 0, odd_cols = 0, marks = 0;
    for (int i = words - 1; i >= 0; --i) {
      const std::uint64_t word = text[row][i], free = word >> 2 | word >> 6;
      even_cols = even_cols << 4 | (free & kPairs), odd_cols = odd_cols << 4 | (free >> 8 & kPairs);
      marks = marks << 1 | (word >> 6 & kBytes);
    }
    open.put(Board::index(left), even_cols * kPack >> 48);
    open.put(Board::index(left + 1), odd_cols * kPack >> 48);
    for (; marks; marks &= marks - 1) {
      const int bit = __builtin_ctzll(marks), col = bit % 8 * 8 + bit / 8;
      visit(left + col, grid[std::size_t(row)][std::size_t(col)]);
    }
  }
  return open;
}

// Breadth-first search in rounds of two moves. It keeps the board of every round, so that a
// distance is a binary search. A closed cell is touched but not passed.
class Flood {
 public:
  enum { kFar = 16000 };  // longer than any route, and twice this fits 16 bits

  // Spreads from `source`, which must be open, until done(the cells touched) or it has no more
  // room.
  template <class Done>
  void run(int source, const Board& open, Done done) {
    source_ = source, touched_[0] = Board(), touched_[0].add(source);
    const auto any = [](Rows a, Rows b, Rows c, Rows d) { return a | b | c | d; };
    Half even = touched_[0].even, odd = touched_[0].odd;
    Board* round = touched_;
    do {
      for (const Board* pause = round + 3; round != pause;) {
        ++round;
        odd = (round->odd = odd | gather<1>(even, any)) & open.odd;
        even = (round->even = even | gather<0>(odd, any)) & open.even;
      }
      rounds_ = int(round - touched_);
    } while (!done(*round) && !(round[0] - round[-1]).empty());
  }

  const Board& touched() const { return touched_[rounds_]; }
  int radius() const { return 2 * rounds_ - 1; }  // every cell this near has been touched

  int distance(int cell) const {
    if (!touched().has(cell)) return kFar;
    int before = 0;  // the last round without the cell
    for (int span = rounds_; span > 1; span -= span / 2)
      before += touched_[before + span / 2].has(cell) ? 0 : span / 2;
    return cell == source_ ? 0 : 2 * (before + 1) - colour(cell) - colour(source_);
  }

 private:
  Board touched_[460];  // each round but the last few adds two of the 900 cells
  int source_, rounds_;
};
// END common/bitboard.h

enum { kKeys = 10, kCells = 1024, kFar = Flood::kFar };

// ---- Stage 1: bitboards ----

struct Maze {
  Board open, exits, all_doors, keys[kKeys], doors[kKeys];
  int start = 0, exit_count = 0, exit_cells[900];
  unsigned letters = 0;  // those in play: both as a key and as a door

  explicit Maze(const std::vector<std::string>& grid) : exits(), all_doors() {
    unsigned seen[2] = {0, 0};
    open = scan(grid, [&](int cell, char c) {
      if (c == '@') return void(start = cell);
      if (c == '^') return exits.add(exit_cells[exit_count++] = cell);
      const int letter = (c & 31) - 1, is_key = c >= 'a';
      Board& board = (is_key ? keys : doors)[letter];
      if (!(seen[is_key] >> letter & 1)) board = Board();
      board.add(cell), seen[is_key] |= 1u << letter;
    });
    letters = seen[0] & seen[1];
    for (unsigned rest = seen[0]; rest; rest &= rest - 1)
      all_doors = all_doors | doors[__builtin_ctz(rest)];
  }

  Board passable(unsigned held) const {
    Board cells = open - all_doors;
    for (; held; held &= held - 1) cells = cells | doors[__builtin_ctz(held)];
    return cells & open;
  }

  unsigned letters_in(const Board& cells, const Board* boards) const {
    unsigned found = 0;
    for (unsigned rest = letters; rest; rest &= rest - 1)
      found |= (cells & boards[__builtin_ctz(rest)]).empty() ? 0 : rest & -rest;
    return found;
  }

  // The fewest moves to an exit for one who holds `held` from the start; at most `limit`.
  int moves_holding(unsigned held, int limit, Flood& flood) const {
    flood.run(start, passable(held), [&](const Board& seen) {
      return !(seen & exits).empty() || flood.radius() >= limit;
    });
    for (int i = 0; i < exit_count; ++i) limit = std::min(limit, flood.distance(exit_cells[i]));
    return limit;
  }

  // Keeps only the cells that can be reached at all: keys are never lost, so take all in reach.
  void keep_reachable(Flood& flood) {
    unsigned held = 0;
    for (unsigned before = ~0u; held != before;) {
      flood.run(start, passable(held), [](const Board&) { return false; });
      before = held, held = letters_in(flood.touched(), keys);
    }
    open = passable(held) & flood.touched(), letters = held;
  }

  // A dead end with nothing of use is never entered. When a letter's last door goes, its keys are
  // of no use either, which may make more dead ends.
  void fill_dead_ends() {
    const auto two = [](Rows a, Rows b, Rows c, Rows d) {
      return (a & b) | (c & d) | ((a | b) & (c | d));
    };
    for (unsigned before = ~0u; letters != before;) {
      Board useful = exits, was;
      useful.add(start);
      for (unsigned rest = letters; rest; rest &= rest - 1)
        useful = useful | keys[__builtin_ctz(rest)];
      do {
        was = open;
        open.odd = open.odd & (useful.odd | gather<1>(open.even, two));
        open.even = open.even & (useful.even | gather<0>(open.odd, two));
      } while (!(was - open).empty());
      before = letters, letters = letters_in(open, doors);
    }
  }
};

template <class Visit>
void for_each_cell(const Board& board, Visit visit) {
  std::uint64_t words[16];
  std::memcpy(words, &board, sizeof words);
  for (int i = 0; i < 16; ++i)
    for (std::uint64_t word = words[i]; word; word &= word - 1) {
      const int bit = __builtin_ctzll(word), row = i % 2 * 16 + bit / 16 * 4 + i / 2 % 4;
      visit(32 * row + bit % 16 * 2 + (i / 8 + row) % 2);
    }
}

// ---- Stage 2: a graph, in order of the distance to an exit ----

struct Node {
  std::int16_t next[4];    // the neighbours; 0 for a wall
  std::int16_t to_exit;    // with every door open: a lower bound, and one off from each neighbour's
  std::int16_t key, door;  // as a bit of a key set, or 0
  bool is_exit;
};

struct Graph {
  Node nodes[kCells];
  int size = 1, start, exits, letters = 0;  // node 0 is the wall; then come the exits

  Graph(const Maze& maze, const std::vector<std::string>& grid) {
    std::int16_t number[kCells] = {}, cell_of[kCells], bit[128] = {};
    for_each_cell(maze.open, [&](int cell) { number[cell] = -1; });
    for (unsigned rest = maze.letters; rest; rest &= rest - 1)
      bit['a' + __builtin_ctz(rest)] = std::int16_t(1 << letters++);
    const auto reach = [&](int cell, int to_exit) {  // without a branch, which would be a guess
      const int fresh = number[cell] < 0;
      cell_of[size] = std::int16_t(cell), nodes[size].to_exit = std::int16_t(to_exit);
      number[cell] = std::int16_t(number[cell] + (-fresh & (size + 1)));
      size += fresh;
      return number[cell];
    };
    // Exits of the other colour than the first start at -1, so that neighbours always differ.
    for (int to_exit = -1; to_exit <= 0; ++to_exit)
      for (int i = 0; i < maze.exit_count; ++i)
        if (colour(maze.exit_cells[i] ^ maze.exit_cells[0]) == -to_exit)
          reach(maze.exit_cells[i], to_exit);
    exits = size - 1;
    for (int at = 1; at < size; ++at) {
      Node& node = nodes[at];
      const int cell = cell_of[at], further = node.to_exit + 1;
      const int c = grid[std::size_t(cell / 32 - 1)][std::size_t(cell % 32)] & 127;
      node.key = bit[c], node.door = bit[c ^ 32], node.is_exit = c == '^';
      node.next[0] = reach(cell - 1, further), node.next[1] = reach(cell + 1, further);
      node.next[2] = reach(cell - 32, further), node.next[3] = reach(cell + 32, further);
    }
    start = number[maze.start];
  }
};

// A route's bound is its moves so far plus to_exit. A move towards the exit keeps the bound and a
// move away adds two, so both searches go through the routes in levels of equal bound.
class Search {
 public:
  // Looks for a route of fewer than `best` moves.
  Search(const Graph& graph, int best)
      : graph_(graph),
        best_(best),
        first_bound_(graph.nodes[graph.start].to_exit),
        width_(std::max(1, (1 << graph.letters) / 128)) {}

  int run() {
    if (!one_state_at_a_time()) all_key_sets_at_once();
    return best_;
  }

 private:
  typedef std::uint64_t Sets __attribute__((vector_size(16)));  // a bit for each of 128 key sets
  struct Leg {
    std::int16_t to, levels;
  };
  struct Legs {
    int count;
    Leg legs[4];
  };

  const Graph& graph_;
  int best_, first_bound_, width_;
  Sets sets_[kCells * 8];  // width_ for each node
  Legs legs_[kCells];

  Sets* sets_of(int node) { return sets_ + node * width_; }
  void clear() { std::memset(sets_, 0, std::size_t(graph_.size * width_) * sizeof(Sets)); }
  bool worthwhile(int level) const { return first_bound_ + 2 * level < best_; }
  void arrive(int exit, int level) {
    best_ = std::min(best_, first_bound_ + 2 * level - graph_.nodes[exit].to_exit);
  }

  // ---- Stage 3: A* ----

  // From a node to the next place in each direction where something happens.
  const Legs& legs_from(int from) {
    Legs& out = legs_[from];
    if (out.count) return out;
    for (int to : graph_.nodes[from].next) {
      if (!to) continue;
      int moves = 1;
      for (int last = from;; ++moves) {
        const Node& node = graph_.nodes[to];
        const std::int16_t* next = node.next;
        if (node.key | node.door | node.is_exit | (to == from) ||
            !next[0] + !next[1] + !next[2] + !next[3] != 2)
          break;
        last ^= next[0] ^ next[1] ^ next[2] ^ next[3];
        std::swap(last, to);
      }
      const int levels = (moves + graph_.nodes[to].to_exit - graph_.nodes[from].to_exit) / 2;
      out.legs[out.count++] = {std::int16_t(to), std::int16_t(levels)};
    }
    return out;
  }

  bool seen(int node, int keys) {
    return sets_of(node)[keys / 128][keys / 64 % 2] >> keys % 64 & 1;
  }

  // Coming later with fewer keys is no use, so this marks every subset of `keys` too.
  void mark(int node, int keys) {
    std::uint64_t subsets = 1;
    for (int bit = 1; bit < 64; bit *= 2) subsets |= subsets << (keys & bit);
    const Sets pair = {subsets, keys & 64 ? subsets : 0};
    for (int i = 0; i < width_; ++i) sets_of(node)[i] |= i & ~(keys / 128) ? Sets() : pair;
  }

  // Gives up, with false, once it has cost as much as the sweep would have.
  bool one_state_at_a_time() {
    struct State {
      std::int16_t node, keys;
      int below;  // each level is a stack
    };
    std::vector<State> states;
    std::vector<int> top(64, -1);
    states.reserve(128), states.push_back({std::int16_t(graph_.start), 0, -1}), top[0] = 0;
    clear();
    for (int node = 0; node < graph_.size; ++node) legs_[node].count = 0;
    const std::size_t per_level = std::size_t(graph_.size * (width_ + 2) / 30 + 1);
    for (std::size_t level = 0; level < top.size(); ++level)
      while (top[level] >= 0) {
        if (!worthwhile(int(level))) return true;
        if (states.size() > per_level * (level + 4) || states.size() > 100000) return false;
        const State from = states[std::size_t(top[level])];
        top[level] = from.below;
        if (seen(from.node, from.keys)) continue;
        mark(from.node, from.keys);
        const Legs& out = legs_from(from.node);
        for (const Leg* leg = out.legs; leg != out.legs + out.count; ++leg) {
          const Node& to = graph_.nodes[leg->to];
          const std::int16_t keys = from.keys | to.key;
          if ((to.door & ~keys) || seen(leg->to, keys)) continue;
          const std::size_t later = level + std::size_t(leg->levels);
          if (to.is_exit) arrive(leg->to, int(later));
          if (later >= top.size()) top.resize(2 * later, -1);
          states.push_back({leg->to, keys, top[later]});
          top[later] = int(states.size()) - 1;
        }
      }
    return true;
  }

  // ---- Stage 4: the sweep ----

  // Which of the i-th 128 key sets have `key`.
  static Sets having(int key, int i) {
    const std::uint64_t all = ~0ULL;
    static const std::uint64_t kLow[] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                         0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                         0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    if (key < 64)
      return Sets{kLow[__builtin_ctz(unsigned(key))], kLow[__builtin_ctz(unsigned(key))]};
    return key == 64 ? Sets{0, all} : i & key / 128 ? Sets{all, all} : Sets();
  }

  // One level is one pass from the farthest node to the nearest, in place: a node sees this
  // level's sets in its farther neighbours and the last level's in its nearer ones.
  void all_key_sets_at_once() {
    clear();
    const int width = width_;
    for (int level = 0, farthest = graph_.start; worthwhile(level); ++level) {
      while (farthest + 1 < graph_.size &&
             graph_.nodes[farthest + 1].to_exit <= first_bound_ + level)
        ++farthest;
      for (int at = farthest; at > 0; --at) {
        const Node& node = graph_.nodes[at];
        const Sets *a = sets_of(node.next[0]), *b = sets_of(node.next[1]);
        const Sets *c = sets_of(node.next[2]), *d = sets_of(node.next[3]);
        Sets* here = sets_of(at);
        for (int i = 0; i < width; ++i) here[i] = a[i] | b[i] | c[i] | d[i];
        if (node.door)
          for (int i = 0; i < width; ++i) here[i] &= having(node.door, i);
        if (const int key = node.key)
          for (int i = 0; i < width; ++i)
            here[i] |= having(key, i) & (key < 64    ? here[i] << key
                                         : key == 64 ? Sets{0, here[i][0]}
                                                     : here[i ^ key / 128]);
        if (at == graph_.start) here[0][0] |= 1;
        for (int i = 0; node.is_exit && i < width; ++i)
          if (here[i][0] | here[i][1]) arrive(at, level);
      }
    }
  }
};

int reach_exit(const std::vector<std::string>& grid, long long t) {
  const int limit = int(std::max(0LL, std::min<long long>(t, kFar)));
  Maze maze(grid);
  Flood flood;
  const int at_least = maze.moves_holding(maze.letters, limit, flood);
  if (at_least == limit) return -1;
  int best = maze.letters ? maze.moves_holding(0, limit, flood) : at_least;
  if (best > at_least) {
    maze.keep_reachable(flood);
    if ((maze.open & maze.exits).empty()) return -1;
    maze.fill_dead_ends();
    const Graph graph(maze, grid);
    best = Search(graph, best).run();
  }
  return best < limit ? best : -1;
}

// ======== Below is only stdin/stdout. HDU takes the whole file. ========

// BEGIN common/reader.h
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

// Reads the cases that solutions/README.md describes, and throws on anything else.
class Reader {
 public:
  std::vector<std::string> grid;
  long long limit = 0, line = 0;  // t, and the line to blame for an error

  Reader(std::istream& in, bool has_exit, int max_side, char last_key)
      : in_(in), has_exit_(has_exit), max_side_(max_side), last_key_(last_key) {
    std::fill(once_, once_ + 256, kNever);
    once_['.'] = once_['#'] = once_['*'] = 0, once_['@'] = kStart;
    if (has_exit) once_['^'] = 0;
    for (int k = 0; k <= last_key - 'a'; ++k)
      once_['a' + k] = has_exit ? 0 : 4ULL << k, once_['A' + k] = once_['a' + k] << 26;
  }

  bool next() {
    if (!next_line()) return false;
    const long long header = line, rows = number(), cols = number();
    if (has_exit_) limit = number();
    if (!std::all_of(at_, end_, blank)) bad_header();
    if (std::min(rows, cols) < 1 || std::max(rows, cols) > max_side_)
      fail("rows and cols must be from 1 to " + std::to_string(max_side_));
    grid.resize(std::size_t(rows)), seen_ = kNever;
    for (std::string& row : grid) {
      if (!next_line() || (*at_ >= '0' && *at_ <= '9')) fail("a row is missing");
      if (end_ - at_ != cols || !take(at_, end_)) {  // not clean: look at each cell
        end_ = std::remove_if(at_, end_, blank);
        for (const char* cell = at_; cell != end_; ++cell)
          if (!take(cell, cell + 1)) bad_cell(*cell);
        if (end_ - at_ != cols) fail("the row must have " + std::to_string(cols) + " cells");
      }
      row.assign(at_, std::size_t(cols));
    }
    line = header;
    if (!(seen_ & kStart)) fail("the maze has no start '@'");
    return true;
  }

 private:
  enum : unsigned long long { kNever = 1, kStart = 2 };
  std::istream& in_;
  bool has_exit_;
  long long max_side_, lines_read_ = 0;
  char last_key_, text_[1 << 16], *at_ = text_, *end_ = text_;
  unsigned long long once_[256], seen_ = 0;  // a bit for each cell that may not come (again)

  static bool blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }
  static void fail(const std::string& cause) { throw std::runtime_error(cause); }

  bool next_line() {  // finds the next line that is not blank, and trims it
    do {
      line = ++lines_read_;
      if (!in_.getline(text_, sizeof text_) && in_.eof()) return false;
      if (!in_) fail(in_.bad() ? "the input cannot be read" : "the line is over 65535 bytes");
      at_ = text_, end_ = text_ + in_.gcount() - !in_.eof();
      if (at_[0] == '\xEF' && at_[1] == '\xBB' && at_[2] == '\xBF') at_ += 3;
      while (at_ < end_ && blank(*at_)) ++at_;
      while (at_ < end_ && blank(end_[-1])) --end_;
    } while (at_ == end_);
    return true;
  }
  long long number() {  // saturates, so a huge t is just large
    const char* from = at_;
    const long long value = std::strtoll(from, &at_, 10);
    if (at_ == from) bad_header();
    return value;
  }
  bool take(const char* from, const char* to) {  // a repeated bit makes sum differ from any
    unsigned long long any = 0, sum = 0;
    for (; from != to; ++from) any |= once_[*from & 255], sum += once_[*from & 255];
    return sum == any && !(any & seen_) && (seen_ |= any);
  }
  void bad_header() const {
    if (at_ < end_ && (*at_ & 128 || !*at_)) bad_cell(*at_);
    if (std::count(at_, end_, '\r')) fail("lines must end in LF or CRLF, not in CR alone");
    fail(has_exit_ ? "expected 'rows cols t'" : "expected 'rows cols'");
  }
  void bad_cell(char c) const {
    if (c < ' ' || c > '~') fail("byte " + std::to_string(c & 255) + " is not plain ASCII text");
    const std::string cell = {'\'', c, '\''};
    if (once_[c & 255] != kNever) fail("a second " + cell);
    fail("unknown cell " + cell + " (keys here are a-" + last_key_ + ")");
  }
};

// Prints solve(reader) for each case of the standard input and returns the exit code.
template <class Solve>
int answer_all(bool has_exit, int max_side, char last_key, Solve solve) {
  std::ios::sync_with_stdio(false), std::cin.tie(nullptr);
  Reader reader(std::cin, has_exit, max_side, last_key);
  try {
    while (reader.next()) {
      std::cout << solve(reader) << '\n';
      if (std::cin.rdbuf()->in_avail() <= 0) std::cout.flush();  // someone may be typing
    }
    return std::cout.flush() ? 0 : 1;
  } catch (const std::exception& error) {
    const bool full = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    std::cerr << "line " << reader.line << ": " << (full ? "out of memory" : error.what()) << '\n';
    return 1;
  }
}
// END common/reader.h

int main() {
  return answer_all(/*has_exit=*/true, /*max_side=*/30, /*last_key=*/'j',
                    [](Reader& in) { return reach_exit(in.grid, in.limit); });
}
