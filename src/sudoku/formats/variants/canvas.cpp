// Jigsaws and samurai, whose strings have a character for each cell.

#include <algorithm>
#include <cmath>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/rules/conventions.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

int sideOf(std::string_view cells) { return static_cast<int>(std::lround(std::sqrt(cells.size()))); }

Puzzle emptySamurai() { return {Grid(kSamuraiShape), {.samurai = true}}; }

}  // namespace

bool isLayout(std::string_view text) {
  const int size = sideOf(text);
  if (size < kMinSize || size > kMaxVariantSize || size * size != std::ssize(text)) return false;
  int joined = 0;
  for (int cell = 0; cell < size * size; ++cell) {
    const char label = text[cell];
    if ((!isDigit(label) && !isLetter(label)) || std::ranges::count(text, label) != size) return false;
    if ((cell % size > 0 && text[cell - 1] == label) || (cell >= size && text[cell - size] == label))
      ++joined;
  }
  return 3 * joined > size * size;
}

std::vector<int> regionsOfLayout(std::string_view layout, char none) {
  std::vector<int> regions;
  for (const char label : layout)
    regions.push_back(label == none ? kNoRegion : static_cast<unsigned char>(label));
  return regions;
}

Puzzle readJigsaw(std::string_view givens, std::string_view layout) {
  Puzzle puzzle = emptyPuzzle(sideOf(layout));
  const Line line = scanPuzzle(givens);
  if (!line.fault.empty()) throw InputError(line.fault);
  if (line.width() != std::ssize(layout) || layout.size() != puzzle.givens.cells.size()) {
    throw InputError(format("the jigsaw has {} of givens, but a layout of {}", counted(line.width(), "cell"),
                            layout.size()));
  }
  std::ranges::transform(line.squares, puzzle.givens.cells.begin(), &Square::digit);
  puzzle.rules.regions = regionsOfLayout(layout);
  return puzzle;
}

bool isSamurai(std::string_view text) {
  if (std::ssize(text) != kSamuraiShape.cellCount()) return false;
  // With dots outside the grids it could be a 21x21, but none with so many givens lacks every digit above 9.
  constexpr int kTellingGivens = 40;
  const Puzzle samurai = emptySamurai();
  const char outside = text[9];
  for (int cell = 0; cell < std::ssize(text); ++cell) {
    if (samurai.hasCell(cell) ? !isDigit(text[cell]) && text[cell] != '.' : text[cell] != outside)
      return false;
  }
  const auto givens = std::ranges::count_if(text, [](char cell) { return cell >= '1' && cell <= '9'; });
  return outside == '.' || outside == '0' ? givens >= kTellingGivens : !isDigit(outside);
}

Puzzle readSamurai(std::string_view text) {
  if (!isSamurai(text)) {
    throw InputError(
        "a samurai is 21 rows of 21 characters: a digit or . for each cell of its five grids, and - outside "
        "them");
  }
  Puzzle puzzle = emptySamurai();
  std::ranges::transform(text, puzzle.givens.cells.begin(),
                         [](char cell) { return static_cast<Digit>(isDigit(cell) ? cell - '0' : 0); });
  return puzzle;
}

Puzzle samuraiOf(std::span<const Grid> grids) {
  if (grids.size() != kSamuraiCorners.size() ||
      std::ranges::any_of(grids, [](const Grid& grid) { return grid.shape != Shape{}; })) {
    throw InputError(format("found {}, but a samurai has five of 9x9", counted(grids.size(), "grid")));
  }
  Puzzle puzzle = emptySamurai();
  for (std::size_t index = 0; index < grids.size(); ++index) {
    for (int place = 0; place < Shape{}.cellCount(); ++place) {
      const int cell = onSamuraiCanvas(kSamuraiCorners[index], place);
      const Digit digit = grids[index].cells[place];
      Digit& given = puzzle.givens.cells[cell];
      if (digit != 0 && given != 0 && digit != given) {
        throw InputError(
            format("two grids of the samurai disagree at {}; their order is top left, top right, middle, "
                   "bottom left, bottom right",
                   cellName(kSamuraiShape, cell)));
      }
      given = std::max(given, digit);
    }
  }
  return puzzle;
}

}  // namespace unriddle::sudoku::formats
