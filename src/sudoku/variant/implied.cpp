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
#include <cstdlib>
#include <span>
#include <utility>

namespace unriddle::sudoku::variant {
namespace {

using rules::Cells;
using rules::CellSet;
using rules::House;
using rules::Model;

/// The most cells of a derived sum: as a rule; of innies alone, and of others, where some cells have no cage;
/// and of one whose total lies far from the middle.
constexpr int kMostInSum = 4;
constexpr int kMostBareInnies = 9;
constexpr int kMostInBareSum = 6;
constexpr int kMostInSkewedSum = 12;
/// "Far" is so many eighths for each cell.
constexpr int kLeastSkew = 14;

/// Of both halves together.
constexpr int kMostLeftovers = 14;

/// Sets of cells that do not overlap.
class Pieces {
 public:
  explicit Pieces(const Model& model) : pieceOf_(model.start.size(), kNone) {}

  /// Leaves out one that overlaps an earlier one.
  void add(const Cells& cells, int sum) {
    if (sum > kMaxVariantSize * std::ssize(cells)) return;
    if (std::any_of(cells.begin(), cells.end(), [&](int cell) { return pieceOf_[cell] != kNone; })) return;
    for (const int cell : cells) pieceOf_[cell] = std::ssize(sums_);
    sums_.push_back(sum);
    sizes_.push_back(static_cast<std::int16_t>(cells.size()));
    inside_.push_back(0);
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

  struct Outline {
    int size = 0;
    /// The innies less the outies.
    int surplus = 0;
    int takenSum = 0;
  };

  [[nodiscard]] Outline outline(Taking taking) const {
    // `isTaken` as inside * a > outside * b + c, so that the loop becomes vector code.
    const std::int16_t a = taking == Taking::None ? 0 : 1;
    const std::int16_t b = taking == Taking::All ? 0 : 1;
    const std::int16_t c = taking == Taking::None ? -1 : 0;
    std::int16_t innies = bare_;
    std::int16_t outies = 0;
    std::int16_t takenSum = 0;
    for (std::size_t piece = 0; piece < sizes_.size(); ++piece) {
      const std::int16_t inside = inside_[piece];
      const auto outside = static_cast<std::int16_t>(sizes_[piece] - inside);
      const std::int16_t taken =
          static_cast<std::int16_t>(inside * a) > static_cast<std::int16_t>(outside * b + c) ? -1 : 0;
      innies += inside & ~taken;
      outies += outside & taken;
      takenSum += sums_[piece] & taken;
    }
    return {innies + outies, innies - outies, takenSum};
  }

  [[nodiscard]] int bareCount() const { return bare_; }

  struct Remainder {
    /// Innies have the factor 1, and outies -1.
    std::vector<rules::Term> terms;
    int takenSum = 0;
  };

  [[nodiscard]] Remainder remainder(Taking taking) const {
    const auto taken = [&](int piece) {
      return piece != kNone && isTaken(taking, inside_[piece], sizes_[piece] - inside_[piece]);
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

  static bool isTaken(Taking taking, int inside, int outside) {
    return taking == Taking::None ? outside == 0 : inside > (taking == Taking::Most ? outside : 0);
  }

  std::vector<int> pieceOf_;
  std::vector<std::int16_t> sums_;
  std::vector<std::int16_t> sizes_;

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
    const Pieces::Outline outline = cages.outline(taking);
    if (outline.size == 0 || outline.takenSum == 0) return;
    // Twice the distance of the total from what middling digits would make.
    const int skew = std::abs(2 * (cages.houseCount() * houseSum - outline.takenSum) -
                              outline.surplus * (model.digitCount + 1));
    if (cages.bareCount() != 0)
      mostCells = std::max(mostCells, taking == Pieces::Taking::None ? kMostBareInnies : kMostInBareSum);
    if (outline.size > mostCells && (outline.size > kMostInSkewedSum || skew * 4 < outline.size * kLeastSkew))
      return;
    auto [terms, takenSum] = cages.remainder(taking);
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
    add(Pieces::Taking::None, isOneHouse ? model.digitCount : kMostInSum);
    add(Pieces::Taking::Most, kMostInSum);
    add(Pieces::Taking::All, kMostInSum);
  });
}

/// A plain sum, with how far its total lies above the least that its cells can make, and below the most.
struct SumWithSlack {
  CellSet cells;
  int total = 0;
  int rise = 0;
  int fall = 0;
  bool isJoined = false;
};

/// The cells are shared out greedily among houses, in each of which they differ.
SumWithSlack withSlack(const CellSet& cells, int total, const Model& model,
                       const std::vector<Cells>& housesOf) {
  std::vector<int> overlaps(model.houses.size());
  cells.forEach([&](int cell) {
    for (const int house : housesOf[cell]) ++overlaps[house];
  });
  int least = 0;
  int count = 0;
  for (CellSet left = cells; left.any();) {
    const auto fullest = std::max_element(overlaps.rbegin(), overlaps.rend());
    least += *fullest * (*fullest + 1) / 2;
    count += *fullest;
    for (const int cell : model.houses[overlaps.rend() - fullest - 1].cells) {
      if (!left.has(cell)) continue;
      left.remove(cell);
      for (const int house : housesOf[cell]) --overlaps[house];
    }
  }
  return {cells, total, total - least, count * (model.digitCount + 1) - least - total};
}

std::vector<Cells> housesOfEachCell(const Model& model) {
  std::vector<Cells> houses(model.start.size());
  for (Cells& each : houses) each.reserve(4);
  for (int house = 0; house < std::ssize(model.houses); ++house) {
    for (const int cell : model.houses[house].cells) houses[cell].push_back(house);
  }
  return houses;
}

/// Long sums that lean the same way and share houses, such as neighbouring little killers, compete for the
/// same digits. Their joint sum then has less slack than they have apart.
void addJointSums(const Model& model, std::vector<rules::LinearSum>& sums) {
  constexpr std::size_t kMostSums = 40;
  constexpr int kFewestCells = 5;
  // In sixteenths of their slack apart: the least on the other side, and the most that the joint sum may
  // have.
  constexpr int kLeastLean = 20;
  constexpr int kMostJointSlack = 13;
  std::vector<Cells> houses;
  std::vector<SumWithSlack> pool;
  for (const rules::LinearSum& sum : model.sums) {
    const auto isPlain = [](const rules::Term& term) { return term.factor == 1; };
    if (std::ssize(sum.terms) < kFewestCells || !std::ranges::all_of(sum.terms, isPlain) ||
        pool.size() == kMostSums)
      continue;
    if (houses.empty()) houses = housesOfEachCell(model);
    CellSet cells;
    for (const rules::Term& term : sum.terms) cells.add(term.cell);
    pool.push_back(withSlack(cells, sum.total, model, houses));
  }
  for (std::size_t first = 0; first < pool.size(); ++first) {
    for (std::size_t second = first + 1; second < pool.size(); ++second) {
      const SumWithSlack& a = pool[first];
      const SumWithSlack& b = pool[second];
      if ((a.cells & b.cells).any()) continue;
      const bool leansLow = a.rise + b.rise < a.fall + b.fall;
      const auto slackOf = [&](const SumWithSlack& sum) { return leansLow ? sum.rise : sum.fall; };
      // Only a total that leans well to one side gains from this.
      if (std::max(a.rise + b.rise, a.fall + b.fall) * 16 < (slackOf(a) + slackOf(b)) * kLeastLean) continue;
      SumWithSlack joint = withSlack(a.cells | b.cells, a.total + b.total, model, houses);
      if (slackOf(joint) * 16 > (slackOf(a) + slackOf(b)) * kMostJointSlack) continue;
      joint.isJoined = true;
      pool[first] = joint;
      pool.erase(pool.begin() + static_cast<std::ptrdiff_t>(second));
      second = first;
    }
    if (!pool[first].isJoined) continue;
    sums.push_back({.total = pool[first].total});
    pool[first].cells.forEach([&](int cell) { sums.back().terms.push_back({cell}); });
  }
}

void addLeftovers(const Model& model, std::vector<Cells>& leftovers) {
  Pieces regions(model);
  for (const House& house : model.houses) {
    if (house.kind == House::Kind::Region) regions.add(house.cells, 1);
  }
  if (regions.empty()) return;
  forEachArea(model, regions, [&](const House& first) {
    const int size = regions.outline(Pieces::Taking::Most).size;
    if (first.kind > House::Kind::Column || size == 0 || size > kMostLeftovers) return;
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
  addJointSums(model, implied.sums);
  addLeftovers(model, implied.leftovers);
  return implied;
}

}  // namespace unriddle::sudoku::variant
