#include "book/layout/shown_step.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

#include "book/layout/figures.h"
#include "book/layout/rules.h"
#include "core/text.h"
#include "unriddle/sudoku/draw.h"

namespace unriddle::book {
namespace {

using sudoku::Step;
using sudoku::Technique;

bool usesOnlyHouses(const Step& step) {
  return std::all_of(step.areas.begin(), step.areas.end(), [](const sudoku::StepArea& area) {
    return area.kind == "row" || area.kind == "column" || area.kind == "box";
  });
}

/// Those in the cells and houses that the step speaks of, and of its own digit if it has but one.
std::vector<sudoku::Digits> marksThatMatter(const Step& step, const sudoku::Board& board) {
  if (step.technique == Technique::Bug) return board.marks;
  std::vector<int> cells = step.cells;
  sudoku::Digits digits = 0;
  const auto addEach = [&](const auto& candidates) {
    for (const auto& candidate : candidates) {
      cells.push_back(candidate.cell);
      digits |= sudoku::only(candidate.digit);
    }
  };
  addEach(step.pattern);
  addEach(step.place);
  addEach(step.eliminate);
  for (const sudoku::StepArea& area : step.areas)
    cells.insert(cells.end(), area.cells.begin(), area.cells.end());
  const bool hasOneDigit = std::has_single_bit(digits) && !step.areas.empty() && usesOnlyHouses(step) &&
                           step.technique != Technique::NakedSingle;
  std::vector<sudoku::Digits> marks(board.marks.size());
  for (const int cell : cells) marks[cell] = hasOneDigit ? board.marks[cell] & digits : board.marks[cell];
  return marks;
}

/// Whether it can be followed from the large digits alone, as it rests on no earlier removal.
bool needsNoMarks(const Step& step, const sudoku::Puzzle& puzzle, const sudoku::Board& board) {
  using enum Technique;
  if (step.place.empty()) return false;
  if (step.technique == FullHouse || step.technique == LastInCage || step.technique == RuleOf45) return true;
  return (step.technique == HiddenSingle || step.technique == NakedSingle ||
          step.technique == CageCombination) &&
         marksThatMatter(step, board) ==
             marksThatMatter(step, markedUp(puzzle, {board.givens, board.filled}));
}

/// Once the marks are given, a pattern within houses holds whatever other clues there are. Those would only
/// crowd it.
void dropIdleClues(ShownStep& shown) {
  const Step& step = shown.step;
  if (shown.board.marks.empty() || step.areas.empty() || !step.links.empty() || !usesOnlyHouses(step) ||
      step.technique == Technique::CommonPeers || step.technique == Technique::NakedSingle)
    return;
  shown.lacksClues = std::erase_if(shown.rules.constraints, isClue) > 0;
}

/// "r3" or "c7", at the edge of a step's drawing.
bool isCoordinate(const scene::Mark& mark) {
  const auto* text = std::get_if<scene::Text>(&mark);
  return text != nullptr && text->text.size() > 1 && (text->text[0] == 'r' || text->text[0] == 'c') &&
         isDigit(text->text[1]);
}

/// The digit that is placed has its full size and a ring, where the screen has a small one in colour.
scene::Scene drawPlacement(const ShownStep& shown, double cell) {
  const sudoku::Candidate placed = shown.step.place.front();
  Step reasons = shown.step;
  reasons.place.clear();
  // A direct step does not list the places that the digit loses on the way, but they are its whole point.
  const bool isSubset =
      reasons.technique == Technique::DirectHiddenPair || reasons.technique == Technique::DirectHiddenTriple;
  for (const sudoku::PatternCandidate& each : reasons.pattern) {
    const bool isReason =
        std::find(reasons.cells.begin(), reasons.cells.end(), each.cell) != reasons.cells.end();
    if (isDirect(reasons.technique) && each.digit == placed.digit && (isSubset || !isReason))
      reasons.eliminate.push_back({each.cell, each.digit});
  }
  std::erase_if(reasons.eliminate, [&](const sudoku::Candidate& each) {
    return shown.board.marks.empty() || each.cell == placed.cell;
  });
  std::erase_if(reasons.pattern, [&](const sudoku::PatternCandidate& each) {
    return shown.board.marks.empty() || each.cell == placed.cell;
  });
  sudoku::Board board = shown.board;
  board.filled.cells[placed.cell] = placed.digit;
  scene::Scene figure = drawSudoku(shown.rules, board, cell, &reasons);
  // The ring is easy to find, and their small type would keep the grid large.
  std::erase_if(figure.marks, isCoordinate);

  // Clues outside the grid move the cells, so a drawing of this digit alone shows where it stands.
  sudoku::Grid alone(board.givens.shape);
  alone.cells[placed.cell] = placed.digit;
  for (const scene::Mark& mark : drawSudoku(shown.rules, {alone, alone}, cell, &reasons).marks) {
    const auto* text = std::get_if<scene::Text>(&mark);
    if (text == nullptr || text->type.size != sudoku::digitSizeIn(cell)) continue;
    figure.circle(text->at - scene::Point{0, scene::kCapHeight * text->type.size / 2}, 0.43 * cell,
                  {.pen = scene::Pen{.width = cell / 14}});
  }
  return figure;
}

/// In grey, a badge behind a pencil mark would be lost in its shaded cell.
void whitenBadges(scene::Scene& figure, double cell) {
  for (scene::Mark& mark : figure.marks) {
    auto* badge = std::get_if<scene::Circle>(&mark);
    if (badge != nullptr && badge->radius < cell / 5 && badge->paint.fill &&
        badge->paint.fill != scene::kBlack)
      badge->paint.fill = scene::kWhite;
  }
}

}  // namespace

bool isDirect(Technique technique) {
  return technique == Technique::DirectPointing || technique == Technique::DirectClaiming ||
         technique == Technique::DirectHiddenPair || technique == Technique::DirectHiddenTriple ||
         technique == Technique::LastInCage;
}

std::optional<ShownStep> stepToShow(Technique technique, const SolvedSudoku& solved, const Context& context) {
  const sudoku::Puzzle puzzle{solved.puzzle, solved.rules};
  const auto rankOf = [](const ShownStep& shown) {
    return std::tuple(!shown.board.marks.empty(), shown.step.cells.size() < 2, shown.step.eliminate.empty(),
                      shown.step.rating);
  };
  std::optional<ShownStep> best;
  sudoku::Board board = markedUp(puzzle, {solved.puzzle, solved.puzzle});
  for (const Step& step : explain(puzzle, context.forPuzzle()).steps) {
    if (step.technique == technique) {
      ShownStep shown{0, solved.rules, {board.givens, board.filled}, step};
      if (!needsNoMarks(step, puzzle, board)) shown.board.marks = marksThatMatter(step, board);
      if (!best || rankOf(shown) < rankOf(*best)) best = std::move(shown);
    }
    carryOut(step, puzzle, board);
  }
  if (best) dropIdleClues(*best);
  return best;
}

std::optional<scene::Scene> drawStep(const ShownStep& shown, const PageFormat& page, double side) {
  constexpr double kMostGrowthOfMarks = 1.27;
  const auto drawAt = [&](double cell) {
    return shown.step.place.empty() ? drawSudoku(shown.rules, shown.board, cell, &shown.step)
                                    : drawPlacement(shown, cell);
  };
  const scene::Scene trial = drawAt(kTrialCell);
  const double largest = shown.board.marks.empty() ? page.chosen(30, 28, 60) : page.chosen(42, 44, 60);
  const double least = page.leastType() * kTrialCell / (kMostGrowthOfMarks * trial.smallestType());
  const double cell =
      std::min(std::max(largest, least), kTrialCell * (side - 2.5) / std::max(trial.width, trial.height));
  if (cell < least) return std::nullopt;
  scene::Scene figure = drawAt(cell);
  for (scene::Mark& mark : figure.marks) {
    if (isCoordinate(mark)) std::get<scene::Text>(mark).text.erase(0, 1);  // the letter is English
  }
  whitenBadges(figure, cell);
  enlargeSmallType(figure, page.leastType());
  return figure;
}

}  // namespace unriddle::book
