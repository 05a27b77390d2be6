// Collect all keys (LeetCode 864): the fewest moves to hold every key, or -1.
// Idea:   1. Bitboard floods measure the door-free legs between the landmarks: start, keys, doors.
//         2. A DP over key sets picks the order, opening one door at a time in the table of legs.
// Time:   at most 12 floods of O(longest leg) vector operations, then O(2^keys * landmarks).
// Memory: under 100 KB of stack.
// Limits: 30x30, keys a-f.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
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

// Landmarks are numbered: keys from 0, then the start, and doors from 8.
enum { kKeys = 6, kStart = 6, kDoor = 8, kLandmarks = 14, kFar = Flood::kFar };

struct Maze {
  Board floor;  // all that is not wall or door
  int cell[kLandmarks];
  unsigned keys = 0, doors = 0;  // bitmasks of landmarks

  explicit Maze(const std::vector<std::string>& grid) {
    Board closed = {};
    floor = scan(grid, [&](int at, char c) {
      const int landmark = c == '@' ? kStart : c >= 'a' ? c - 'a' : c - 'A' + kDoor;
      cell[landmark] = at, doors |= 1u << landmark;
    });
    keys = doors % (1 << kKeys);
    for (unsigned rest = doors >> kDoor; rest; rest &= rest - 1)
      closed.add(cell[kDoor + __builtin_ctz(rest)]);
    floor = floor - closed;
    doors &= keys << kDoor;  // a door without a key is a wall
  }

  int manhattan(int a, int b) const {
    return std::abs(cell[a] / 32 - cell[b] / 32) + std::abs(cell[a] % 32 - cell[b] % 32);
  }
};

// Eight distances side by side.
typedef std::int16_t Lanes __attribute__((vector_size(16)));

inline Lanes all_lanes(std::int16_t x) { return Lanes{x, x, x, x, x, x, x, x}; }
inline void lower(Lanes& best, Lanes other) { best = other < best ? other : best; }

// The fewest moves between landmarks, with some of the doors open.
struct Table {
  Lanes to_keys[kLandmarks], to_doors[kLandmarks];

  void set(int from, int to, int moves) {
    (to < kDoor ? to_keys : to_doors)[from][to % 8] = std::int16_t(moves);
  }
};

// Stage 1. Each key floods until it has met the later keys, the start until it has met them all.
// A door floods in its turn only if a way through it might beat a leg that such a flood has found.
// Returns the doors that did.
inline unsigned measure_legs(const Maze& maze, Table& legs) {
  for (int from = 0; from < kLandmarks; ++from)
    legs.to_keys[from] = legs.to_doors[from] = all_lanes(kFar);
  Flood flood;
  unsigned wanted = 1u << kStart | maze.keys, done = 0;
  while (wanted != done) {
    const int from = __builtin_ctz(wanted - done);
    done |= 1u << from;
    const unsigned goals = from < kKeys ? maze.keys & ~done : maze.keys;
    if (!goals) continue;
    Board open = maze.floor, goal_cells = {};
    open.add(maze.cell[from]);
    for (unsigned rest = goals; rest; rest &= rest - 1)
      goal_cells.add(maze.cell[__builtin_ctz(rest)]);
    flood.run(maze.cell[from], open,
              [&](const Board& seen) { return (goal_cells - seen).empty(); });

    int moves[kLandmarks];
    for (unsigned rest = goals | maze.doors; rest; rest &= rest - 1) {
      const int to = __builtin_ctz(rest);
      moves[to] = flood.distance(maze.cell[to]);
      if (moves[to] == kFar) continue;
      legs.set(from, to, moves[to]), legs.set(to, from, moves[to]);
      if (wanted >> to & 1) continue;
      for (unsigned left = goals; left; left &= left - 1) {
        const int key = __builtin_ctz(left);
        wanted |= unsigned(moves[to] + maze.manhattan(to, key) < moves[key]) << to;
      }
    }
  }
  return wanted >> kDoor;
}

// Stage 2. The table for each set of open doors, made when it is first asked for.
class Tables {
 public:
  explicit Tables(const Maze& maze) : useful_(measure_legs(maze, tables_[0])) {}

  const Table& holding(unsigned keys) {
    const unsigned open = keys & useful_;
    if (!(made_ >> open & 1)) open_door(open);
    return tables_[open];
  }

 private:
  Table tables_[1 << kKeys];
  unsigned useful_;
  std::uint64_t made_ = 1;

  // One step of Floyd-Warshall, through the lowest door. Later steps read only lower doors' rows.
  void open_door(unsigned open) {
    const int door = __builtin_ctz(open);
    const Table& before = holding(open & (open - 1));
    const Lanes keys = before.to_keys[kDoor + door], doors = before.to_doors[kDoor + door];
    Table& after = tables_[open];
    for (int from = 0; from < kDoor + door; ++from) {
      const Lanes to_door = all_lanes(before.to_doors[from][door]);
      lower(after.to_keys[from] = before.to_keys[from], to_door + keys);
      lower(after.to_doors[from] = before.to_doors[from], to_door + doors);
    }
    made_ |= 1ULL << open;
  }
};

// Stage 3. next[held][key] is the earliest arrival at `key` after picking up exactly `held`. A leg
// may cross a key and leave it lying: that is never shorter than an order which takes it there.
class Solution {
 public:
  int shortestPathAllKeys(std::vector<std::string>& grid) {
    const Maze maze(grid);
    if (!maze.keys) return 0;
    Tables tables(maze);
    Lanes next[1 << kKeys];
    next[0] = tables.holding(0).to_keys[kStart];
    for (unsigned held = 0;;) {
      held = (held - maze.keys) & maze.keys;  // the next subset
      std::int16_t arrival[kKeys], best = kFar;
      for (unsigned rest = held; rest; rest &= rest - 1) {
        const int last = __builtin_ctz(rest);
        best = std::min(best, arrival[last] = next[held ^ 1u << last][last]);
      }
      if (held == maze.keys) return best < kFar ? best : -1;
      Lanes earliest = all_lanes(kFar);
      if (best < kFar) {
        const Table& table = tables.holding(held);
        for (unsigned rest = held; rest; rest &= rest - 1) {
          const int last = __builtin_ctz(rest);
          lower(earliest, all_lanes(arrival[last]) + table.to_keys[last]);
        }
      }
      next[held] = earliest;
    }
  }
};

// ======== Below is only stdin/stdout. LeetCode takes all that is above this line. ========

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
  return answer_all(/*has_exit=*/false, /*max_side=*/30, /*last_key=*/'f',
                    [](Reader& in) { return Solution().shortestPathAllKeys(in.grid); });
}
