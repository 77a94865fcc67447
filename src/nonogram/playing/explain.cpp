// Each step is the easiest that the board offers, and of those the one that decides most. Lines come first,
// then trials; only when those fail is the puzzle searched, and one cell of its one solution given away.

#include "unriddle/nonogram/explain.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/playing/trials.h"
#include "nonogram/playing/words.h"

namespace unriddle::nonogram {
namespace {

class Explainer {
 public:
  Explainer(const Puzzle& puzzle, Board board, const Context& context)
      : meter_(context), player_(puzzle, std::move(board), meter_) {}

  [[nodiscard]] const PlayerBoard& player() const { return player_; }

  /// Nothing once the board is full, or its solutions part.
  std::optional<Step> takeStep() {
    if (player_.openCells() == 0) return std::nullopt;
    auto deduction = byLines();
    if (!deduction) deduction = easiestTrial(player_, meter_);
    if (!deduction) deduction = bySearch();
    if (!deduction) return std::nullopt;
    return carryOut(*deduction);
  }

 private:
  std::optional<Deduction> byLines() {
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
    if (best == nullptr) return std::nullopt;
    Deduction deduction{player_.movesOf(bestLine).technique, nameOfLine(player_.puzzle(), bestLine),
                        sentenceFor(player_, bestLine, *best)};
    for (const auto [place, kept] : best->narrowings)
      deduction.kept.emplace_back(player_.line(bestLine).cell(place), kept);
    return deduction;
  }

  std::optional<Deduction> bySearch() {
    const Puzzle& puzzle = player_.puzzle();
    if (!solution_) {
      Outcome outcome = solve(puzzle, {.start = player_.board()}, meter_.context());
      if (outcome.verdict == Verdict::Timeout) throw Stopped();
      if (outcome.verdict != Verdict::Unique) return std::nullopt;
      solution_ = std::move(outcome.solution);
    }
    // A filled cell tells more than a blank one.
    int cell = -1;
    for (int other = 0; other < std::ssize(solution_->cells()); ++other) {
      if (!isDecided(player_.board().cells()[other]) && (cell < 0 || solution_->cells()[cell] == kBlank))
        cell = other;
    }
    const Colour colour = solution_->cells()[cell];
    const std::string name = nameOf(cellAt(cell));
    return Deduction{
        Technique::Search,
        name,
        format("No line and no single trial decides anything more. A search shows that {} is {}.", name,
               nameOfColour(puzzle, colour)),
        {{cell, only(colour)}}};
  }

  [[nodiscard]] Cell cellAt(int cell) const {
    return {cell / player_.board().width(), cell % player_.board().width()};
  }

  Step carryOut(Deduction& deduction) {
    Step step{deduction.technique, std::move(deduction.where), std::move(deduction.text)};
    for (const auto& [index, kept] : deduction.kept) {
      const Cell cell = cellAt(index);
      if (isDecided(kept)) {
        step.place.push_back({cell, colourOf(kept)});
      } else {
        forEachColour(player_.board().cells()[index] & ~kept, [&](Colour lost) {
          step.eliminate.push_back({cell, lost});
        });
      }
      player_.keep(index, kept);
    }
    return step;
  }

  Meter meter_;
  PlayerBoard player_;
  std::optional<Picture> solution_;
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

  Explainer explainer(puzzle, explanation.board, context);
  const bool inTime = finishes([&] {
    while (!explanation.complete && !enough(explanation.steps)) {
      auto step = explainer.takeStep();
      explanation.complete = !step || explainer.player().openCells() == 0;
      if (step) explanation.steps.push_back(std::move(*step));
    }
  });
  explanation.board = explainer.player().board();
  if (explanation.complete)
    explanation.verdict = explainer.player().openCells() == 0 ? Verdict::Unique : Verdict::Multiple;
  if (!inTime) explanation.verdict = Verdict::Timeout;
  return explanation;
}

/// Tells, ahead of the last step, of the earlier ones that struck colours from the cells that it decides.
Step withGroundwork(std::vector<Step> steps) {
  Step last = std::move(steps.back());
  steps.pop_back();
  const auto isPlaced = [&](const CellColour& struck) {
    return std::any_of(last.place.begin(), last.place.end(),
                       [&](const CellColour& placed) { return placed.cell == struck.cell; });
  };
  std::vector<std::string> texts;
  for (const Step& step : steps) {
    if (std::any_of(step.eliminate.begin(), step.eliminate.end(), isPlaced)) texts.push_back(step.text);
  }
  if (texts.empty() && !steps.empty())
    texts.emplace_back("First note which colours the crossing lines rule out.");
  texts.push_back(last.text);
  last.text = join(texts, " ");
  return last;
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
  Explanation found = explainUntil(puzzle, options, context, decidesACell);
  found.steps =
      decidesACell(found.steps) ? std::vector{withGroundwork(std::move(found.steps))} : std::vector<Step>{};
  return found;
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
      return "Several pictures fit from here, and no line or trial decides another cell.";
    return "The puzzle is solved.";
  }
  const Step& step = hint.steps.front();
  if (level == HintLevel::Step) return step.text;
  if (level == HintLevel::Where) return format("Look at {}.", step.where);
  return format("Look at {}. {}: {}.", step.where, capitalised(std::string(nameOf(step.technique))),
                adviceOn(step.technique));
}

}  // namespace unriddle::nonogram
