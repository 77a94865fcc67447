// Bipartite matching by augmenting paths. Each digit in turn is given a place, and earlier ones move aside
// where needed. If a digit finds none, those that were asked to move have too few places (Hall's theorem).
// Guessing and clause learning both take exponential time to see that.
//
// Régin's all-different filter goes on from one matching: a place can take another digit exactly if that sets
// off a chain of moves which ends with some place taking the digit given up.

#include "sudoku/masks/matching.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "sudoku/masks/deducer.h"

namespace unriddle::sudoku {
namespace {

using Places = std::array<Digits, kMaxSize>;

class Matching {
 public:
  explicit Matching(std::span<const Digits> places) : places_(places) { assert(places.size() <= kMaxSize); }

  /// The digits that are matched already stay so.
  Digits hallSet(Digits done = 0) {
    for (int digit = 1; digit <= std::ssize(places_); ++digit) {
      visited_ = 0;
      if ((done & only(digit)) == 0 && !augment(only(digit))) return visited_;
    }
    return 0;
  }

  /// A quick start, which leaves few digits to find a path for. Returns those that it matches.
  Digits matchGreedily() {
    Digits taken = 0;
    for (std::size_t place = 0; place < places_.size(); ++place) {
      const Digits free = places_[place] & ~taken;
      taken |= matched_[place] = free & -free;
    }
    return taken;
  }

  [[nodiscard]] int bitAt(std::size_t place) const { return std::countr_zero(matched_[place]); }

 private:
  bool augment(Digits digit) {
    visited_ |= digit;
    for (std::size_t place = 0; place < places_.size(); ++place) {
      if ((places_[place] & digit) == 0 || (matched_[place] & visited_) != 0) continue;
      if (matched_[place] == 0 || augment(matched_[place])) {
        matched_[place] = digit;
        return true;
      }
    }
    return false;
  }

  std::span<const Digits> places_;
  Places matched_{};
  Digits visited_ = 0;
};

/// The digits that chains lead to from this one, where `moves` has each digit's next links.
Digits reachedFrom(Digits digit, const Places& moves) {
  Digits reached = digit;
  for (Digits followed = 0; followed != reached;) {
    const int bit = std::countr_zero(reached & ~followed);
    followed |= Digits{1} << bit;
    reached |= moves[bit];
  }
  return reached;
}

bool matchHouses(std::span<Digits> cells, const Houses& houses) {
  Places room{};
  const std::span<Digits> places = std::span(room).first(houses.shape().size());
  for (int house = 0; house < houses.count(); ++house) {
    const std::span<const std::uint16_t> members = houses.cellsOf(house);
    std::ranges::transform(members, places.begin(), [&](int cell) { return cells[cell]; });
    if (!narrowByMatching(places)) return false;
    for (std::size_t place = 0; place < places.size(); ++place) cells[members[place]] = places[place];
  }
  return true;
}

bool matchLines(std::span<Digits> cells, int size) {
  std::array<Places, kMaxSize> columnsOf{};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      for (Digits left = cells[row * size + column]; left != 0; left &= left - 1) {
        columnsOf[std::countr_zero(left)][row] |= Digits{1} << column;
      }
    }
  }
  for (int bit = 0; bit < size; ++bit) {
    Places kept = columnsOf[bit];
    if (!narrowByMatching(std::span(kept).first(size))) return false;
    for (int row = 0; row < size; ++row) {
      for (Digits lost = columnsOf[bit][row] & ~kept[row]; lost != 0; lost &= lost - 1) {
        cells[row * size + std::countr_zero(lost)] &= ~(Digits{1} << bit);
      }
    }
  }
  return true;
}

}  // namespace

Digits hallSetOf(std::span<const Digits> places) { return Matching(places).hallSet(); }

bool narrowByMatching(std::span<Digits> places) {
  Matching matching(places);
  if (matching.hallSet(matching.matchGreedily()) != 0) return false;
  Places moves{};
  for (std::size_t place = 0; place < places.size(); ++place) moves[matching.bitAt(place)] = places[place];
  Places reach{};
  for (std::size_t bit = 0; bit < places.size(); ++bit) reach[bit] = reachedFrom(Digits{1} << bit, moves);
  for (std::size_t place = 0; place < places.size(); ++place) {
    // Two digits lead to each other exactly if they reach the same ones.
    for (Digits left = places[place]; left != 0; left &= left - 1) {
      if (reach[std::countr_zero(left)] != reach[matching.bitAt(place)]) places[place] &= ~(left & -left);
    }
  }
  return true;
}

bool settleByMatching(std::span<Digits> cells, const Houses& houses) {
  Deducer deducer(houses);
  Candidates before;
  while (!std::ranges::equal(before, cells)) {
    if (!deducer.settle(cells)) return false;
    if (std::ranges::all_of(cells, isSingle)) break;
    before.assign(cells.begin(), cells.end());
    if (!matchHouses(cells, houses) || !matchLines(cells, houses.shape().size())) return false;
  }
  return true;
}

}  // namespace unriddle::sudoku
