// What the test data rests on: the oracle and the validator.
#include <gtest/gtest.h>

#include "families.h"

namespace {

TEST(Oracle, GivesTheStatementsAnswers) {
  EXPECT_EQ(right_answer(drawn("@.a../###.#/b.A.B")), 8);
  EXPECT_EQ(right_answer(drawn("@..aA/..B#./....b")), 6);
  EXPECT_EQ(right_answer(drawn("@Aa")), -1);
  EXPECT_EQ(right_answer(drawn("@A.B./a*.*./*..*^/c..b*", 17)), 16);
  EXPECT_EQ(right_answer(drawn("@A.B./a*.*./*..*^/c..b*", 16)), -1);
}

TEST(Validator, TakesOnlyTheStatement) {
  EXPECT_NO_THROW(validate(Problem::kCollect, "1 3\n@aA\n1 5\nBb@aA\n"));
  EXPECT_NO_THROW(validate(Problem::kExit, "2 2 1\n@^\njj\n\n2 2 2147483647\n@^\n*B\n"));
  for (const std::string& text : std::vector<std::string>{
           "", "1 1\n@\n", "1 2\n@a\n", "1 3\n@bB\n", "1 4\n@aAB\n", "1 5\n@aAgG\n", "1 4\n@aA*\n",
           "1 3\n@aA", "1 3\r\n@aA\r\n", "1 3\n@aA\n\n", "1 31\n@aA" + times(28, ".") + "\n"})
    EXPECT_THROW(validate(Problem::kCollect, text), std::runtime_error) << text;
  for (const std::string& text : std::vector<std::string>{
           "1 2 9\n@^\n", "2 2 0\n@^\n..\n", "2 2 2147483648\n@^\n..\n", "2 2 9\n@.\n..\n",
           "2 2 9\n@^\n^.\n", "2 2 9\n@^\n#.\n", "2 2 9\n@^\n..\n2 2 9\n@^\n..\n",
           "21 2 9\n@^\n" + times(20, "..\n")})
    EXPECT_THROW(validate(Problem::kExit, text), std::runtime_error) << text;
}

}  // namespace
