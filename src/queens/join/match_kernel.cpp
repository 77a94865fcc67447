// A join on disjoint sets: divide and conquer, down to blocks that are matched by bit slicing.
//
// The tops that take some diagonal need only meet the bottoms that do not. So the tops are split by the
// diagonal on which most pairs clash, again and again, and each block is left with a small share of the
// bottoms.
//
// A block has a top for each bit of a vector. Its shadows are transposed, so that each diagonal has a vector:
// the tops that take it. As in the method of Four Russians, a table for each field of a shadow then gives,
// for every value, the tops that take none of those diagonals. The tops that suit a bottom are the AND of one
// entry from each table, and carry-save adders count them (the Harley-Seal population count).

#include "core/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

#include "queens/join/match_kernel.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::queens::UNRIDDLE_ISA {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A wider block would share fewer diagonals, and its tables would outgrow the nearest cache.
using Words = hn::CappedTag<std::uint64_t, 4>;
using Vector = hn::Vec<Words>;
constexpr std::size_t kLanes = hn::MaxLanes(Words());
constexpr std::size_t kBlockSize = 64 * kLanes;

/// The bottoms that are still in question, those tagged as single apart and without their tag.
struct Bottoms {
  std::span<const Shadow> ordinary;
  std::span<const Shadow> single;
  Shadow diagonals;  ///< they take no others
};

// ---- Matching a block

/// A vector in memory; mostly it has a bit for each top of a block.
struct alignas(8 * kLanes) Stored {
  std::uint64_t words[kLanes];  // NOLINT(*-avoid-c-arrays): std::array would not inline across targets

  [[nodiscard]] Vector get() const { return hn::Load(Words(), words); }
  void set(Vector vector) { hn::Store(vector, Words(), words); }
};

using BitMatrix = std::array<Stored, 64>;

/// Transposes the 64×64 bits in each lane, by exchanging ever smaller off-diagonal squares.
template <int Side = 32>
void transpose(BitMatrix& rows) {
  const Vector low = hn::Set(Words(), ~std::uint64_t{0} / ((std::uint64_t{1} << Side) + 1));
  for (int square = 0; square < 64; square += 2 * Side) {
    for (int row = square; row < square + Side; ++row) {
      const Vector upper = rows[row].get();
      const Vector lower = rows[row + Side].get();
      const Vector change = (hn::ShiftRight<Side>(upper) ^ lower) & low;
      rows[row].set(upper ^ hn::ShiftLeft<Side>(change));
      rows[row + Side].set(lower ^ change);
    }
  }
  if constexpr (Side > 1) transpose<Side / 2>(rows);
}

Vector loadOrFill(std::span<const Shadow> tops, std::size_t first) {
  if (first + kLanes <= tops.size()) return hn::LoadU(Words(), &tops[first]);
  Stored padded;
  for (std::size_t lane = 0; lane < kLanes; ++lane)
    padded.words[lane] = first + lane < tops.size() ? tops[first + lane] : Shadow{1} << kFillerBit;
  return padded.get();
}

/// Fills in, for each set of the diagonals from `takers` on, which `present` tops take none of them. Only the
/// subsets of `used` are sure to be filled.
void tabulate(Stored* table, Vector present, const Stored* takers, unsigned used) {
  const Vector first = takers[0].get();
  const Vector second = takers[1].get();
  const Vector third = takers[2].get();
  const unsigned high = used & ~7U;
  for (unsigned value = 0;;) {
    const auto setPair = [&](unsigned low, Vector suited) HWY_ATTR {
      table[value + low].set(suited);
      table[value + low + 1].set(hn::AndNot(first, suited));
    };
    setPair(0, present);
    setPair(2, hn::AndNot(second, present));
    setPair(4, hn::AndNot(third, present));
    setPair(6, hn::AndNot(second | third, present));
    value = (value - high) & high;  // the next subset
    if (value == 0) return;
    present = hn::AndNot(takers[std::countr_zero(value)].get(), table[value & (value - 1)].get());
  }
}

Vector bitsInLanes(Vector vector) {
  return hn::SumsOf8(hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, Words>(), vector)));
}

/// Adds `a` and `b` to `sum`, bit by bit, and returns the carries.
HWY_INLINE Vector addWithCarry(Vector& sum, Vector a, Vector b) {
#if HWY_TARGET == HWY_AVX3
  const Vector carries{_mm256_ternarylogic_epi64(a.raw, b.raw, sum.raw, 0xE8)};
  sum = hn::Xor3(sum, a, b);
#else
  const Vector odd = a ^ b;
  const Vector carries = (a & b) | (odd & sum);
  sum ^= odd;
#endif
  return carries;
}

