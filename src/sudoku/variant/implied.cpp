// Innies and outies ("the rule of 45") and the law of leftovers. Both compare an area of whole houses with
// the pieces that lie mostly within it: cages for the one, a jigsaw's regions for the other. Take the pieces
// away, and what remains is the area's cells outside them, the innies, against their cells outside the area,
// the outies:
//
//     a a b b b c c d d     the row makes 45, so   45 - a - b - d  =  innies (c c)  -  outies (the lower d)
//               c c c d

#include "sudoku/variant/implied.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "sudoku/variant/tune.h"

namespace unriddle::sudoku::variant {
namespace {

using rules::Cells;
using rules::CellSet;
using rules::House;
using rules::Model;

/// Sets of cells that do not overlap.
class Pieces {
 public:
  explicit Pieces(const Model& model) : pieceOf_(model.start.size(), kNone) {}

  /// Leaves out one that overlaps an earlier one.
  void add(const Cells& cells, int sum) {
    if (std::any_of(cells.begin(), cells.end(), [&](int cell) { return pieceOf_[cell] != kNone; })) return;
    for (const int cell : cells) pieceOf_[cell] = std::ssize(sums_);
    sums_.push_back(sum);
    sizes_.push_back(static_cast<std::int16_t>(cells.size()));
    inside_.push_back(0);
    covered_ += std::ssize(cells);
  }

  [[nodiscard]] bool empty() const { return sums_.empty(); }

  /// Adds a house to the area, or takes it out again for a `change` of -1.
  void shift(const House& house, int change) {
    for (const int cell : house.cells) {
      change > 0 ? area_.add(cell) : area_.remove(cell);
      if (pieceOf_[cell] == kNone) {
        bare_ += change;
      } else {
        inside_[pieceOf_[cell]] += static_cast<std::int16_t>(change);
      }
    }
    houseCount_ += change;
  }

  [[nodiscard]] int houseCount() const { return houseCount_; }

  /// Which of the pieces that the area's border cuts are taken away.
  enum class Taking : std::uint8_t { None, Most, All };

  [[nodiscard]] int remainderSize(Taking taking) const {
    std::int16_t size = 0;
    const int share = static_cast<int>(taking);
    for (std::size_t piece = 0; piece < sizes_.size(); ++piece) {
      const std::int16_t inside = inside_[piece];
      const auto outside = static_cast<std::int16_t>(sizes_[piece] - inside);
      size += isTaken(share, inside, outside) ? outside : inside;
    }
    return size + bare_;
  }

  struct Remainder {
    /// Innies have the factor 1, and outies -1.
    std::vector<rules::Term> terms;
    int takenSum = 0;
  };

  [[nodiscard]] Remainder remainder(Taking taking) const {
    const auto taken = [&](int piece) {
      return piece != kNone &&
             isTaken(static_cast<int>(taking), inside_[piece], sizes_[piece] - inside_[piece]);
    };
    Remainder rest;
    rest.terms.reserve(kMaxVariantSize);
    for (int piece = 0; piece < std::ssize(sums_); ++piece) rest.takenSum += taken(piece) ? sums_[piece] : 0;
    for (int cell = 0; cell < std::ssize(pieceOf_); ++cell) {
      const int factor = static_cast<int>(area_.has(cell)) - static_cast<int>(taken(pieceOf_[cell]));
      if (factor != 0) rest.terms.push_back({cell, factor});
    }
    return rest;
  }

 private:
  static constexpr int kNone = -1;

  static bool isTaken(int share, int inside, int outside) {
    return share == 0 ? outside == 0 : share == 1 ? inside > outside : inside > 0;
  }

  std::vector<int> pieceOf_;
  std::vector<int> sums_;
  std::vector<std::int16_t> sizes_;
  int covered_ = 0;

