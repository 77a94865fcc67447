#include "sudoku/techniques/propagate.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

/// Adds a claim unless it is known. True if it contradicts the trail.
bool addClaim(Trail& trail, Claim claim, int parent, int via = Trail::kNone) {
  if (trail.has(claim)) return false;
  trail.add(claim, parent, via);
  return trail.has(opposite(claim));
}

void findFirstKindOfPattern(Search& search) {
  findLockedCandidates(search);
  if (search.all().empty()) findHiddenSet(search, 2);
  if (search.all().empty()) findNakedSet(search, 2);
  if (search.all().empty()) findFish(search, 2);
}

}  // namespace

Propagator::Propagator(Search& search, Propagation rules)
    : search_(&search),
      layout_(&search.layout()),
      links_(&search.links()),
      rules_(rules),
      working_(search.position().allOptions()) {
  assert(rules.dynamic || rules.clueRounds == 0);
  if (rules.clueRounds == 0) return;
  cluesAt_.resize(layout_->cellCount());
  for (const int clue : Numbers(0, layout_->variant().clueCount())) {
    for (const int cell : layout_->variant().clue(clue).cells) cluesAt_[cell].push_back(clue);
  }
}

bool Propagator::contradicts(Claim assumption, Trail& trail) {
  trail.restart(*links_, assumption);
  if (rules_.dynamic) working_ = search_->position().allOptions();
  toldToClues_ = 0;
  return followSingles(trail, 0) || followClues(trail) || (rules_.patterns && followPatterns(trail));
}

bool Propagator::followSingles(Trail& trail, int first) {
  if (isOn(trail[first].claim) && followTrueNode(trail, first)) return true;
  for (int index = first; index < trail.size(); ++index) {
    if (isOn(trail[index].claim)) continue;
    const int before = trail.size();
    if (followFalseNode(trail, index)) return true;
    for (const int added : Numbers(before, trail.size())) {
      if (followTrueNode(trail, added)) return true;
    }
  }
  return false;
}

bool Propagator::followTrueNode(Trail& trail, int index) const {
  const auto rivals = links_->rivalsOf(nodeIn(trail[index].claim), {.cells = rules_.allDigits});
  return std::any_of(rivals.begin(), rivals.end(),
                     [&](Node rival) { return addClaim(trail, off(rival), index); });
}

bool Propagator::followFalseNode(Trail& trail, int index) {
  const auto slots = layout_->slotsOf(links_->optionOf(nodeIn(trail[index].claim)));
  for (const Slot slot : slots.subspan(rules_.allDigits ? 0 : 1)) {
    const Mask left = working_[slot.choice] & ~bitAt(slot.place);
    if (rules_.dynamic) working_[slot.choice] = left;
    if (!hasOne(left)) continue;
    const Node last = links_->nodeOf(layout_->optionAt(slot.choice, firstOf(left)));
    if (addClaim(trail, on(last), index, slot.choice)) return true;
  }
  return false;
}

bool Propagator::followClues(Trail& trail) {
  std::vector<int> touched;
  for (int round = 0; round < rules_.clueRounds; ++round) {
    touched.clear();
    for (; toldToClues_ < trail.size(); ++toldToClues_) {
      for (const int clue : cluesAt_[layout_->cellOf(links_->optionOf(nodeIn(trail[toldToClues_].claim)))]) {
        if (std::find(touched.begin(), touched.end(), clue) == touched.end()) touched.push_back(clue);
      }
    }
    if (std::any_of(touched.begin(), touched.end(), [&](int clue) { return applyClue(trail, clue); }))
      return true;
    if (toldToClues_ == trail.size()) return false;
    if (followSingles(trail, toldToClues_)) return true;
  }
  return false;
}

bool Propagator::applyClue(Trail& trail, int clue) {
  const Position& position = search_->position();
  const std::vector<int>& cells = layout_->variant().clue(clue).cells;
  const std::span<Digits> left = search_->notes().load(cells);
  for (const int cell : cells) left[cell] = position.digitAt(cell) != 0 ? left[cell] : working_[cell];
  if (!search_->notes().narrowOften(clue, left)) {
    // A clue that fails takes everything from the cell that has least, which ends in a clash.
    int emptied = -1;
    for (const int cell : cells) {
      left[cell] = working_[cell];
      if (left[cell] != 0 && (emptied < 0 || sizeOf(left[cell]) <= sizeOf(left[emptied]))) emptied = cell;
    }
    left[emptied] = 0;
  }
  for (const int cell : cells) {
    int via = Trail::kNone;
    int parent = 0;
    for (const int digit : digitsIn(working_[cell] & ~left[cell])) {
      const Claim claim = off(links_->nodeOf(layout_->option(cell, digit)));
      if (trail.has(claim)) continue;
      if (via == Trail::kNone) {
        std::vector<int> causes = causesIn(trail, clue, cell);
        if (causes.empty()) causes = causesIn(trail, clue, -1);
        if (causes.empty()) return false;
        parent = *std::max_element(causes.begin(), causes.end());
        via = trail.addPattern({.technique = Technique::Rule, .causes = std::move(causes), .clue = clue});
      }
      if (addClaim(trail, claim, parent, via)) return true;
    }
  }
  return false;
}

/// The entries by which the clue's cells have changed: a cell's true claim, or else its false ones.
std::vector<int> Propagator::causesIn(const Trail& trail, int clue, int exceptCell) const {
  std::vector<int> causes;
  for (const int cell : layout_->variant().clue(clue).cells) {
    const Digits struck = search_->position().candidates(cell) & ~working_[cell];
    if (cell == exceptCell || struck == 0) continue;
    const auto nodeOf = [&](int digit) { return links_->nodeOf(layout_->option(cell, digit)); };
    if (hasOne(working_[cell])) {
      causes.push_back(trail.indexOf(on(nodeOf(lowestDigit(working_[cell])))));
    } else {
      for (const int digit : digitsIn(struck)) causes.push_back(trail.indexOf(off(nodeOf(digit))));
    }
  }
  return causes;
}

bool Propagator::followPatterns(Trail& trail) {
  Position position = search_->position();
  Search patterns(position, Keep::EveryMove, search_->context());
  for (int struck = 0;;) {
    for (; struck < trail.size(); ++struck) {
      if (!isOn(trail[struck].claim)) position.strike(links_->optionOf(nodeIn(trail[struck].claim)));
    }
    patterns.restart(search_->position().now());
    findFirstKindOfPattern(patterns);
    for (const Find& find : patterns.all()) {
      if (addRemovals(trail, find.move)) return true;
    }
    if (struck == trail.size()) return false;
    if (followSingles(trail, struck) || followClues(trail)) return true;
  }
}

bool Propagator::addRemovals(Trail& trail, const Move& move) const {
  Trail::Pattern pattern{.technique = move.technique};
  for (const Choice base : move.bases) {
    for (const int place : Members(search_->position().optionsOf(base))) {
      const Option option = layout_->optionAt(base, place);
      if (!layout_->isInAny(option, move.covers))
        pattern.causes.push_back(trail.indexOf(off(links_->nodeOf(option))));
    }
  }
  if (pattern.causes.empty()) return false;
  pattern.bases = move.bases;
  pattern.covers = move.covers;
  const int parent = pattern.causes.back();
  const int via = trail.addPattern(std::move(pattern));
  return std::any_of(move.removals.begin(), move.removals.end(), [&](Option option) {
    return addClaim(trail, off(links_->nodeOf(option)), parent, via);
  });
}

}  // namespace unriddle::sudoku::techniques
