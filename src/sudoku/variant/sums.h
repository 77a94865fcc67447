// The propagator for linear sums. With up to three open cells it is exact (domain consistency), by shifting
// masks; with more it keeps the bounds consistent, knowing which cells must differ. Part of the kernel.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "sudoku/model/digits.h"
#include "sudoku/variant/vectors.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {

/// Bit i goes to bit 15 - i.
HWY_INLINE unsigned mirrored(unsigned mask) {
  static constexpr auto kBytes = [] {
    std::array<std::uint8_t, 256> bytes{};
    for (int byte = 1; byte < 256; ++byte) bytes[byte] = bytes[byte >> 1] >> 1 | (byte & 1) << 7;
    return bytes;
  }();
  return kBytes[mask & 0xff] << 8 | kBytes[mask >> 8];
}

/// An open cell of a sum. Bit i of `values` stands for adding i and a constant: a digit d that is added is
/// bit d - 1, and one that is taken away is bit 16 - d.
struct OpenTerm {
  unsigned values;
  unsigned mirror;
  int cell;
  int part;
  bool isTaken;
};

template <int kWords>
class SumNarrower {
 public:
  SumNarrower(const Tables& tables, Mask* node) : tables_(&tables), cells_(node) {}

  HWY_INLINE bool narrow(const Sum& sum) {
    const Member* members = &tables_->members[sum.scope.first];
    if (!sum.hasUnitFactors) return narrowScaled(members, sum);
    std::array<const Member*, 64 * kWords + 1> open;
    int openCount = 0;
    // What the bit numbers of the open cells must add up to.
    int rest = sum.total;
    for (const Member* member = members; member != members + sum.scope.size; ++member) {
      const unsigned digits = cells_[member->cell];
      const bool isOpen = (digits & (digits - 1)) != 0;
      const int constant = member->factor > 0 ? 1 : -16;
      rest -= isOpen ? constant : member->factor * lowestDigit(digits);
      open[openCount] = member;
      openCount += static_cast<int>(isOpen);
    }
    if (rest < 0 || rest > 15 * openCount) return false;
    switch (openCount) {
      case 0:
        return true;
      case 1:
        return keep(termOf(open[0]), 1U << rest);
      case 2:
        return narrowTwo(termOf(open[0]), termOf(open[1]), rest);
      case 3:
        return narrowThree(termOf(open[0]), termOf(open[1]), termOf(open[2]), rest);
      default:
        return narrowBounds(open.data(), openCount, rest);
    }
  }

 private:
  HWY_INLINE OpenTerm termOf(const Member* member) const {
    const unsigned digits = cells_[member->cell];
    const unsigned mirror = mirrored(digits);
    const bool isTaken = member->factor < 0;
    return {isTaken ? mirror : digits, isTaken ? digits : mirror, member->cell, member->part, isTaken};
  }

  HWY_INLINE bool keep(const OpenTerm& term, unsigned values) {
    values &= term.values;
    cells_[term.cell] = static_cast<Mask>(term.isTaken ? mirrored(values) : values);
    return values != 0;
  }

  /// All ones if two cells are peers and have the same sign, so that their values differ.
  HWY_INLINE unsigned mustDiffer(const OpenTerm& a, const OpenTerm& b) const {
    const auto other = static_cast<unsigned>(b.cell);
    const auto arePeers =
        static_cast<unsigned>(tables_->peers[a.cell * kWords + other / 64] >> other % 64 & 1);
    return -(arePeers & static_cast<unsigned>(a.isTaken == b.isTaken));
  }

  /// The values that make `total` with one of those whose mirror is given.
  static HWY_INLINE unsigned partnersOf(unsigned mirror, int total) {
    return static_cast<unsigned>(Word{mirror} << total >> 15);
  }
  static HWY_INLINE unsigned halfOf(int total) { return (~total & 1U) << total / 2; }

  HWY_INLINE bool narrowTwo(const OpenTerm& a, const OpenTerm& b, int total) {
    const unsigned equal = halfOf(total) & mustDiffer(a, b);
    return keep(a, partnersOf(b.mirror, total) & ~equal) && keep(b, partnersOf(a.mirror, total) & ~equal);
  }

