// What the methods at work on one puzzle have found between them. It is all that they share, so they can take
// turns on one thread or run side by side on several.

#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "unriddle/nonogram/board.h"

namespace unriddle::nonogram {

class Findings {
 public:
  /// Every solution fits the board.
  explicit Findings(const Board& board) : board_(&board) {}

  /// Takes a solution, new or not, and looks for another close by.
  void addSolution(const Picture& solution);

  /// Takes a picture that meets all but a few clues, in place of the last.
  void addNearMiss(const Picture& picture);
  std::optional<Picture> takeNearMiss();

  /// Says that there is no solution beyond those added.
  void addProof();

  [[nodiscard]] std::vector<Picture> solutions() const;

  [[nodiscard]] bool hasSolution() const;

  /// Whether there are two solutions, or a proof.
  [[nodiscard]] bool done() const { return done_; }

 private:
  const Board* board_;
  mutable std::mutex mutex_;
  std::vector<Picture> solutions_;
  std::optional<Picture> nearMiss_;
  std::atomic<bool> done_ = false;
};

}  // namespace unriddle::nonogram
