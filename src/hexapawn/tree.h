// Every 3x3 game that a set of boxes can play, as one tree of a few hundred nodes. A node stands for the
// whole game so far, not only its position, because in Gardner's set the opening decides which box is used.
// With the boxes looked up once, here, a training game is a few steps along pointers.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "unriddle/hexapawn/game.h"

namespace unriddle::hexapawn {

struct GameNode {
  Position position;
  std::optional<Result> result;
  const Box* box = nullptr;  ///< where a robot of the side to move looks; null once the game is over
  bool mirrored = false;
  std::vector<GameNode> next;  ///< one for each of the box's beads; White's are its legal moves
  std::vector<Colour> best;    ///< the beads that a perfect opponent picks from

  [[nodiscard]] const GameNode& after(Colour colour) const { return next[static_cast<std::size_t>(colour)]; }

  /// The turn on which that colour is drawn, or the box is found empty.
  [[nodiscard]] Turn turn(std::optional<Colour> drawn) const {
    return {box, mirrored, drawn ? &box->beads[static_cast<std::size_t>(*drawn)] : nullptr};
  }
};

/// A box for every position in which White can move.
const std::vector<Box>& whiteBoxes();

const GameNode& gameTree(BoxSet set);

/// Whether some game ends in the robot's loss. White plays every legal move or, if it is given, those that
/// the opposing robot has beads for.
bool canLose(const Robot& robot, const Robot* opponent = nullptr);

}  // namespace unriddle::hexapawn
