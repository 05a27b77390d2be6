// The committed data against the modelled mistakes, and the models against one another.
#include "mistakes.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace {

// Among the files whose name starts with `group`. Run from the top of the repository.
bool rejected(const Mistake& mistake, Problem problem, const std::string& group, Turns turns) {
  for (const auto& file : std::filesystem::directory_iterator("testdata/" + name_of(problem))) {
    std::filesystem::path path = file.path();
    if (path.extension() != ".in" || path.filename().string().rfind(group, 0) != 0) continue;
    std::ifstream in(path), out(path.replace_extension(".out"));
    Memory memory{turns};
    for (const Maze& maze : mazes_in(problem, std::string(std::istreambuf_iterator<char>(in), {})))
      if (int expected = 0; out >> expected && mistake.answer(maze, memory) != expected)
        return true;
  }
  return false;
}

TEST(Mistakes, AreEachRejectedByANamedCaseInEveryOrderOfMoves) {
  for (Problem problem : kProblems)
    for (const Mistake& mistake : mistakes_of(problem)) {
      Turns turns{0, 1, 2, 3};
      do {
        EXPECT_TRUE(rejected(mistake, problem, "catch-", turns))
            << name_of(problem) << ": " << mistake.name;
      } while (!HasFailure() && std::next_permutation(turns.begin(), turns.end()));
    }
}

TEST(Mistakes, TheUnbentSearchIsNotRejected) {
  const Mistake none{"none", "", slip::bent([](Bfs&) {})};
  for (Problem problem : kProblems)
    for (const char* group : {"catch-", "family-tiny"})
      EXPECT_FALSE(rejected(none, problem, group, {0, 1, 2, 3}));
}

TEST(Mistakes, AreToldApartFromEachOtherAndFromTheTruth) {
  for (Problem problem : kProblems) {
    const std::vector<Maze> mazes = telling_cases(problem).mazes;
    std::vector<Mistake> models = mistakes_of(problem);
    models.push_back({"none", "", slip::bent([](Bfs&) {})});
    std::set<std::vector<int>> behaviours;
    for (const Mistake& model : models) {
      Memory memory{{0, 1, 2, 3}};
      std::vector<int> answers;
      answers.reserve(mazes.size());
      for (const Maze& maze : mazes) answers.push_back(model.answer(maze, memory));
      EXPECT_TRUE(behaviours.insert(answers).second) << name_of(problem) << ": " << model.name;
    }
  }
}

// A row of an editorial's table is: mistake, maze, t (in reach-exit), right, gives.
TEST(Mistakes, AreAsTheEditorialsSay) {
  for (Problem problem : kProblems) {
    std::ifstream page("solutions/" + name_of(problem) + "/README.md");
    std::string line;
    while (std::getline(page, line) && line.rfind("| mistake |", 0) != 0) continue;
    int rows = 0;
    for (std::getline(page, line); std::getline(page, line) && !line.empty(); ++rows) {
      const std::string name = line.substr(2, line.find(" | `") - 2);
      std::istringstream row(line.substr(line.find('`') + 1));
      std::string picture, bar;
      long long limit = kNoLimit;
      int right = 0, gives = 0;
      std::getline(row, picture, '`');
      if (problem == Problem::kExit) row >> bar >> limit;
      ASSERT_TRUE(row >> bar >> right >> bar >> gives) << line;
      const Maze maze = drawn(picture, limit);
      EXPECT_EQ(violation(maze), "") << line;
      EXPECT_EQ(right_answer(maze), right) << line;
      const std::vector<Mistake> models = mistakes_of(problem);
      EXPECT_TRUE(std::any_of(models.begin(), models.end(), [&](const Mistake& model) {
        return model.name == name && behaves_like(model, {maze}, {gives});
      })) << line;
    }
    EXPECT_GT(rows, 0);
  }
}

}  // namespace
