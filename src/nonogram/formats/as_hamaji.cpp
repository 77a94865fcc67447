// The IOCCC program "hamaji" reasons by lines and tries single cells, and prints what it then has. This mode
// does the same and no more, so that it says `failed` where that program does.

#include "nonogram/formats/each.h"
#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {

std::optional<std::string> solveAsHamaji(const Entry& entry, const Context& context) {
  const Puzzle& puzzle = entry.puzzle;
  formats::requireRoomForColours(puzzle, Format::Hamaji);
  Board board = entry.given ? *entry.given : openBoard(puzzle);
  const Standing standing = deduce(puzzle, board, Logic::Probe, context);
  if (standing == Standing::Timeout) return std::nullopt;
  if (standing == Standing::Contradiction) {
    return "invalid\n" + formats::writePrinted(puzzle, Board(puzzle.width(), puzzle.height(), only(kBlank)));
  }
  return (standing == Standing::Stuck ? "failed\n" : "") + formats::writePrinted(puzzle, board);
}

}  // namespace unriddle::nonogram
