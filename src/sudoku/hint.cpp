#include "unriddle/sudoku/hint.h"

#include <algorithm>

#include "core/text.h"
#include "sudoku/techniques/engine.h"

namespace unriddle::sudoku {
namespace {

techniques::Position positionOf(const techniques::Layout& layout, const Board& marked) {
  techniques::Position position(layout, marked.filled.cells);
  for (const int cell : layout.cells()) {
    const Digits struck = position.candidates(cell) & ~marked.marks[cell];
    for (const int digit : techniques::digitsIn(struck)) position.strike(layout.option(cell, digit));
  }
  return position;
}

/// The step's own houses, or else the boxes in which it changes something.
std::vector<int> housesToLookAt(const techniques::Layout& layout, const Step& step) {
  std::vector<int> houses = step.houses;
  if (houses.empty()) {
    for (const Candidate& changed : step.place.empty() ? step.eliminate : step.place) {
      houses.push_back(layout.houseOf(changed.cell, techniques::HouseKind::Box));
    }
  }
  std::sort(houses.begin(), houses.end());
  houses.erase(std::unique(houses.begin(), houses.end()), houses.end());
  return houses;
}

/// Nothing if that takes more than plain chains, so that the hint stays quick and short enough to follow.
std::vector<Step> stepsToNextDigit(techniques::Engine& engine) {
  std::vector<Step> steps;
  while (engine.advance({.technique = Technique::MixedChain})) {
    steps.push_back(engine.lastStep());
    if (!steps.back().place.empty()) return steps;
  }
  return {};
}

std::string wordsWithoutStep(const Checked& checked) {
  if (!checked.mistakes.empty()) {
    const std::size_t more = checked.mistakes.size() - 1;
    return format("There is a mistake to mend first: {}{}", checked.mistakes.front().text,
                  more == 0 ? "" : format(" The board has {} more.", more));
  }
  if (checked.solved) return "The puzzle is solved.";
  if (checked.outcome.verdict == Verdict::None)
    return format("The puzzle has no solution: {}.", checked.outcome.reason);
  if (checked.outcome.verdict == Verdict::Multiple)
    return "The puzzle has several solutions, so logic cannot finish it.";
  return "The time ran out before a step was found.";
}

}  // namespace

Hint hint(const Grid& puzzle, const Board& board, const Context& context) {
  Hint found{.checked = check(puzzle, board, context)};
  Outcome& outcome = found.checked.outcome;
  if (outcome.verdict != Verdict::Unique || !outcome.solution || !found.checked.mistakes.empty())
    return found;
  const auto layout = techniques::Layout::of(puzzle.shape);
  techniques::Engine engine(positionOf(*layout, markedUp(puzzle, board)), techniques::Keep::BestMoveAndReason,
                            context);
  if (!engine.advanceAnyhow(*outcome.solution)) {
    if (engine.timedOut()) outcome.verdict = Verdict::Timeout;
    return found;
  }
  const Step& step = found.step.emplace(engine.lastStep());
  found.houses = housesToLookAt(*layout, step);
  const bool hasMarks =
      std::any_of(board.marks.begin(), board.marks.end(), [](Digits marks) { return marks != 0; });
  if (!hasMarks && step.place.empty()) found.then = stepsToNextDigit(engine);
  return found;
}

std::string wordsOf(const Hint& hint, Shape shape, HintLevel level) {
  if (!hint.step) return wordsWithoutStep(hint.checked);
  if (level == HintLevel::Step) return hint.step->text;
  const auto layout = techniques::Layout::of(shape);
  std::string where = format("Look at {}.", techniques::Words(*layout).houses(hint.houses));
  if (level == HintLevel::Where) return where;
  return format("{} The technique is: {}.", where, titleOf(hint.step->technique));
}

}  // namespace unriddle::sudoku