  HWY_INLINE bool narrowThree(const OpenTerm& a, const OpenTerm& b, const OpenTerm& c, int total) {
    const unsigned ab = mustDiffer(a, b);
    const unsigned ac = mustDiffer(a, c);
    const unsigned bc = mustDiffer(b, c);
    unsigned firsts = 0;
    unsigned seconds = 0;
    unsigned thirdsMirror = 0;
    for (unsigned left = a.values & ((2U << std::min(total, 15)) - 1); left != 0; left &= left - 1) {
      const unsigned first = left & -left;
      const int value = std::countr_zero(left);
      const int rest = total - value;
      const unsigned fitting = b.values & ~(first & ab) & ~(halfOf(rest) & bc) &
                               partnersOf(c.mirror & ~(0x8000U >> value & ac), rest);
      firsts |= fitting != 0 ? first : 0;
      seconds |= fitting;
      thirdsMirror |= static_cast<unsigned>(Word{fitting} << 15 >> rest);
    }
    return keep(a, firsts) && keep(b, seconds) && keep(c, mirrored(thirdsMirror));
  }

  /// The least that cells which differ can add up to: each in turn takes the first free value from its own
  /// lowest on, as cars park. If one cell rises instead, the others gain at most its run of taken values. The
  /// most follows in the same way from the mirrors.
  HWY_INLINE bool narrowBounds(const Member* const* open, int count, int total) {
    std::array<OpenTerm, 64 * kWords> terms;
    std::array<unsigned, 64 * kWords> lows;
    std::array<unsigned, 64 * kWords> highs;
    int rise = total;
    int fall = 15 * count - total;
    unsigned low = 0;
    unsigned high = 0;
    for (int index = 0, part = -1; index < count; ++index) {
      const OpenTerm term = terms[index] = termOf(open[index]);
      const unsigned samePart = term.part == part ? ~0U : 0;
      part = term.part;
      low &= samePart;
      high &= samePart;
      const unsigned lowSpot = (low + (term.values & -term.values)) & ~low;
      const unsigned highSpot = (high + (term.mirror & -term.mirror)) & ~high;
      rise -= std::countr_zero(lowSpot);
      fall -= std::countr_zero(highSpot);
      lows[part] = low |= lowSpot;
      highs[part] = high |= highSpot;
    }
    if (rise < 0 || fall < 0) return false;
    if (std::min(rise, fall) >= tables_->digitCount - 1) return true;
    const auto upTo = [](unsigned taken, unsigned values, int slack) HWY_ATTR {
      const unsigned afterRun = (taken + (values & -values)) & ~taken;
      return static_cast<unsigned>((Word{afterRun} << std::min(slack, 16)) - 1) & 0xffff;
    };
    bool holds = true;
    for (int index = 0; index < count; ++index) {
      const OpenTerm& term = terms[index];
      const unsigned values = upTo(lows[term.part], term.values, rise);
      const unsigned mirror = upTo(highs[term.part], term.mirror, fall);
      holds &=
          (cells_[term.cell] &= term.isTaken ? mirror & mirrored(values) : values & mirrored(mirror)) != 0;
    }
    return holds;
  }

  bool narrowScaled(const Member* members, const Sum& sum) {
    int rise = sum.total;
    int fall = -sum.total;
    for (int index = 0; index < sum.scope.size; ++index) {
      const Digits digits = cells_[members[index].cell];
      const int atLowest = members[index].factor * lowestDigit(digits);
      const int atHighest = members[index].factor * rules::highestDigit(digits);
      rise -= std::min(atLowest, atHighest);
      fall += std::max(atLowest, atHighest);
    }
    bool holds = rise >= 0 && fall >= 0;
    for (int index = 0; index < sum.scope.size && holds; ++index) {
      Mask& digits = cells_[members[index].cell];
      const int factor = members[index].factor;
      digits &=
          rules::digitsFromTo(rules::highestDigit(digits) - (factor > 0 ? fall : rise) / std::abs(factor),
                              lowestDigit(digits) + (factor > 0 ? rise : fall) / std::abs(factor));
      holds = digits != 0;
    }
    return holds;
  }

  const Tables* tables_;
  Mask* cells_;
};

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
