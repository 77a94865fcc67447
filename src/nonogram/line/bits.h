// A set of places along a line, as the bits of an unsigned number: a machine word or two for a short line,
// and `Wide` for a long one. The line solver is written once, over the operations here.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace unriddle::nonogram {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

__extension__ using DoubleWord = unsigned __int128;

/// An unsigned number of several words, the lowest first.
template <int kWords>
struct Wide {
  std::array<Word, kWords> words{};

  Wide() = default;
  explicit Wide(Word low) : words{low} {}

  friend bool operator==(const Wide& a, const Wide& b) {
    Word differences = 0;
    for (int i = 0; i < kWords; ++i) differences |= a.words[i] ^ b.words[i];
    return differences == 0;
  }

  Wide& operator&=(const Wide& other) { return *this = *this & other; }
  Wide& operator|=(const Wide& other) { return *this = *this | other; }

  friend Wide operator&(Wide a, const Wide& b) {
    for (int i = 0; i < kWords; ++i) a.words[i] &= b.words[i];
    return a;
  }
  friend Wide operator|(Wide a, const Wide& b) {
    for (int i = 0; i < kWords; ++i) a.words[i] |= b.words[i];
    return a;
  }
  friend Wide operator^(Wide a, const Wide& b) {
    for (int i = 0; i < kWords; ++i) a.words[i] ^= b.words[i];
    return a;
  }
  friend Wide operator+(Wide a, const Wide& b) {
    DoubleWord sum = 0;
    for (int i = 0; i < kWords; ++i) {
      sum = (sum >> kWordBits) + a.words[i] + b.words[i];
      a.words[i] = static_cast<Word>(sum);
    }
    return a;
  }
  friend Wide operator<<(const Wide& a, int places) {
    const int whole = places / kWordBits;
    const int part = places % kWordBits;
    Wide shifted;
    Word carry = 0;
    for (int i = whole; i < kWords; ++i) {
      shifted.words[i] = a.words[i - whole] << part | carry;
      carry = a.words[i - whole] >> 1 >> (kWordBits - 1 - part);
    }
    return shifted;
  }
  friend Wide operator>>(const Wide& a, int places) {
    const int whole = places / kWordBits;
    const int part = places % kWordBits;
    Wide shifted;
    Word carry = 0;
    for (int i = kWords - 1; i >= whole; --i) {
      shifted.words[i - whole] = a.words[i] >> part | carry;
      carry = a.words[i] << 1 << (kWordBits - 1 - part);
    }
    return shifted;
  }
};

template <class Bits>
inline constexpr int kPlaces = sizeof(Bits) * 8;

template <class Bits>
auto wordsOf(const Bits& bits) {
  if constexpr (std::is_same_v<Bits, DoubleWord>) {
    return std::array{static_cast<Word>(bits), static_cast<Word>(bits >> kWordBits)};
  } else if constexpr (std::is_same_v<Bits, Word>) {
    return std::array{bits};
  } else {
    return bits.words;
  }
}

template <class Bits>
bool isEmpty(const Bits& bits) {
  return bits == Bits{};
}

inline void flip(Word& bits, int place) { bits ^= Word{1} << place; }

inline void flip(DoubleWord& bits, int place) { bits ^= DoubleWord{1} << place; }

template <int kWords>
void flip(Wide<kWords>& bits, int place) {
  flip(bits.words[place / kWordBits], place % kWordBits);
}

template <int kWords>
void add(Wide<kWords>& bits, int place) {
  bits.words[place / kWordBits] |= Word{1} << place % kWordBits;
}

template <class Bits>
int countPlaces(const Bits& bits) {
  int count = 0;
  for (const Word word : wordsOf(bits)) count += std::popcount(word);
  return count;
}

template <class Bits, class Visit>
void forEachPlace(const Bits& bits, Visit visit) {
  int base = 0;
  for (Word word : wordsOf(bits)) {
    for (; word != 0; word &= word - 1) visit(base + std::countr_zero(word));
    base += kWordBits;
  }
}

/// Adds every place p + 1 for which p is in the set and in `open`, again and again: one addition, because a
/// carry runs up through ones.
template <class Bits>
inline Bits slideUp(const Bits& from, const Bits& open) {
  return (((from & open) + open) ^ open) | from;
}

/// Adds every place p in `open` for which p + 1 is in the set, again and again, doubling the stride.
inline Word slideDown(Word from, Word open) {
#pragma GCC unroll 6
  for (int stride = 1; stride < kWordBits; stride *= 2) {
    from |= open & from >> stride;
    open &= open >> stride;
  }
  return from;
}

inline DoubleWord slideDown(DoubleWord from, DoubleWord open) {
  const Word high = slideDown(static_cast<Word>(from >> kWordBits), static_cast<Word>(open >> kWordBits));
  const Word low = static_cast<Word>(from) | (high << (kWordBits - 1) & static_cast<Word>(open));
  return DoubleWord{high} << kWordBits | slideDown(low, static_cast<Word>(open));
}

template <int kWords>
Wide<kWords> slideDown(Wide<kWords> from, const Wide<kWords>& open) {
  Word carry = 0;
  for (int i = kWords - 1; i >= 0; --i) {
    Word& word = from.words[i];
    word |= carry & open.words[i];
    if (word != 0) word = slideDown(word, open.words[i]);
    carry = word << (kWordBits - 1);
  }
  return from;
}

/// The places at which a run of `length` places of the set starts.
template <class Bits>
inline Bits runStarts(Bits bits, int length) {
  int run = 1;
  for (; 2 * run < length; run *= 2) bits &= bits >> run;
  return bits & bits >> (length - run);
}

/// The places covered by runs of `length` that start in the set.
template <class Bits>
inline Bits runCover(Bits starts, int length) {
  int run = 1;
  for (; 2 * run < length; run *= 2) starts |= starts << run;
  return starts | starts << (length - run);
}

/// Four shifts, some of them 0, that reach across a run of up to 16. A loop's end would be mispredicted.
inline constexpr auto kRunSteps = [] {
  std::array<std::array<std::uint8_t, 4>, 17> steps{};
  for (int length = 1; length < std::ssize(steps); ++length) {
    for (int step = 0, run = 1; run < length; ++step)
      run += steps[length][step] = std::min(run, length - run);
  }
  return steps;
}();

inline Word runStarts(Word bits, int length) {
  if (length >= std::ssize(kRunSteps)) return runStarts<Word>(bits, length);
  for (const int step : kRunSteps[length]) bits &= bits >> step;
  return bits;
}

inline Word runCover(Word starts, int length) {
  if (length >= std::ssize(kRunSteps)) return runCover<Word>(starts, length);
  for (const int step : kRunSteps[length]) starts |= starts << step;
  return starts;
}

/// Calls `use(Bits{})` with the narrowest type that has a place for each cell of a line, and one for its end.
template <class Use>
auto withBitsFor(int length, Use use) {
  if (length < kPlaces<Word>) return use(Word{});
  if (length < kPlaces<DoubleWord>) return use(DoubleWord{});
  if (length < kPlaces<Wide<4>>) return use(Wide<4>{});
  return use(Wide<16>{});
}

}  // namespace unriddle::nonogram
