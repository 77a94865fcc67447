// Node counts of the variant solver. A change here means that the search has changed.

#include <gtest/gtest.h>

#include <vector>

#include "sudoku/variant/solver.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku {
namespace {

/// Of a simple full grid.
int patternDigitAt(int cell) { return (cell / 9 % 3 * 3 + cell / 27 + cell % 9) % 9 + 1; }

/// Cages of three in the first seven rows.
Puzzle looseKiller() {
  Puzzle puzzle;
  for (int cell = 0; cell < 63; cell += 3) {
    puzzle.rules.constraints.emplace_back(
        Cage{{cell, cell + 1, cell + 2},
             patternDigitAt(cell) + patternDigitAt(cell + 1) + patternDigitAt(cell + 2)});
  }
  return puzzle;
}

void expectGuesses(const Puzzle& puzzle, std::uint64_t limit, std::uint64_t guesses) {
  const rules::Model model = rules::compile(puzzle);
  for (int set = 0; set <= static_cast<int>(bestInstructionSet()); ++set) {
    VariantSolver solver(model, static_cast<InstructionSet>(set));
    EXPECT_EQ(solver.search(model.start, {.limit = limit}, {}).nodes, guesses) << set;
  }
}

TEST(Signature, SudokuVariantDescent) {
  expectGuesses(readPuzzle(".AntiKnight.AntiKing.AntiConsecutive"), 0, 3058);
  expectGuesses(readPuzzle(".Sandwich~12~R1.Arrow~R5C5~R4C4~R3C3.Renban~R7C1~R8C2~R9C3"), 500, 540);
}

TEST(Signature, SudokuVariantBitSlicedSearch) { expectGuesses(looseKiller(), 3000, 6057); }

TEST(VariantThreads, ShareABitSlicedSearchWithoutLoss) {
  const rules::Model model = rules::compile(looseKiller());
  std::vector<Digits> start = model.start;
  for (int cell = 0; cell < std::ssize(start); ++cell) start[cell] = only(patternDigitAt(cell));
  SolutionCount alone;
  for (int cell = 80; alone.nodes < 15'000; --cell) {
    ASSERT_GE(cell, 0);
    start[cell] = model.allDigits();
    alone = VariantSolver(model).search(start, {.limit = 0}, {});
  }
  const SolutionCount shared = VariantSolver(model).search(start, {.limit = 0}, Context().withThreads(3));
  EXPECT_TRUE(shared.complete);
  EXPECT_EQ(shared.solutions, alone.solutions);
}

}  // namespace
}  // namespace unriddle::sudoku
