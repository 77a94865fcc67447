// Times the 9x9 solver in memory, in turn with tdoku if its shared library is given, and checks that they
// agree. Both go from lines of text to solutions and a proof of uniqueness.
//
//     bench_sudoku_solve PUZZLES BATCH ROUNDS [LIBTDOKU]
//
// Prints the least processor time for one puzzle, in seconds: ours, then tdoku's.

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include "unriddle/sudoku/batch.h"
#include "unriddle/sudoku/read.h"

namespace {

using namespace unriddle;
using namespace unriddle::sudoku;

constexpr std::size_t kLineLength = 82;
using Tdoku = std::size_t (*)(const char* puzzle, std::size_t limit, std::uint32_t keepSolution,
                              char* solution, std::size_t* guesses);

/// For each puzzle, its number of solutions up to 2, and a solution.
struct Results {
  std::vector<std::size_t> counts;
  std::vector<Grid9> solutions;
};

template <class Work>
double secondsFor(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void solveAll(std::string_view text, std::size_t batch, BatchSolver& solver, Results& results) {
  constexpr std::size_t kPiece = 3072 * kLineLength;
  const Context context;
  Reader reader({}, kPiece);
  std::vector<Verdict> verdicts(batch);
  std::size_t done = 0;
  for (std::size_t start = 0; start < text.size(); start += kPiece) {
    reader.feed(text.substr(start, kPiece));
    const Run run = reader.take().value();
    for (std::size_t first = 0; first < run.grids.size(); first += batch) {
      const std::size_t count = std::min(batch, run.grids.size() - first);
      solver.solve(std::span(run.grids).subspan(first, count),
                   {.verdicts = verdicts, .solutions = std::span(results.solutions).subspan(done, count)},
                   context);
      for (const Verdict verdict : std::span(verdicts).first(count)) {
        results.counts[done++] = verdict == Verdict::Unique ? 1 : verdict == Verdict::Multiple ? 2 : 0;
      }
    }
  }
}

void solveAllByTdoku(std::string_view text, Tdoku tdoku, bool keepSolutions, Results& results) {
  for (std::size_t index = 0; index < results.counts.size(); ++index) {
    std::size_t guesses = 0;
    char* solution = reinterpret_cast<char*>(results.solutions[index].data());
    results.counts[index] = tdoku(&text[index * kLineLength], keepSolutions ? 1 : 2, 0, solution, &guesses);
  }
}

/// tdoku gives a solution only when it is asked for no proof, so that is a second pass, which is not timed.
bool agreesWithTdoku(std::string_view text, Tdoku tdoku, const Results& ours, Results& theirs) {
  if (ours.counts != theirs.counts) return false;
  solveAllByTdoku(text, tdoku, true, theirs);
  const auto isSame = [](Digit digit, Digit symbol) { return symbolOf(digit) == static_cast<char>(symbol); };
  for (std::size_t index = 0; index < ours.counts.size(); ++index) {
    const Grid9& mine = ours.solutions[index];
    if (ours.counts[index] == 1 &&
        !std::equal(mine.begin(), mine.end(), theirs.solutions[index].begin(), isSame)) {
      return false;
    }
  }
  return true;
}

int fail(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  return 1;
}

int compare(const std::vector<std::string>& arguments) {
  if (arguments.size() < 3) return fail("usage: bench_sudoku_solve PUZZLES BATCH ROUNDS [LIBTDOKU]");
  std::string text;
  std::getline(std::ifstream(arguments[0]), text, '\0');
  if (text.empty() || text.size() % kLineLength != 0) return fail("the puzzles must be lines of 81 cells");
  Tdoku tdoku = nullptr;
  if (arguments.size() > 3) {
    void* library = dlopen(arguments[3].c_str(), RTLD_NOW);
    if (library != nullptr) tdoku = reinterpret_cast<Tdoku>(dlsym(library, "TdokuSolverDpllTriadSimd"));
    if (tdoku == nullptr) return fail("that is not tdoku's shared library");
  }

  const std::size_t size = text.size() / kLineLength;
  Results ours{std::vector<std::size_t>(size), std::vector<Grid9>(size)};
  Results theirs = ours;
  BatchSolver solver;
  double ourBest = 1e9;
  double theirBest = tdoku != nullptr ? 1e9 : 0;
  for (int round = 0; round < std::stoi(arguments[2]); ++round) {
    ourBest = std::min(ourBest, secondsFor([&] { solveAll(text, std::stoul(arguments[1]), solver, ours); }));
    if (tdoku == nullptr) continue;
    theirBest = std::min(theirBest, secondsFor([&] { solveAllByTdoku(text, tdoku, false, theirs); }));
  }
  if (tdoku != nullptr && !agreesWithTdoku(text, tdoku, ours, theirs)) return fail("the answers differ");
  std::printf("%g %g\n", ourBest / static_cast<double>(size), theirBest / static_cast<double>(size));
  return 0;
}

}  // namespace

int main(int count, char** words) {
  try {
    return compare({words + 1, words + count});
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
