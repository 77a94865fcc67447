// Times the variant solver in memory, from a puzzle's rules to its verdict, setting up included.
//
//     bench_sudoku_variants SECONDS THREADS < PUZZLES
//
// Takes one puzzle a line, and prints for each its verdict, the least seconds of a few runs, the guesses and
// a solution. The seconds are processor time on one thread, and wall-clock time on more.

#include <algorithm>
#include <ctime>
#include <iostream>
#include <string>

#include "unriddle/sudoku/read.h"
#include "unriddle/sudoku/solve.h"

int main(int count, char** arguments) {
  using namespace unriddle;
  if (count != 3) return 2;
  constexpr int kMostRuns = 5;
  constexpr double kLongEnough = 0.2;
  const double timeout = std::stod(arguments[1]);
  const int threads = std::stoi(arguments[2]);
  const auto now = [&] {
    return threads == 1 ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC : clockSeconds();
  };
  for (std::string line; std::getline(std::cin, line);) {
    const sudoku::Puzzle puzzle = sudoku::readPuzzle(line);
    sudoku::Outcome outcome;
    double least = 2 * timeout;
    for (int run = 0; run < kMostRuns && (run == 0 || least < kLongEnough); ++run) {
      const Context context = Context().withThreads(threads).withTimeout(timeout);
      const double start = now();
      outcome = solve(puzzle, {}, context);
      least = std::min(least, now() - start);
    }
    std::cout << nameOf(outcome.verdict) << ' ' << least << ' ' << outcome.nodes << ' '
              << (outcome.solution ? toLine(*outcome.solution) : "-") << '\n';
  }
}
