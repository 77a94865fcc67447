#include "unriddle/sudoku/symbols.h"

#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku {

std::string spell(int digit, Symbols symbols) {
  if (digit == 0 || symbols == Symbols::Usual) return {symbolOf(digit)};
  if (symbols == Symbols::Numbers) return std::to_string(digit);
  if (symbols == Symbols::Letters) return {static_cast<char>('A' + digit - 1)};
  return {digit == 1 ? '0' : symbolOf(digit - 1)};
}

std::string toLine(const Grid& grid, Symbols symbols) {
  const Puzzle frame{.givens = Grid(grid.shape), .rules = {.samurai = grid.shape == kSamuraiShape}};
  if (symbols == Symbols::Usual && !frame.rules.samurai) return toLine(grid);
  const bool isSpaced = symbols == Symbols::Numbers && frame.digitCount() > 9;
  std::string line;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    if (isSpaced && cell > 0) line += ' ';
    line += frame.hasCell(cell) ? spell(grid.cells[cell], symbols) : "-";
  }
  return line;
}

}  // namespace unriddle::sudoku
