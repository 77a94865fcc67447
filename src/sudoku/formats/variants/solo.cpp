// Game IDs of Simon Tatham's Solo: PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]. Numbers and walls are run-length
// coded, with a letter for each run.

#include <algorithm>
#include <numeric>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/cells.h"
#include "sudoku/formats/variants/notations.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

constexpr bool isRunLetter(char letter) { return letter >= 'a' && letter <= 'z'; }

/// Takes the digits at the front; 0 if there are none.
int takeSoloNumber(std::string_view& text) {
  constexpr int kBeyondAnySum = 100'000;
  int number = 0;
  for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1)) {
    number = std::min(10 * number + text.front() - '0', kBeyondAnySum);
  }
  return number;
}

bool takeSoloFlag(std::string_view& text, char flag) {
  const bool isSet = text.starts_with(flag);
  if (isSet) text.remove_prefix(1);
  return isSet;
}

std::vector<int> soloNumbers(std::string_view text, int cellCount, std::string_view what) {
  std::vector<int> numbers;
  while (!text.empty() && std::ssize(numbers) <= cellCount) {
    if (isDigit(text.front())) {
      numbers.push_back(takeSoloNumber(text));
      continue;
    }
    if (isRunLetter(text.front())) {
      numbers.resize(numbers.size() + (text.front() - 'a' + 1));
    } else if (text.front() != '_') {
      throw InputError(format("the Solo ID has {} among its {}", inQuotes(text.substr(0, 1)), what));
    }
    text.remove_prefix(1);
  }
  if (std::ssize(numbers) == cellCount) return numbers;
  throw InputError(format("the Solo ID's {} cover {} cells than the grid's {}", what,
                          std::ssize(numbers) < cellCount ? "fewer" : "more", cellCount));
}

/// Whether each edge is a wall. `z` is a run of `longestRun` open edges with no wall after it.
std::vector<bool> soloWalls(std::string_view text, int longestRun) {
  std::vector<bool> walls;
  for (const char letter : text) {
    if (letter != '_' && !isRunLetter(letter)) return {};
    if (letter != '_') walls.resize(walls.size() + (letter == 'z' ? longestRun : letter - 'a' + 1));
    if (letter != 'z') walls.push_back(true);
  }
  return walls;
}

/// A label for each cell, shared by the cells that no wall parts.
std::vector<int> soloAreas(std::string_view text, int size, std::string_view what) {
  // The edges within rows, then those within columns, and then a closing wall.
  const int half = size * (size - 1);
  std::vector<bool> walls = soloWalls(text, 26);
  if (std::ssize(walls) != 2 * half + 1) walls = soloWalls(text, 25);  // as Solo's writer had it
  if (std::ssize(walls) != 2 * half + 1)
    throw InputError(format("the walls of the Solo ID's {} do not fit its grid", what));
  std::vector<int> labels(size * size);
  std::iota(labels.begin(), labels.end(), 0);
  for (int edge = 0; edge < 2 * half; ++edge) {
    if (walls[edge]) continue;
    const int along = edge % half / (size - 1);
    const int step = edge % (size - 1);
    const int cell = edge < half ? along * size + step : step * size + along;
    const int kept = labels[cell];
    const int merged = labels[edge < half ? cell + 1 : cell + size];
    std::replace(labels.begin(), labels.end(), merged, kept);
  }
  return labels;
}

void addSoloCages(Puzzle& puzzle, std::string_view walls, std::string_view numbers) {
  const Shape shape = puzzle.givens.shape;
  const std::vector<int> sums = soloNumbers(numbers, shape.cellCount(), "sums");
  for (std::vector<int>& cells : groupsOf(soloAreas(walls, shape.size(), "cages"))) {
    const auto hasSum = [&](int cell) { return sums[cell] != 0; };
    if (std::ranges::count_if(cells, hasSum) != 1) {
      throw InputError(format("the Solo ID's cage at {} needs just one sum", cellName(shape, cells[0])));
    }
    const int sum = sums[*std::ranges::find_if(cells, hasSum)];
    puzzle.rules.constraints.emplace_back(Cage{std::move(cells), sum});
  }
}

/// Symmetry and difficulty only steer Solo's generator.
void skipSoloSettings(std::string_view settings) {
  for (const std::string_view known :
       {"a", "r2", "r4", "m2", "md2", "m4", "md4", "m8", "dt", "db", "di", "da", "de", "du"}) {
    if (settings.starts_with(known)) settings.remove_prefix(known.size());
  }
  if (!settings.empty())
    throw InputError(format("the Solo ID has the unknown parameter {}", inQuotes(settings)));
}

}  // namespace

Puzzle readSolo(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw InputError(
        "this is a random seed of Solo, and holds no puzzle; copy the game ID, which has ':' for '#'");
  }
  std::string_view parameters = text.substr(0, colon);
  const int rows = takeSoloNumber(parameters);
  const int columns = takeSoloFlag(parameters, 'x') ? takeSoloNumber(parameters) : 1;
  const bool isJigsaw = takeSoloFlag(parameters, 'j') || columns == 1;
  const bool hasDiagonals = takeSoloFlag(parameters, 'x');
  const bool isKiller = takeSoloFlag(parameters, 'k');
  skipSoloSettings(parameters);

  if (!isJigsaw) validate(Shape{rows, columns});
  Puzzle puzzle = isJigsaw ? emptyPuzzle(std::int64_t{rows} * columns) : Puzzle{Grid(Shape{rows, columns})};
  const int size = puzzle.givens.shape.size();
  const std::vector<std::string_view> parts = split(text.substr(colon + 1), ',');
  if (const std::size_t wanted = 1 + (isJigsaw ? 1 : 0) + (isKiller ? 2 : 0); parts.size() != wanted) {
    throw InputError(format("the Solo ID has {} between commas, but {} needs {}",
                            counted(parts.size(), "part"), inQuotes(text.substr(0, colon)), wanted));
  }
  const std::vector<int> givens = soloNumbers(parts[0], size * size, "givens");
  if (const int highest = std::ranges::max(givens); highest > size) {
    throw InputError(format("the Solo ID has the given {}, but its digits are 1 to {}", highest, size));
  }
  std::ranges::copy(givens, puzzle.givens.cells.begin());
  if (isJigsaw) puzzle.rules.regions = soloAreas(parts[1], size, "regions");
  if (hasDiagonals) addDiagonals(puzzle);
  if (isKiller) addSoloCages(puzzle, parts[parts.size() - 2], parts.back());
  return puzzle;
}

}  // namespace unriddle::sudoku::formats
