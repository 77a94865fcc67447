// What the book tells its reader about each kind of puzzle.
#include <algorithm>

#include "book/figures.h"
#include "core/format.h"

namespace unriddle::book {
namespace {

std::vector<std::string> sudokuRules(const Section& section) {
  const auto sizeOf = [](const Entry& entry) {
    return std::get<SolvedSudoku>(entry.solved).puzzle.shape.size();
  };
  const int size = sizeOf(section.entries.front());
  const bool oneSize = std::all_of(section.entries.begin(), section.entries.end(),
                                   [&](const Entry& entry) { return sizeOf(entry) == size; });
  const std::string symbols =
      !oneSize   ? "each digit from 1 up to the size of the grid (A stands for 10, B for 11 and so on)"
      : size > 9 ? format("each of the digits 1 to 9 and the letters A to {}", sudoku::symbolOf(size))
                 : format("each digit from 1 to {}", size);
  return {
      format("Fill the grid so that every row, every column and every outlined box holds {} exactly once.",
             symbols),
      "Each puzzle has one solution, and reasoning alone will find it."};
}

std::vector<std::string> nonogramRules(const Section& section) {
  const bool colour = std::any_of(section.entries.begin(), section.entries.end(), [](const Entry& entry) {
    return std::get<SolvedNonogram>(entry.solved).puzzle.colours() > 1;
  });
  std::vector<std::string> rules{
      "Shade squares to reveal a picture. The numbers beside a row, or above a column, are the lengths of "
      "its blocks "
      "of shaded squares, in order. At least one blank square lies between two blocks."};
  if (colour)
    rules.emplace_back(
        "A letter after a number stands for its colour. Blocks of different colours may touch.");
  rules.emplace_back(
      "Begin with the long blocks, and dot the squares that must stay blank. Each puzzle has one solution.");
  return rules;
}

}  // namespace

std::string_view headingOf(Kind kind) {
  constexpr std::array<std::string_view, 3> kHeadings{"Sudoku", "Nonograms", "Word Ladders"};
  return kHeadings.at(static_cast<std::size_t>(kind));
}

std::vector<std::string> rulesOf(const Section& section) {
  if (section.kind == Kind::Sudoku) return sudokuRules(section);
  if (section.kind == Kind::Nonogram) return nonogramRules(section);
  return {
      "Turn the top word into the bottom one, a rung at a time. Change exactly one letter at each step, keep "
      "the "
      "others in their places, and make every rung a real word.",
      "Each ladder has just as many rungs as its shortest answer needs. Yours may use other words than "
      "ours."};
}

}  // namespace unriddle::book
