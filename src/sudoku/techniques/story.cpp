#include "sudoku/techniques/story.h"

#include <algorithm>
#include <cassert>

#include "core/text.h"

namespace unriddle::sudoku::techniques {

Choice choiceOfPartners(const Position& position, Option one, Option other) {
  const Layout& layout = position.layout();
  const auto slots = layout.slotsOf(one);
  const auto shared = std::find_if(slots.begin(), slots.end(), [&](Slot slot) {
    const Mask rest = position.optionsOf(slot.choice) & ~bitAt(slot.place);
    return hasOne(rest) && layout.optionAt(slot.choice, firstOf(rest)) == other;
  });
  assert(shared != slots.end());
  return shared->choice;
}

std::vector<int> Story::tell(Trail& trail, std::span<const Claim> ends) {
  const Layout& layout = search_->layout();
  trail_ = &trail;
  ++branch_;
  lineOf_.assign(trail.size(), 0);
  std::vector<bool> needed(trail.size());
  for (const Claim end : ends) {
    for (const int index : trail.supportOf(*search_, end)) needed[index] = true;
  }
  for (int index = 0; index < trail.size(); ++index) {
    if (!needed[index]) continue;
    const Trail::Entry entry = trail[index];
    const Option option = optionOf(index);
    reason_->mark(layout.cellOf(option), only(layout.digitOf(option)),
                  isOn(entry.claim) ? StepRole::On : StepRole::Off);
    if (index == 0) {
      lineOf_[index] = addLine(format("Suppose {}", claimAt(index)));
    } else if (isOn(entry.claim)) {
      lineOf_[index] = addLine(tellForced(index));
    } else if (trail.hasPattern(index)) {
      lineOf_[index] = addLine(tellRemoval(index));
    } else {
      reason_->weakLink(endAt(layout, optionOf(entry.parent)), endAt(layout, option), branch_);
      if (std::find(ends.begin(), ends.end(), entry.claim) != ends.end())
        lineOf_[index] = addLine(format("Then {}", causesText({&index, 1})));
    }
  }
  std::vector<int> lines;
  for (const Claim end : ends) lines.push_back(lineOf_[trail.indexOf(end)]);
  return lines;
}

int Story::addLine(const std::string& sentence) {
  formatTo(reason_->text, "{}. {}.\n", ++lines_, sentence);
  return lines_;
}

Option Story::optionOf(int index) const { return search_->links().optionOf(nodeIn((*trail_)[index].claim)); }

std::string Story::claimAt(int index) const {
  return say_.claim(optionOf(index), isOn((*trail_)[index].claim));
}

/// Each with the house that it comes through, and with its line unless that is the one just before.
std::string Story::causesText(std::span<const int> causes) const {
  const Layout& layout = search_->layout();
  std::vector<std::string> claims;
  for (const int cause : causes) {
    std::vector<std::string> notes;
    int line = lineOf_[cause];
    if (line == 0) {
      const int parent = (*trail_)[cause].parent;
      line = lineOf_[parent];
      if (const auto area =
              layout.areaBetween(layout.cellOf(optionOf(parent)), layout.cellOf(optionOf(cause))))
        notes.push_back(area->name);
    }
    if (line != lines_) notes.push_back(format("by line {}", line));
    claims.push_back(claimAt(cause) + (notes.empty() ? "" : format(" ({})", join(notes, ", "))));
  }
  return listed(claims);
}

/// A true claim: the last option of a choice.
std::string Story::tellForced(int index) {
  const Layout& layout = search_->layout();
  const Trail::Entry entry = (*trail_)[index];
  const Option option = optionOf(index);
  const Choice choice = entry.via != Trail::kNone
                            ? entry.via
                            : choiceOfPartners(search_->position(), option, optionOf(entry.parent));
  std::vector<int> causes;
  for (const int place : Members(search_->position().optionsOf(choice))) {
    const Option other = layout.optionAt(choice, place);
    if (other != option) causes.push_back(trail_->indexOf(off(search_->links().nodeOf(other))));
  }
  reason_->strongLink(endAt(layout, optionOf(entry.parent)), endAt(layout, option), branch_);
  if (!layout.isCell(choice)) reason_->useHouse(layout.houseOf(choice), StepRole::Base);
  return format("Then {}, so {} ({})", causesText(causes), claimAt(index), say_.lastOption(choice));
}

/// A false claim that comes from a clue or from a locked pattern.
std::string Story::tellRemoval(int index) {
  const Layout& layout = search_->layout();
  const Trail::Pattern& pattern = trail_->patternOf(index);
  if (pattern.bases.empty()) {
    const StepArea area = layout.variant().areaOfClue(pattern.clue, StepRole::Rule);
    reason_->use(area);
    reason_->markAll(area.cells, kAnyDigit, StepRole::Base);
    for (const int cause : pattern.causes) {
      if (isOn((*trail_)[cause].claim) && optionOf(cause) != optionOf(index))
        reason_->weakLink(endAt(layout, optionOf(cause)), endAt(layout, optionOf(index)), branch_);
    }
    return format("Since {}, {}: that would break {}", causesText(pattern.causes), claimAt(index), area.name);
  }
  const std::vector<int> cells = linkLockedPattern(pattern, index);
  return format("Then {}, so {} ({} in {})", causesText(pattern.causes), claimAt(index),
                titleOf(pattern.technique), say_.cells(cells));
}

/// Links the victim to the pattern's options in its cover, one of which is true. Returns the pattern's cells.
std::vector<int> Story::linkLockedPattern(const Trail::Pattern& pattern, int index) {
  const Layout& layout = search_->layout();
  const Option victim = optionOf(index);
  std::vector<int> cells;
  std::vector<LinkEnd> ends;
  for (const Choice base : pattern.bases) {
    if (!layout.isCell(base)) reason_->useHouse(layout.houseOf(base), StepRole::Base);
    for (const int place : Members(search_->position().optionsOf(base))) {
      const Option option = layout.optionAt(base, place);
      if (!layout.isInAny(option, pattern.covers)) continue;
      reason_->mark(layout.cellOf(option), only(layout.digitOf(option)), StepRole::Base);
      if (std::count(cells.begin(), cells.end(), layout.cellOf(option)) == 0)
        cells.push_back(layout.cellOf(option));
      const auto holdsBoth = [&](const Choice& cover) {
        return layout.isInAny(option, {&cover, 1}) && layout.isInAny(victim, {&cover, 1});
      };
      if (std::none_of(pattern.covers.begin(), pattern.covers.end(), holdsBoth)) continue;
      if (ends.empty() || ends.back().digit != layout.digitOf(option))
        ends.push_back({{}, layout.digitOf(option)});
      ends.back().cells.push_back(layout.cellOf(option));
    }
  }
  if (ends.size() == 1)
    reason_->strongLink(endAt(layout, optionOf((*trail_)[index].parent)), ends.front(), branch_);
  for (const LinkEnd& end : ends) reason_->weakLink(end, endAt(layout, victim), branch_);
  return cells;
}

}  // namespace unriddle::sudoku::techniques