template <int Shape>
class Block {
 public:
  Block(std::span<const Shadow> tops, Shadow diagonals) {
    BitMatrix takers;
    for (std::size_t i = 0; i < takers.size(); ++i) takers[i].set(loadOrFill(tops, i * kLanes));
    transpose(takers);
    ordinary_.set(hn::Not(takers[kSingleBit].get()));
    for (int field = 0; field < kFields; ++field) {
      tabulate(tables_[field].data(), hn::Not(takers[kFillerBit].get()), &takers[kShape.start(field)],
               diagonals >> kShape.start(field) & (kValues - 1));
    }
  }

  /// The matches with these bottoms, where those of an ordinary top count `weight` times.
  [[nodiscard]] std::uint64_t matches(std::span<const Shadow> bottoms, int weight) const {
    Vector all = hn::Zero(Words());
    Vector ordinary = all;
    const auto count = [&](Vector tops, int doublings) HWY_ATTR {
      all += hn::ShiftLeftSame(bitsInLanes(tops), doublings);
      ordinary += hn::ShiftLeftSame(bitsInLanes(tops & ordinary_.get()), doublings);
    };
    // Each top's matches so far, in binary.
    Vector ones = all;
    Vector twos = all;
    Vector fours = all;
    Vector eights = all;
    const auto addFour = [&](const Shadow* four) HWY_ATTR __attribute__((always_inline)) {
      const Vector first = addWithCarry(ones, suiting(four[0]), suiting(four[1]));
      return addWithCarry(twos, first, addWithCarry(ones, suiting(four[2]), suiting(four[3])));
    };
    const auto addEight = [&](const Shadow* eight) HWY_ATTR __attribute__((always_inline)) {
      const Vector first = addFour(eight);
      return addWithCarry(fours, first, addFour(eight + 4));
    };
    for (; bottoms.size() >= 16; bottoms = bottoms.subspan(16)) {
      const Vector first = addEight(bottoms.data());
      const Vector sixteens = addWithCarry(eights, first, addEight(&bottoms[8]));
      if (!hn::AllTrue(Words(), sixteens == hn::Zero(Words()))) count(sixteens, 4);
    }
    for (const Shadow& bottom : bottoms) count(suiting(bottom), 0);
    count(ones, 0);
    count(twos, 1);
    count(fours, 2);
    count(eights, 3);
    return hn::GetLane(hn::SumOfLanes(Words(), all)) +
           (weight - 1) * hn::GetLane(hn::SumOfLanes(Words(), ordinary));
  }

 private:
  static constexpr FieldShape kShape = kFieldShapes[Shape];
  static constexpr int kFields = 2 * kShape.perWord;
  static constexpr unsigned kValues = 1U << kShape.mostBits;
  /// Keeps the tables' most used entries from falling into the same sets of the cache.
  static constexpr unsigned kStagger = 26;

  template <int Field = 0>
  [[nodiscard]] HWY_INLINE Vector suiting(const Shadow& bottom) const {
    static_assert(std::endian::native == std::endian::little, "a field is read from the bytes of its shadow");
    std::conditional_t<kShape.stride == 8, std::uint8_t, std::uint16_t> shifted = 0;
    std::memcpy(&shifted, reinterpret_cast<const char*>(&bottom) + kShape.start(Field) / 8, sizeof shifted);
    const char* entry =
        reinterpret_cast<const char*>(tables_[Field].data()) + shifted * (sizeof(Stored) >> kShape.shift);
    const Vector suited = reinterpret_cast<const Stored*>(entry)->get();
    if constexpr (Field + 1 < kFields) return suited & suiting<Field + 1>(bottom);
    return suited;
  }

  alignas(64) std::array<std::array<Stored, kValues + kStagger>, kFields> tables_;
  Stored ordinary_;
};

template <int Shape>
HWY_NOINLINE std::uint64_t matchBlock(std::span<const Shadow> tops, const Bottoms& bottoms, int weight) {
  const Block<Shape> block(tops, bottoms.diagonals);
  return block.matches(bottoms.ordinary, weight) + block.matches(bottoms.single, 1);
}

// ---- Sifting lists

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
using Shadows = hn::ScalableTag<Shadow>;
using ShadowVector = hn::Vec<Shadows>;
constexpr std::size_t kShadowLanes = hn::MaxLanes(Shadows());
#endif

#if HWY_TARGET == HWY_AVX2
/// For each set of 64-bit lanes, the 32-bit lanes that bring them to the front.
alignas(32) constexpr auto kGatherings = [] {
  std::array<std::int32_t, 8 * 16> lanes{};
  for (int kept = 0; kept < 16; ++kept) {
    for (int lane = 0, filled = 0; lane < 8; ++lane) {
      if ((kept >> (lane / 2) & 1) != 0) lanes[8 * kept + filled++] = lane;
    }
  }
  return lanes;
}();

