#include "book/supply.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/likeness.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::book {
namespace {

Entry provedSudoku(const sudoku::Grid& puzzle, const Context& context, std::int64_t line = 0) {
  const sudoku::Graded graded = sudoku::grade(puzzle, context.forPuzzle());
  requireUnique(graded.outcome.verdict, graded.outcome.reason, line);
  if (graded.grade->atLeast)
    throw InputError("this Sudoku outlasts every technique that people use; take it out", line);
  const double blanks = 1 - static_cast<double>(puzzle.filledCount()) / puzzle.shape.cellCount();
  return {SolvedSudoku{puzzle, *graded.outcome.solution}, *graded.grade->band(),
          graded.grade->rating + blanks};
}

void readSudokus(const Order& order) {
  forEachFile(order.recipe.files, [&](const Material& file) {
    for (const sudoku::Entry& read : sudoku::readAll(decodeText(file.bytes))) {
      if (!read.board) throw InputError(read.error, read.line);
      Entry entry = provedSudoku(read.board->givens, order.context, read.line);
      entry.origin = placeIn(file, read.line);
      if (!order.offer(std::move(entry))) return false;
    }
    return true;
  });
}

void generateSudokus(const Order& order, Band band, int count, std::uint64_t seed) {
  sudoku::GenerateOptions options{.shape = order.recipe.shape,
                                  .band = band,
                                  .symmetry = order.recipe.symmetry,
                                  .seed = seed,
                                  .number = static_cast<std::uint64_t>(count)};
  for (const Recorded& taken : order.taken) options.exclude.push_back(sudoku::readBoard(taken.puzzle).givens);
  const auto offer = [&](const sudoku::Generated& made) {
    // An extreme one may outlast the techniques; the caller then asks for another.
    if (!made.grade.value().atLeast) order.offer(provedSudoku(made.puzzle, order.context));
  };
  if (sudoku::generate(options, order.context, offer) < options.number) throw OutOfTime();
}

std::vector<Band> usualSudokuBands(const SectionRecipe& recipe) {
  const int size = recipe.shape.size();
  if (size < 6 || size > 16) return {Band::Easy};
  if (size != 9) return {Band::Easy, Band::Medium};
  return {Band::Easy, Band::Medium, Band::Hard, Band::Expert};
}

}  // namespace

Supplier sudokuSupplier() {
  return {readSudokus, generateSudokus,
          [](const std::string& puzzle) { return sudoku::likenessOf(sudoku::readBoard(puzzle).givens); },
          usualSudokuBands};
}

}  // namespace unriddle::book
