// Published variants, as they are and mirrored.

#include <gtest/gtest.h>

#include <algorithm>
#include <type_traits>

#include "support/files.h"
#include "support/json.h"
#include "unriddle/sudoku/read.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

/// Top and bottom change places.
int flippedCell(int cell, Shape shape) {
  return shape.cellAt(shape.size() - 1 - shape.rowOf(cell), shape.columnOf(cell));
}

template <class Values>
Values flippedValues(Values values, Shape shape) {
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    if (cell < flippedCell(cell, shape)) std::swap(values[cell], values[flippedCell(cell, shape)]);
  }
  return values;
}

template <class Rule>
void flipRule(Rule& rule, Shape shape) {
  const auto flipAll = [&](std::vector<int>& cells) {
    for (int& cell : cells) cell = flippedCell(cell, shape);
  };
  if constexpr (requires { rule.cell; }) rule.cell = flippedCell(rule.cell, shape);
  if constexpr (requires { rule.cells; }) flipAll(rule.cells);
  if constexpr (std::is_same_v<Rule, LittleKiller>) rule.rowStep = -rule.rowStep;
  if constexpr (std::is_same_v<Rule, Clone>) std::ranges::for_each(rule.groups, flipAll);
  if constexpr (std::is_same_v<Rule, Arrow>) flipAll(rule.bulb), flipAll(rule.shaft);
  if constexpr (std::is_same_v<Rule, PairClue>) {
    rule.first = flippedCell(rule.first, shape);
    rule.second = flippedCell(rule.second, shape);
  }
  if constexpr (std::is_same_v<Rule, GridRule>) {
    const auto kind = static_cast<int>(rule.kind);
    if (rule.kind <= GridRule::Kind::FallingDiagonal) rule.kind = static_cast<GridRule::Kind>(1 - kind);
  }
  if constexpr (std::is_same_v<Rule, OutsideClue>) {
    const auto side = static_cast<int>(rule.side);
    if (rule.side <= OutsideClue::Side::Bottom) rule.side = static_cast<OutsideClue::Side>(1 - side);
    if (rule.side > OutsideClue::Side::Bottom) rule.index = shape.size() - 1 - rule.index;
  }
}

Puzzle flipped(Puzzle puzzle) {
  const Shape shape = puzzle.givens.shape;
  puzzle.givens.cells = flippedValues(puzzle.givens.cells, shape);
  puzzle.rules.regions = flippedValues(puzzle.rules.regions, shape);
  for (Constraint& constraint : puzzle.rules.constraints)
    std::visit([&](auto& rule) { flipRule(rule, shape); }, constraint);
  return puzzle;
}

/// A row's or a place's number changes in the mirror.
bool countsRows(const Constraint& constraint) {
  const auto* clue = std::get_if<CellClue>(&constraint);
  return clue != nullptr &&
         (clue->kind == CellClue::Kind::RowIndex || clue->kind == CellClue::Kind::BoxIndex);
}

/// Those that take the Interactive Sudoku Solver from `least` to `most` milliseconds.
void expectCorpusRight(double least, double most) {
  int tried = 0;
  for (const char* file : {"variants/puzzles.jsonl", "variants/others.jsonl"}) {
    for (const test::Json& row : test::jsonLines(test::readFile(test::dataPath(file)))) {
      if (row["verdict"] == "timeout" || row["iss_ms"] < least || row["iss_ms"] >= most) continue;
      SCOPED_TRACE(row["id"].get<std::string>());
      const Puzzle puzzle = readPuzzle(row["fpuzzles"].dump());
      const Outcome outcome = solve(puzzle, {}, {});
      ++tried;
      ASSERT_EQ(nameOf(outcome.verdict), row["verdict"].get<std::string>());
      EXPECT_TRUE(!outcome.solution || isSolution(*outcome.solution, puzzle));
      if (std::ranges::none_of(puzzle.rules.constraints, countsRows)) {
        const Outcome mirror = solve(flipped(puzzle), {}, Context().withThreads(2));
        ASSERT_EQ(mirror.verdict, outcome.verdict);
        EXPECT_TRUE(outcome.verdict != Verdict::Unique ||
                    flippedValues(mirror.solution->cells, puzzle.givens.shape) == outcome.solution->cells);
      }
      if (outcome.verdict != Verdict::Unique) continue;
      EXPECT_EQ(toLine(*outcome.solution), row["solution"].get<std::string>());
    }
  }
  EXPECT_GT(tried, 0);
}

TEST(VariantCorpus, ComesOutRight) {
  SKIP_WITHOUT_DATA();
  expectCorpusRight(0, 400);
}

// Too slow for every run; CONTRIBUTING.md has the command.
TEST(VariantCorpus, DISABLED_TheHardestComeOutRight) {
  SKIP_WITHOUT_DATA();
  expectCorpusRight(400, 15'000);
}

TEST(SudokuStalls, MatchingRefutesTheSparseLargeGrids) {
  SKIP_WITHOUT_DATA();
  for (const char* file : {"stalls/sudoku-25-pigeonhole.txt", "stalls/sudoku-25-sparse.txt"}) {
    const Outcome outcome =
        solve(readPuzzle(test::readFile(test::dataPath(file))), {}, Context().withTimeout(20));
    EXPECT_EQ(outcome.verdict, Verdict::None) << file;
    EXPECT_LT(outcome.nodes, 100U) << file;
  }
}

}  // namespace
}  // namespace unriddle::sudoku
