// What every Sudoku operation that reads puzzles shares: its inputs and options, and the loop that streams
// the puzzles through the threads and keeps their answers in order.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::api::sudoku_ops {

Inputs puzzleInputs();

/// `options`, and then those that say how to read: format, size and box.
std::vector<Option> withReadOptions(std::vector<Option> options);
sudoku::ReadOptions readOptionsOf(const Options& options);

/// The boxes that `size` and `box` give, of those that the operation has; nothing if neither was given.
std::optional<sudoku::Shape> shapeOf(const Options& options);

/// Some puzzles of the inputs, all readable, for one thread to answer.
struct Share {
  sudoku::Run run;
  /// The name of their input.
  std::string place;
  /// How many readable puzzles came before them.
  std::uint64_t firstIndex = 0;
  int worker = 0;
};

struct Sharing {
  /// The most puzzles in a share. Each share costs a few microseconds, and its answers come out together.
  std::size_t longestRun = 1;
  /// False where a line for an unreadable puzzle would spoil the output, so that only its message is given.
  bool errorsKeepTheirPlace = true;
};

/// Has each share answered, on the call's threads, and returns the number of readable puzzles.
std::uint64_t answerShares(Call& call, const Sharing& sharing,
                           const std::function<void(const Share&, Batch&)>& answer);

using AnswerPuzzle = std::function<void(const sudoku::Board& board, Batch& batch, const Context& context)>;

/// Answers each puzzle of the share under its own timeout. An InputError takes the place of its answer.
void answerEachOf(const Share& share, const Call& call, Batch& batch, const AnswerPuzzle& answer);

/// The two together.
void answerPuzzles(Call& call, const AnswerPuzzle& answer, std::size_t longestRun = 1);

}  // namespace unriddle::api::sudoku_ops
