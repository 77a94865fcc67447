// Reading a move as a person types it. Only its squares matter, and a refusal names the rule that it breaks.
#include <algorithm>
#include <cstdlib>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::hexapawn {
namespace {

/// The squares named in a text, or none if anything but a joining mark stands between them.
std::vector<Square> squaresIn(std::string_view text) {
  std::vector<Square> squares;
  while (!text.empty()) {
    if (text.size() >= 2 && isLetter(text[0]) && isDigit(text[1])) {
      squares.push_back({text[0] - 'a', text[1] - '1'});
      text.remove_prefix(2);
    } else if (text.starts_with("to")) {
      text.remove_prefix(2);
    } else if (text.starts_with("–") || text.starts_with("—") || text.starts_with("×")) {
      text.remove_prefix(text.starts_with("×") ? 2 : 3);
    } else if (std::string_view(" \t-x,:>").find(text[0]) != std::string_view::npos) {
      text.remove_prefix(1);
    } else {
      return {};
    }
  }
  return squares;
}

/// The rule that an illegal move between two squares of the board breaks.
std::string brokenRule(Move move, const Position& position) {
  const Side side = position.toMove();
  const int advance = (move.to.rank - move.from.rank) * forwardFor(side);
  if (!position.at(move.from)) return format("there is no pawn on {}", nameOf(move.from));
  if (position.at(move.from) != side) {
    return format("the pawn on {} is {}, and it is {}'s turn", nameOf(move.from), nameOf(opponentOf(side)),
                  nameOf(side));
  }
  if (advance <= 0) return "a pawn only moves forward";
  if (advance > 1 || std::abs(move.to.file - move.from.file) > 1) return "a pawn moves one square at a time";
  if (position.at(move.to) == side)
    return format("a {} pawn already stands on {}", nameOf(side), nameOf(move.to));
  if (move.captures())
    return format("a pawn moves diagonally only to capture, and {} is empty", nameOf(move.to));
  return format("{} is blocked, and a pawn captures only diagonally", nameOf(move.to));
}

}  // namespace

Move readMove(std::string_view text, const Position& position) {
  text = trim(text);
  const std::vector<Move> legal = position.moves();
  if (legal.empty()) throw InputError(format("{} comes after the end of the game", inQuotes(text)));
  const auto refusal = [&](const std::string& cause) {
    return InputError(format("{}; play {}", cause, listed(namesOf(legal), "or")));
  };

  const std::vector<Square> squares = squaresIn(lowerAscii(text));
  if (squares.empty() || squares.size() > 2) throw refusal(format("{} is not a move", inQuotes(text)));
  for (const Square square : squares) {
    if (!position.contains(square)) throw refusal(format("{} is not on the board", nameOf(square)));
  }
  if (squares.size() == 2) {
    const Move move{squares[0], squares[1]};
    if (std::find(legal.begin(), legal.end(), move) == legal.end()) throw refusal(brokenRule(move, position));
    return move;
  }

  std::vector<Move> fitting = legal;
  std::erase_if(fitting, [&](Move move) { return move.to != squares[0]; });
  if (fitting.size() == 1) return fitting[0];
  throw refusal(format("{} can move to {}", fitting.empty() ? "no pawn" : "two pawns", nameOf(squares[0])));
}

}  // namespace unriddle::hexapawn
