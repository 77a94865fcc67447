// Scores for the side to move. A win in n plies is kWon - n and a loss in n plies is n - kWon, so a higher
// score is always better: the winner hurries and the loser delays.
#pragma once

namespace unriddle::hexapawn {

/// More than the plies of any game: every move advances a pawn, and a full 8x8 board has under 400 advances.
inline constexpr int kWon = 500;

constexpr int winIn(int plies) { return kWon - plies; }
constexpr int lossIn(int plies) { return plies - kWon; }
constexpr int pliesOf(int score) { return score > 0 ? kWon - score : kWon + score; }

/// The score of a move, from that of the position after it.
constexpr int scoreBefore(int after) { return after > 0 ? 1 - after : -1 - after; }
/// A move reaches `goal` exactly when the position after it falls short of this.
constexpr int goalAfter(int goal) { return goal > 0 ? -goal : 2 - goal; }

/// What is proved about a position's score.
struct Bounds {
  int least = lossIn(2);
  int most = winIn(1);
};

}  // namespace unriddle::hexapawn
