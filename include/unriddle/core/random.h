// The project's one source of randomness: the xoshiro256** generator of Blackman and Vigna, seeded by
// SplitMix64. Ranges and shuffles are our own because the standard ones differ between libraries, and a seed
// must give the same puzzle everywhere.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace unriddle {

/// Seeds stay below 2^53, so that JSON and JavaScript carry them exactly.
inline constexpr std::uint64_t kSeedLimit = std::uint64_t{1} << 53;

/// Scatters the bits of `value`; different values give different results. Also a good hash.
constexpr std::uint64_t mixBits(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) {
    for (std::uint64_t& word : state_) word = mixBits(seed += kGoldenRatio);
  }

  /// The stream for item `index` of a run, which depends on no other item and so on no thread count.
  static constexpr Random forItem(std::uint64_t seed, std::uint64_t index) {
    return Random(mixBits(mixBits(seed + kGoldenRatio) + index));
  }

  constexpr std::uint64_t next() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  /// From 0 to `bound` - 1. The bias is under bound / 2^64, far below anything measurable.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    assert(bound > 0);
    return static_cast<Integer>((static_cast<__uint128_t>(next()) * static_cast<std::uint64_t>(bound)) >> 64);
  }

  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  /// In [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  constexpr bool chance(double probability) { return fraction() < probability; }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  template <class Items>
  constexpr const auto& pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  static constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace unriddle
