// Sets of cells as bits, so that a few vector operations move a whole wavefront.
// A cell is 32 * (row + 1) + col, which leaves a wall all round a grid of up to 30x30.
// Colour the grid like a chessboard: each move changes colour, so a move reads the cells of one
// colour and writes those of the other, and one colour of a row fits 16 bits.
typedef std::uint16_t Rows __attribute__((vector_size(16)));

inline int colour(int cell) { return (cell ^ cell >> 5) & 1; }
inline int lowest(unsigned bits) { return __builtin_ctz(bits); }

// One colour. Row r is lane r / 4 of v[r % 4], so adjacent rows are mostly in the same lane.
struct Half {
  Rows v[4];

  Half operator&(Half b) const {
    return {{v[0] & b.v[0], v[1] & b.v[1], v[2] & b.v[2], v[3] & b.v[3]}};
  }
  Half operator|(Half b) const {
    return {{v[0] | b.v[0], v[1] | b.v[1], v[2] | b.v[2], v[3] | b.v[3]}};
  }
  Half operator-(Half b) const { return *this & Half{{~b.v[0], ~b.v[1], ~b.v[2], ~b.v[3]}}; }
  bool empty() const {
    const Rows all = v[0] | v[1] | v[2] | v[3];
    std::uint64_t words[2];
    std::memcpy(words, &all, sizeof words);
    return !(words[0] | words[1]);
  }
};

struct Board {
  Half half[2];

  unsigned row_of(int cell) const { return half[colour(cell)].v[cell >> 5 & 3][cell >> 7]; }
  void set_row_of(int cell, std::uint64_t bits) {
    half[colour(cell)].v[cell >> 5 & 3][cell >> 7] = std::uint16_t(bits);
  }
  bool has(int cell) const { return row_of(cell) >> (cell >> 1 & 15) & 1; }
  void add(int cell) { set_row_of(cell, row_of(cell) | 1u << (cell >> 1 & 15)); }
  Board operator&(const Board& b) const { return {{half[0] & b.half[0], half[1] & b.half[1]}}; }
  Board operator|(const Board& b) const { return {{half[0] | b.half[0], half[1] | b.half[1]}}; }
  Board operator-(const Board& b) const { return {{half[0] - b.half[0], half[1] - b.half[1]}}; }
  bool empty() const { return (half[0] | half[1]).empty(); }
};

// The cells of colour kTo that have at least kCount (1 or 2) neighbours in `from`.
template <int kTo, int kCount = 1>
inline Half beside(const Half& from) {
  const Rows a = from.v[0], b = from.v[1], c = from.v[2], d = from.v[3], none = {};
#ifdef __clang__
  const Rows above = __builtin_shufflevector(none, d, 7, 8, 9, 10, 11, 12, 13, 14);
  const Rows below = __builtin_shufflevector(a, none, 1, 2, 3, 4, 5, 6, 7, 8);
#else
  const Rows above = __builtin_shuffle(none, d, Rows{7, 8, 9, 10, 11, 12, 13, 14});
  const Rows below = __builtin_shuffle(a, none, Rows{1, 2, 3, 4, 5, 6, 7, 8});
#endif
  const auto count = [](Rows w, Rows x, Rows y, Rows z) {
    return kCount == 1 ? w | x | y | z : (w & x) | (y & z) | ((w | x) & (y | z));
  };
  return {{count(above, b, a, kTo ? a >> 1 : a << 1), count(a, c, b, kTo ? b << 1 : b >> 1),
           count(b, d, c, kTo ? c >> 1 : c << 1), count(c, below, d, kTo ? d << 1 : d >> 1)}};
}

// Returns the cells that are not wall, and calls visit(cell, character) for those not floor either.
// It reads eight characters at once: bit 6 marks a letter, '@' or '^', and else bit 2 marks '.'.
template <class Visit>
Board scan(const std::vector<std::string>& grid, Visit visit) {
  const std::uint64_t kBytes = 0x0101010101010101, kPairs = 0x0001000100010001;
  const std::uint64_t kPack = 0x0001000200040008;  // times this, pair i lands at bit 48 + i
  const std::size_t rows = grid.size(), cols = grid[0].size();
  std::uint64_t text[30][4];  // little-endian, as x86 and ARM are
  std::memset(text, 0, rows * 32);
  for (std::size_t row = 0; row < rows; ++row) std::memcpy(text[row], grid[row].data(), cols);
  Board open = {};
  for (std::size_t row = 0; row < rows; ++row) {
    std::uint64_t even = 0, odd = 0, marks = 0;
    for (std::size_t i = (cols + 7) / 8; i-- > 0;) {
      const std::uint64_t word = text[row][i], free = word >> 2 | word >> 6;
      even = even << 4 | (free & kPairs), odd = odd << 4 | (free >> 8 & kPairs);
      marks = marks << 1 | (word >> 6 & kBytes);
    }
    const int left = 32 * int(row + 1);
    open.set_row_of(left, even * kPack >> 48), open.set_row_of(left + 1, odd * kPack >> 48);
    for (; marks; marks &= marks - 1) {
      const int bit = __builtin_ctzll(marks), col = bit % 8 * 8 + bit / 8;
      visit(left + col, grid[row][std::size_t(col)]);
    }
  }
  return open;
}
