#include "unriddle/sudoku/hint.h"

#include <gmock/gmock.h>

#include "sudoku/people/puzzles.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::people {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class PlayersBoard : public ::testing::Test {
 protected:
  /// The first empty cell that has a false candidate, and that candidate.
  [[nodiscard]] Candidate falseCandidate(int from = 0) const {
    const std::vector<Digits> marks = markedUp(puzzle, boardOf(puzzle)).marks;
    int cell = from;
    while ((marks[cell] & ~only(solution.cells[cell])) == 0) ++cell;
    return {cell, lowestDigit(marks[cell] & ~only(solution.cells[cell]))};
  }

  [[nodiscard]] std::vector<std::pair<int, MistakeKind>> mistakes() const {
    std::vector<std::pair<int, MistakeKind>> found;
    for (const Mistake& each : check(puzzle, board).mistakes)
      found.emplace_back(9 * each.cell.row + each.cell.column, each.kind);
    return found;
  }

  Grid puzzle = gridOf(kWingPuzzle);
  Grid solution = solve(puzzle, {}, {}).solution.value();
  Board board = boardOf(puzzle);
};

TEST_F(PlayersBoard, IsSolvedOnlyWhenFullAndRight) {
  EXPECT_FALSE(check(puzzle, board).solved);
  EXPECT_TRUE(mistakes().empty());
  board.filled = solution;
  EXPECT_TRUE(check(puzzle, board).solved);
  EXPECT_FALSE(hint(puzzle, board).step);
}

TEST_F(PlayersBoard, HasThreeKindsOfMistake) {
  const Candidate wrong = falseCandidate();
  const Candidate marked = falseCandidate(27);
  const int conflict = falseCandidate(54).cell;
  board.filled.cells[wrong.cell] = wrong.digit;
  board.marks.resize(81);
  board.marks[marked.cell] = only(marked.digit);
  board.filled.cells[conflict] =
      *std::max_element(&puzzle.cells[conflict / 9 * 9], &puzzle.cells[conflict / 9 * 9] + 9);
  EXPECT_THAT(mistakes(), ::testing::ElementsAre(std::pair(wrong.cell, MistakeKind::Wrong),
                                                 std::pair(marked.cell, MistakeKind::Mark),
                                                 std::pair(conflict, MistakeKind::Conflict)));
  const Hint found = hint(puzzle, board);
  EXPECT_FALSE(found.step);
  EXPECT_THAT(wordsOf(found, {}, HintLevel::Where), HasSubstr("mistake"));
}

TEST_F(PlayersBoard, IsBlamedOnlyForTheFalseOneOfTwoEqualDigits) {
  const Candidate wrong = falseCandidate();
  board.filled = solution;
  board.filled.cells[wrong.cell] = wrong.digit;
  EXPECT_THAT(mistakes(), ::testing::ElementsAre(std::pair(wrong.cell, MistakeKind::Conflict)));
  EXPECT_FALSE(check(puzzle, board).solved);
}

TEST_F(PlayersBoard, MayLeaveGivensOutButNotChangeThem) {
  const int given = static_cast<int>(kWingPuzzle.find_first_not_of('.'));
  board.filled = Grid();
  EXPECT_TRUE(mistakes().empty());
  EXPECT_EQ(hint(puzzle, board).step.value().text, hint(puzzle, boardOf(puzzle)).step.value().text);
  board.filled.cells[given] = puzzle.cells[given] % 9 + 1;
  EXPECT_THAT(mistakes(), ::testing::ElementsAre(std::pair(given, MistakeKind::Conflict)));
}

TEST_F(PlayersBoard, MustHaveThePuzzlesSize) {
  EXPECT_THROW(check(puzzle, boardOf(Grid(Shape{2, 2}))), InputError);
}

TEST_F(PlayersBoard, MayFollowAnyOfSeveralSolutions) {
  const Shape shape{2, 2};
  puzzle = gridOf("12..............", shape);
  EXPECT_TRUE(check(puzzle, boardOf(gridOf("1234341221434321", shape))).solved);
  EXPECT_TRUE(check(puzzle, boardOf(gridOf("1243431221343421", shape))).solved);
  // With a 3 in r2c3, the first row has no place left for its own.
  const Checked checked = check(puzzle, boardOf(gridOf("12....3.........", shape)));
  ASSERT_EQ(checked.mistakes.size(), 1);
  EXPECT_EQ(checked.mistakes[0].kind, MistakeKind::Wrong);
  EXPECT_FALSE(hint(puzzle, boardOf(puzzle)).step);
}

TEST_F(PlayersBoard, GetsTheExplanationStepByStepIfItKeepsMarks) {
  board = markedUp(puzzle, board);
  for (const Step& step : explain(puzzle).steps) {
    const Hint found = hint(puzzle, board);
    ASSERT_EQ(found.step.value().text, step.text);
    EXPECT_TRUE(found.then.empty());
    carryOut(step, board);
  }
  EXPECT_TRUE(check(puzzle, board).solved);
}

TEST_F(PlayersBoard, IsLedToADigitEveryTimeIfItKeepsNoMarks) {
  int detours = 0;
  while (board.filled != solution) {
    const Hint found = hint(puzzle, board);
    const Step& last = found.then.empty() ? found.step.value() : found.then.back();
    ASSERT_EQ(last.place.size(), 1);
    board.filled.cells[last.place[0].cell] = last.place[0].digit;
    detours += found.then.empty() ? 0 : 1;
  }
  EXPECT_GT(detours, 0);
}

TEST_F(PlayersBoard, GetsAHintFromItsOwnMarks) {
  for (const Step& step : explain(puzzle).steps) {
    if (step.place.empty()) break;
    board.filled.cells[step.place[0].cell] = step.place[0].digit;
  }
  const int open = static_cast<int>(std::find(board.filled.cells.begin(), board.filled.cells.end(), 0) -
                                    board.filled.cells.begin());
  EXPECT_TRUE(hint(puzzle, board).step.value().place.empty());
  board.marks.assign(81, Shape{}.allDigits());
  board.marks[open] = only(solution.cells[open]);
  EXPECT_FALSE(hint(puzzle, board).step.value().place.empty());
}

TEST_F(PlayersBoard, IsToldNoMoreThanTheLevelAllows) {
  const Hint found = hint(puzzle, board);
  const std::string title(titleOf(found.step.value().technique));
  const std::string cell = cellName({}, found.step->place.at(0).cell);
  EXPECT_THAT(wordsOf(found, {}, HintLevel::Where),
              ::testing::AllOf(HasSubstr("Look at"), Not(HasSubstr(title)), Not(HasSubstr(cell))));
  EXPECT_THAT(wordsOf(found, {}, HintLevel::Technique),
              ::testing::AllOf(HasSubstr(title), Not(HasSubstr(cell))));
  EXPECT_THAT(wordsOf(found, {}, HintLevel::Step), HasSubstr(cell));
}

}  // namespace
}  // namespace unriddle::sudoku::people
