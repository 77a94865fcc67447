// Boards and moves as text. A board is its rows from Black's home down, as in BBB/.../WWW, and a move is its
// two squares, as in a1-a2 or b3xa2.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/hexapawn/position.h"

namespace unriddle::hexapawn {

std::string nameOf(Square square);
std::string nameOf(Move move);
std::vector<std::string> namesOf(const std::vector<Move>& moves);
/// "far row", "no pawns", "no move" or "empty box".
std::string_view nameOf(Ending ending);

/// The pawns, without the side to move.
std::string boardText(const Position& position);

/// Reads a board in either case. Slashes, blanks or line ends part its rows, and "white" or "black" may
/// follow to name the side to move, which is otherwise `toMove`. It may also be a JSON record with a `board`.
/// Throws InputError.
Position readPosition(std::string_view text, Side toMove = Side::White);

/// Reads a legal move: "a1-a2", "a1xb2", "a1a2" or "a1 a2" in either case, or just the square to move to
/// where only one pawn can. Throws InputError, saying which rule an illegal move breaks.
Move readMove(std::string_view text, const Position& position);

}  // namespace unriddle::hexapawn
