// Constraint propagation to a fixed point, cheapest first: naked singles and pair tables, hidden singles, the
// propagators of cages, sums and the rest, and last locked candidates. Any change sends it back to the start.
// A failure adds to the weights of the cells concerned, and the next guess goes where weight is greatest for
// the fewest choices (the dom/wdeg heuristic).

#include "core/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "sudoku/variant/digit_sets.h"
#include "sudoku/variant/step.h"
#include "sudoku/variant/sums.h"
#include "sudoku/variant/vectors.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {
namespace {

/// In sixteenths: what a digit with two places is worth beside a cell with two digits, and what a group's
/// weight is of that of its open cells together.
constexpr int kBilocalWorth = 15;
constexpr int kGroupWorth = 5;

template <int kCells>
class Propagator {
 public:
  Propagator(const Tables& tables, Mask* node, Scratch& scratch)
      : tables_(&tables), cells_(node), scratch_(&scratch) {
    std::memcpy(filled_.words.data(), node + 2 * kCells, sizeof filled_);
    std::fill(scratch.waiting.begin(), scratch.waiting.end(), 0);
    std::fill(scratch.narrowed.begin(), scratch.narrowed.end(), 0);
    if (Mask& guessed = node[tables.at.guessedGroup]; guessed != 0) {
      --guessed;
      scratch.waiting[guessed / 64] = Word{1} << guessed % 64;
      guessed = 0;
    }
  }

  Step advance() {
    const CellSet filledBefore = filled_;
    if (!propagate()) {
      forEachCell(filled_ - filledBefore, [&](int cell) { scratch_->weights[cell] += kBlameForFilled; });
      return {};
    }
    std::memcpy(cells_ + 2 * kCells, &filled_, sizeof filled_);
    return choose();
  }

 private:
  static constexpr int kWords = wordsFor(kCells);
  static constexpr int kVectors = kCells / kLanes;
  using CellSet = rules::CellBits<kWords>;
  enum class Progress : std::uint8_t { Failed, Narrowed, Stuck };

  bool propagate() {
    bool housesAreStale = true;
    while (true) {
      if (!placeSingles()) return false;
      Progress progress = spreadChanges(housesAreStale);
      if (progress == Progress::Stuck && housesAreStale) {
        housesAreStale = false;
        progress = findHiddenSingles();
      }
      if (progress == Progress::Stuck) progress = runWaiting();
      if (progress == Progress::Stuck) progress = lockCandidates();
      if (progress != Progress::Narrowed) return progress == Progress::Stuck;
    }
  }

  static HWY_INLINE CellSet setAt(const std::vector<Word>& sets, int index) {
    CellSet set;
    std::memcpy(set.words.data(), sets.data() + index * kWords, sizeof set);
    return set;
  }

  [[nodiscard]] HWY_INLINE const Mask* peerLanesOf(int cell) const {
    return tables_->peerLanes.get() + cell * kCells;
  }

  /// The cells for which `test(vector)` holds.
  template <class Test>
  static HWY_INLINE CellSet cellsWhere(const Test& test) {
    CellSet set;
#pragma GCC unroll 8
    for (int vector = 0; vector < kVectors; vector += 2) {
      set.words[vector * kLanes / 64] |= bitsOf(test(vector), test(vector + 1)) << vector * kLanes % 64;
    }
    return set;
  }

  template <class Visit>
  static HWY_INLINE void forEachBit(Word bits, int base, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(base + std::countr_zero(bits));
  }
  template <class Visit>
  static HWY_INLINE void forEachCell(const CellSet& set, const Visit& visit) {
    for (int word = 0; word < kWords; ++word) forEachBit(set.words[word], 64 * word, visit);
  }

  /// Takes each newly filled cell's digit from its peers, until no more are filled.
  HWY_INLINE bool placeSingles() {
    Masks grid[kVectors];
    for (int vector = 0; vector < kVectors; ++vector) grid[vector] = load(cells_ + vector * kLanes);
    while (true) {
      Masks least = grid[0];
      for (int vector = 1; vector < kVectors; ++vector) least = hn::Min(least, grid[vector]);
      if (holdsAnywhere(areEmpty(least))) {
        forEachCell(cellsWhere([&](int vector) HWY_ATTR { return areEmpty(grid[vector]); }),
                    [&](int cell) { scratch_->weights[cell] += kBlameForEmptied; });
        return false;
      }
      const CellSet fresh =
          cellsWhere([&](int vector) HWY_ATTR { return areSingle(grid[vector]); }) - filled_;
      if (!fresh.any()) return true;
      filled_ |= fresh;
      forEachCell(fresh, [&](int cell) HWY_ATTR {
        const Masks digit = everyLane(cells_[cell]);
        const Mask* peers = peerLanesOf(cell);
        for (int vector = 0; vector < kVectors; ++vector) {
          grid[vector] = without(grid[vector], digit & load(peers + vector * kLanes));
        }
      });
      for (int vector = 0; vector < kVectors; ++vector) store(grid[vector], cells_ + vector * kLanes);
    }
  }

