// What a player can see in one line, rule by rule. Most rules start from each block's reach: how far left and
// right it can slide. A simple rule finds that by packing the blocks between the blanks; a matching rule also
// knows that every filled cell must belong to a block. Each rule reads the same from either end of the line,
// which is why a grade does not change when a puzzle is turned.
#pragma once

#include <vector>

#include "nonogram/line/line.h"
#include "unriddle/nonogram/technique.h"

namespace unriddle::nonogram {

/// The places from `begin` up to `end`.
struct Stretch {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int length() const { return end - begin; }
  bool operator==(const Stretch&) const = default;
};

struct Narrowing {
  int place = 0;
  Candidates kept = 0;  ///< fewer than the cell has
};

struct Move {
  Stretch subject;  ///< the cells that the reason is about: a block's reach, a run or a gap
  Block block;      ///< the block that it is about; of length 0 if none
  Stretch covered;  ///< what the block must cover
  Stretch owners;   ///< the blocks of the clue that it may be, by their indices; none if the move is about no
                    ///< block
  std::vector<Narrowing> narrowings;
};

/// The easiest rule that decides anything in a line, and all that it decides there.
struct LineMoves {
  int rank = 0;  ///< the rule's place in the order of ease
  Technique technique = Technique::WholeLine;
  Reasoning reasoning = Reasoning::Simple;
  std::vector<Move> moves;       ///< none only if no line reasoning decides anything
  std::vector<Stretch> reaches;  ///< of each block, as the rule has them
};

/// The line must have a placement.
LineMoves easiestMoves(const Line& line, const Board& board, bool inColour);

/// What the rule of this rank finds, be it the easiest or not.
std::vector<Move> movesOfRule(int rank, const Line& line, const Board& board);

}  // namespace unriddle::nonogram
