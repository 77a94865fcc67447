// Times the parts of a batch of ladders in memory, on one thread, in CPU seconds: reading the list and
// building the graph of every length, and then answering the pairs. Prints those two times on one line, and
// then each pair's steps, or -1.

#include <cstdio>
#include <ctime>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "unriddle/ladder/solve.h"

namespace {

namespace ladder = unriddle::ladder;

double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::string contentOf(const char* path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("usage: bench_ladder_solve WORDS PAIRS\n", stderr);
    return 2;
  }
  const std::vector<std::string> ends = ladder::readEntries(contentOf(arguments[2]));

  const double began = cpuSeconds();
  const ladder::WordList words = ladder::WordList::read(contentOf(arguments[1]));
  for (const std::size_t length : words.lengths()) static_cast<void>(words.graph(length));
  const double built = cpuSeconds();

  ladder::Solver solver(words);
  const unriddle::Context context;
  std::vector<int> steps;
  for (std::size_t at = 0; at + 1 < ends.size(); at += 2) {
    steps.push_back(static_cast<int>(solver.solve({ends[at], ends[at + 1]}, {}, context).ladder.size()) - 1);
  }
  std::printf("%.6f %.6f\n", built - began, cpuSeconds() - built);
  for (const int each : steps) std::printf("%d\n", each);
}