/// Highway 1.0.3's CompressStore copies its table at each call on AVX2, which takes most of a count's time.
std::size_t storeKept(ShadowVector shadows, hn::Mask<Shadows> kept, Shadow* out) {
  const hn::Repartition<std::int32_t, Shadows> halfWords;
  const std::size_t row = 8 * static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(kept.raw)));
  const auto order = hn::SetTableIndices(halfWords, &kGatherings[row]);
  hn::StoreU(hn::BitCast(Shadows(), hn::TableLookupLanes(hn::BitCast(halfWords, shadows), order)), Shadows(),
             out);
  return hwy::PopCount(row);
}
#elif HWY_TARGET == HWY_AVX3
/// CompressStore compresses straight to memory, which Zen 4 does in slow microcode.
std::size_t storeKept(ShadowVector shadows, hn::Mask<Shadows> kept, Shadow* out) {
  hn::StoreU(ShadowVector{_mm512_mask_compress_epi64(shadows.raw, kept.raw, shadows.raw)}, Shadows(), out);
  return hn::CountTrue(Shadows(), kept);
}
#endif

/// Copies the shadows that lack `bit`, and returns them.
HWY_NOINLINE std::span<Shadow> sift(std::span<const Shadow> shadows, Shadow bit, Shadow* out) {
  Shadow* kept = out;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3  // two lanes are quicker moved one by one
  HWY_UNROLL(4)
  for (; shadows.size() >= kShadowLanes; shadows = shadows.subspan(kShadowLanes)) {
    const ShadowVector some = hn::LoadU(Shadows(), shadows.data());
    kept += storeKept(some, (some & hn::Set(Shadows(), bit)) == hn::Zero(Shadows()), kept);
  }
#endif
  HWY_UNROLL(4)
  for (const Shadow shadow : shadows) {
    *kept = shadow;
    kept += (shadow & bit) == 0 ? 1 : 0;
  }
  return {out, kept};
}

/// Copies the shadows that lack `bit`, and then those that have it, whose number it returns. `out` may be
/// where they are, and `spare` needs room for them all.
HWY_NOINLINE std::size_t partition(std::span<const Shadow> shadows, Shadow bit, Shadow* out, Shadow* spare) {
  Shadow* takers = spare;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  HWY_UNROLL(2)
  for (; shadows.size() >= kShadowLanes; shadows = shadows.subspan(kShadowLanes)) {
    const ShadowVector some = hn::LoadU(Shadows(), shadows.data());
    const auto takes = hn::TestBit(some, hn::Set(Shadows(), bit));
    const std::size_t count = storeKept(some, takes, takers);
    storeKept(some, hn::Not(takes), out);
    takers += count;
    out += kShadowLanes - count;
  }
#endif
  HWY_UNROLL(4)
  for (const Shadow shadow : shadows) {
    const std::size_t takes = (shadow & bit) != 0 ? 1 : 0;
    *takers = *out = shadow;
    takers += takes;
    out += 1 - takes;
  }
  std::copy(spare, takers, out);
  return takers - spare;
}

Shadow* roomFor(std::size_t count, std::vector<Shadow>& memory) {
  if (memory.size() < count) memory.resize(count);
  return memory.data();
}

constexpr std::size_t blocksFor(std::size_t tops) { return (tops + kBlockSize - 1) / kBlockSize; }

Shadow unionOf(std::span<const Shadow> shadows) {
  Shadow all = 0;
  for (const Shadow shadow : shadows) all |= shadow;
  return all;
}

/// How many of an even sample take each diagonal, counted in bytes.
std::array<std::uint8_t, 64> takersInSample(std::span<const Shadow> shadows) {
  constexpr std::size_t kSample = 128;
  constexpr std::uint64_t kLowBits = 0x0101010101010101;
  std::array<Shadow, kSample> sample;
  for (std::size_t i = 0; i < kSample; ++i) sample[i] = shadows[std::uint64_t{i} * shadows.size() / kSample];
  std::array<std::uint8_t, 64> takers;
  for (int bit = 0; bit < 8; ++bit) {
    std::uint64_t counts = 0;
    for (const Shadow shadow : sample) counts += shadow >> bit & kLowBits;
    for (int byte = 0; byte < 8; ++byte) takers[8 * byte + bit] = counts >> 8 * byte;
  }
  return takers;
}

Traffic trafficBetween(std::span<const Shadow> tops, std::span<const Shadow> bottoms) {
  const std::array<std::uint8_t, 64> above = takersInSample(tops);
  const std::array<std::uint8_t, 64> below = takersInSample(bottoms);
  Traffic traffic;
  for (std::size_t bit = 0; bit < traffic.size(); ++bit) traffic[bit] = above[bit] * below[bit];
  return traffic;
}

