// What `judge check` and `judge stress` need to know about mazes.
//   mazes lint PROBLEM < cases                fails unless the cases keep the contract
//   mazes families PROBLEM                    lists "NAME CASES SMALL"
//   mazes batch PROBLEM FAMILY COUNT SEED     prints a packet of legal cases
//   mazes telling PROBLEM                     prints the packet that tells mistakes apart
//   mazes blame PROBLEM < answers             prints the mistake that gives those answers to it
//   mazes shrink PROBLEM BYTES < cases        prints packets, and reads y (it fails) or n for each;
//                                             then prints the smallest, with no reply awaited
// A packet is a line "INPUT_BYTES ANSWER_BYTES LAST", then the input, then the answers.
#include <iterator>
#include <map>

#include "mistakes.h"
#include "program.h"
#include "shrink.h"

namespace {

void send(const Batch& batch, bool last) {
  const std::string text = text_of(batch.mazes);
  std::cout << text.size() << ' ' << batch.answers.size() << ' ' << last << '\n'
            << text << batch.answers << std::flush;
}

void print_batch(Problem problem, const std::string& name, int count, const std::string& seed) {
  Random random(seed);
  Batch batch;
  for (const Family& family : families_of(problem))
    if (family.name == name) batch.add(family, problem, random, count);
  send(batch, true);
}

void blame(Problem problem) {
  const std::vector<long long> answers(std::istream_iterator<long long>(std::cin), {});
  const std::vector<Maze> mazes = telling_cases(problem).mazes;
  for (const Mistake& mistake : mistakes_of(problem))
    if (behaves_like(mistake, mazes, answers)) {
      std::cout << "It behaves like this mistake: " << mistake.name << ".\n"
                << mistake.mend << '\n';
      return;
    }
}

void shrink(Problem problem, size_t bytes) {
  std::string text(bytes, ' ');
  std::cin.read(text.data(), std::streamsize(bytes));
  std::map<std::string, bool> known;
  const auto fails = [&](const std::vector<Maze>& mazes) {
    if (!std::cin) return false;  // the caller is out of time
    const auto [entry, fresh] = known.emplace(text_of(mazes), false);
    if (fresh) send(answered(mazes), false), entry->second = std::cin.get() == 'y';
    return entry->second;
  };
  send(answered(Shrinker(mazes_in(problem, text), fails).run()), true);
}

void mazes(const Arguments& arguments) {
  const std::string& command = arguments.at(0);
  const Problem problem = problem_named(arguments.at(1));
  if (command == "lint") return read_mazes(problem, std::cin, [](const Maze&) {});
  if (command == "batch")
    return print_batch(problem, arguments.at(2), std::stoi(arguments.at(3)), arguments.at(4));
  if (command == "telling") return send(telling_cases(problem), true);
  if (command == "blame") return blame(problem);
  if (command == "shrink") return shrink(problem, std::stoul(arguments.at(2)));
  if (command != "families") throw std::invalid_argument("no command is named " + command);
  for (const Family& family : families_of(problem))
    std::cout << family.name << ' ' << family.cases(problem) << ' ' << family.small << '\n';
}

}  // namespace

int main(int argc, char** argv) { return run_program(argc, argv, mazes); }
