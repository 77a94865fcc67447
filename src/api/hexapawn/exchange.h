// One exchange of a game: the robot's answer to the moves so far, and its lesson if the game is then over.
// `play` and `move` both make their exchanges here, so they are the same robot.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/hexapawn/drawing.h"
#include "unriddle/api/json_writer.h"

namespace unriddle::api::hexapawn_ops {

/// The fields of a box, with the beads that it holds in this robot.
void writeBox(JsonWriter& json, const Robot& robot, const Box& box);
/// The fields of a lesson that changed a box.
void writeLesson(JsonWriter& json, const Lesson& lesson);

class Exchange {
 public:
  /// Lets the robot answer if it is its turn, and learn if the game is over. `moves` are those of the game,
  /// and gain the answer. The draw depends on the seed, the robot's count of games and the ply.
  Exchange(Robot& robot, Game& game, std::vector<Move>& moves, std::uint64_t seed);

  [[nodiscard]] bool over() const { return result_.has_value(); }

  void fields(JsonWriter& json) const;
  void plain(std::string& out) const { narrate(out, Pen()); }
  void terminal(std::string& out, const Style& style) const { narrate(out, Pen(style)); }

 private:
  [[nodiscard]] std::optional<Move> answer() const;
  [[nodiscard]] std::string turnText(const Pen& pen) const;
  [[nodiscard]] std::string endingText() const;
  [[nodiscard]] std::string lessonText(const Pen& pen) const;
  void narrate(std::string& out, const Pen& pen) const;

  Robot before_;
  Robot after_;
  Position faced_;  ///< before the robot's answer
  Position position_;
  std::vector<Move> moves_;
  std::uint64_t seed_;
  std::optional<Turn> turn_;
  std::optional<Result> result_;
  Lesson lesson_;
};

}  // namespace unriddle::api::hexapawn_ops