  /// Tells houses, propagators and pair tables of each cell that differs from when it was last seen.
  HWY_INLINE Progress spreadChanges(bool& housesAreStale) {
    const CellSet changed = cellsWhere([&](int vector) HWY_ATTR {
      const Masks now = load(cells_ + vector * kLanes);
      const Masks before = load(cells_ + kCells + vector * kLanes);
      store(now, cells_ + kCells + vector * kLanes);
      return hn::Not(areEqual(now, before));
    });
    if (!changed.any()) return Progress::Stuck;
    housesAreStale = true;
    Mask* const node = cells_;
    const int* const slots = tables_->slots.data();
    const int slotCount = tables_->slotsPerCell;
    const Word* const watchers = tables_->watchers.data();
    const int watchWords = tables_->watchWords;
    Word* const waiting = scratch_->waiting.data();
    std::array<Word, kLeastWatchWords> woken{};
    forEachCell(changed, [&](int cell) {
      const Mask digits = node[cell];
      for (int slot = 0; slot < kLeastSlots; ++slot) node[slots[cell * slotCount + slot]] = digits;
      for (int word = 0; word < kLeastWatchWords; ++word) woken[word] |= watchers[cell * watchWords + word];
    });
    for (int word = 0; word < kLeastWatchWords; ++word) waiting[word] |= woken[word];
    for (int slot = kLeastSlots; slot < slotCount; ++slot) {
      forEachCell(changed, [&](int cell) { node[slots[cell * slotCount + slot]] = node[cell]; });
    }
    for (int word = kLeastWatchWords; word < watchWords; ++word) {
      forEachCell(changed, [&](int cell) { waiting[word] |= watchers[cell * watchWords + word]; });
    }
    if (tables_->arcs.empty()) return Progress::Stuck;
    unsigned removed = 0;
    forEachCell(changed, [&](int cell) {
      const Mask* low = tables_->supports.data() + (node[cell] & 0xff);
      const Mask* high = tables_->supports.data() + 256 + (node[cell] >> 8);
      for (int index = tables_->firstArcs[cell]; index < tables_->firstArcs[cell + 1]; ++index) {
        const Arc arc = tables_->arcs[index];
        const unsigned supported = low[arc.supports] | high[arc.supports];
        removed |= node[arc.target] & ~supported;
        node[arc.target] &= supported;
      }
    });
    return removed != 0 ? Progress::Narrowed : Progress::Stuck;
  }

  /// A lane for each house.
  HWY_INLINE Progress findHiddenSingles() {
    const int size = tables_->digitCount;
    const int stride = tables_->houseStride;
    Progress progress = Progress::Stuck;
    for (int first = 0; first < stride; first += kLanes) {
      Masks once = zeros();
      Masks twice = zeros();
      Masks placed = zeros();
      for (int place = 0; place < size; ++place) {
        const Masks digits = load(cells_ + tables_->at.byHouse + place * stride + first);
        twice = twice | (once & digits);
        once = once | digits;
        placed = placed | (digits & areSingle(digits));
      }
      const Masks lacking = once ^ everyLane((1U << size) - 1);
      const Masks hidden = without(once, twice | placed);
      if (holdsEverywhere(areEmpty(lacking | hidden))) continue;
      if (const Word failed = nonEmptyLanes(lacking); failed != 0 && firstFailure_ < 0) {
        firstFailure_ = first + std::countr_zero(failed);
      }
      alignas(32) Mask digits[kLanes];
      store(hidden, digits);
      forEachBit(nonEmptyLanes(hidden), 0, [&](int lane) {
        const int* house = &tables_->houseCells[(first + lane) * size];
        for (int place = 0; place < size; ++place) {
          const unsigned bound = cells_[house[place]] & digits[lane];
          const unsigned only = (bound & (bound - 1)) == 0 ? bound : 0;
          cells_[house[place]] = bound != 0 ? only : cells_[house[place]];
        }
      });
      progress = Progress::Narrowed;
    }
    if (firstFailure_ < 0) return progress;
    for (int place = 0; place < size; ++place) {
      const int cell = tables_->houseCells[firstFailure_ * size + place];
      scratch_->weights[cell] += kBlameForHouse;
    }
    return Progress::Failed;
  }

