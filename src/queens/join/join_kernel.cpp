// Bit slicing, with look-up tables as in the method of Four Russians. It matches a bottom half against a
// whole block of top halves at once, one for each bit of a vector.
//
// The block's shadows are transposed, so that each diagonal has a vector: the tops that take it. For each
// field of a shadow, a table then gives, for every value, the tops that take none of those diagonals. The
// tops that suit a bottom are the AND of one entry from each table. Bottoms with the same key share the
// entries for the key, and are passed over together when those leave no top, as they mostly do because the
// tops are sorted by key too.

#include "core/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "queens/join/join_kernel.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::queens::UNRIDDLE_ISA {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::uint64_t, kWidestVector>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Vector = hn::Vec<Words>;

constexpr std::size_t kLanes = hn::MaxLanes(Words());
constexpr std::size_t kBlockSize = 64 * kLanes;

/// A vector in memory; mostly it has a bit for each top of a block.
struct alignas(8 * kLanes) Stored {
  std::uint64_t words[kLanes];  // NOLINT(*-avoid-c-arrays): std::array would not inline across targets

  [[nodiscard]] Vector get() const { return hn::Load(Words(), words); }
  void set(Vector vector) { hn::Store(vector, Words(), words); }
};

using BitMatrix = std::array<Stored, 64>;
using Table = std::array<Stored, 1 << kMostFieldBits>;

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

/// Fills in, for each set of the `bits` diagonals from `takers` on, which `present` tops take none of them.
void tabulate(Table& table, Vector present, const Stored* takers, int bits) {
  table[0].set(present);
  for (int bit = 0; bit < bits; ++bit) {
    const Vector taking = takers[bit].get();
    const int known = 1 << bit;
    for (int value = 0; value < known; ++value)
      table[known + value].set(hn::AndNot(taking, table[value].get()));
  }
}

template <int Fields>
class Block {
 public:
  Block(const ShadowLayout& layout, std::span<const Shadow> tops) : lowKeyBits_((layout.keyBits - 1) / 2) {
    BitMatrix takers;
    for (std::size_t i = 0; i < takers.size(); ++i) takers[i].set(loadOrFill(tops, i * kLanes));
    transpose(takers);
    const Vector present = hn::Not(takers[kFillerBit].get());
    for (int field = 0; field < Fields; ++field) {
      tabulate(fields_[field], present, &takers[8 * field], layout.fieldBits[field]);
    }
    tabulate(lowKey_, present, &takers[kKeyShift], lowKeyBits_);
    tabulate(highKey_, present, &takers[kKeyShift + lowKeyBits_], layout.keyBits - 1 - lowKeyBits_);
  }

  [[nodiscard]] Vector avoiding(unsigned key) const {
    return lowKey_[key & ((1U << lowKeyBits_) - 1)].get() & highKey_[key >> lowKeyBits_].get();
  }

  /// For each lane, the matches between its `candidates` and these bottoms.
  [[nodiscard]] Vector matches(Vector candidates, std::span<const Shadow> bottoms) const {
    Vector total = hn::Zero(Words());
    for (const Shadow& bottom : bottoms) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(&bottom);
      Vector suited = candidates;
      for (int field = 0; field < Fields; ++field) suited &= fields_[field][bytes[field]].get();
      total += hn::SumsOf8(hn::PopulationCount(hn::BitCast(Bytes(), suited)));
    }
    return total;
  }

 private:
  static_assert(std::endian::native == std::endian::little, "a field is read as a byte of its shadow");

  static Vector loadOrFill(std::span<const Shadow> tops, std::size_t first) {
    if (first + kLanes <= tops.size()) return hn::LoadU(Words(), &tops[first]);
    Stored padded;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      padded.words[lane] = first + lane < tops.size() ? tops[first + lane] : Shadow{1} << kFillerBit;
    }
    return padded.get();
  }

  std::array<Table, Fields> fields_;
  Table lowKey_;
  Table highKey_;
  int lowKeyBits_;
};

