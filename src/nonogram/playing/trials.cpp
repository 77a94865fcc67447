#include "nonogram/playing/trials.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "core/format.h"
#include "nonogram/line/propagator.h"
#include "nonogram/playing/chains.h"
#include "nonogram/playing/words.h"

namespace unriddle::nonogram {
namespace {

constexpr std::size_t kContradictionsCompared = 48;

class TrialFinder {
 public:
  TrialFinder(const PlayerBoard& player, Meter& meter)
      : puzzle_(&player.puzzle()),
        propagator_(Propagator::make(player.puzzle(), player.board(), meter)),
        chains_(player, meter) {}

  std::optional<Step> shortestContradiction() {
    std::optional<std::pair<Trial, Chain>> best;
    for (const Trial& trial : failingTrials()) {
      Chain chain = chains_.find(trial);
      if (!best || chain.isShorterThan(best->second)) best = {trial, std::move(chain)};
    }
    if (!best) return std::nullopt;
    const Trial& trial = best->first;
    return stepOf(Technique::Contradiction, {trial}, trial.cell,
                  propagator_->at(trial.cell) & ~only(trial.colour));
  }

  /// No colour of the cell may fail. Of several findings it gives the first that decides a cell.
  std::optional<Step> findingBothWays(int cell) {
    if (isDecided(propagator_->at(cell))) return std::nullopt;
    const auto mark = propagator_->mark();
    std::optional<std::vector<std::pair<int, Candidates>>> agreed;
    forEachColour(propagator_->at(cell), [&](Colour colour) {
      propagator_->keep(cell, only(colour));
      if (!agreed) agreed = struckSince(mark);
      for (auto& [other, kept] : *agreed) kept |= propagator_->at(other);
      propagator_->undo(mark);
    });
    std::erase_if(*agreed,
                  [&](const auto& finding) { return finding.second == propagator_->at(finding.first); });
    if (agreed->empty()) return std::nullopt;
    const auto goal =
        *std::ranges::max_element(*agreed, {}, [](const auto& finding) { return isDecided(finding.second); });
    std::vector<Trial> trials;
    forEachColour(propagator_->at(cell), [&](Colour colour) {
      trials.push_back({cell, colour, goal.first, goal.second});
    });
    return stepOf(Technique::BothWays, trials, goal.first, goal.second);
  }

 private:
  std::vector<Trial> failingTrials() {
    const auto mark = propagator_->mark();
    std::vector<Trial> failing;
    for (int cell = 0;
         cell < puzzle_->width() * puzzle_->height() && failing.size() < kContradictionsCompared; ++cell) {
      if (isDecided(propagator_->at(cell))) continue;
      forEachColour(propagator_->at(cell), [&](Colour colour) {
        if (!propagator_->keep(cell, only(colour))) failing.push_back({cell, colour});
        propagator_->undo(mark);
      });
    }
    return failing;
  }

  /// The cells that have lost a colour, in that order, each with no candidates as yet.
  [[nodiscard]] std::vector<std::pair<int, Candidates>> struckSince(Propagator::Mark mark) const {
    std::vector<std::pair<int, Candidates>> cells;
    for (const Strike strike : propagator_->since(mark))
      cells.emplace_back((strike.row * puzzle_->width()) + strike.column, 0);
    return cells;
  }

  /// The trials, all of one cell, bring another or the same down to `kept`.
  Step stepOf(Technique technique, const std::vector<Trial>& trials, int cell, Candidates kept) {
    Step step{technique, nameOf(cellAt(*puzzle_, trials.front().cell))};
    Premises premises;
    for (std::size_t branch = 0; branch < trials.size(); ++branch) {
      Chain chain = chains_.polished(trials[branch], chains_.find(trials[branch]));
      step.text += sentenceFor(*puzzle_, chain.links) + ' ';
      premises.merge(chain.premises);
      for (Link& link : chain.links) {
        link.branch = static_cast<int>(branch);
        step.chain.push_back(std::move(link));
      }
    }
    formatTo(step.text, "So {}{} is {}.",
             trials.size() > 2   ? "in every case "
             : trials.size() > 1 ? "either way "
                                 : "",
             nameOf(cellAt(*puzzle_, cell)), namesOfColours(*puzzle_, kept));
    addChange(step, cellAt(*puzzle_, cell), propagator_->at(cell), kept);
    addSupport(step, premises, *puzzle_);
    return step;
  }

  const Puzzle* puzzle_;
  std::unique_ptr<Propagator> propagator_;
  ChainFinder chains_;
};

}  // namespace

std::optional<Step> easiestTrial(const PlayerBoard& player, Meter& meter) {
  TrialFinder finder(player, meter);
  auto step = finder.shortestContradiction();
  for (int cell = 0; !step && cell < std::ssize(player.board().cells()); ++cell)
    step = finder.findingBothWays(cell);
  return step;
}

}  // namespace unriddle::nonogram
