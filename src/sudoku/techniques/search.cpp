#include "sudoku/techniques/search.h"

#include <algorithm>

namespace unriddle::sudoku::techniques {

const Planes& Search::planes() {
  if (!planes_ || planesMade_ != position_->now()) planes_.emplace(*position_);
  planesMade_ = position_->now();
  return *planes_;
}

const Links& Search::links() {
  if (linksMade_ != position_->now()) links_.rebuild(*position_);
  linksMade_ = position_->now();
  return links_;
}

void Search::remove(int cell, Digits digits) {
  for (const int digit : digitsIn(digits & position_->candidates(cell))) {
    draft_.removals.push_back(layout().option(cell, digit));
  }
}

void Search::removeFromAll(CellSet cells, Digits digits) {
  for (const int cell : Members(cells)) remove(cell, digits);
}

void Search::removeCovered() {
  const auto isBase = [&](Slot slot) {
    return std::find(draft_.bases.begin(), draft_.bases.end(), slot.choice) != draft_.bases.end();
  };
  for (const Choice cover : draft_.covers) {
    for (const int place : Members(position_->optionsOf(cover))) {
      const Option option = layout().optionAt(cover, place);
      const auto& slots = layout().slotsOf(option);
      if (std::none_of(slots.begin(), slots.end(), isBase)) draft_.removals.push_back(option);
    }
  }
}

bool Search::keepDraft() {
  std::swap(best_.move, draft_);
  found_ = keep_ == Keep::BestMove || keep_ == Keep::BestMoveAndReason;
  if (!found_) all_.push_back(best_);
  return found_;
}

}  // namespace unriddle::sudoku::techniques