  /// Runs each waiting propagator once; the groups alone, if any are waiting.
  HWY_INLINE Progress runWaiting() {
    const int groupCount = std::ssize(tables_->groups);
    Progress progress = Progress::Stuck;
    bool ranGroup = false;
    for (int word = 0; word < tables_->watchWords; ++word) {
      Word& waiting = scratch_->waiting[word];
      scratch_->narrowed[word] |= waiting;
      for (; waiting != 0; waiting &= waiting - 1) {
        const int index = 64 * word + std::countr_zero(waiting);
        if (ranGroup && index >= groupCount) return progress;
        ranGroup = index < groupCount;
        if (!(index < groupCount ? narrowGroup(*tables_, index, cells_) : runOther(index - groupCount))) {
          const Scope scope = tables_->scopes[index];
          for (int place = 0; place < scope.size; ++place) {
            scratch_->weights[tables_->members[scope.first + place].cell] += kBlameForScope;
          }
          return Progress::Failed;
        }
        progress = Progress::Narrowed;
      }
    }
    return progress;
  }

  HWY_NOINLINE bool runOther(int index) {
    if (index < std::ssize(tables_->leftovers)) return narrowLeftovers(tables_->leftovers[index].scope);
    index -= std::ssize(tables_->leftovers);
    if (index < std::ssize(tables_->sums))
      return SumNarrower<kWords>(*tables_, cells_).narrow(tables_->sums[index]);
    return narrowFilter(*tables_->filters[index - tables_->sums.size()]);
  }

  /// Each half keeps the digits that the other can hold, and places those that the other does hold.
  bool narrowLeftovers(Scope scope) {
    const int size = scope.size / 2;
    const Member* members = &tables_->members[scope.first];
    std::array<unsigned, 2> once{};
    std::array<unsigned, 2> twice{};
    unsigned placed = 0;
    for (int place = 0; place < size; ++place) {
      for (const int half : {0, 1}) {
        const unsigned digits = cells_[members[half * size + place].cell];
        twice[half] |= once[half] & digits;
        once[half] |= digits;
        placed |= (digits & (digits - 1)) == 0 ? digits : 0;
      }
    }
    bool holds = true;
    for (int place = 0; place < size; ++place) {
      for (const int half : {0, 1}) {
        Mask& digits = cells_[members[half * size + place].cell];
        const unsigned hidden = digits & placed & ~twice[half];
        digits = (hidden != 0 ? hidden : digits) & once[1 - half];
        holds &= digits != 0;
      }
    }
    return holds;
  }

  bool narrowFilter(const rules::Filter& filter) {
    std::vector<Digits>& own = scratch_->filterCells;
    own.resize(filter.cells.size());
    for (std::size_t place = 0; place < own.size(); ++place) own[place] = cells_[filter.cells[place]];
    if (std::count(own.begin(), own.end(), 0) != 0) return false;
    filter.narrow(own);
    bool holds = true;
    for (std::size_t place = 0; place < own.size(); ++place)
      holds &= (cells_[filter.cells[place]] &= own[place]) != 0;
    return holds;
  }

  /// A digit that a house or a group must hold leaves every cell that sees all its places there. A house is
  /// looked at when a digit has just come down to three places in it, or to two.
  HWY_INLINE Progress lockCandidates() {
    Masks lost[kVectors];
    for (Masks& digits : lost) digits = zeros();
    const auto lock = [&](const CellSet& scope, unsigned digits) HWY_ATTR {
      Masks unseen[kVectors];
      for (Masks& each : unseen) each = zeros();
      forEachCell(scope - filled_, [&](int cell) HWY_ATTR {
        const Masks own = everyLane(cells_[cell]);
        const Mask* peers = peerLanesOf(cell);
        for (int vector = 0; vector < kVectors; ++vector) {
          unseen[vector] = unseen[vector] | without(own, load(peers + vector * kLanes));
        }
      });
      for (int vector = 0; vector < kVectors; ++vector)
        lost[vector] = lost[vector] | without(everyLane(digits), unseen[vector]);
    };

    const int stride = tables_->houseStride;
    for (int first = 0; first < stride; first += kLanes) {
      Masks atLeast[4] = {zeros(), zeros(), zeros(), zeros()};
      for (int place = 0; place < tables_->digitCount; ++place) {
        const Masks digits = load(cells_ + tables_->at.byHouse + place * stride + first);
        for (int count = 3; count > 0; --count)
          atLeast[count] = atLeast[count] | (atLeast[count - 1] & digits);
        atLeast[0] = atLeast[0] | digits;
      }
      Mask* const before = cells_ + tables_->at.placeCounts + first;
      const Masks fresh = atLeast[1] & ((load(before) ^ atLeast[2]) | (load(before + stride) ^ atLeast[3]));
      hn::StoreU(without(atLeast[1], atLeast[2]), MaskTag(), &scratch_->bilocal[first]);
      store(atLeast[2], before);
      store(atLeast[3], before + stride);
      alignas(32) Mask digits[kLanes];
      store(atLeast[1], digits);
      forEachBit(nonEmptyLanes(fresh), 0,
                 [&](int lane) HWY_ATTR { lock(setAt(tables_->houseSets, first + lane), digits[lane]); });
    }
    for (int first = 0; first < std::ssize(tables_->groups); first += kLanes) {
      const Mask* required = cells_ + tables_->at.required;
      const Word groups =
          nonEmptyLanes(load(required + first)) & scratch_->narrowed[first / 64] >> first % 64;
      forEachBit(groups, first,
                 [&](int group) HWY_ATTR { lock(setAt(tables_->groupSets, group), required[group]); });
    }
    std::fill(scratch_->narrowed.begin(), scratch_->narrowed.end(), 0);

    Masks removed = zeros();
    for (int vector = 0; vector < kVectors; ++vector) {
      const Masks digits = load(cells_ + vector * kLanes);
      removed = removed | (digits & lost[vector]);
      store(without(digits, lost[vector]), cells_ + vector * kLanes);
    }
    return holdsEverywhere(areEmpty(removed)) ? Progress::Stuck : Progress::Narrowed;
  }

