#include "sudoku/techniques/trail.h"

#include <utility>

#include "core/text.h"

namespace unriddle::sudoku::techniques {
namespace {

/// The choice that has just these two options.
Choice choiceOfPartners(const Position& position, Option one, Option other) {
  const auto& slots = position.layout().slotsOf(one);
  const auto& otherSlots = position.layout().slotsOf(other);
  std::size_t index = 0;
  while (slots[index].choice != otherSlots[index].choice || !hasTwo(position.optionsOf(slots[index].choice)))
    ++index;
  return slots[index].choice;
}

}  // namespace

Rating lengthRating(int claims) {
  // A tenth for each of 4, 6, 8, 12, 16, 24, ... that the claims between the two ends exceed.
  Rating added = 0;
  for (int bound = 4; claims - 2 > bound; ++added) bound = added % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
  return added;
}

void conclude(Move& draft, const Links& links, Claim claim) {
  if (isOn(claim)) {
    draft.placement = links.optionOf(nodeIn(claim));
  } else {
    draft.removals.push_back(links.optionOf(nodeIn(claim)));
  }
}

void Trail::restart(const Links& links, Claim assumption) {
  indexOf_.assign(2 * static_cast<std::size_t>(links.count()), kNone);
  indexOf_[assumption] = 0;
  entries_.assign(1, {static_cast<std::uint16_t>(assumption), 0, 1, kNone});
  patterns_.clear();
}

int Trail::addPattern(Pattern pattern) {
  patterns_.push_back(std::move(pattern));
  return static_cast<int>(patterns_.size()) - 1;
}

std::span<const int> Trail::supportOf(Search& search, Claim claim) {
  const Links& links = search.links();
  support_.clear();
  inSupport_.assign(entries_.size(), 0);
  const auto include = [&](int index) {
    if (std::exchange(inSupport_[index], 1) == 0) support_.push_back(index);
  };
  include(indexOf(claim));
  for (std::size_t next = 0; next < support_.size();) {
    const Entry entry = entries_[support_[next++]];
    if (entry.via == kNone) {
      include(entry.parent);
    } else if (isOn(entry.claim)) {
      for (const int place : Members(search.position().optionsOf(entry.via))) {
        const int other = links.nodeOf(search.layout().optionAt(entry.via, place));
        if (other != nodeIn(entry.claim)) include(indexOf(off(other)));
      }
    } else {
      for (const int cause : patterns_[entry.via].causes) include(cause);
    }
  }
  return support_;
}

std::string Trail::tellEntry(Search& search, int index, std::vector<int>& cells) const {
  const Layout& layout = search.layout();
  const Words say(layout);
  const Entry entry = entries_[index];
  const Option option = search.links().optionOf(nodeIn(entry.claim));
  cells.push_back(layout.cellOf(option));
  std::string text = say.claim(option, isOn(entry.claim));
  if (index > 0 && isOn(entry.claim)) {
    const Option cause = search.links().optionOf(nodeIn(entries_[entry.parent].claim));
    const Choice choice = entry.via != kNone ? entry.via : choiceOfPartners(search.position(), option, cause);
    text += layout.isCell(choice) ? " (its last candidate)"
                                  : format(" (the last place in {})", say.house(layout.houseOf(choice)));
  } else if (entry.via != kNone) {
    const Pattern& pattern = patterns_[entry.via];
    cells.insert(cells.end(), pattern.cells.begin(), pattern.cells.end());
    formatTo(text, " ({} in {})", titleOf(pattern.technique), say.cells(pattern.cells));
  }
  return text;
}

std::string Trail::tell(Search& search, std::span<const Claim> claims, std::vector<int>& cells) {
  std::vector<bool> needed(entries_.size());
  for (const Claim claim : claims) {
    for (const int index : supportOf(search, claim)) needed[index] = true;
  }
  const std::string assumption = tellEntry(search, 0, cells);
  std::vector<std::string> consequences;
  for (int index = 1; index < size(); ++index) {
    if (needed[index]) consequences.push_back(tellEntry(search, index, cells));
  }
  return format("{}, then {}", assumption,
                consequences.empty() ? "that is so already" : listed(consequences));
}

}  // namespace unriddle::sudoku::techniques
