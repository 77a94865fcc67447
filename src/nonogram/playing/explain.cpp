// Each step is the easiest that the board offers, and of those the one that decides most. Lines come first,
// then trials; only when those fail is the puzzle searched, and one cell of its one solution given away.

#include "unriddle/nonogram/explain.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/format.h"
#include "nonogram/playing/support.h"
#include "nonogram/playing/trials.h"
#include "nonogram/playing/words.h"

namespace unriddle::nonogram {
namespace {

class Explainer {
 public:
  Explainer(const Puzzle& puzzle, Board board, bool withSupport, const Context& context)
      : withSupport_(withSupport), meter_(context), player_(puzzle, std::move(board), meter_) {}

  [[nodiscard]] const PlayerBoard& player() const { return player_; }
  [[nodiscard]] std::optional<CellColour> choice() const { return choice_; }

  /// Nothing once the board is full, or its solutions part.
  std::optional<Step> takeStep() {
    if (player_.openCells() == 0) return std::nullopt;
    auto step = byLines();
    if (!step) step = easiestTrial(player_, meter_);
    if (!step) step = bySearch();
    if (!step) return std::nullopt;
    const auto indexOf = [&](Cell cell) { return (cell.row * player_.board().width()) + cell.column; };
    for (const auto [cell, colour] : step->place) player_.keep(indexOf(cell), only(colour));
    for (const auto [cell, colour] : step->eliminate) player_.keep(indexOf(cell), ~only(colour));
    return step;
  }

 private:
  std::optional<Step> byLines() {
    const Move* best = nullptr;
    int bestLine = 0;
    std::pair<std::ptrdiff_t, std::size_t> bestWorth;
    const auto worth = [](const Move& move) {
      const auto decides = [](Narrowing narrowing) { return isDecided(narrowing.kept); };
      return std::pair(std::count_if(move.narrowings.begin(), move.narrowings.end(), decides),
                       move.narrowings.size());
    };
    for (const int line : player_.easiestLines()) {
      for (const Move& move : player_.movesOf(line).moves) {
        if (best != nullptr && worth(move) <= bestWorth) continue;
        best = &move;
        bestLine = line;
        bestWorth = worth(move);
      }
    }
    return best == nullptr ? std::nullopt : std::optional(stepOf(bestLine, *best));
  }

  Step stepOf(int line, const Move& move) {
    const Puzzle& puzzle = player_.puzzle();
    Step step{player_.movesOf(line).technique, nameOfLine(puzzle, line), sentenceFor(player_, line, move)};
    for (const auto [place, kept] : move.narrowings) {
      const int cell = player_.line(line).cell(place);
      addChange(step, cellAt(puzzle, cell), player_.board().cells()[cell], kept);
    }
    step.line = indexOfLine(puzzle, line);
    step.blocks = blocksOf(line, move);
    if (withSupport_) addSupport(step, premisesOf(player_, line, move, meter_), puzzle);
    return step;
  }

  /// Those that the move's run may belong to; for a move about no one block, those that reach its cells.
  [[nodiscard]] std::vector<BlockInLine> blocksOf(int index, const Move& move) const {
    const Line& line = player_.line(index);
    std::vector<BlockInLine> blocks;
    for (int number = 0; number < std::ssize(*line.clue); ++number) {
      const Block block = (*line.clue)[number];
      const Stretch reach = player_.movesOf(index).reaches[number];
      const bool isMeant = move.owners.length() > 0
                               ? number >= move.owners.begin && number < move.owners.end &&
                                     block.colour == move.block.colour && block.length >= move.block.length
                               : reach.begin < move.subject.end && reach.end > move.subject.begin;
      if (isMeant)
        blocks.push_back({number, block, cellAt(player_.puzzle(), line.cell(reach.begin)),
                          cellAt(player_.puzzle(), line.cell(reach.end - 1))});
    }
    return blocks;
  }

  std::optional<Step> bySearch() {
    const Puzzle& puzzle = player_.puzzle();
    if (!outcome_) outcome_ = solve(puzzle, {.start = player_.board()}, meter_.context());
    if (outcome_->verdict == Verdict::Timeout) throw Stopped();
    // A filled cell tells more than a blank one, and a choice must be a real one.
    const auto solution = outcome_->solution->cells();
    int cell = -1;
    for (int other = 0; other < std::ssize(solution); ++other) {
      const bool isOpen = outcome_->other ? outcome_->other->cells()[other] != solution[other]
                                          : !isDecided(player_.board().cells()[other]);
      if (isOpen && (cell < 0 || solution[cell] == kBlank)) cell = other;
    }
    const CellColour given{cellAt(puzzle, cell), solution[cell]};
    if (outcome_->other) {
      choice_ = given;
      return std::nullopt;
    }
    const std::string name = nameOf(given.cell);
    return Step{Technique::Search,
                name,
                format("No line and no single trial decides anything more. A search shows that {} is {}.",
                       name, nameOfColour(puzzle, given.colour)),
                {given}};
  }

