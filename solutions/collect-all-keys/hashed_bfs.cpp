// Collect all keys (LeetCode 864): the fewest moves to hold every key, or -1.
// Idea:   the search of bfs.cpp with each state packed into one integer and kept in a hash set.
//         A key is picked up when its state leaves the queue, so a state holds the keys that
//         were carried into its cell.
// Time:   O(states reached), at most rows * cols * 2^keys. Memory: the same.
// Limits: 30x30, keys a-f.
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>

class Solution {
 public:
  int shortestPathAllKeys(std::vector<std::string>& grid) {
    const unsigned rows = unsigned(grid.size()), cols = unsigned(grid[0].size());
    std::queue<unsigned> queue;
    std::unordered_set<unsigned> visited;
    const auto visit = [&](unsigned row, unsigned col, unsigned keys) {
      if (row >= rows || col >= cols) return;  // unsigned: 0 - 1 is huge
      const char cell = grid[row][col];
      if (cell == '#' || cell == '*') return;
      if (is_door(cell) && !((keys >> (cell - 'A')) & 1)) return;
      const unsigned state = keys << 10 | row << 5 | col;  // five bits hold 0..29
      if (visited.insert(state).second) queue.push(state);
    };

    unsigned all_keys = 0;
    for (unsigned row = 0; row < rows; ++row)
      for (unsigned col = 0; col < cols; ++col) {
        if (grid[row][col] == '@') visit(row, col, 0);
        if (is_key(grid[row][col])) all_keys |= 1u << (grid[row][col] - 'a');
      }

    // At the top of each round the queue holds exactly the states that are `moves` away.
    for (int moves = 0; !queue.empty(); ++moves)
      for (std::size_t left = queue.size(); left > 0; --left, queue.pop()) {
        const unsigned state = queue.front(), row = (state >> 5) & 31, col = state & 31;
        unsigned keys = state >> 10;
        if (is_key(grid[row][col])) keys |= 1u << (grid[row][col] - 'a');
        if (keys == all_keys) return moves;
        visit(row - 1, col, keys);
        visit(row + 1, col, keys);
        visit(row, col - 1, keys);
        visit(row, col + 1, keys);
      }
    return -1;
  }

 private:
  static bool is_key(char cell) { return cell >= 'a' && cell <= 'z'; }
  static bool is_door(char cell) { return cell >= 'A' && cell <= 'Z'; }
};

// ======== Below is only stdin/stdout. LeetCode takes all that is above this line. ========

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
  return answer_all(/*has_exit=*/false, /*max_side=*/30, /*last_key=*/'f',
                    [](Reader& in) { return Solution().shortestPathAllKeys(in.grid); });
}
