// Reach the exit (HDU 1429): the fewest moves to '^' if that is strictly less than t, or -1.
// Idea:   breadth-first search over (cell, keys held), the keys being a bitmask.
// Time:   O(rows * cols * 2^keys). Memory: the same.
// Limits: 30x30, keys a-j.
#include <queue>
#include <string>
#include <vector>

inline bool is_key(char cell) { return cell >= 'a' && cell <= 'z'; }
inline bool is_door(char cell) { return cell >= 'A' && cell <= 'Z'; }

int reach_exit(const std::vector<std::string>& grid, long long t) {
  struct State {
    unsigned row, col, keys;
    int moves;
  };
  const unsigned rows = unsigned(grid.size()), cols = unsigned(grid[0].size());
  std::queue<State> queue;
  unsigned all_keys = 0;
  for (unsigned row = 0; row < rows; ++row)
    for (unsigned col = 0; col < cols; ++col) {
      if (grid[row][col] == '@') queue.push({row, col, 0, 0});
      if (is_key(grid[row][col])) all_keys |= 1u << (grid[row][col] - 'a');
    }

  std::vector<char> visited((all_keys + 1) * rows * cols);
  // States leave the queue in order of moves: once one is too late to move again, all are.
  for (; !queue.empty() && queue.front().moves + 1 < t; queue.pop()) {
    const State from = queue.front();
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (const auto& step : steps) {
      // Unsigned: a step off the top or the left wraps round to a huge number.
      const unsigned row = from.row + unsigned(step[0]), col = from.col + unsigned(step[1]);
      if (row >= rows || col >= cols) continue;
      const char cell = grid[row][col];
      if (cell == '^') return from.moves + 1;
      if (cell == '*' || cell == '#') continue;
      if (is_door(cell) && !((from.keys >> (cell - 'A')) & 1)) continue;
      const unsigned keys = is_key(cell) ? from.keys | 1u << (cell - 'a') : from.keys;
      char& seen = visited[(keys * rows + row) * cols + col];
      if (!seen) queue.push({row, col, keys, from.moves + 1});
      seen = true;
    }
  }
  return -1;
}

// ======== Below is only stdin/stdout. HDU takes the whole file. ========

// BEGIN common/reader.h
#include <algorithm>
#include <cstdlib>
#include <cstring>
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
    std::fill(once_, once_ + 256, +kNever);
    once_['.'] = once_['#'] = once_['*'] = 0, once_['@'] = kStartBit;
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
      if (row.size() != std::size_t(cols)) row.resize(std::size_t(cols));
      std::copy(at_, end_, &row[0]);
    }
    line = header;
    if (!(seen_ & kStartBit)) fail("the maze has no start '@'");
    return true;
  }

 private:
  static constexpr int kNever = 1, kStartBit = 2, kLongest = 65535;
  std::istream& in_;
  bool has_exit_;
  long long max_side_, lines_read_ = 0;
  char last_key_, text_[kLongest + 2], *at_ = text_, *end_ = text_, *next_ = text_, *last_ = text_;
  unsigned long long once_[256], seen_ = 0;  // a bit for each cell that may not come (again)

  static bool blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }
  static void fail(const std::string& cause) { throw std::runtime_error(cause); }

  bool next_line() {  // sets [at_, end_) to the next line that is not blank, trimmed
    do {
      line = ++lines_read_;
      while (!(end_ = static_cast<char*>(std::memchr(next_, '\n', std::size_t(last_ - next_))))) {
        if (in_.eof()) return false;
        const std::ptrdiff_t kept = last_ - next_;
        if (kept > kLongest) fail("the line is over 65535 bytes");
        std::memmove(text_, next_, std::size_t(kept));
        next_ = text_, last_ = text_ + kept + in_.read(text_ + kept, kLongest + 1 - kept).gcount();
        if (in_.bad()) fail("the input cannot be read");
        if (in_.eof() && last_ != text_ && last_[-1] != '\n') *last_++ = '\n';
      }
      at_ = next_, next_ = end_ + 1, *end_ = '\0';
      if (at_[0] == '\xEF' && at_[1] == '\xBB' && at_[2] == '\xBF') at_ += 3;
      while (blank(*at_)) ++at_;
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
    const auto add = [&](char c) { any |= once_[c & 255], sum += once_[c & 255]; };
    for (; to - from >= 4; from += 4) add(from[0]), add(from[1]), add(from[2]), add(from[3]);
    std::for_each(from, to, add);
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
    if ((c | 32) < 'a' || (c | 32) > 'z') fail("unknown cell " + cell);
    fail("unknown cell " + cell + " (keys here are a-" + last_key_ + ")");
  }
};

// Prints solve(reader) for each case of the standard input and returns the exit code.
template <class Solve>
int answer_all(bool has_exit, int max_side, char last_key, Solve solve) {
  std::ios::sync_with_stdio(false);
  Reader reader(std::cin, has_exit, max_side, last_key);
  try {
    while (reader.next()) std::cout << solve(reader) << '\n';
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
