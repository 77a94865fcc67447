#include "sudoku/techniques/engine.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sudoku/cells.h"

namespace unriddle::sudoku::techniques {

Ceiling gradingCeiling(const Layout& layout) {
  if (layout.isSmall()) return {};
  return {.technique = layout.isClassic() ? Technique::MixedChain : Technique::RuleChain};
}

Engine::Engine(Position position, Keep keep, const Context& context, HintStyle style)
    : position_(std::move(position)),
      search_(position_, keep, context),
      style_(style),
      repertoire_(position_.layout(), style) {}

bool Engine::advance(Ceiling ceiling) {
  if (position_.isFull() || timedOut_) return false;
  const int highestRank = rankOf(ceiling.technique, style_);
  for (const Repertoire::Entry& entry : repertoire_.entries()) {
    floor_ = entry.lowest;
    if (floor_ > ceiling.rating || entry.rank > highestRank) return false;
    search_.restart(barren_[entry.rank]);
    entry.find(search_);
    // A search cut short may have missed the best move.
    timedOut_ = entry.isSlow && search_.context().stopped();
    if (timedOut_) return false;
    if (search_.found()) {
      const Move& move = search_.best().move;
      floor_ = move.rating;
      if (move.rating > ceiling.rating || firstRankOf(move.technique, style_) > highestRank) return false;
      apply(move);
      return true;
    }
    barren_[entry.rank] = position_.now();
  }
  floor_ = lowestRatingOf(Technique::Trial);
  return false;
}

bool Engine::finish(Ceiling ceiling) {
  while (advance(ceiling)) {
  }
  return position_.isFull();
}

bool Engine::advanceAnyhow(const Grid& solution) {
  if (advance()) return true;
  if (position_.isFull() || timedOut_) return false;
  advanceByTrial(solution);
  return true;
}

void Engine::advanceByTrial(const Grid& solution) {
  const Layout& layout = position_.layout();
  int cell = 0;
  int fewest = kMaxSize + 1;
  for (const int each : layout.cells()) {
    const int count = sizeOf(position_.candidates(each));
    if (count == 0 || count >= fewest) continue;
    cell = each;
    fewest = count;
  }
  const int digit = solution.cells[cell];
  search_.restart(0);
  search_.draft(Technique::Trial).placement = layout.option(cell, digit);
  search_.offer([&](const Words& say, Reason& why) {
    why.text = format("No technique bites here. A search shows that {} in {} leads to no solution",
                      Words::digits(position_.candidates(cell) & ~only(digit), "or"), say.cell(cell));
    why.mark(cell, only(digit), StepRole::On);
    why.mark(cell, ~only(digit), StepRole::Off);
  });
  apply(search_.best().move);
}

void Engine::apply(const Move& move) {
  for (const Option option : move.removals) position_.strike(option);
  if (move.placement) position_.place(*move.placement);
  ++uses_[static_cast<std::size_t>(move.technique)];
  floor_ = 0;
  grade_.rating = std::max(grade_.rating, move.rating);
  search_.settleFor(grade_.rating);
  if (grade_.firstStep == 0) grade_.firstStep = move.rating;
  if (grade_.firstPlacement == 0 && move.placement) grade_.firstPlacement = grade_.rating;
}

Step Engine::lastStep() const {
  const Layout& layout = position_.layout();
  const auto& [move, reason] = search_.best();
  const auto candidateOf = [&](Option option) {
    return Candidate{layout.cellOf(option), layout.digitOf(option)};
  };
  assert(search_.explains() && search_.found());
  Step step{.technique = move.technique,
            .rating = move.rating,
            .cells = eachOnce(reason.cells),
            .pattern = reason.pattern,
            .areas = reason.areas,
            .links = reason.links};
  if (layout.isClassic()) step.houses = reason.houses;

  std::vector<Option> removals = move.removals;
  std::sort(removals.begin(), removals.end());
  for (const Option option : removals) step.eliminate.push_back(candidateOf(option));
  if (move.placement) step.place.push_back(candidateOf(*move.placement));
  const Words say(layout);
  step.text = format("{}{} {}.", reason.text, reason.text.ends_with('.') ? " Therefore" : ", so",
                     move.placement ? say.claim(*move.placement, true) : say.removal(removals));
  return step;
}

std::vector<int> Engine::lastHouses() const {
  const Layout& layout = position_.layout();
  const auto& [move, reason] = search_.best();
  std::vector<int> houses = reason.houses;
  if (houses.empty()) {
    for (const Option changed : move.placement ? std::vector{*move.placement} : move.removals)
      houses.push_back(layout.houseOf(layout.cellOf(changed), HouseKind::Box));
  }
  return eachOnce(std::move(houses));
}

Grade Engine::grade() const {
  Grade grade = grade_;
  if (!position_.isFull()) {
    grade.atLeast = true;
    grade.rating = std::max(grade.rating, floor_);
  }
  for (std::size_t index = 0; index < uses_.size(); ++index) {
    if (uses_[index] > 0) grade.techniques.push_back({static_cast<Technique>(index), uses_[index]});
  }
  std::sort(grade.techniques.begin(), grade.techniques.end(), [&](TechniqueUse one, TechniqueUse other) {
    return firstRankOf(one.technique, style_) < firstRankOf(other.technique, style_);
  });
  return grade;
}

}  // namespace unriddle::sudoku::techniques
