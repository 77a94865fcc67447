#include "sudoku/techniques/clue_notes.h"

namespace unriddle::sudoku::techniques {

ClueNotes::ClueNotes(const Position& position)
    : position_(&position),
      variant_(&position.layout().variant()),
      scanned_(variant_->clueCount()),
      scratch_(position.layout().cellCount()),
      fits_(variant_->cages().size()),
      fitted_(fits_.size()) {}

std::span<Digits> ClueNotes::load(std::span<const int> cells) {
  for (const int cell : cells) scratch_[cell] = position_->possibleIn(cell);
  return scratch_;
}

std::span<Digits> ClueNotes::loadPlaced(int clue) {
  for (const int cell : variant_->clue(clue).cells) {
    const int digit = position_->digitAt(cell);
    scratch_[cell] = digit != 0 ? only(digit) : position_->layout().allDigits();
  }
  return scratch_;
}

const CageFit& ClueNotes::fitOf(int cage) {
  if (lastChangeTo(cage) > fitted_[cage]) {
    const rules::DigitSetGroup& group = variant_->cage(cage);
    fitSets(group.cells, group.sets, load(group.cells), fits_[cage]);
    fitted_[cage] = position_->now();
  }
  return fits_[cage];
}

bool ClueNotes::narrowOften(int clue, std::span<Digits> candidates) {
  constexpr int kMemoBits = 14;
  constexpr std::uint64_t kFibonacciHash = 0x9e3779b97f4a7c15;
  const std::vector<int>& cells = variant_->clue(clue).cells;
  if (variant_->clue(clue).pair || cells.size() > PackedDigits().size())
    return variant_->narrow(clue, candidates);
  PackedDigits before{};
  auto hash = static_cast<std::uint64_t>(clue) * kFibonacciHash;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    before[place] = static_cast<std::uint16_t>(candidates[cells[place]]);
    hash = ((hash ^ hash >> 32) + before[place]) * kFibonacciHash;
  }
  narrowings_.resize(std::size_t{1} << kMemoBits);
  Narrowing& known = narrowings_[hash >> (64 - kMemoBits)];
  if (known.clue != clue || known.before != before) {
    known = {clue, variant_->narrow(clue, candidates), before};
    for (std::size_t place = 0; place < cells.size(); ++place)
      known.after[place] = static_cast<std::uint16_t>(candidates[cells[place]]);
  }
  for (std::size_t place = 0; place < cells.size(); ++place) candidates[cells[place]] = known.after[place];
  return known.holds;
}

}  // namespace unriddle::sudoku::techniques
