// A game against the robot that a seed makes repeatable, and that can be taken up again from its moves alone.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "unriddle/hexapawn/game.h"

namespace unriddle::hexapawn {

/// The robot's answer to the moves so far, and its lesson if the game is then over.
struct Exchange {
  Robot before;
  Robot after;
  Position faced;  ///< before the answer
  Position position;
  std::vector<Move> moves;   ///< of the whole game, with the answer
  std::optional<Turn> turn;  ///< nothing if it was not the robot's
  std::optional<Result> result;
  Lesson lesson;

  [[nodiscard]] std::optional<Move> answer() const { return turn ? turn->played() : std::nullopt; }
};

class Match {
 public:
  /// The robot must outlive the match.
  Match(Robot& robot, Reward reward, std::uint64_t seed)
      : robot_(&robot), game_(robot, reward), seed_(seed) {}

  [[nodiscard]] const Position& position() const { return game_.position(); }

  /// As `Game::play`.
  void play(Move move);
  /// Lets the robot answer if it is its turn, and learn if the game is then over. The bead that it draws
  /// depends on the seed, the robot's count of games and the ply.
  Exchange respond();

 private:
  Robot* robot_;
  Game game_;
  std::uint64_t seed_;
  std::vector<Move> moves_;
};

}  // namespace unriddle::hexapawn
