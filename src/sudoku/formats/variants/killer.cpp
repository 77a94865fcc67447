// The four strings in which forums pass 9x9 killers around. Each gives every cell a cage and each cage a sum.

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/cells.h"
#include "sudoku/formats/variants/notations.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

constexpr int kKillerCells = 81;

using PerCell = std::array<int, kKillerCells>;

/// `sums` has each cage's sum at the cell whose number is its label. A sum of 0 makes no cage.
void addCages(Puzzle& puzzle, const PerCell& labels, const PerCell& sums, bool keepsSumless = false) {
  for (std::vector<int>& cells : groupsOf(labels)) {
    const int sum = sums[labels[cells[0]]];
    if (sum != 0 || (keepsSumless && cells.size() > 1))
      puzzle.rules.constraints.emplace_back(Cage{std::move(cells), sum});
  }
}

void requireAllCells(std::size_t found, std::string_view what) {
  if (found == kKillerCells) return;
  throw InputError(format("{} has {}, but a 9x9 needs 81", what, counted(found, "cell")));
}

int killerNumber(std::string_view text, int cell, std::int64_t limit) {
  const std::int64_t number = parseInteger(text).value_or(-1);
  if (number >= 0 && number < limit) return static_cast<int>(number);
  throw InputError(format("the killer string has {} for {}; expected a number below {}", inQuotes(text),
                          cellName({}, cell), limit));
}

/// The cell that an arrow points to; the cell itself for a head.
int pointedAt(std::string_view text, int cell) {
  constexpr std::string_view kArrows = "`^'< >,v.";
  const std::size_t arrow = kArrows.find(text[cell]);
  if (arrow == std::string_view::npos) return cell;
  const int row = cell / 9 + static_cast<int>(arrow / 3) - 1;
  const int column = cell % 9 + static_cast<int>(arrow % 3) - 1;
  if (std::min(row, column) >= 0 && std::max(row, column) < 9) return 9 * row + column;
  throw InputError(format("the killer string's {} at {} points off the grid", inQuotes(text.substr(cell, 1)),
                          cellName({}, cell)));
}

}  // namespace

Puzzle readPerfectSudoku(std::string_view text) {
  constexpr int kLabels = 256;
  Puzzle puzzle;
  if (text.starts_with("3x3:d:")) addDiagonals(puzzle);
  const std::vector<std::string_view> fields = split(trim(text.substr(text.find("k:") + 2), ":"), ':');
  requireAllCells(fields.size(), "the killer string");
  PerCell numbers{};
  PerCell labels{};
  PerCell sums{};
  for (int cell = 0; cell < kKillerCells; ++cell) {
    numbers[cell] = killerNumber(fields[cell], cell, kLabels * kLabels);
    labels[cell] = static_cast<int>(std::ranges::find(numbers, numbers[cell]) - numbers.begin());
    sums[cell] = numbers[cell] / kLabels;
  }
  addCages(puzzle, labels, sums);
  return puzzle;
}

Puzzle readSumoCue(std::string_view text) {
  Puzzle puzzle;
  text.remove_prefix(std::string_view("SumoCueV1").size());
  if (text.starts_with('D')) {
    addDiagonals(puzzle);
    text.remove_prefix(1);
  }
  if (!text.starts_with('=') && !text.starts_with('+'))
    throw InputError(format("SumoCueV1 is followed by {}; expected = or +", inQuotes(text)));
  requireAllCells(std::ranges::count(text, '=') + std::ranges::count(text, '+'), "the SumoCue string");
  const bool isJigsaw = text.find('J') != std::string_view::npos;
  PerCell labels{};
  PerCell sums{};
  for (int cell = 0; cell < kKillerCells; ++cell) {
    const std::string_view entry = text.substr(0, text.find_first_of("=+", 1));
    text.remove_prefix(entry.size());
    const std::size_t mark = std::min(entry.find('J'), entry.size());
    const bool starts = entry.front() == '=';
    const int number = killerNumber(entry.substr(1, mark - 1), cell, starts ? 100 : kKillerCells);
    labels[cell] = starts ? cell : number;
    sums[cell] = starts ? number : 0;
    if (isJigsaw)
      puzzle.rules.regions.push_back(killerNumber(entry.substr(std::min(mark + 1, entry.size())), cell, 9));
  }
  for (int cell = 0; cell < kKillerCells; ++cell) {
    if (labels[labels[cell]] == labels[cell]) continue;
    throw InputError(format("in the SumoCue string, {} joins {}, where no cage starts", cellName({}, cell),
                            cellName({}, labels[cell])));
  }
  // A puzzle that is no killer writes its givens as cages of one cell.
  if (groupsOf(labels).size() == kKillerCells && std::ranges::max(sums) <= 9) {
    std::ranges::copy(sums, puzzle.givens.cells.begin());
  } else {
    addCages(puzzle, labels, sums);
  }
  return puzzle;
}

Puzzle readSudokuWikiKiller(std::string_view text) {
  const std::vector<std::string_view> fields = split(text, ',');
  if (fields[0].size() == 2 * kKillerCells) {
    throw InputError(
        "this is SudokuWiki's packed form, which cannot be read; export the killer as 81 colours, a comma "
        "and 81 sums");
  }
  if (fields.size() != 2 || fields[0].size() != kKillerCells || fields[1].size() != 2 * kKillerCells) {
    throw InputError("a SudokuWiki killer has 81 colours, a comma, and 81 sums of two digits each");
  }
  const std::string_view colours = fields[0];
  PerCell labels{};
  for (int cell = 0; cell < kKillerCells; ++cell) {
    labels[cell] = cell % 9 > 0 && colours[cell - 1] == colours[cell] ? labels[cell - 1] : cell;
    if (cell < 9 || colours[cell - 9] != colours[cell]) continue;
    const int first = std::min(labels[cell - 9], labels[cell]);
    const int later = std::max(labels[cell - 9], labels[cell]);
    std::replace(labels.begin(), labels.begin() + cell + 1, later, first);
  }
  PerCell sums{};
  for (int cell = 0; cell < kKillerCells; ++cell) {
    const int sum = killerNumber(fields[1].substr(2 * cell, 2), cell, 100);
    if (sum != 0 && sums[labels[cell]] != 0)
      throw InputError(format("the cage at {} has two sums", cellName({}, labels[cell])));
    sums[labels[cell]] += sum;
  }
  Puzzle puzzle;
  addCages(puzzle, labels, sums);
  return puzzle;
}

Puzzle readArrowKiller(std::string_view text) {
  constexpr std::string_view kSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  requireAllCells(text.size(), "the killer string");
  PerCell labels{};
  PerCell sums{};
  for (int cell = 0; cell < kKillerCells; ++cell) {
    int head = cell;
    for (int step = 0; step < kKillerCells; ++step) head = pointedAt(text, head);
    const std::size_t sum = kSums.find(text[head]);
    if (sum == std::string_view::npos) {
      throw InputError(format("the killer string's arrows from {} lead to no sum", cellName({}, cell)));
    }
    labels[cell] = head;
    sums[head] = static_cast<int>(sum);
  }
  Puzzle puzzle;
  addCages(puzzle, labels, sums, true);
  return puzzle;
}

}  // namespace unriddle::sudoku::formats