  bool withSupport_;
  Meter meter_;
  PlayerBoard player_;
  std::optional<Outcome> outcome_;
  std::optional<CellColour> choice_;
};

/// Takes steps until `enough(steps)`.
template <class Enough>
Explanation explainUntil(const Puzzle& puzzle, const ExplainOptions& options, const Context& context,
                         Enough enough) {
  Explanation explanation{.board = options.board ? *options.board : openBoard(puzzle)};
  explanation.checked = check(puzzle, explanation.board, context, options.given);
  explanation.verdict = explanation.checked.mistakes.empty() ? explanation.checked.verdict : Verdict::None;
  if (explanation.verdict != Verdict::Found) return explanation;
  fitToPuzzle(explanation.board, puzzle);
  for (std::size_t cell = 0; options.given && cell < options.given->cells().size(); ++cell) {
    explanation.board.cells()[cell] &= options.given->cells()[cell];
  }

  Explainer explainer(puzzle, explanation.board, options.withSupport, context);
  const bool inTime = finishes([&] {
    while (!explanation.complete && !enough(explanation.steps)) {
      auto step = explainer.takeStep();
      explanation.complete = !step || explainer.player().openCells() == 0;
      if (step) explanation.steps.push_back(std::move(*step));
    }
  });
  explanation.board = explainer.player().board();
  if (const auto choice = explanation.choice = explainer.choice()) {
    explanation.choiceText = format("To go on, choose: one of them has {} {}.", nameOf(choice->cell),
                                    nameOfColour(puzzle, choice->colour));
  }
  if (explanation.complete)
    explanation.verdict = explainer.player().openCells() == 0 ? Verdict::Unique : Verdict::Multiple;
  if (!inTime) explanation.verdict = Verdict::Timeout;
  return explanation;
}

/// Those of the steps that rule out a colour which `last` needs to be out, directly or through each other.
std::vector<Step> groundworkOf(const Step& last, std::vector<Step> steps) {
  std::set<std::pair<Cell, Colour>> needed;
  const auto need = [&](const Step& step) {
    for (const auto [cell, colour] : step.ruledOut) needed.emplace(cell, colour);
  };
  const auto isNeeded = [&](CellColour struck) { return needed.contains({struck.cell, struck.colour}); };
  need(last);
  std::vector<Step> groundwork;
  for (; !steps.empty(); steps.pop_back()) {
    if (std::ranges::any_of(steps.back().eliminate, isNeeded))
      need(groundwork.emplace_back(std::move(steps.back())));
  }
  std::ranges::reverse(groundwork);
  return groundwork;
}

}  // namespace

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options, const Context& context) {
  return explainUntil(puzzle, options, context,
                      [&](const std::vector<Step>& steps) { return steps.size() >= options.limit; });
}

Explanation hint(const Puzzle& puzzle, const ExplainOptions& options, const Context& context) {
  const auto decidesACell = [](const std::vector<Step>& steps) {
    return !steps.empty() && !steps.back().place.empty();
  };
  ExplainOptions supported = options;
  supported.withSupport = true;
  Explanation found = explainUntil(puzzle, supported, context, decidesACell);
  if (!found.checked.mistakes.empty()) found.verdict = found.checked.verdict;
  std::vector<Step> steps = std::exchange(found.steps, {});
  if (!decidesACell(steps)) return found;
  Step& last = found.steps.emplace_back(std::move(steps.back()));
  steps.pop_back();
  found.groundwork = groundworkOf(last, std::move(steps));
  std::string text;
  for (const Step& step : found.groundwork) text += step.text + ' ';
  last.text.insert(0, text);
  return found;
}

void carryOut(const Step& step, Board& board) {
  for (const auto [cell, colour] : step.place) board.at(cell.row, cell.column) = only(colour);
  for (const auto [cell, colour] : step.eliminate) board.at(cell.row, cell.column) &= ~only(colour);
}

std::string wordsOf(const Explanation& hint, HintLevel level) {
  const Checked& checked = hint.checked;
  if (!checked.mistakes.empty()) {
    const Mistake& first = checked.mistakes.front();
    if (level == HintLevel::Step) return first.text;
    return level == HintLevel::Where ? format("There is a mistake in row {}.", first.cell.row + 1)
                                     : format("There is a mistake at {}.", nameOf(first.cell));
  }
  if (hint.steps.empty()) {
    if (hint.verdict == Verdict::Timeout) return "The time ran out before a step was found.";
    if (hint.verdict == Verdict::None) return format("The puzzle has no solution: {}.", checked.reason);
    if (hint.verdict == Verdict::Multiple)
      return format("Several pictures fit from here, and no line or trial decides another cell.{}{}",
                    hint.choice ? " " : "", hint.choiceText);
    return "The puzzle is solved.";
  }
  return wordsOfStep(hint.steps.front(), level);
}

std::string wordsOfStep(const Step& step, HintLevel level) {
  if (level == HintLevel::Step) return step.text;
  if (level == HintLevel::Where) return format("Look at {}.", step.where);
  return format("Look at {}. {}: {}.", step.where, capitalised(std::string(nameOf(step.technique))),
                adviceOn(step.technique));
}

}  // namespace unriddle::nonogram
