#include "api/hexapawn/exchange.h"

#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {

void writeBox(JsonWriter& json, const Robot& robot, const Box& box) {
  std::vector<Move> left;
  for (const Bead& bead : box.beads) {
    if (robot.beads(box, bead.colour) > 0) left.push_back(bead.move);
  }
  json.field("box", box.number);
  json.field("ply", box.ply);
  json.field("board", boardText(box.position));
  json.field("twin", box.twin);
  json.field("beads", left);
  json.field("moves", box.beads, [&](const Bead& bead) {
    json.field("move", bead.move);
    json.field("colour", bead.colour);
    json.field("count", robot.beads(box, bead.colour));
    json.field("loses", bead.loses);
  });
}

void writeLesson(JsonWriter& json, const Lesson& lesson) {
  json.field("box", lesson.turn.box->number);
  json.field("colour", lesson.turn.bead->colour);
  json.field("move", lesson.turn.bead->move);
  json.field("change", lesson.change);
}

Exchange::Exchange(Robot& robot, Game& game, std::vector<Move>& moves, std::uint64_t seed)
    : before_(robot), faced_(game.position()), seed_(seed) {
  constexpr std::uint64_t kMorePliesThanAnyGame = 8;
  if (!game.result() && faced_.toMove() == Side::Black) {
    Random random = Random::forItem(seed, robot.games() * kMorePliesThanAnyGame + moves.size());
    turn_ = game.answer(random);
  }
  if (const std::optional<Move> move = answer()) moves.push_back(*move);
  moves_ = moves;
  position_ = game.position();
  result_ = game.result();
  if (result_) lesson_ = game.learn();
  after_ = robot;
}

std::optional<Move> Exchange::answer() const {
  if (!turn_ || turn_->bead == nullptr) return std::nullopt;
  return turn_->onBoard(*turn_->bead);
}

std::string Exchange::turnText(const Pen& pen) const {
  const std::string opened =
      format("The robot opens box {}{}", turn_->box->number, turn_->mirrored ? " (mirrored)" : "");
  if (turn_->bead == nullptr) return opened + " and finds no bead.";
  return format("{}, draws a {} bead and plays {}.", opened, pen.colour(turn_->bead->colour),
                nameOf(*answer()));
}

std::string Exchange::endingText() const {
  const bool personWins = result_->winner == Side::White;
  switch (result_->ending) {
    case Ending::FarRow:
      return personWins ? "You win: you reached the far row." : "The robot wins: it reached the far row.";
    case Ending::NoPawns:
      return personWins ? "You win: the robot has no pawns left." : "The robot wins: you have no pawns left.";
    case Ending::NoMove:
      return personWins ? "You win: the robot has no move." : "The robot wins: you have no move.";
    case Ending::EmptyBox:
      break;
  }
  return "You win: the robot resigns at an empty box.";
}

std::string Exchange::lessonText(const Pen& pen) const {
  const Turn& turn = lesson_.turn;
  if (turn.bead == nullptr) return "It has not moved, so there is no bead to take away.";
  if (lesson_.change == 0) return "Its beads go back into their boxes.";
  const std::string bead = format("{} bead ({})", pen.colour(turn.bead->colour), nameOf(turn.bead->move));
  if (lesson_.change > 0) return format("As a reward, another {} goes into box {}.", bead, turn.box->number);
  return format("A {} is taken away from box {}.", bead, turn.box->number);
}

void Exchange::narrate(std::string& out, const Pen& pen) const {
  const auto moveBack = [&](std::size_t plies) {
    return moves_.size() < plies ? std::nullopt : std::optional(moves_[moves_.size() - plies]);
  };
  if (turn_) {
    out += pen.abreast(
        {pen.board(faced_, moveBack(answer() ? 2 : 1)), pen.box(before_, *turn_->box, turn_->mirrored)});
    out += pen.paragraph(turnText(pen));
  }
  if (!turn_ || answer()) out += pen.abreast({pen.board(position_, moveBack(1))});
  if (!result_) return;

  out += pen.paragraph(endingText()) + pen.paragraph(lessonText(pen));
  if (lesson_.change != 0) out += pen.abreast({pen.box(after_, *lesson_.turn.box)});
  out += pen.paragraph(format("The robot has lost {} of {}.{}", withCommas(after_.losses()),
                              counted(after_.games(), "game"),
                              isPerfect(after_) ? " It is now unbeatable." : ""));
}

void Exchange::fields(JsonWriter& json) const {
  const Turn turn = turn_.value_or(Turn{});
  std::vector<std::string> sentences;
  if (turn_) sentences.push_back(turnText(Pen()));
  if (result_) sentences.insert(sentences.end(), {endingText(), lessonText(Pen())});

  json.field("move", answer());
  json.field("box", turn_ ? std::optional(turn.box->number) : std::nullopt);
  json.fieldOrNull("mirrored", turn_.has_value(), turn.mirrored);
  json.field("bead", answer() ? std::optional(turn.bead->colour) : std::nullopt);
  json.fieldOrNull("opened", turn_.has_value(), [&] { writeBox(json, before_, *turn.box); });
  json.field("moves", moves_);
  json.field("board", boardText(position_));
  json.field("legal", result_ ? std::vector<Move>() : position_.moves());
  json.field("winner", result_ ? std::optional(result_->winner) : std::nullopt);
  json.field("reason", result_ ? std::optional(result_->ending) : std::nullopt);
  json.fieldOrNull("lesson", lesson_.change != 0, [&] { writeLesson(json, lesson_); });
  json.field("text", join(sentences, " "));
  json.field("perfect", isPerfect(after_));
  json.field("seed", seed_);
  json.field("robot", RawJson{robotJson(after_)});
}

}  // namespace unriddle::api::hexapawn_ops