  CellSet area_;
  int houseCount_ = 0;
  /// The area's cells in each piece, and in none.
  std::vector<std::int16_t> inside_;
  int bare_ = 0;
};

/// Calls `visit` with each house as the area, and with each run of rows, columns or boxes.
template <class Visit>
void forEachArea(const Model& model, Pieces& pieces, const Visit& visit) {
  const std::vector<House>& houses = model.houses;
  for (std::size_t first = 0; first < houses.size(); ++first) {
    const auto joins = [&](const House& house) {
      return house.kind == houses[first].kind && house.kind != House::Kind::Extra &&
             house.number / model.digitCount == houses[first].number / model.digitCount;
    };
    std::size_t end = first;
    do {
      pieces.shift(houses[end++], 1);
      visit(houses[first]);
    } while (end < houses.size() && joins(houses[end]));
    while (end > first) pieces.shift(houses[--end], -1);
  }
}

Pieces cagesOf(const Model& model) {
  Pieces cages(model);
  for (const rules::DigitSetGroup& group : model.groups) {
    if (group.sum != 0) cages.add(group.cells, group.sum);
  }
  for (const rules::LinearSum& sum : model.sums) {
    Cells cells;
    for (const rules::Term& term : sum.terms) {
      if (term.factor == 1) cells.push_back(term.cell);
    }
    if (cells.size() == sum.terms.size()) cages.add(cells, sum.total);
  }
  return cages;
}

void addInniesAndOuties(const Model& model, std::vector<rules::LinearSum>& sums) {
  Pieces cages = cagesOf(model);
  if (cages.empty()) return;
  const int houseSum = model.digitCount * (model.digitCount + 1) / 2;
  const auto add = [&](Pieces::Taking taking, int mostCells) {
    const int size = cages.remainderSize(taking);
    if (size == 0 || size > mostCells) return;
    auto [terms, takenSum] = cages.remainder(taking);
    if (takenSum == 0) return;
    rules::LinearSum sum{std::move(terms), cages.houseCount() * houseSum - takenSum};
    if (sum.terms.front().factor < 0) {
      for (rules::Term& term : sum.terms) term.factor = -term.factor;
      sum.total = -sum.total;
    }
    const auto isSame = [&](const rules::LinearSum& known) {
      return known.total == sum.total && known.terms == sum.terms;
    };
    if (std::none_of(sums.begin(), sums.end(), isSame)) sums.push_back(std::move(sum));
  };
  forEachArea(model, cages, [&](const House& /*first*/) {
    const bool isOneHouse = cages.houseCount() == 1;
    add(Pieces::Taking::None, isOneHouse ? model.digitCount : P(0, 8));
    add(Pieces::Taking::Most, isOneHouse ? P(1, 8) : P(2, 8));
    add(Pieces::Taking::All, P(3, 6));
  });
}

void addLeftovers(const Model& model, std::vector<Cells>& leftovers) {
  Pieces regions(model);
  for (const House& house : model.houses) {
    if (house.kind == House::Kind::Region) regions.add(house.cells, 1);
  }
  if (regions.empty()) return;
  forEachArea(model, regions, [&](const House& first) {
    const int size = regions.remainderSize(Pieces::Taking::Most);
    if (first.kind > House::Kind::Column || size == 0 || size > P(4, 14)) return;
    auto [terms, regionCount] = regions.remainder(Pieces::Taking::Most);
    if (regionCount != regions.houseCount()) return;
    Cells cells;
    for (const int side : {terms.front().factor, -terms.front().factor}) {
      for (const rules::Term& term : terms) {
        if (term.factor == side) cells.push_back(term.cell);
      }
    }
    if (std::find(leftovers.begin(), leftovers.end(), cells) == leftovers.end())
      leftovers.push_back(std::move(cells));
  });
}

/// A windoku's rows fall into the bands of its windows and the rest, and so do its columns. Where all the
/// windows are houses, every other crossing of the two is a house too.
void addHiddenWindows(const Model& model, std::vector<Cells>& houses) {
  const int side = model.shape.boxRows;
  if (side != model.shape.boxColumns || model.houses.back().kind != House::Kind::Extra) return;
  const auto bandOf = [side](int line) { return line % (side + 1) == 0 ? side - 1 : line / (side + 1); };
  std::vector<Cells> crossings(model.digitCount);
  for (int cell = 0; cell < model.shape.cellCount(); ++cell) {
    crossings[bandOf(model.shape.rowOf(cell)) * side + bandOf(model.shape.columnOf(cell))].push_back(cell);
  }
  std::vector<Cells> hidden;
  for (int index = 0; index < model.digitCount; ++index) {
    const Cells& cells = crossings[index];
    const auto isIt = [&](const House& house) {
      return house.kind == House::Kind::Extra &&
             std::is_permutation(cells.begin(), cells.end(), house.cells.begin());
    };
    if (index / side == side - 1 || index % side == side - 1) {
      hidden.push_back(cells);
    } else if (std::none_of(model.houses.begin(), model.houses.end(), isIt)) {
      return;
    }
  }
  houses = std::move(hidden);
}

}  // namespace

Implied impliedBy(const Model& model) {
  Implied implied;
  addHiddenWindows(model, implied.houses);
  addInniesAndOuties(model, implied.sums);
  addLeftovers(model, implied.leftovers);
  return implied;
}

}  // namespace unriddle::sudoku::variant