Shadow busiestOf(Shadow diagonals, const Traffic& traffic) {
  int best = 0;
  for (; diagonals != 0; diagonals &= diagonals - 1) {
    const int bit = std::countr_zero(diagonals);
    best = std::max(best, traffic[bit] * 64 + bit);
  }
  return Shadow{1} << best % 64;
}

// ---- Dividing

class Matcher {
 public:
  Matcher(const ShadowLayout& layout, MatchMemory& memory, Pacer& pacer)
      : layout_(layout), memory_(memory), pacer_(pacer) {
    memory_.bottoms.resize(kMostDepths);
  }

  /// Rids the bottoms of the diagonals that no top takes, which makes the tables smaller.
  std::uint64_t matchAll(std::span<Shadow> tops, std::span<const Shadow> bottoms, int rotation) {
    const Shadow taken = unionOf(tops) & ~kSingle;
    Shadow* const room = roomFor(bottoms.size(), memory_.bottoms[0]);
    const std::size_t ordinary =
        bottoms.size() - partition(bottoms, kSingle, room, roomFor(bottoms.size(), memory_.takers));
    const std::span all(room, bottoms.size());
    Shadow diagonals = 0;
    for (Shadow& bottom : all) {
      bottom &= ~kSingle;
      bottom = (bottom << rotation | bottom >> rotation) & taken;
      diagonals |= bottom;
    }
    return match(tops, {all.first(ordinary), all.subspan(ordinary), diagonals}, diagonals, layout_.traffic,
                 1);
  }

 private:
  static constexpr std::size_t kMostDepths = 64;
  /// Fewer tops do not repay a sample, and go by the traffic that was last measured.
  static constexpr std::size_t kFewestSampled = 8 * kBlockSize;
  /// After so many diagonals with too few takers, the quieter ones will do no better.
  static constexpr int kMostMisses = 3;

  std::uint64_t match(std::span<Shadow> tops, const Bottoms& bottoms, Shadow untried, Traffic traffic,
                      int depth) {
    std::uint64_t total = 0;
    for (int misses = 0;
         tops.size() > kBlockSize && untried != 0 && misses < kMostMisses && !pacer_.stopped();) {
      if (tops.size() >= kFewestSampled && !bottoms.ordinary.empty())
        traffic = trafficBetween(tops, bottoms.ordinary);
      const Shadow diagonal = busiestOf(untried, traffic);
      untried ^= diagonal;
      const std::size_t takers = partition(tops, diagonal, tops.data(), roomFor(tops.size(), memory_.takers));
      // Takers that would cost one block more stay with the others.
      const bool allFit = blocksFor(takers) + blocksFor(tops.size() - takers) == blocksFor(tops.size());
      const std::size_t parted = allFit ? takers : takers / kBlockSize * kBlockSize;
      if (parted == 0) {
        ++misses;
        continue;
      }
      total += match(tops.last(parted), avoiding(diagonal, bottoms, depth), untried, traffic, depth + 1);
      tops = tops.first(tops.size() - parted);
    }
    constexpr std::array kMatchers{&matchBlock<0>, &matchBlock<1>, &matchBlock<2>};
    for (std::size_t first = 0; first < tops.size() && !pacer_.stopped(); first += kBlockSize) {
      const std::span block = tops.subspan(first, std::min(kBlockSize, tops.size() - first));
      total += kMatchers[layout_.shape](block, bottoms, layout_.weight);
    }
    return total;
  }

  Bottoms avoiding(Shadow diagonal, const Bottoms& bottoms, int depth) {
    Shadow* const room = roomFor(bottoms.ordinary.size() + bottoms.single.size(), memory_.bottoms[depth]);
    const std::span ordinary = sift(bottoms.ordinary, diagonal, room);
    return {ordinary, sift(bottoms.single, diagonal, room + ordinary.size()), bottoms.diagonals ^ diagonal};
  }

  const ShadowLayout& layout_;
  MatchMemory& memory_;
  Pacer& pacer_;
};

}  // namespace

std::uint64_t countMatches(const ShadowLayout& layout, Halves tops, Halves bottoms, MatchMemory& memory,
                           Pacer& pacer) {
  // The two sides play alike, and each block costs its tables.
  if (tops.shadows.size() > bottoms.shadows.size()) std::swap(tops, bottoms);
  return Matcher(layout, memory, pacer)
      .matchAll(tops.shadows, bottoms.shadows, tops.upsideDown == bottoms.upsideDown ? 0 : 32);
}

}  // namespace unriddle::queens::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
