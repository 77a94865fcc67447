// Move ordering by an n-tuple network, learnt online during the search itself. A position is seen as its
// strips of two and of three neighbouring files. Each pattern of pawns on a strip has a weight, and their sum
// predicts whether the side to move reaches its goal, and how easily. Each finished search corrects the
// weights of its position. It only orders moves: no result depends on it being right.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "hexapawn/search/bitboard.h"

namespace unriddle::hexapawn {

class MoveOrdering {
 public:
  explicit MoveOrdering(const Geometry& board);

  /// High if the side to move is likely to reach its goal with little search. `lead` is its surplus of pawns,
  /// and `attacking` is whether its goal is a win, or only to last long enough.
  [[nodiscard]] int learntScore(Pawns pawns, int lead, bool attacking) const {
    int sum = kPawnWorth * lead + (board_.captures(pawns) != 0 ? kCaptureWorth : 0);
    for (const Strip& strip : strips_) sum += weights_[slotOf(strip, pawns, attacking)].value;
    return sum;
  }

  /// How much to put off a move to this bit of the board as the opponent sees it. Moving the rear and central
  /// pawns first keeps a side's play alike from line to line, so that more of the lines meet in the table.
  [[nodiscard]] int staticPenalty(int bit) const { return staticPenalties_[static_cast<std::size_t>(bit)]; }

  void learn(Pawns pawns, int lead, bool attacking, bool reached, int effort);

 private:
  static constexpr int kPawnWorth = 2500;
  static constexpr int kCaptureWorth = 1200;

  struct Strip {
    int file;
    Squares mask;        ///< once shifted to the left edge
    std::uint64_t kind;  ///< the same for strips of one width that touch the same edges, which share weights
  };

  struct Weight {
    std::int16_t value = 0;
    std::uint16_t lessons = 0;
  };

  [[nodiscard]] std::size_t slotOf(const Strip& strip, Pawns pawns, bool attacking) const {
    const std::uint64_t hash = ((pawns.mine >> strip.file) & strip.mask) * 0x9e3779b97f4a7c15 +
                               ((pawns.theirs >> strip.file) & strip.mask) * 0xd6e8feb86659fd93 + strip.kind;
    return (hash >> (64 - slotBits_)) ^ static_cast<std::size_t>(attacking);
  }

  Geometry board_;
  int slotBits_;
  std::vector<Strip> strips_;
  std::vector<Weight> weights_;
  std::vector<int> staticPenalties_;
};

}  // namespace unriddle::hexapawn
