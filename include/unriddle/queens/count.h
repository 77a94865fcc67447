// Counting the solutions, always by search. A count is cut into numbered parts that can be counted in any
// order and anywhere, so a `Count` is at once a result, a shard's result and a checkpoint.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/context.h"

namespace unriddle::queens {

/// The total for 28 is about 2.5e18, a seventh of what 64 bits hold; that for 29 would not fit.
inline constexpr int kMaxCountedSize = 28;
inline constexpr int kMaxShards = 1'000'000'000;

/// Rises whenever the parts, their order or their tallies change, as stored counts then no longer add up.
inline constexpr int kCountFormat = 1;

/// One of `of` shares of a count, about equal in work. They count from 1.
struct Shard {
  int index = 1;
  int of = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

/// The parts numbered from `first` up to, but not including, `end`.
struct Parts {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - first; }
  friend bool operator==(const Parts&, const Parts&) = default;
};

/// What some parts add to the totals.
struct Tally {
  std::uint64_t all = 0;
  /// The pairs of a solution and a turn of the board that leaves it unchanged.
  std::uint64_t unchanged = 0;

  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// A count, as far as it has come.
struct Count {
  int size = 0;
  Shard shard;
  std::vector<Parts> left;  ///< the parts of the shard that are not in the tally yet, in order
  Tally tally;

  [[nodiscard]] bool complete() const { return left.empty(); }
  /// The solutions that differ under the board's eight symmetries; known only for a whole, complete count.
  [[nodiscard]] std::optional<std::uint64_t> distinct() const;

  /// All the parts of the shard.
  [[nodiscard]] Parts parts() const;
  [[nodiscard]] std::uint32_t partsLeft() const;

  friend bool operator==(const Count&, const Count&) = default;
};

/// A count with nothing done. Throws InputError if the size or the shard is out of range.
Count startCount(int size, Shard shard = {});

/// "shard 2/8 for N = 20", or "the whole count for N = 20".
std::string describe(const Count& count);

/// Throws InputError unless a count could have come to this state.
void validate(const Count& count);

/// Told of each advance, on one thread at a time. If it throws, the count stops.
using CountObserver = std::function<void(const Count&)>;

/// Counts the parts that are left, on the context's threads. If the context stops it, the result is not
/// complete, and can be passed in again.
Count finishCount(const Count& from, const Context& context = {}, const CountObserver& observer = {});

/// Counts any parts of one size. For those who hand out the work themselves, with a `Ledger`.
class PartCounter {
 public:
  /// Makes the tables. If the context stops that, `count` will give nothing.
  explicit PartCounter(int size, const Context& context = {});
  /// A copy shares the tables, and may count on another thread.
  PartCounter(const PartCounter& other);
  PartCounter& operator=(const PartCounter&) = delete;
  ~PartCounter();

  /// Nothing if the context stopped it.
  std::optional<Tally> count(Parts parts, const Context& context = {});

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

/// Hands out a count's parts to workers as they come free, and takes their tallies in any order.
class Ledger {
 public:
  Ledger(Count count, int workers);

  /// Some parts that no one has had yet; fewer towards the end, so that the workers finish together.
  std::optional<Parts> handOut();
  /// Takes the tally of parts that were handed out.
  void record(Parts parts, const Tally& tally);

  [[nodiscard]] const Count& count() const { return count_; }

 private:
  Count count_;
  std::vector<Parts> waiting_;  ///< the last is next
  std::uint32_t partsWaiting_;
  int workers_;
};

}  // namespace unriddle::queens
