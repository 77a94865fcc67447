// Propagation by segments, and branching by conflict weight (dom/wdeg).
//
// A digit is bound to a segment if it fills one of its cells, or has no other place in the line or in the
// box. It then leaves the other segments of both. That clears a filled cell's peers and finds all locked
// candidates. A digit bound to both segments of a cell is a hidden single. Two equal digits in a house ban
// each other, so a full grid that stands is a solution.

#include "core/kernel.h"
//
#include "sudoku/masks/boxes/plane.h"
#include "sudoku/masks/boxes/step.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::boxes::UNRIDDLE_ISA {
namespace {

/// A cell gains this weight when it fails. Every so often all lose a quarter, which keeps them near 512 at
/// most.
constexpr unsigned kBlame = 2;
constexpr unsigned kFailuresPerFade = 64;

/// The segments of all rows, or of all columns: a plane for each line of a box.
template <int kLines>
struct Segments {
  using Planes = std::array<Plane, kLines>;

  /// For each line, the digits of the box's other lines.
  HWY_INLINE static Planes othersInBox(const Planes& lines) {
    Planes others;
    Plane before = others[0] = everyBox(0);
    HWY_UNROLL(8)
    for (int line = 1; line < kLines; ++line) others[line] = before = before | lines[line - 1];
    Plane after = everyBox(0);
    HWY_UNROLL(8)
    for (int line = kLines - 1; line > 0; --line) {
      after = after | lines[line];
      others[line - 1] = others[line - 1] | after;
    }
    return others;
  }

  /// Finds what each segment binds and bans. Returns the digits that are newly bound.
  template <auto kOthersInLine>
  HWY_INLINE Plane bind() {
    Plane news = everyBox(0);
    const Planes heldInBox = othersInBox(held);
    HWY_UNROLL(8)
    for (int line = 0; line < kLines; ++line) {
      const Plane now = filled[line] | without(held[line], kOthersInLine(held[line]) & heldInBox[line]);
      news = news | without(now, bound[line]);
      bound[line] = now;
    }
    const Planes boundInBox = othersInBox(bound);
    HWY_UNROLL(8)
    for (int line = 0; line < kLines; ++line) banned[line] = boundInBox[line] | kOthersInLine(bound[line]);
    return news;
  }

  /// The candidates of its cells, and the digits of those that are filled.
  Planes held;
  Planes filled;
  Planes bound;
  Planes banned;
};

HWY_INLINE Masks plus(Masks a, Masks b) { return a + b; }
HWY_INLINE Masks greater(Masks a, Masks b) { return hn::Max(a, b); }
HWY_INLINE Masks fade(Masks weights) { return weights - hn::ShiftRight<2>(weights); }

/// About weight / candidates², and 0 for a filled cell.
HWY_INLINE Masks scoreOf(Masks cells, Masks weights) {
  alignas(16) static constexpr std::uint8_t kFactors[16]{0, 0, 36, 16, 9, 6, 4, 3, 2, 2, 1, 1, 1, 1, 1, 1};
  const auto table = hn::BitCast(MaskTag(), hn::LoadDup128(vectors::ByteTag(), kFactors));
  const Masks counts = hn::Min(hn::PopulationCount(cells), vectors::everyLane(15));
  return hn::TableLookupBytes(table, counts) * (weights + vectors::everyLane(kBlame));
}

template <int kRows, int kColumns>
class Step {
 public:
  Step(Slots& node, Scratch& scratch) : node_(&node), scratch_(&scratch) {}

  HWY_INLINE int run() {
    rows_.bound.fill(everyBox(0));
    rows_.banned = rows_.bound;
    columns_.bound.fill(everyBox(0));
    columns_.banned = columns_.bound;
    while (true) {
      const Plane emptied = sweep();
      if (!isEmpty(emptied | missingInBox())) {
        blame();
        return kFailed;
      }
      // The boxes of a band are neighbouring lanes.
      const Plane news = rows_.template bind<otherLanes<1, kRows>>() |
                         columns_.template bind<otherLanes<kRows, kPlaneSize>>();
      if (isEmpty(news)) return choose();
    }
  }

 private:
  /// Narrows each cell by what its segments know, and notes what they then hold. Returns the boxes in
  /// which a cell has no candidate.
  HWY_INLINE Plane sweep() {
    const Plane none = everyBox(0);
    Plane emptied = none;
    std::array<Plane, kColumns> columnsHeld;
    columnsHeld.fill(none);
    std::array<Plane, kColumns> columnsFilled = columnsHeld;
    for (int row = 0; row < kRows; ++row) {
      Plane held = none;
      Plane filled = none;
      HWY_UNROLL(8)
      for (int column = 0; column < kColumns; ++column) {
        const int index = row * kColumns + column;
        const Plane hidden = rows_.bound[row] & columns_.bound[column];
        const Plane cells = without(load(*node_, index), rows_.banned[row] | columns_.banned[column]) &
                            each<lowestOrAll>(hidden);
        store(cells, *node_, index);
        emptied = emptied | (areEmpty(cells) & load(scratch_->full, index));
        const Plane singles = each<ifSingle>(cells);
        held = held | cells;
        filled = filled | singles;
        columnsHeld[column] = columnsHeld[column] | cells;
        columnsFilled[column] = columnsFilled[column] | singles;
      }
      rows_.held[row] = held;
      rows_.filled[row] = filled;
    }
    columns_.held = columnsHeld;
    columns_.filled = columnsFilled;
    return emptied;
  }

  [[nodiscard]] HWY_INLINE Plane missingInBox() const {
    Plane missing = load(scratch_->full, 0);
    for (const Plane& held : rows_.held) missing = without(missing, held);
    return missing;
  }

  /// Adds weight to the cells that have no candidate left.
  HWY_INLINE void blame() {
    const bool fades = ++scratch_->failures % kFailuresPerFade == 0;
    for (int index = 0; index < kPlaneSize; ++index) {
      const Plane weights =
          each<plus>(load(scratch_->weights, index), areEmpty(load(*node_, index)) & everyBox(kBlame));
      store(fades ? each<fade>(weights) : weights, scratch_->weights, index);
    }
  }

  [[nodiscard]] HWY_INLINE int choose() const {
    Slots scores;
    Plane greatest = everyBox(0);
    for (int index = 0; index < kPlaneSize; ++index) {
      const Plane score = each<scoreOf>(load(*node_, index), load(scratch_->weights, index));
      store(score, scores, index);
      greatest = each<greater>(greatest, score);
    }
    const Masks best = hn::MaxOfLanes(MaskTag(), greater(greatest.parts[0], greatest.parts[kParts - 1]));
    if (hn::GetLane(best) == 0) return kSolved;
    for (int first = 0;; first += kLanes) {
      const auto lane = hn::FindFirstTrue(MaskTag(), hn::Eq(vectors::load(&scores[first]), best));
      if (lane >= 0) return first + static_cast<int>(lane);
    }
  }

  Slots* node_;
  Scratch* scratch_;
  Segments<kRows> rows_;
  Segments<kColumns> columns_;
};

}  // namespace

int advance(Slots& node, Scratch& scratch) {
  if (scratch.frame == kFlat) return Step<kFlat.boxRows, kFlat.boxColumns>(node, scratch).run();
  return Step<kSquare.boxRows, kSquare.boxColumns>(node, scratch).run();
}

}  // namespace unriddle::sudoku::boxes::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
