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

}  // namespace
