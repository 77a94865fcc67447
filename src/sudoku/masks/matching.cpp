// Bipartite matching by augmenting paths. Each digit in turn is given a place, and earlier ones move aside
// where needed. If a digit finds none, those that were asked to move have too few places (Hall's theorem).

#include "sudoku/masks/matching.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace unriddle::sudoku {
namespace {

class Matching {
 public:
  explicit Matching(std::span<const Digits> places) : places_(places) {}

  Digits hallSet() {
    for (int digit = 1; digit <= std::ssize(places_); ++digit) {
      visited_ = 0;
      if (!augment(only(digit))) return visited_;
    }
    return 0;
  }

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
  std::array<Digits, kMaxSize> matched_{};
  Digits visited_ = 0;
};

}  // namespace

Digits hallSetOf(std::span<const Digits> places) {
  assert(places.size() <= kMaxSize);
  return Matching(places).hallSet();
}

bool hasMatchings(std::span<const Digits> cells, const Houses& houses) {
  const Shape shape = houses.shape();
  std::array<Digits, kMaxSize> room{};
  const std::span<Digits> places = std::span(room).first(shape.size());
  for (int house = 0; house < houses.count(); ++house) {
    std::ranges::transform(houses.cellsOf(house), places.begin(), [&](int cell) { return cells[cell]; });
    if (hallSetOf(places) != 0) return false;
  }
  for (int bit = 0; bit < shape.size(); ++bit) {
    room = {};
    for (int row = 0; row < shape.size(); ++row) {
      for (int column = 0; column < shape.size(); ++column) places[row] |= (cells[shape.cellAt(row, column)] >> bit & 1) << column;
    }
    if (hallSetOf(places) != 0) return false;
  }
  return true;
}

}  // namespace unriddle::sudoku
