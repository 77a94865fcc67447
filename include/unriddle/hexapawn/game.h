// One game against the robot, and the learning rule. A win puts the beads back. A loss, which includes
// resigning at an empty box, takes away for good the bead of the last move that the robot played.
#pragma once

#include <cstdint>
#include <optional>

#include "unriddle/core/random.h"
#include "unriddle/hexapawn/robot.h"

namespace unriddle::hexapawn {

struct GameNode;

/// What a win earns.
enum class Reward : std::uint8_t {
  None,
  Bead,  ///< one more bead like the last one drawn
};

/// The robot opens a box and draws from it.
struct Turn {
  const Box* box = nullptr;
  bool mirrored = false;       ///< whether the box shows the mirror image of the board
  const Bead* bead = nullptr;  ///< null if the box was empty

  /// A bead's move as it is played on the real board.
  [[nodiscard]] Move onBoard(const Bead& any) const {
    return mirrored ? box->position.mirrored(any.move) : any.move;
  }
  /// The drawn bead's move on the real board; nothing if the box was empty.
  [[nodiscard]] std::optional<Move> played() const {
    return bead == nullptr ? std::nullopt : std::optional(onBoard(*bead));
  }
};

/// What the robot took from a finished game.
struct Lesson {
  Turn turn;       ///< the last turn on which it drew a bead; empty if there was none
  int change = 0;  ///< -1 if that bead was taken away, 1 if one like it was added
};

/// Teaches a robot the outcome of a game in which its last move came from `lastPlayed`.
Lesson teach(Robot& robot, const Turn& lastPlayed, bool won, Reward reward);

/// A game in which the caller plays White.
class Game {
 public:
  /// The robot plays Black and must outlive the game.
  explicit Game(Robot& robot, Reward reward = Reward::None);

  [[nodiscard]] const Position& position() const;
  /// Nothing while the game goes on.
  [[nodiscard]] std::optional<Result> result() const;

  /// Plays the next move, for either side, so that a game can also be replayed. Throws InputError if the game
  /// is over, the move is illegal, or it is Black's and the robot has no bead for it.
  void play(Move move);
  /// Lets the robot move, or resign at an empty box. Throws InputError unless it is the robot's turn.
  Turn answer(Random& random);

  /// Changes the robot as the finished game calls for. Throws InputError before the end, and a second time.
  Lesson learn();

 private:
  void follow(const Turn& turn);

  Robot* robot_;
  Reward reward_;
  const GameNode* node_;
  Turn lastPlayed_;
  bool resigned_ = false;
  bool learnt_ = false;
};

}  // namespace unriddle::hexapawn