  [[nodiscard]] Step choose() const {
    static constexpr auto kShares = [] {
      std::array<Word, 4 * kBlock + 1> shares{};
      for (std::size_t choices = 2; choices < shares.size(); ++choices)
        shares[choices] = (Word{1} << 32) / choices >> 16 << 16;
      return shares;
    }();
    const std::uint32_t* weights = scratch_->weights.data();
    // A score has its cell or group in its low 16 bits.
    Word bestCell = 0;
    const Word bilocalShare = kShares[2] / 16 * kBilocalWorth >> 16 << 16;
    const auto bilocalAt = [&](int cell) {
      unsigned digits = 0;
      for (int slot = 0; slot < tables_->slotsPerCell; ++slot)
        digits |= scratch_->bilocal[tables_->slotHouses[cell * tables_->slotsPerCell + slot]];
      return digits & cells_[cell];
    };
    for (int word = 0; word < kWords; ++word) {
      const Word exist = 64 * (word + 1) <= kCells ? ~Word{0} : (Word{1} << kCells % 64) - 1;
      forEachBit(exist & ~filled_.words[word], 64 * word, [&](int cell) HWY_ATTR {
        bestCell = std::max(bestCell, weights[cell] * kShares[std::popcount(unsigned{cells_[cell]})] + cell);
        const Word ifBilocal = weights[cell] * bilocalShare + cell;
        if (ifBilocal > bestCell && bilocalAt(cell) != 0) bestCell = ifBilocal;
      });
    }
    if (bestCell == 0) return {Step::Kind::Solved};
    Word bestGroup = 0;
    for (int index = 0; index < std::ssize(tables_->groups); ++index) {
      const Group& group = tables_->groups[index];
      if (!group.isWorthGuessing) continue;
      int choices = 0;
      for (int lane = 0; lane < group.blocks * kBlock; lane += kLanes) {
        choices += std::popcount(nonEmptyLanes(load(cells_ + group.sets + lane)));
      }
      if (choices < 2 || choices >= std::ssize(kShares)) continue;
      Word weight = 0;
      for (int place = 0; place < group.scope.size; ++place) {
        const int cell = tables_->members[group.scope.first + place].cell;
        weight += filled_.has(cell) ? 0 : weights[cell];
      }
      bestGroup = std::max(bestGroup, weight * kGroupWorth / 16 * kShares[choices] + index);
    }
    if (bestGroup > bestCell) return {Step::Kind::GuessSet, static_cast<Mask>(bestGroup)};
    const int cell = static_cast<Mask>(bestCell);
    const unsigned bilocal = bilocalAt(cell);
    return {Step::Kind::GuessDigit, cell, static_cast<Mask>(bilocal != 0 ? bilocal : cells_[cell])};
  }

  const Tables* tables_;
  /// The whole node, which starts with the cells.
  Mask* cells_;
  Scratch* scratch_;
  /// The cells whose digit their peers have lost.
  CellSet filled_;
  int firstFailure_ = -1;
};

}  // namespace

Step advance(const Tables& tables, Mask* node, Scratch& scratch) {
  if (tables.capacity == kSmallGrid) return Propagator<kSmallGrid>(tables, node, scratch).advance();
  if (tables.capacity == kLargeGrid) return Propagator<kLargeGrid>(tables, node, scratch).advance();
  return Propagator<kSamuraiGrid>(tables, node, scratch).advance();
}

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
