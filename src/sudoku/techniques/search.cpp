#include "sudoku/techniques/search.h"

#include "sudoku/cells.h"

namespace unriddle::sudoku::techniques {

std::vector<int> victimsOf(const Move& move, const Layout& layout) {
  std::vector<int> cells;
  cells.reserve(move.removals.size());
  for (const Option option : move.removals) cells.push_back(layout.cellOf(option));
  return eachOnce(std::move(cells));
}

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

void Search::removeFromAll(const WideSet& cells, Digits digits) {
  cells.forEach([&](int cell) { remove(cell, digits); });
}

void Search::removeCovered() {
  for (const Choice cover : draft_.covers) {
    for (const int place : Members(position_->optionsOf(cover))) {
      const Option option = layout().optionAt(cover, place);
      if (!layout().isInAny(option, draft_.bases)) draft_.removals.push_back(option);
    }
  }
}

Reason& Search::blankReason() { return best_.reason = Reason(*position_); }

bool Search::keepDraft() {
  std::swap(best_.move, draft_);
  found_ = keep_ == Keep::BestMove || keep_ == Keep::BestMoveAndReason;
  if (!found_) all_.push_back(best_);
  return found_;
}

}  // namespace unriddle::sudoku::techniques
