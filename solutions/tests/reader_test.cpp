// The reader that every solution carries: what it tolerates, what it refuses, and in which words.
#include <gtest/gtest.h>

#include "lenient.h"

namespace {

// The cases read, as "t:row/row/ ", and then the error if there is one.
std::string read(const std::string& text, bool has_exit = false) {
  std::istringstream in(text);
  Reader reader(in, has_exit, 30, has_exit ? 'j' : 'f');
  std::string result;
  try {
    while (reader.next()) {
      if (has_exit) result += std::to_string(reader.limit) + ':';
      for (const std::string& row : reader.grid) result += row + '/';
      result += ' ';
    }
  } catch (const std::runtime_error& error) {
    result += "line " + std::to_string(reader.line) + ": " + error.what();
  }
  return result;
}

TEST(Reader, ToleratesHowPeopleSaveAndType) {
  for (const char* text :
       {"2 2\n@a\n#A\n", "2 2\n@a\n#A", "2 2\r\n@a\r\n#A\r\n", "\357\273\2772 2\n@a\n#A\n",
        "\n \n2 2\n\n@a\n\t\n#A\n\n\n", " 2\t 2 \n @ a \n#\tA\t", "+2 02\n@a\n#A\r"})
    EXPECT_EQ(read(text), "@a/#A/ ") << text;
  EXPECT_EQ(read("\357\273\2771 1\n@\n\357\273\2771 2\n@*\n"), "@/ @*/ ");
  for (const char* text : {"", "\n", " \r\n\t", "\xEF\xBB\xBF"}) EXPECT_EQ(read(text), "");
}

TEST(Reader, TakesAnyLimitAndRepeatsInReachExit) {
  EXPECT_EQ(read("1 7 -3\n@aaJJ^^\n", true), "-3:@aaJJ^^/ ");
  EXPECT_EQ(read("1 1 4294967297\n@\n", true), "4294967297:@/ ");
  EXPECT_EQ(read("1 1 " + std::string(40, '9') + "\n@\n", true), "9223372036854775807:@/ ");
}

TEST(Reader, NamesTheLineAndTheCause) {
  const std::pair<std::string, const char*> errors[] = {
      {"@a\n", "line 1: expected 'rows cols'"},
      {"2\n@\n", "line 1: expected 'rows cols'"},
      {"1 1 5\n@\n", "line 1: expected 'rows cols'"},
      {"1 1\r@\r", "line 1: lines must end in LF or CRLF, not in CR alone"},
      {"0 1\n", "line 1: rows and cols must be from 1 to 30"},
      {"1 -1\n", "line 1: rows and cols must be from 1 to 30"},
      {"31 1\n", "line 1: rows and cols must be from 1 to 30"},
      {"1 18446744073709551617\n@\n", "line 1: rows and cols must be from 1 to 30"},
      {"2 2\n@.\n", "line 3: a row is missing"},
      {"2 2\n@.\n1 1\n@\n", "line 3: a row is missing"},
      {"2 2\n@.\n.\n", "line 3: the row must have 2 cells"},
      {"2 2\r\n\r\n@..\r\n..\r\n", "line 3: the row must have 2 cells"},
      {"1 3\n@ .\n", "line 2: the row must have 3 cells"},
      {"1 2\n@?\n", "line 2: unknown cell '?'"},
      {"1 2\n@g\n", "line 2: unknown cell 'g' (keys here are a-f)"},
      {"1 2\n@^\n", "line 2: unknown cell '^'"},
      {"1 2\n@\xC2\xA0\n", "line 2: byte 194 is not plain ASCII text"},
      {std::string("\xFF\xFE"
                   "1\0",
                   4),
       "line 1: byte 255 is not plain ASCII text"},
      {std::string("1 2\n@\0\n", 7), "line 2: byte 0 is not plain ASCII text"},
      {"1 2\n@@\n", "line 2: a second '@'"},
      {"2 2\n@a\n.a\n", "line 3: a second 'a'"},
      {"1 3\n@BB\n", "line 2: a second 'B'"},
      {"1 1\n@\n\n2 1\n.\n.\n", "@/ line 4: the maze has no start '@'"},
      {"1 1\n@\n@\n", "@/ line 3: expected 'rows cols'"},
      {"1 1\n" + std::string(70000, '.'), "line 2: the line is over 65535 bytes"},
  };
  for (const auto& [text, message] : errors) EXPECT_EQ(read(text), message);
  EXPECT_EQ(read("1 1\n@\n", true), "line 1: expected 'rows cols t'");
  EXPECT_EQ(read("1 1 2.5\n@\n", true), "line 1: expected 'rows cols t'");
  EXPECT_EQ(read("1 2 9\n@K\n", true), "line 2: unknown cell 'K' (keys here are a-j)");
}

// Whatever survives a corruption is a well-formed case; the sanitizers watch the rest.
TEST(Reader, NeverPassesOnACorruptCase) {
  Random random("corruptions");
  int refused = 0;
  for (int i = 0; i < 10000; ++i) {
    const Problem problem = kProblems[i % 2];
    std::string text = text_of({lenient_maze(random, problem, i % 8 < 2 ? 30 : 4)});
    const size_t at = size_t(random.between(0, int(text.size()) - 1));
    const char byte = random.percent(50) ? random.pick(text) : char(random.between(0, 255));
    const size_t dropped = size_t(random.between(0, 1));
    text.replace(at, dropped, size_t(random.between(0, 1)), byte);
    std::string legal = ".#*" + first_keys(26) + doors_of(first_keys(26)) + start_and_exit(problem);
    try {
      for (const Maze& maze : mazes_in(problem, text)) {
        ASSERT_EQ(int(maze.cells.size()), maze.size()) << text;
        ASSERT_EQ(maze.cells.find_first_not_of(legal), std::string::npos) << text;
        for (char cell : maze.has_exit() ? "@" : legal.substr(3))
          ASSERT_LE(maze.find_all(cell).size(), 1u) << text;
        ASSERT_GE(maze.start(), 0) << text;
      }
    } catch (const std::runtime_error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 4000);
}

}  // namespace