template <int Fields>
std::uint64_t matchBlock(const ShadowLayout& layout, std::span<const Shadow> tops, SortedHalves bottoms) {
  const Block<Fields> block(layout, tops);
  const unsigned firstSingle = layout.single >> kKeyShift;
  const Vector none = hn::Zero(Words());
  Vector ordinary = none;
  Vector single = none;
  for (unsigned key = 0; key < firstSingle; ++key) {
    const Vector candidates = block.avoiding(key);
    if (hn::AllTrue(Words(), candidates == none)) continue;
    ordinary += block.matches(candidates, bottoms.withKey(key));
    single += block.matches(candidates, bottoms.withKey(firstSingle + key));
  }
  const int doublings = (tops.front() & layout.single) != 0 ? 0 : layout.doublings;
  return hn::GetLane(hn::SumOfLanes(Words(), hn::ShiftLeftSame(ordinary, doublings) + single));
}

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
std::size_t storeKept(Vector shadows, hn::Mask<Words> kept, Shadow* out) {
  const hn::Repartition<std::int32_t, Words> halfWords;
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Words(), kept, bits.data());
  const auto order = hn::SetTableIndices(halfWords, &kGatherings[std::size_t{8} * bits[0]]);
  hn::StoreU(hn::BitCast(Words(), hn::TableLookupLanes(hn::BitCast(halfWords, shadows), order)), Words(),
             out);
  return hn::CountTrue(Words(), kept);
}
#elif HWY_TARGET == HWY_AVX3
/// CompressStore compresses straight to memory, which Zen 4 does in slow microcode.
std::size_t storeKept(Vector shadows, hn::Mask<Words> kept, Shadow* out) {
  hn::StoreU(Vector{_mm512_maskz_compress_epi64(kept.raw, shadows.raw)}, Words(), out);
  return hn::CountTrue(Words(), kept);
}
#else
/// Two lanes are quickest moved one by one.
std::size_t storeKept(Vector shadows, hn::Mask<Words> kept, Shadow* out) {
  Stored lanes;
  lanes.set(shadows);
  Stored keeps;
  keeps.set(hn::VecFromMask(Words(), kept));
  std::size_t count = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    out[count] = lanes.words[lane];
    count += keeps.words[lane] & 1;
  }
  return count;
}
#endif

}  // namespace

std::size_t pairBands(const Bands& outer, const Bands& inner, RankLimit limit, Shadow* halves) {
  const Words words;
  const hn::RebindToSigned<Words> numbers;
  const Vector none = hn::Zero(words);
  const std::int64_t tying = std::int64_t{limit.rank} << kRankShift;
  const std::int64_t beyond = std::int64_t{limit.rank + 1} << kRankShift;
  const Bands outers = outer;  // a copy, which the stores below cannot alias
  Shadow* next = halves;
  for (std::size_t first = 0; first < inner.count && std::cmp_less(inner.seams[first], beyond);
       first += kLanes) {
    const Vector own = hn::LoadU(words, inner.seams + first);
    const auto below = [&](std::int64_t bound) HWY_ATTR {
      return hn::RebindMask(words, hn::BitCast(numbers, own) < hn::Set(numbers, bound));
    };
    // Lanes past the last band or the limit get every bit, and so meet each outer band at the top one.
    const auto wanted = hn::And(below(beyond), hn::FirstN(words, std::min(inner.count - first, kLanes)));
    const Vector seams = own | hn::VecFromMask(words, hn::Not(wanted));
    const Vector shadows =
        hn::LoadU(words, inner.shadows + first) | hn::IfThenZeroElse(below(tying), hn::Set(words, limit.tag));
    for (std::size_t i = 0; i < outers.count; ++i) {
      const auto peaceful = (seams & hn::Set(words, outers.seams[i])) == none;
      next += storeKept(shadows | hn::Set(words, outers.shadows[i]), peaceful, next);
    }
  }
  return next - halves;
}

std::uint64_t countMatches(const ShadowLayout& layout, std::span<const Shadow> tops, SortedHalves bottoms,
                           Pacer& pacer) {
  constexpr std::array kMatchers{&matchBlock<kFewestFields>, &matchBlock<5>, &matchBlock<kMostFields>};
  const auto match = kMatchers[layout.fieldBits.size() - kFewestFields];
  std::uint64_t total = 0;
  for (std::size_t first = 0; first < tops.size() && !pacer.stopped(); first += kBlockSize) {
    total += match(layout, tops.subspan(first, std::min(kBlockSize, tops.size() - first)), bottoms);
  }
  return total;
}

}  // namespace unriddle::queens::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
