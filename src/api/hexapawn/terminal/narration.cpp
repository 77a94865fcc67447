#include "api/hexapawn/terminal/narration.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

std::string turnText(const Exchange& exchange, const Pen& pen) {
  const std::string opened = format("The robot opens box {}{}", exchange.turn->box->number,
                                    exchange.turn->mirrored ? " (mirrored)" : "");
  if (exchange.turn->bead == nullptr) return opened + " and finds no bead.";
  return format("{}, draws a {} bead and plays {}.", opened, pen.colour(exchange.turn->bead->colour),
                nameOf(*exchange.answer()));
}

std::string endingText(const Exchange& exchange) {
  const bool personWins = exchange.result->winner == Side::White;
  switch (exchange.result->ending) {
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

std::string lessonText(const Exchange& exchange, const Pen& pen) {
  const Turn& turn = exchange.lesson.turn;
  if (turn.bead == nullptr) return "It has not moved, so there is no bead to take away.";
  if (exchange.lesson.change == 0) return "Its beads go back into their boxes.";
  const std::string bead = format("{} bead ({})", pen.colour(turn.bead->colour), nameOf(*turn.played()));
  if (exchange.lesson.change > 0)
    return format("As a reward, another {} goes into box {}.", bead, turn.box->number);
  return format("A {} is taken away from box {}.", bead, turn.box->number);
}

}  // namespace

std::string sentencesOf(const Exchange& exchange) {
  std::vector<std::string> sentences;
  if (exchange.turn) sentences.push_back(turnText(exchange, Pen()));
  if (exchange.result) sentences.insert(sentences.end(), {endingText(exchange), lessonText(exchange, Pen())});
  return join(sentences, " ");
}

std::string narrate(const Exchange& exchange, const Pen& pen) {
  std::string out;
  const auto moveBack = [&](std::size_t plies) {
    return exchange.moves.size() < plies ? std::nullopt
                                         : std::optional(exchange.moves[exchange.moves.size() - plies]);
  };
  if (exchange.turn) {
    out += pen.abreast({pen.board(exchange.faced, moveBack(exchange.answer() ? 2 : 1)),
                        pen.box(exchange.before, *exchange.turn->box, exchange.turn->mirrored)});
    out += pen.paragraph(turnText(exchange, pen));
  }
  if (!exchange.turn || exchange.answer()) out += pen.abreast({pen.board(exchange.position, moveBack(1))});
  if (!exchange.result) return out;

  out += pen.paragraph(endingText(exchange)) + pen.paragraph(lessonText(exchange, pen));
  if (exchange.lesson.change != 0)
    out += pen.abreast({pen.box(exchange.after, *exchange.lesson.turn.box, exchange.lesson.turn.mirrored)});
  out += pen.paragraph(format("The robot has lost {} of {}.{}", withCommas(exchange.after.losses()),
                              counted(exchange.after.games(), "game"),
                              isPerfect(exchange.after) ? " It is now unbeatable." : ""));
  return out;
}

}  // namespace unriddle::api::hexapawn_ops
