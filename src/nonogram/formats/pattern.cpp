// A game ID of Simon Tatham's Pattern: `WxH:`, the columns' and the rows' clues joined by `/`, and perhaps a
// tail of given cells, in which each letter skips some cells and then sets one, filled if it is a capital.

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr std::size_t kLongestPatternSkip = 'z' - 'a';

Board readGivenCells(std::string_view tail, const Puzzle& puzzle, std::int64_t line) {
  Board board = openBoard(puzzle);
  const auto cells = board.cells();
  std::size_t next = 0;
  for (const char letter : tail) {
    const std::size_t skip = (letter | ' ') - 'a';
    if (!isLetter(letter) || next + skip > cells.size()) {
      throw InputError("the given cells after the comma do not fit the grid; copy the whole game ID", line);
    }
    next += skip;
    if (skip < kLongestPatternSkip && next < cells.size())
      cells[next++] = only(letter < 'a' ? kFilled : kBlank);
  }
  if (next < cells.size())
    throw InputError("the given cells after the comma stop short; copy the whole game ID", line);
  return board;
}

std::string writeGivenCells(const Board& board) {
  std::string tail = ",";
  std::size_t skip = 0;
  for (const Candidates cell : board.cells()) {
    if (isDecided(cell)) {
      tail += static_cast<char>((cell == only(kBlank) ? 'a' : 'A') + skip);
      skip = 0;
    } else if (++skip == kLongestPatternSkip) {
      tail += 'z';
      skip = 0;
    }
  }
  if (skip > 0) tail += static_cast<char>('a' + skip);
  return tail;
}

}  // namespace

bool isPatternId(std::string_view line) {
  const std::size_t end = line.find_first_of(":#");
  if (end == std::string_view::npos) return false;
  const auto sides = splitWords(line.substr(0, end), "xX");
  return sides.size() == 2 && isDigits(sides[0]) && isDigits(sides[1]) && end + 1 < line.size() &&
         line.find_first_of("0123456789/", end) == end + 1;
}

Entry readPattern(const Line& line) {
  if (!isPatternId(line.text)) throw InputError("a Pattern ID looks like 3x2:2/1/1/1.1/2", line.number);
  const std::size_t colon = line.text.find_first_of(":#");
  if (line.text[colon] == '#') {
    throw InputError("this is a random seed of Pattern, which holds no clues; copy the game ID instead",
                     line.number);
  }
  const auto sides = splitWords(line.text.substr(0, colon), "xX");
  const int width = readSide(sides[0], "width", line.number);
  const int height = readSide(sides[1], "height", line.number);
  const std::string_view body = line.text.substr(colon + 1);
  const std::size_t comma = body.find(',');
  const auto clues = split(body.substr(0, comma), '/');
  if (std::ssize(clues) != width + height) {
    throw InputError(
        format("found {} clues, and a {}x{} game needs {}", clues.size(), width, height, width + height),
        line.number);
  }
  Entry entry;
  Puzzle& puzzle = entry.puzzle;
  for (const std::string_view clue : clues) {
    (puzzle.width() < width ? puzzle.columns : puzzle.rows).push_back(readClue({clue, clue, line.number}));
  }
  if (comma != std::string_view::npos)
    entry.given = readGivenCells(body.substr(comma + 1), puzzle, line.number);
  return entry;
}

std::string writePattern(const Entry& entry) {
  const Puzzle& puzzle = entry.puzzle;
  std::vector<std::string> clues;
  for (const auto* lines : {&puzzle.columns, &puzzle.rows}) {
    for (const Clue& clue : *lines) clues.push_back(writeClue(clue, ".", ""));
  }
  return format("{}x{}:{}{}\n", puzzle.width(), puzzle.height(), join(clues, "/"),
                entry.given ? writeGivenCells(*entry.given) : "");
}

}  // namespace unriddle::nonogram::formats
