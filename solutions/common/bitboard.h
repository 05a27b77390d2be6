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
