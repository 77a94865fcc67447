// A nested-loop join with a selection vector. Only about one pair of bands in twelve makes a half, and a
// half's bands come in runs of a dozen or two, so what counts is to have few instructions a pair and few
// loops a run.
//
// The first step tests an inner band's seam against vectors of outer ones, and notes the places of the pairs
// that pass. The second builds the halves, for the pairs of many runs in one loop.

#include "core/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "queens/join/pair_kernel.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::queens::UNRIDDLE_ISA {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Seams = hn::CappedTag<Seam, 16>;
using Places = hn::Rebind<std::uint16_t, Seams>;
constexpr std::size_t kSeamLanes = hn::MaxLanes(Seams());

/// The outer bands that are held in registers at a time.
constexpr std::size_t kMostVectors = kSeamLanes == 16 ? 2 : 4;
constexpr std::size_t kMostOuters = kMostVectors * kSeamLanes;

/// The bands of each kind that wait for the second step, so that a pair's place is two bytes.
constexpr std::size_t kMostWaiting = 256;
constexpr std::size_t kCopiedAtOnce = 16;
static_assert(std::max(kMostOuters, kCopiedAtOnce) <= kBandsReadAhead);

#if HWY_TARGET == HWY_AVX3
/// Stores `first` plus the number of each lane that is kept, counting on from the vectors before, and returns
/// the end.
HWY_INLINE std::uint16_t* storePlaces(hn::Vec<Places> first, std::size_t vector, hn::Mask<Seams> kept,
                                      std::uint16_t* out) {
  const __m512i all = hn::Iota(Seams(), vector * kSeamLanes).raw;
  const __m512i lanes = _mm512_mask_compress_epi32(all, kept.raw, all);
  hn::StoreU(first + hn::Vec<Places>{_mm512_maskz_cvtepi32_epi16(0xFFFF, lanes)}, Places(), out);
  return out + hn::CountTrue(Seams(), kept);
}
#else
/// For each vector and each set of its lanes, their numbers.
alignas(16) constexpr auto kLaneNumbers = [] {
  std::array<std::uint16_t, kMostOuters << kSeamLanes> numbers{};
  for (std::size_t row = 0; row < kMostVectors << kSeamLanes; ++row) {
    for (std::size_t lane = 0, filled = 0; lane < kSeamLanes; ++lane) {
      if ((row >> lane & 1) != 0)
        numbers[kSeamLanes * row + filled++] = (row >> kSeamLanes) * kSeamLanes + lane;
    }
  }
  return numbers;
}();

HWY_INLINE std::uint16_t* storePlaces(hn::Vec<Places> first, std::size_t vector, hn::Mask<Seams> kept,
                                      std::uint16_t* out) {
#if HWY_TARGET == HWY_AVX2
  const std::size_t lanes = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(kept.raw)));
#else
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Seams(), kept, bits.data());
  const std::size_t lanes = bits[0];
#endif
  const std::uint16_t* numbers = &kLaneNumbers[vector * kSeamLanes << kSeamLanes];
  const std::size_t row = kSeamLanes * lanes;
  hn::StoreU(first + hn::Load(Places(), numbers + row), Places(), out);
  return out + hwy::PopCount(lanes);
}
#endif

/// The tables outgrow the nearer caches, and a half visits them in short runs that no processor foresees. A
/// loop as long as the run would be mispredicted, so this takes a usual length.
HWY_INLINE void prefetch(const Bands& bands, bool isLong) {
  constexpr std::size_t kLine = 64;
  const auto fetch = [&](std::size_t first, std::size_t end) {
    for (std::size_t band = first; band < end; band += kLine / sizeof(Seam))
      __builtin_prefetch(bands.seams + band);
    for (std::size_t band = first; band < end; band += kLine / sizeof(Shadow))
      __builtin_prefetch(bands.shadows + band);
  };
  fetch(0, 24);
  if (isLong) fetch(24, kBandsReadAhead);
}

class Pairer {
 public:
  Pairer(bool seamsAreWhole, std::vector<Shadow>& halves) : seamsAreWhole_(seamsAreWhole), halves_(halves) {}

  [[nodiscard]] std::size_t count() const { return count_; }

  HWY_INLINE void add(const Pairing& pairing) {
    const auto& [outer, inner] = pairing;
    for (std::size_t firstInner = 0; firstInner < inner.count; firstInner += kMostWaiting) {
      const Run inners{firstInner, std::min<std::size_t>(kMostWaiting, inner.count - firstInner)};
      for (std::size_t first = 0; first < outer.count; first += kMostOuters) {
        if (std::max(outerCount_ + kMostOuters, innerCount_ + inners.count) > kMostWaiting) buildHalves();
        select<1>(pairing, {first, std::min<std::size_t>(kMostOuters, outer.count - first)}, inners);
      }
    }
  }

  HWY_NOINLINE void buildHalves() {
    static_assert(std::endian::native == std::endian::little, "the outer band's place is the first byte");
    if (halves_.size() < count_ + pairCount_) halves_.resize(count_ + pairCount_);
    const auto* places = reinterpret_cast<const std::uint8_t*>(pairs_.data());
    const std::size_t pairs = pairCount_;
    Shadow* next = halves_.data() + count_;
    if (seamsAreWhole_) {
      HWY_UNROLL(4)
      for (std::size_t pair = 0; pair < pairs; ++pair)
        *next++ = outers_[places[2 * pair]] | inners_[places[2 * pair + 1]];
    } else {
      HWY_UNROLL(4)
      for (std::size_t pair = 0; pair < pairs; ++pair) {
        const Shadow outer = outers_[places[2 * pair]];
        const Shadow inner = inners_[places[2 * pair + 1]];
        *next = outer | inner;
        next += (outer & inner) == 0 ? 1 : 0;
      }
    }
    count_ = next - halves_.data();
    outerCount_ = innerCount_ = pairCount_ = 0;
  }

