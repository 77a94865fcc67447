// Replays an explanation, and holds each step to the solution and to its own pattern, areas and links.

#pragma once

#include <gtest/gtest.h>

#include <map>

#include "sudoku/people/proof.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::people {

using TechniqueCounts = std::map<Technique, int>;

/// Counts the techniques met. Proofs are dear, so only the first `proofsEach` steps of each get one.
inline void expectSoundSteps(const Puzzle& puzzle, const Explanation& explanation, int proofsEach,
                             TechniqueCounts& met) {
  ASSERT_EQ(explanation.outcome.verdict, Verdict::Unique);
  const Grid& solution = explanation.outcome.solution.value();
  const rules::Model model = rules::compile(puzzle);
  Board board = markedUp(puzzle, {puzzle.givens, puzzle.givens});
  for (const Step& step : explanation.steps) {
    ASSERT_FALSE(step.place.empty() && step.eliminate.empty()) << step.text;
    if (met[step.technique]++ < proofsEach && step.technique != Technique::Trial) {
      ASSERT_EQ(faultOf(step, puzzle, model, board), "") << nameOf(step.technique) << ": " << step.text;
    }
    for (const auto& [cell, digit] : step.eliminate) {
      ASSERT_TRUE(solution.cells[cell] != digit && (board.marks[cell] & only(digit)) != 0) << step.text;
      board.marks[cell] &= ~only(digit);
    }
    for (const auto& [cell, digit] : step.place) {
      ASSERT_TRUE(solution.cells[cell] == digit && board.filled.cells[cell] == 0) << step.text;
      board.filled.cells[cell] = static_cast<Digit>(digit);
      board.marks[cell] = 0;
      model.peers[cell].forEach([&, placed = only(digit)](int peer) { board.marks[peer] &= ~placed; });
    }
  }
  ASSERT_EQ(board.filled, solution);
}

}  // namespace unriddle::sudoku::people
