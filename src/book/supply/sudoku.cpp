#include <algorithm>

#include "book/supply/supply.h"
#include "core/format.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/likeness.h"
#include "unriddle/sudoku/read.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::book {
namespace {

Entry provedSudoku(const sudoku::Puzzle& puzzle, const Order& order, std::int64_t line = 0) {
  const sudoku::Graded graded = sudoku::grade(puzzle, order.context.forPuzzle());
  requireUnique(graded.outcome.verdict, graded.outcome.reason, line);
  const sudoku::Grid& givens = puzzle.givens;
  if (givens == *graded.outcome.solution)
    throw InputError("this grid is already full; give the puzzle and not its answer, or take it out", line);
  if (graded.grade->atLeast)
    throw InputError("this Sudoku outlasts every technique that people use; take it out", line);
  const double blanks = 1 - static_cast<double>(givens.filledCount()) / givens.shape.cellCount();
  Entry entry{SolvedSudoku{givens, *graded.outcome.solution, puzzle.rules}, *graded.grade->band(),
              graded.grade->rating + blanks};
  if (order.isForChildren()) entry.effort += 1000 * givens.shape.size();  // small grids first
  for (const sudoku::TechniqueUse& use : graded.grade->techniques) entry.techniques.push_back(use.technique);
  return entry;
}

void readSudokus(const Order& order) {
  forEachFile(order.recipe.files, [&](const Material& file) {
    for (const sudoku::Entry& read :
         sudoku::readAll(decodeText(file.bytes), {.takesRules = true, .rules = order.recipe.rules})) {
      if (!read.board) throw InputError(read.error, read.line);
      Entry entry = provedSudoku(read.puzzle(), order, read.line);
      entry.origin = placeIn(file, read.line);
      for (const std::string& remark : read.remarks) order.warn(format("{}: {}", entry.origin, remark));
      if (!order.offer(std::move(entry))) return false;
    }
    return true;
  });
}

std::vector<Recorded> sudokuRecordsIn(const Material& file) {
  std::vector<Recorded> records;
  for (const sudoku::Entry& read :
       sudoku::readAll(decodeText(file.bytes), {.takesRules = true, .skipsEmpty = true})) {
    if (!read.board) throw InputError(read.error, read.line);
    records.push_back(recordOfSudoku(read.puzzle()));
  }
  return records;
}

sudoku::Puzzle sudokuOf(const Recorded& recorded) {
  return sudoku::readPuzzle(recorded.puzzle, {.shape = recorded.shape});
}

Solved solvedSudokuOf(const Recorded& recorded, const Context& context) {
  const sudoku::Puzzle puzzle = sudokuOf(recorded);
  const sudoku::Outcome outcome = sudoku::solve(puzzle, {}, context);
  requireUnique(outcome.verdict, outcome.reason, 0);
  return SolvedSudoku{puzzle.givens, *outcome.solution, puzzle.rules};
}

/// Whether anything but the band says how hard the puzzles are.
bool asksForMore(const sudoku::GenerateOptions& options) {
  return options.technique || options.minRating || options.maxRating || options.givens ||
         !options.pattern.empty() || options.minimal;
}

bool getsSmallGrids(const Order& order) {
  const SectionRecipe& recipe = order.recipe;
  const auto needsNine = [](sudoku::Variant variant) {
    return variant == sudoku::Variant::Samurai || variant == sudoku::Variant::Windoku;
  };
  return order.isForChildren() && !recipe.shapeIsChosen && recipe.shape == sudoku::Shape() &&
         !asksForMore(recipe.sudokus) &&
         std::none_of(recipe.sudokus.variants.begin(), recipe.sudokus.variants.end(), needsNine);
}

void generateSudokus(const Order& order, std::optional<Band> band, int count, std::uint64_t seed) {
  sudoku::GenerateOptions options = order.recipe.sudokus;
  options.shape = order.recipe.shape;
  if (getsSmallGrids(order) && band <= Band::Medium) {
    const bool warmsUp = band == Band::Easy && options.variants.empty() && order.section.entries.empty() &&
                         warmUpsAmong(count) > 0;
    options.shape = sudoku::shapeOfSize(warmsUp ? 4 : 6).value();
    // An adult's easy grid has few more givens than it needs. A child's is about half full.
    if (band == Band::Easy && options.variants.empty())
      options.givens = warmsUp ? sudoku::GivensRange{8, 10} : sudoku::GivensRange{16, 22};
    if (warmsUp) count = warmUpsAmong(count);
  }
  options.band = band;
  options.symmetry = order.recipe.symmetry;
  options.graded = !band;
  options.seed = seed;
  options.number = static_cast<std::uint64_t>(count);
  options.generator = order.generator;
  for (const Recorded& taken : order.taken) {
    sudoku::Puzzle puzzle = sudokuOf(taken);
    isClassic(puzzle) ? options.exclude.push_back(std::move(puzzle.givens))
                      : options.excludeVariants.push_back(std::move(puzzle));
  }
  const auto offer = [&](const sudoku::Generated& made) {
    // An extreme one may outlast the techniques; the caller then asks for another.
    if (!made.grade.value().atLeast) order.offer(provedSudoku({made.puzzle, made.rules}, order));
  };
  if (sudoku::generate(options, order.context, offer) < options.number) throw OutOfTime();
}

Bands usualSudokuBands(const Order& order) {
  const int size = order.recipe.shape.size();
  if (asksForMore(order.recipe.sudokus)) return {std::nullopt};
  if (size < 6 || size > 16 || order.isForChildren()) return {Band::Easy};
  if (size != 9) return {Band::Easy, Band::Medium};
  if (!order.recipe.sudokus.variants.empty()) return {Band::Easy, Band::Medium, Band::Hard};
  return {Band::Easy, Band::Medium, Band::Hard, Band::Expert};
}

}  // namespace

Supplier sudokuSupplier() {
  return {readSudokus,
          generateSudokus,
          [](const Recorded& recorded) { return sudoku::likenessOf(sudokuOf(recorded)); },
          usualSudokuBands,
          sudokuRecordsIn,
          solvedSudokuOf};
}

}  // namespace unriddle::book
