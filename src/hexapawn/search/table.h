// The transposition table: a bound on the score of each position searched. An entry holds the whole position,
// not a hash of it, so it can never answer for another. Four entries share a cache line; when they are full,
// the one that took the least work to prove makes way.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "hexapawn/search/bitboard.h"
#include "hexapawn/search/score.h"
#include "unriddle/core/context.h"
#include "unriddle/core/random.h"

namespace unriddle::hexapawn {

/// A score that a position is proved to reach, or not to pass.
struct Finding {
  int score = 0;
  bool reached = false;
  int effort = 0;  ///< the bits in the number of nodes that the proof took, from 1
};

class Table {
 public:
  /// The old and the new entries together stay within `mostBytes` while the table grows.
  explicit Table(std::size_t mostBytes);

  void prefetch(Pawns key) const { __builtin_prefetch(&bucketOf(key)); }

  /// Tightens the bounds by what is known of the position.
  void narrow(Pawns key, Bounds& bounds) const {
    for (const Entry& entry : bucketOf(key)) {
      if (entry.key() != key) continue;
      const Finding found = entry.finding();
      if (found.reached) {
        bounds.least = std::max(bounds.least, found.score);
      } else {
        bounds.most = std::min(bounds.most, found.score);
      }
      return;
    }
  }

  void store(Pawns key, Finding finding, const Context& context);

 private:
  /// My pawns never stand in the top byte, nor theirs in the bottom byte, which leaves 16 bits for a finding.
  class Entry {
   public:
    Entry() = default;
    Entry(Pawns key, Finding finding);

    [[nodiscard]] Pawns key() const { return {high_ & (~Squares{0} >> 8), low_ & ~Squares{0xff}}; }
    [[nodiscard]] int effort() const { return static_cast<int>(high_ >> 59); }
    [[nodiscard]] Finding finding() const {
      const auto bits = static_cast<int>((high_ >> 56) << 8 | (low_ & 0xff));
      return {(bits & 1023) - kWon, (bits & 1024) != 0, bits >> 11};
    }

   private:
    std::uint64_t high_ = 0;
    std::uint64_t low_ = 0;
  };

  using Bucket = std::array<Entry, 4>;
  struct Release {
    void operator()(Bucket* buckets) const;
  };
  using Buckets = std::unique_ptr<Bucket, Release>;

  [[nodiscard]] Bucket& bucketOf(Pawns key) const {
    const std::uint64_t hash = mixBits(key.mine * 0x9e3779b97f4a7c15 + key.theirs);
    return buckets_.get()[static_cast<std::size_t>((static_cast<__uint128_t>(hash) * size_) >> 64)];
  }

  static Buckets allocate(std::size_t size, const Context& context);
  void place(Entry entry);
  void grow(const Context& context);

  std::size_t mostBuckets_;
  std::size_t size_;
  std::size_t filled_ = 0;
  bool canGrow_ = true;
  Buckets buckets_;
};

}  // namespace unriddle::hexapawn
