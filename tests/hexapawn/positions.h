// Positions for the property tests.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/hexapawn/position.h"

namespace unriddle::hexapawn {

/// Every position that a game from `start` can reach.
inline std::set<Position> reachableFrom(const Position& start) {
  std::set<Position> met{start};
  std::vector<Position> waiting{start};
  while (!waiting.empty()) {
    const Position position = waiting.back();
    waiting.pop_back();
    for (const Move move : position.moves()) {
      if (met.insert(position.after(move)).second) waiting.push_back(position.after(move));
    }
  }
  return met;
}

/// Up to `pawns` pawns a side, anywhere short of their far rows, whether or not a game could put them there.
inline Position scattered(int rows, int columns, int pawns, Random& random) {
  Position position(rows, columns);
  for (int file = 0; file < columns; ++file) {
    position.put({file, 0}, std::nullopt);
    position.put({file, rows - 1}, std::nullopt);
  }
  for (int pawn = 0; pawn < pawns; ++pawn) {
    // The lower of two ranks, since a pawn far ahead ends the game too soon to test much.
    const auto advance = [&] { return std::min(random.below(rows - 1), random.below(rows - 1)); };
    position.put({random.below(columns), advance()}, Side::White);
    position.put({random.below(columns), rows - 1 - advance()}, Side::Black);
  }
  position.setToMove(random.chance(0.5) ? Side::White : Side::Black);
  return position;
}

}  // namespace unriddle::hexapawn
