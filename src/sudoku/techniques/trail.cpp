#include "sudoku/techniques/trail.h"

#include <utility>

namespace unriddle::sudoku::techniques {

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

}  // namespace unriddle::sudoku::techniques
