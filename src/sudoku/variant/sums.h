// The propagator for linear sums. With up to three open cells it is exact (domain consistency), by shifting
// masks; with more it keeps the bounds consistent, knowing which cells must differ. Part of the kernel.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <span>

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
    const std::span<const Member> members(&tables_->members[sum.scope.first], sum.scope.size);
    const std::span<const Member> scaled = members.first(sum.scaledCount);
    // What the bit numbers of the open cells must add up to: from `rest - play` to `rest`.
    int rest = sum.total;
    int play = 0;
    for (const Member& member : scaled) {
      const int atLowest = member.factor * lowestDigit(cells_[member.cell]);
      const int atHighest = member.factor * rules::highestDigit(cells_[member.cell]);
      rest -= std::min(atLowest, atHighest);
      play += std::abs(atHighest - atLowest);
    }
    std::array<const Member*, 64 * kWords + 1> open;
    int openCount = 0;
    for (const Member& member : members.subspan(sum.scaledCount)) {
      const unsigned digits = cells_[member.cell];
      const int isOpen = -static_cast<int>((digits & (digits - 1)) != 0);
      const int constant = member.factor > 0 ? 1 : -16;
      rest -= (isOpen & constant) | (~isOpen & member.factor * lowestDigit(digits));
      open[openCount] = &member;
      openCount -= isOpen;
    }
    if (rest < 0 || rest - play > 15 * openCount) return false;
    if (play != 0 || openCount > 3)
      return narrowBounds({open.data(), open.data() + openCount}, scaled, rest, play);
    switch (openCount) {
      case 0:
        return true;
      case 1:
        return keep(termOf(open[0]), 1U << rest);
      case 2:
        return narrowTwo(termOf(open[0]), termOf(open[1]), rest);
      default:
        return narrowThree(termOf(open[0]), termOf(open[1]), termOf(open[2]), rest);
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

  /// The least that the cells of a part can add up to: each in turn takes the first free value from its own
  /// lowest on, as cars park. If one cell rises instead, the others gain at most its run of taken values. The
  /// most follows in the same way from the mirrors.
  HWY_INLINE bool narrowBounds(std::span<const Member* const> open, std::span<const Member> scaled, int most,
                               int play) {
    struct Part {
      unsigned values;
      unsigned mirror;
      unsigned low;
      unsigned high;
    };
    std::array<OpenTerm, 64 * kWords> terms;
    std::array<Part, 64 * kWords> parts;
    const int count = std::ssize(open);
    unsigned values = 0;
    unsigned mirror = 0;
    for (int index = 0, part = -1; index < count; ++index) {
      const OpenTerm term = terms[index] = termOf(open[index]);
      const unsigned samePart = -static_cast<unsigned>(term.part == part);
      part = term.part;
      values = (values & samePart) | term.values;
      mirror = (mirror & samePart) | term.mirror;
      parts[part] = {values, mirror, values ^ 0xffff, mirror ^ 0xffff};
    }
    const auto spotFor = [](unsigned taken, unsigned from) { return (taken + (from & -from)) & ~taken; };
    int rise = most;
    int fall = 15 * count - most + play;
    for (int index = 0; index < count; ++index) {
      Part& part = parts[terms[index].part];
      const unsigned lowSpot = spotFor(part.low, terms[index].values);
      const unsigned highSpot = spotFor(part.high, terms[index].mirror);
      rise -= std::countr_zero(lowSpot);
      fall -= std::countr_zero(highSpot);
      part.low |= lowSpot;
      part.high |= highSpot;
    }
    if (rise < 0 || fall < 0) return false;
    bool holds = true;
    for (const Member& member : scaled) {
      Mask& digits = cells_[member.cell];
      const int up = (member.factor > 0 ? rise : fall) / std::abs(member.factor);
      const int down = (member.factor > 0 ? fall : rise) / std::abs(member.factor);
      holds &=
          (digits &= rules::digitsFromTo(rules::highestDigit(digits) - down, lowestDigit(digits) + up)) != 0;
    }
    if (std::min(rise, fall) >= tables_->digitCount - 1) return holds;
    const auto upTo = [&](unsigned taken, unsigned all, unsigned from, int slack) HWY_ATTR {
      const int endOfRun = std::bit_width((spotFor(taken, from) - 1) & all);
      return (1U << std::min(endOfRun + slack, 16)) - 1;
    };
    for (int index = 0; index < count; ++index) {
      const OpenTerm& term = terms[index];
      const Part& part = parts[term.part];
      const unsigned below = upTo(part.low, part.values, term.values, rise);
      const unsigned above = upTo(part.high, part.mirror, term.mirror, fall);
      holds &= keep(term, below & mirrored(above));
    }
    return holds;
  }

  const Tables* tables_;
  Mask* cells_;
};

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
