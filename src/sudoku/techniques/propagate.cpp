#include "sudoku/techniques/propagate.h"

#include <algorithm>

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
      working_(search.position().allOptions()) {}

bool Propagator::contradicts(Claim assumption, Trail& trail) {
  trail.restart(*links_, assumption);
  if (rules_.dynamic) working_ = search_->position().allOptions();
  return followSingles(trail, 0) || (rules_.patterns && followPatterns(trail));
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
  const auto& slots = layout_->slotsOf(links_->optionOf(nodeIn(trail[index].claim)));
  for (const Slot slot : std::span(slots).subspan(rules_.allDigits ? 0 : 1)) {
    const Mask left = working_[slot.choice] & ~bitAt(slot.place);
    if (rules_.dynamic) working_[slot.choice] = left;
    if (!hasOne(left)) continue;
    const Node last = links_->nodeOf(layout_->optionAt(slot.choice, firstOf(left)));
    if (addClaim(trail, on(last), index, slot.choice)) return true;
  }
  return false;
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
    if (followSingles(trail, struck)) return true;
  }
}

bool Propagator::addRemovals(Trail& trail, const Move& move) const {
  const auto isCover = [&](Slot slot) {
    return std::find(move.covers.begin(), move.covers.end(), slot.choice) != move.covers.end();
  };
  Trail::Pattern pattern{move.technique, {}, {}};
  for (const Choice base : move.bases) {
    for (const int place : Members(search_->position().optionsOf(base))) {
      const Option option = layout_->optionAt(base, place);
      const auto& slots = layout_->slotsOf(option);
      if (std::none_of(slots.begin(), slots.end(), isCover)) {
        pattern.causes.push_back(trail.indexOf(off(links_->nodeOf(option))));
      } else if (std::find(pattern.cells.begin(), pattern.cells.end(), slots[0].choice) ==
                 pattern.cells.end()) {
        pattern.cells.push_back(slots[0].choice);
      }
    }
  }
  if (pattern.causes.empty()) return false;
  const int parent = pattern.causes.back();
  const int via = trail.addPattern(std::move(pattern));
  return std::any_of(move.removals.begin(), move.removals.end(), [&](Option option) {
    return addClaim(trail, off(links_->nodeOf(option)), parent, via);
  });
}

}  // namespace unriddle::sudoku::techniques
