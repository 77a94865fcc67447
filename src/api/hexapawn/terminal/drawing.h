// Boards, boxes and curves in characters. A drawing is a list of lines, so that several can stand side by
// side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "unriddle/api/style.h"
#include "unriddle/hexapawn/train.h"

namespace unriddle::api::hexapawn_ops {

using namespace unriddle::hexapawn;

using Lines = std::vector<std::string>;

/// Draws for a terminal, or without a style in plain ASCII for a pipe.
class Pen {
 public:
  Pen() = default;
  explicit Pen(const Style& style) : style_(style), terminal_(true) {}

  /// With the pawn that has just moved picked out.
  [[nodiscard]] Lines board(const Position& position, std::optional<Move> last = std::nullopt) const;
  /// The box's label and the beads in it. For a mirrored box, each move is also given as it would be played.
  [[nodiscard]] Lines box(const Robot& robot, const Box& box, bool mirrored = false) const;
  /// All of a robot's boxes, as many abreast as fit.
  [[nodiscard]] std::string boxes(const Robot& robot) const;

  /// The colour's name, in that colour.
  [[nodiscard]] std::string colour(Colour colour) const;
  /// Whole lines, broken to fit a terminal.
  [[nodiscard]] std::string paragraph(const std::string& text) const;
  /// Whole lines, with the drawings abreast if they fit, and otherwise one below another.
  [[nodiscard]] std::string abreast(const std::vector<Lines>& drawings, std::size_t leastWidth = 0) const;

 private:
  [[nodiscard]] std::string pawn(std::optional<Side> side) const;
  [[nodiscard]] Lines smallBoard(const Position& position) const;

  Style style_;
  bool terminal_ = false;
};

/// Losses against games. The curve must span at least one game.
std::string drawCurve(const std::vector<CurvePoint>& curve, const Style& style);

}  // namespace unriddle::api::hexapawn_ops
