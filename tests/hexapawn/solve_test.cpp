#include "unriddle/hexapawn/solve.h"

#include <gmock/gmock.h>

#include "hexapawn/positions.h"
#include "support/files.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::hexapawn {
namespace {

/// The solver's value, once its line is seen to be a legal game of that length and winner.
Value solvedValue(Position position, const SolveOptions& options = {}) {
  const Outcome outcome = solve(position, options);
  for (const Move move : outcome.line) {
    EXPECT_THAT(position.moves(), testing::Contains(move));
    position = position.after(move);
  }
  EXPECT_TRUE(position.result() && position.result()->winner == outcome.winner);
  EXPECT_EQ(outcome.plies, outcome.line.size());
  return {outcome.winner.value_or(Side::White), outcome.plies.value_or(-1)};
}

TEST(Solve, AgreesWithThePlainSolverAndTheMirrorImage) {
  std::set<Position> positions = reachableFrom(Position());
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    positions.insert(scattered(random.between(2, 5), random.between(1, 4), 5, random));
    positions.insert(scattered(random.between(5, 8), random.between(2, 8), 3 - round % 2, random));
    positions.insert(scattered(3, random.between(9, 16), 4, random));
  }
  for (const Position& position : positions) {
    SCOPED_TRACE(boardText(position) + " " + std::string(nameOf(position.toMove())));
    const Value expected = solvePlainly(position);
    EXPECT_EQ(solvedValue(position), expected);
    EXPECT_EQ(solvedValue(position.mirrored()), expected);
  }
}

TEST(Solve, EveryMoveOfTheLineIsBest) {
  Position position(4, 4);
  const Outcome outcome = solve(position);
  int left = 11;
  ASSERT_EQ(outcome.plies, left);
  for (const Move move : outcome.line) {
    position = position.after(move);
    EXPECT_EQ(solvePlainly(position), (Value{Side::White, --left}));
  }
}

TEST(Solve, MatchesTheReferencePositions) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("hexapawn/positions.tsv"))) {
    const Value value = solvedValue(readPosition(row.at("board") + " " + row.at("to_move")));
    EXPECT_EQ(nameOf(value.winner), row.at("winner")) << row.at("board");
    EXPECT_EQ(value.plies, std::stoi(row.at("plies"))) << row.at("board");
  }
}

// The benchmark checks the larger ones.
TEST(Solve, MatchesTheReferenceBoardsThatAreQuick) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("hexapawn/boards.tsv"))) {
    const Position start(std::stoi(row.at("rows")), std::stoi(row.at("cols")));
    if (start.rows() > 3 && start.rows() * start.columns() > 36) continue;
    const Value expected{row.at("winner") == "first" ? Side::White : Side::Black, std::stoi(row.at("plies"))};
    EXPECT_EQ(solvedValue(start), expected) << row.at("rows") << "x" << row.at("cols");
  }
}

TEST(Solve, AFullTableCostsOnlyTime) {
  EXPECT_EQ(solvedValue(Position(5, 5), {.megabytes = 0}), (Value{Side::White, 19}));
}

TEST(Solve, AStoppedSearchClaimsNothing) {
  const Outcome outcome = solve(Position(8, 8), {}, Context().withTimeout(0.01));
  EXPECT_EQ(outcome.winner, std::nullopt);
  EXPECT_EQ(outcome.plies, std::nullopt);
  EXPECT_TRUE(outcome.line.empty());
}

}  // namespace
}  // namespace unriddle::hexapawn
