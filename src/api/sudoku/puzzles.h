// The loop for operations on classic boards alone; input.h has the one for any puzzle.

#pragma once

#include "api/sudoku/input.h"

namespace unriddle::api::sudoku_ops {

using AnswerPuzzle = std::function<void(const sudoku::Board& board, Batch& batch, const Context& context)>;

inline void answerPuzzles(Call& call, const AnswerPuzzle& answer, std::size_t longestRun = 1) {
  answerEntries(call, {.longestRun = longestRun},
                [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
                  answer(*entry.board, batch, turn.context);
                });
}

}  // namespace unriddle::api::sudoku_ops