 private:
  using Words = hn::CappedTag<Shadow, 8>;

  struct Run {
    std::size_t first;
    std::size_t count;
  };

  /// Uses the fewest vectors that hold the outer bands.
  template <std::size_t Vectors>
  HWY_INLINE void select(const Pairing& pairing, Run outers, Run inners) {
    if constexpr (Vectors < kMostVectors) {
      if (outers.count > Vectors * kSeamLanes) return select<Vectors + 1>(pairing, outers, inners);
    }
    for (std::size_t i = 0; i < Vectors * kSeamLanes; i += hn::Lanes(Words()))
      hn::StoreU(hn::LoadU(Words(), pairing.outer.shadows + outers.first + i), Words(),
                 &outers_[outerCount_ + i]);
    copyTagged(pairing.inner, inners);

    constexpr std::size_t kLast = Vectors - 1;
    const Seams seams;
    hn::Vec<Seams>
        outerSeams[Vectors];  // NOLINT(*-avoid-c-arrays): std::array would not inline across targets
    for (std::size_t i = 0; i < Vectors; ++i)
      outerSeams[i] = hn::LoadU(seams, pairing.outer.seams + outers.first + i * kSeamLanes);
    // A lane past the last band is held to what no AND with it gives.
    const hn::RebindToSigned<Seams> numbers;
    const auto isBand =
        hn::RebindMask(seams, hn::Iota(numbers, kLast * kSeamLanes) < hn::Set(numbers, outers.count));
    outerSeams[kLast] = hn::IfThenElseZero(isBand, outerSeams[kLast]);
    const auto passingLast = hn::IfThenZeroElse(isBand, hn::Set(seams, 1));

    std::uint16_t* next = &pairs_[pairCount_];
    auto first = hn::Set(Places(), innerCount_ * kMostWaiting + outerCount_);
    for (const Seam& inner : std::span(pairing.inner.seams + inners.first, inners.count)) {
      const auto seam = hn::Set(seams, inner);
      for (std::size_t i = 0; i < Vectors; ++i)
        next = storePlaces(first, i, (outerSeams[i] & seam) == (i == kLast ? passingLast : hn::Zero(seams)),
                           next);
      first += hn::Set(Places(), kMostWaiting);
    }
    outerCount_ += outers.count;
    innerCount_ += inners.count;
    pairCount_ = next - pairs_.data();
  }

  HWY_INLINE void copyTagged(Bands inner, Run run) {
    static_assert(kSingleBit == 63, "the tag is the sign of the ordinary bands that are left");
    const hn::RebindToSigned<Words> numbers;
    auto ordinaryLeft =
        hn::Set(numbers, std::int64_t{inner.ordinary} - 1 - static_cast<std::int64_t>(run.first)) -
        hn::Iota(numbers, 0);
    const Shadow* from = inner.shadows + run.first;
    Shadow* const to = &inners_[innerCount_];
    for (std::size_t band = 0; band < run.count; band += kCopiedAtOnce) {
      for (std::size_t i = 0; i < kCopiedAtOnce; i += hn::Lanes(Words())) {
        const auto tags = hn::BitCast(Words(), ordinaryLeft) & hn::Set(Words(), kSingle);
        hn::StoreU(hn::LoadU(Words(), from + band + i) | tags, Words(), to + band + i);
        ordinaryLeft -= hn::Set(numbers, hn::Lanes(Words()));
      }
    }
  }

  bool seamsAreWhole_;
  std::vector<Shadow>& halves_;
  std::size_t count_ = 0;
  std::size_t outerCount_ = 0;
  std::size_t innerCount_ = 0;
  std::size_t pairCount_ = 0;
  std::array<Shadow, kMostWaiting> outers_;
  std::array<Shadow, kMostWaiting + kCopiedAtOnce> inners_;
  std::array<std::uint16_t, kMostWaiting * kMostOuters + kSeamLanes> pairs_;  ///< inner × 256 + outer
};

}  // namespace

std::size_t pairBands(int size, std::span<const Pairing>& pairings, std::size_t enough,
                      std::vector<Shadow>& halves) {
  constexpr std::size_t kPrefetchDistance = 3;
  // A band of five rows has several times the fillings of one of four.
  const bool outersAreLong = size >= 19;
  const bool innersAreLong = size >= 17;
  const std::span<const Pairing> all = pairings;
  Pairer pairer(size <= kLargestWithWholeSeams, halves);
  std::size_t next = 0;
  for (; next < all.size() && pairer.count() < enough; ++next) {
    const Pairing& soon = all[std::min(next + kPrefetchDistance, all.size() - 1)];
    prefetch(soon.outer, outersAreLong);
    prefetch(soon.inner, innersAreLong);
    pairer.add(all[next]);
  }
  pairings = all.subspan(next);
  pairer.buildHalves();
  return pairer.count();
}

}  // namespace unriddle::queens::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
