// Deriving the boxes: walk through the game a ply at a time, and give a box to each new position in which the
// robot can move. Gardner's saving is to skip, in a symmetric opening position, the right-hand pawn's moves.
#include "unriddle/hexapawn/boxes.h"

#include <algorithm>

#include "hexapawn/tree.h"
#include "unriddle/hexapawn/solve.h"

namespace unriddle::hexapawn {
namespace {

std::vector<Move> movesKept(const Position& position, int ply, BoxSet set) {
  std::vector<Move> moves = position.moves();
  if (set == BoxSet::Gardner && ply <= 2 && position == position.mirrored()) {
    std::erase_if(moves, [](Move move) { return move.from.file == 2; });
  }
  return moves;
}

std::vector<Bead> beadsFor(const Position& position, const std::vector<Move>& moves) {
  std::vector<Bead> beads;
  for (const Move move : moves) {
    const bool loses = solvePlainly(position.after(move)).winner != position.toMove();
    beads.push_back({static_cast<Colour>(beads.size()), move, loses});
  }
  return beads;
}

/// The positions one ply on, each once, in which the game goes on.
std::vector<Position> nextPly(const std::vector<Position>& positions, int ply, BoxSet set) {
  std::vector<Position> next;
  const auto met = [&](const Position& one) {
    return std::find(next.begin(), next.end(), one) != next.end();
  };
  for (const Position& position : positions) {
    for (const Move move : movesKept(position, ply, set)) {
      const Position after = position.after(move);
      if (after.result() || met(after) || (set == BoxSet::Merged && met(after.mirrored()))) continue;
      next.push_back(after);
    }
  }
  return next;
}

void pairTwins(std::vector<Box>& boxes) {
  for (Box& box : boxes) {
    const Position image = box.position.mirrored();
    for (const Box& other : boxes) {
      if (other.position == image && other.number != box.number) box.twin = other.number;
    }
  }
}

std::vector<Box> deriveBoxes(BoxSet set, Side side) {
  std::vector<Box> boxes;
  std::vector<Position> positions{Position()};
  for (int ply = 1; !positions.empty(); positions = nextPly(positions, ply++, set)) {
    for (const Position& position : positions) {
      if (position.toMove() != side) continue;
      const int number = static_cast<int>(boxes.size()) + 1;
      boxes.push_back({number, ply, position, beadsFor(position, movesKept(position, ply, set))});
    }
  }
  pairTwins(boxes);
  return boxes;
}

template <BoxSet Set, Side Owner = Side::Black>
const std::vector<Box>& derivedOnce() {
  static const std::vector<Box> kBoxes = deriveBoxes(Set, Owner);
  return kBoxes;
}

}  // namespace

const std::vector<Box>& boxesOf(BoxSet set) {
  if (set == BoxSet::Gardner) return derivedOnce<BoxSet::Gardner>();
  return set == BoxSet::Merged ? derivedOnce<BoxSet::Merged>() : derivedOnce<BoxSet::All>();
}

const std::vector<Box>& whiteBoxes() { return derivedOnce<BoxSet::All, Side::White>(); }

}  // namespace unriddle::hexapawn
