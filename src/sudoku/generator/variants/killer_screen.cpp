#include "sudoku/generator/variants/killer_screen.h"

#include <algorithm>
#include <utility>

#include "sudoku/generator/variants/digit_sets.h"

namespace unriddle::sudoku {
namespace {

using techniques::cellBit;
using techniques::hasOne;
using techniques::Members;

using CageCandidates = std::array<Digits, kLargestCage>;

/// Keeps the cells to the digits of the set, and applies naked and hidden singles among them. False if that
/// fails.
bool fitToSet(CageCandidates& cells, int count, Digits set) {
  for (Digits done = 0;;) {
    Digits once = 0;
    Digits twice = 0;
    Digits fixed = 0;
    for (int place = 0; place < count; ++place) {
      const Digits digits = cells[place] &= set;
      if (digits == 0 || (hasOne(digits) && (fixed & digits) != 0)) return false;
      twice |= once & digits;
      once |= digits;
      fixed |= hasOne(digits) ? digits : 0;
    }
    if (once != set) return false;
    const Digits lone = set & ~twice;
    if ((fixed | lone) == done) return true;
    done = fixed | lone;
    for (int place = 0; place < count; ++place) {
      if (hasOne(cells[place])) continue;
      cells[place] &= (cells[place] & lone) != 0 ? lone : ~fixed;
      if (techniques::hasSeveral(cells[place] & lone)) return false;
    }
  }
}

}  // namespace

KillerScreen::KillerScreen(const CageStock& stock)
    : solution_(&stock.solution), size_(stock.solution.shape.size()), areas_(3 * size_) {
  std::array<int, 3 * kMostDigits> counts{};
  for (int cell = 0; cell < size_ * size_; ++cell) {
    for (const int house : {cell / size_, size_ + cell % size_, 2 * size_ + stock.regions[cell]}) {
      houses_[house][counts[house]++] = cell;
      areas_[house] |= cellBit(cell);
    }
  }
  for (const techniques::CellSet house : areas_) {
    for (const int cell : Members(house)) peers_[cell] |= house & ~cellBit(cell);
  }
  for (int first = 0; first < 2 * size_; ++first) {
    CellSet lines = areas_[first];
    // Lines that reach the far edge have the same crossing cages as those before them.
    for (int line = first + 1; line % size_ != 0 && (line + 1) % size_ != 0; ++line)
      areas_.push_back(lines |= areas_[line]);
  }
  addGroupsOfRegions(stock.regions);
}

/// Two to four, each of which touches another.
void KillerScreen::addGroupsOfRegions(std::span<const int> regions) {
  std::array<unsigned, kMostDigits> touching{};
  for (int cell = 0; cell < size_ * size_; ++cell) {
    for (const int other : Adjacent(size_, cell))
      touching[regions[cell]] |= regions[other] != regions[cell] ? 1U << regions[other] : 0;
  }
  for (unsigned group = 1; group < 1U << size_; ++group) {
    if (techniques::sizeOf(group) > 4) continue;
    unsigned touched = 0;
    CellSet cells = 0;
    for (const int region : Members(group)) {
      touched |= touching[region];
      cells |= areas_[2 * size_ + region];
    }
    if (techniques::within(group, touched)) areas_.push_back(cells);
  }
}

Forecast KillerScreen::forecast(const CageLayout& cages, Band ceiling) {
  cages_.fill({});
  for (int cell = 0; cell < size_ * size_; ++cell) {
    cageOf_[cell] = cages.cageOf(cell);
    cages_[cageOf_[cell]].cells |= cellBit(cell);
    cages_[cageOf_[cell]].rest |= only(solution_->cells[cell]);
  }
  candidates_.fill(solution_->shape.allDigits());
  open_ = cellBit(size_ * size_) - 1;
  for (const Band band : {Band::Easy, Band::Medium, Band::Hard}) {
    if (band > ceiling || open_ == 0) break;
    band_ = band;
    for (changed_ = open_; changed_ != 0 && open_ != 0;) sweep();
  }
  Forecast result{band_};
  result.open.reserve(techniques::sizeOf(open_));
  for (const int cell : Members(open_)) result.open.push_back(cell);
  return result;
}

/// The dearer techniques wait until the cheaper ones stick.
void KillerScreen::sweep() {
  const CellSet changed = std::exchange(changed_, 0);
  for (CellSet left = changed & open_; left != 0; left &= open_) {
    const OpenCage& cage = cages_[cageOf_[techniques::firstOf(left)]];
    left &= ~cage.cells;
    band_ == Band::Easy ? sweepCageBySum(cage) : sweepCageByCandidates(cage);
  }
  for (int house = 0; house < 3 * size_; ++house) {
    if ((areas_[house] & changed) != 0) placeHiddenSingles(house);
  }
  if (changed_ == 0 && band_ >= Band::Medium) applyLockedCandidates();
  if (changed_ == 0) applyRuleOf45();
  if (changed_ != 0 || band_ < Band::Hard) return;
  for (int house = 0; house < 3 * size_; ++house) applyNakedPairs(house);
}

void KillerScreen::strike(int cell, Digits digits) {
  if ((candidates_[cell] & digits) == 0) return;
  candidates_[cell] &= ~digits;
  changed_ |= cellBit(cell);
}

void KillerScreen::strikeFromAll(CellSet cells, Digits digits) {
  for (const int cell : Members(cells & open_)) strike(cell, digits);
}

void KillerScreen::place(int cell) {
  const Digits digit = only(solution_->cells[cell]);
  strike(cell, ~Digits{0});
  open_ &= ~cellBit(cell);
  OpenCage& cage = cages_[cageOf_[cell]];
  cage.cells &= open_;
  cage.placed |= digit;
  cage.rest &= ~digit;
  changed_ |= cage.cells;
  strikeFromAll(peers_[cell], digit);
}

void KillerScreen::sweepCageBySum(const OpenCage& cage) {
  const CellSet cells = cage.cells;
  const bool isPair = techniques::hasTwo(cage.rest);
  const int first = techniques::firstOf(cells);
  const int second = isPair ? techniques::firstOf(cells & (cells - 1)) : first;
  Digits allowed = 0;
  Digits forFirst = 0;
  Digits forSecond = 0;
  for (const Digits set : setsLike(cage.rest, size_)) {
    if ((set & cage.placed) != 0) continue;
    allowed |= set;
    const Digits high = set & (set - 1);
    for (const Digits digit : {high, set ^ high}) {
      if ((candidates_[first] & digit) == 0 || (candidates_[second] & (set ^ digit)) == 0) continue;
      forFirst |= digit;
      forSecond |= set ^ digit;
    }
  }
  if (isPair) {
    strike(first, ~forFirst);
    strike(second, ~forSecond);
  }
  // A naked single is easy only where the sum leaves few digits to keep in mind.
  const bool isNarrow = 3 * techniques::sizeOf(allowed) <= 2 * size_;
  for (const int cell : Members(cells)) {
    strike(cell, ~allowed);
    if (isNarrow && hasOne(candidates_[cell])) place(cell);
  }
}

/// Cage combinations, naked singles and cage pointing.
void KillerScreen::sweepCageByCandidates(const OpenCage& cage) {
  std::array<int, kLargestCage> cells{};
  CageCandidates start{};
  int count = 0;
  for (const int cell : Members(cage.cells)) {
    cells[count] = cell;
    start[count++] = candidates_[cell];
  }
  CageCandidates supported{};
  Digits needed = cage.rest;
  for (const Digits set : setsLike(cage.rest, size_)) {
    CageCandidates fitted = start;
    if ((set & cage.placed) != 0 || (cage.claimed & cage.rest & ~set) != 0 || !fitToSet(fitted, count, set))
      continue;
    needed &= set;
    for (int place = 0; place < count; ++place) supported[place] |= fitted[place];
  }
  for (int index = 0; index < count; ++index) {
    strike(cells[index], ~supported[index]);
    if (hasOne(supported[index])) place(cells[index]);
  }
  for (const int digit : techniques::digitsIn(needed & cage.rest)) {
    CellSet viewers = open_;
    for (int place = 0; place < count; ++place)
      viewers &= (supported[place] & only(digit)) != 0 ? peers_[cells[place]] : open_;
    strikeFromAll(viewers, only(digit));
  }
}

void KillerScreen::placeHiddenSingles(int house) {
  Digits once = 0;
  Digits twice = 0;
  for (int index = 0; index < size_; ++index) {
    twice |= once & candidates_[houses_[house][index]];
    once |= candidates_[houses_[house][index]];
  }
  for (int index = 0; index < size_ && once != twice; ++index) {
    if ((candidates_[houses_[house][index]] & ~twice) != 0) place(houses_[house][index]);
  }
}

/// Pointing and claiming, and from hard on also cage claiming.
void KillerScreen::applyLockedCandidates() {
  std::array<CellSet, kMostDigits + 1> withDigit{};
  for (const int cell : Members(open_)) {
    for (const int digit : techniques::digitsIn(candidates_[cell])) withDigit[digit] |= cellBit(cell);
  }
  for (int digit = 1; digit <= size_; ++digit) {
    for (int house = 0; house < 3 * size_; ++house) {
      const CellSet places = withDigit[digit] & areas_[house];
      if (places == 0) continue;
      CellSet viewers = withDigit[digit] & ~places;
      for (CellSet left = places; left != 0 && viewers != 0; left &= left - 1)
        viewers &= peers_[techniques::firstOf(left)];
      strikeFromAll(viewers, only(digit));
      if (band_ < Band::Hard) continue;
      OpenCage& cage = cages_[cageOf_[techniques::firstOf(places)]];
      if (!techniques::within(places, cage.cells)) continue;
      if ((cage.claimed & only(digit)) == 0) changed_ |= cage.cells;
      cage.claimed |= only(digit);
      strikeFromAll(cage.cells & ~places, only(digit));
    }
  }
}

void KillerScreen::applyNakedPairs(int house) {
  for (int second = 1; second < size_; ++second) {
    const int cell = houses_[house][second];
    const Digits pair = candidates_[cell];
    for (int first = 0; first < second && techniques::hasTwo(pair); ++first) {
      const int other = houses_[house][first];
      if (candidates_[other] == pair) strikeFromAll(peers_[cell] & peers_[other], pair);
    }
  }
}

void KillerScreen::applyRuleOf45() {
  // The most innies or outies that each band reckons with, for one house and for several.
  constexpr std::array<std::pair<int, int>, 3> kMostCells{{{1, 0}, {2, 1}, {4, 2}}};
  const auto [ofOne, ofSeveral] = kMostCells[static_cast<std::size_t>(band_)];
  std::array<CellSet, kMostVariantCells / 2> cages;  // NOLINT(*-member-init): only the first `count` are used
  int count = 0;
  for (CellSet left = open_; left != 0;) {
    const CellSet cells = cages_[cageOf_[techniques::firstOf(left)]].cells;
    left &= ~cells;
    if (techniques::hasSeveral(cells)) cages[count++] = cells;
  }
  for (int index = 0; index < std::ssize(areas_); ++index) {
    if (index == 3 * size_ && (ofSeveral == 0 || changed_ != 0)) return;
    const int most = index < 3 * size_ ? ofOne : ofSeveral;
    const CellSet area = areas_[index];
    CellSet crossing = 0;
    int crossed = 0;
    for (int cage = 0; cage < count && crossed <= most; ++cage) {
      const CellSet inside = cages[cage] & area;
      if (inside == 0 || inside == cages[cage]) continue;
      crossing |= cages[cage];
      ++crossed;
    }
    if (crossed == 0 || crossed > most) continue;
    for (const CellSet side : {crossing & area, crossing & ~area}) {
      if (techniques::sizeOf(side & open_) <= most) narrowToSum(side & open_);
    }
  }
}

/// Of cells that may repeat a digit.
void KillerScreen::narrowToSum(CellSet cells) {
  if (cells == 0) return;
  if (!techniques::hasSeveral(cells)) return place(techniques::firstOf(cells));
  int total = 0;
  for (const int cell : Members(cells)) total += solution_->cells[cell];
  for (const int cell : Members(cells)) {
    std::uint64_t lacking = std::uint64_t{1} << total;  // bit s: the other cells can leave s for this one
    for (const int other : Members(cells & ~cellBit(cell))) {
      const std::uint64_t before = std::exchange(lacking, 0);
      for (const int digit : techniques::digitsIn(candidates_[other])) lacking |= before >> digit;
    }
    strike(cell, ~static_cast<Digits>(lacking >> 1));
  }
}

}  // namespace unriddle::sudoku
