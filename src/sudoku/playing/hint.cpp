#include "unriddle/sudoku/hint.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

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

/// A step that is about clues is looked for at those; any other, in its houses.
std::vector<StepArea> areasToLookAt(const techniques::Engine& engine, const Step& step) {
  std::vector<StepArea> areas;
  const auto isClue = [](const StepArea& area) {
    return area.role == StepRole::Rule && area.cells.size() > 2;
  };
  if (step.technique != Technique::RuleOf45 && step.rating < lowestRatingOf(Technique::RuleChain))
    std::copy_if(step.areas.begin(), step.areas.end(), std::back_inserter(areas), isClue);
  if (!areas.empty()) return areas;
  for (const int house : engine.lastHouses())
    areas.push_back(engine.position().layout().areaOfHouse(house, StepRole::Base));
  return areas;
}

/// Whether the player can write down something of the step: a digit, or a change to marks that are there.
bool canRecord(const Step& step, const Board& board) {
  const auto hasMarks = [&](Candidate removed) {
    return !board.marks.empty() && board.marks[removed.cell] != 0;
  };
  return !step.place.empty() || std::any_of(step.eliminate.begin(), step.eliminate.end(), hasMarks);
}

/// A step, and where to look for it.
struct Lead {
  Step step;
  std::vector<StepArea> areas;
};

/// Drops the steps that the last one does not rest on. A variant's first digit may come after scores of
/// removals all over the grid, and a player without marks would be told the same ones at every hint.
void keepNeededSteps(std::vector<Lead>& leads, const Puzzle& puzzle) {
  std::vector<Digits> reliedOn(puzzle.givens.cells.size());
  std::vector<Lead> needed;
  for (; !leads.empty(); leads.pop_back()) {
    const Step& step = leads.back().step;
    const auto isReliedOn = [&](Candidate removed) {
      return (reliedOn[removed.cell] & only(removed.digit)) != 0;
    };
    if (!needed.empty() && std::none_of(step.eliminate.begin(), step.eliminate.end(), isReliedOn)) continue;
    const bool isSingleInHouse = step.technique == Technique::HiddenSingle;
    Digits digits = 0;
    for (const PatternCandidate& each : step.pattern) {
      digits |= only(each.digit);
      if (!isSingleInHouse) reliedOn[each.cell] = techniques::kAnyDigit;
    }
    for (const StepArea& area : step.areas) {
      if (area.role == StepRole::Cover || (step.technique == Technique::RuleOf45 && area.sum != 0)) continue;
      const bool isWhole = area.role != StepRole::Base;
      for (const int cell : area.cells) reliedOn[cell] |= isWhole ? techniques::kAnyDigit : digits;
    }
    needed.push_back(std::move(leads.back()));
  }
  leads.assign(std::make_move_iterator(needed.rbegin()), std::make_move_iterator(needed.rend()));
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
  return hint(Puzzle{puzzle}, board, context);
}

Hint hint(const Puzzle& puzzle, const Board& board, const Context& context, HintStyle style) {
  Hint found{.checked = check(puzzle, board, context)};
  Outcome& outcome = found.checked.outcome;
  if (outcome.verdict != Verdict::Unique || !outcome.solution || !found.checked.mistakes.empty())
    return found;
  const auto layout = techniques::Layout::ofRules(puzzle);
  techniques::Engine engine(positionOf(*layout, markedUp(puzzle, board)), techniques::Keep::BestMoveAndReason,
                            context, style);
  std::vector<Lead> leads;
  for (bool leadsOn = false; !leadsOn && engine.advanceAnyhow(*outcome.solution);) {
    Step step = engine.lastStep();
    if (leads.empty() && layout->isClassic()) found.houses = engine.lastHouses();
    leadsOn = leads.empty() ? canRecord(step, board) : !step.place.empty();
    std::vector<StepArea> areas = areasToLookAt(engine, step);
    leads.push_back({std::move(step), std::move(areas)});
  }
  if (!layout->isClassic() && !engine.timedOut()) keepNeededSteps(leads, puzzle);
  if (!leads.empty()) {
    found.step = std::move(leads.front().step);
    found.areas = std::move(leads.front().areas);
    for (Lead& later : std::span(leads).subspan(1)) found.then.push_back(std::move(later.step));
  }
  if (engine.timedOut()) outcome.verdict = Verdict::Timeout;
  return found;
}

std::string wordsOf(const Hint& hint, Shape shape, HintLevel level) {
  if (!hint.step) return wordsWithoutStep(hint.checked);
  if (level == HintLevel::Step) return hint.step->text;
  std::vector<std::string> names;
  names.reserve(hint.areas.size());
  for (const StepArea& area : hint.areas) names.push_back(area.name);
  std::string where = format(
      "Look at {}.", names.empty() ? techniques::Words(*techniques::Layout::of(shape)).houses(hint.houses)
                                   : techniques::listedNames(names));
  if (level == HintLevel::Where) return where;
  return format("{} The technique is: {}.", where, titleOf(hint.step->technique));
}

}  // namespace unriddle::sudoku
