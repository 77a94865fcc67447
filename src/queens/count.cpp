// The state of a count, and the threads that advance it. The counting itself is in join/.

#include "unriddle/queens/count.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/format.h"
#include "core/parallel.h"
#include "queens/join/join.h"
#include "queens/join/parts.h"
#include "unriddle/core/error.h"
#include "unriddle/queens/board.h"

namespace unriddle::queens {

Tally& Tally::operator+=(const Tally& other) {
  all += other.all;
  unchanged += other.unchanged;
  return *this;
}

std::optional<std::uint64_t> Count::distinct() const {
  if (!complete() || shard.of != 1) return std::nullopt;
  // Burnside's lemma: the mean number of solutions that a symmetry leaves unchanged.
  const std::uint64_t unchangedByReflections = size == 1 ? 4 : 0;
  return (tally.all + tally.unchanged + unchangedByReflections) / 8;
}

Parts Count::parts() const {
  const std::uint64_t all = countParts(size);
  return {static_cast<std::uint32_t>(all * (shard.index - 1) / shard.of),
          static_cast<std::uint32_t>(all * shard.index / shard.of)};
}

std::uint32_t Count::partsLeft() const {
  std::uint32_t total = 0;
  for (const Parts& stretch : left) total += stretch.size();
  return total;
}

Count startCount(int size, Shard shard) {
  Count count{.size = size, .shard = shard};
  validate(count);
  if (count.parts().size() > 0) count.left.push_back(count.parts());
  return count;
}

std::string describe(const Count& count) {
  if (count.shard.of == 1) return format("the whole count for N = {}", count.size);
  return format("shard {}/{} for N = {}", count.shard.index, count.shard.of, count.size);
}

void validate(const Count& count) {
  requireSize(count.size, kMaxCountedSize, "counted");
  const Shard shard = count.shard;
  if (shard.index < 1 || shard.index > shard.of || shard.of > kMaxShards) {
    throw InputError(format("there is no shard {}/{}: in I/K, I runs from 1 to K, and K is at most {}",
                            shard.index, shard.of, kMaxShards));
  }
  Parts rest = count.parts();
  for (const Parts& stretch : count.left) {
    if (stretch.first < rest.first || stretch.first >= stretch.end || stretch.end > rest.end) {
      throw InputError("the parts left to count are not those of this shard");
    }
    rest.first = stretch.end;
  }
}

struct PartCounter::Memory {
  explicit Memory(std::shared_ptr<const JoinPlan> shared) : plan(std::move(shared)), joiner(*plan) {}

  std::shared_ptr<const JoinPlan> plan;
  Joiner joiner;
};

PartCounter::PartCounter(int size, const Context& context) {
  requireSize(size, kMaxCountedSize, "counted");
  memory_ = std::make_unique<Memory>(std::make_shared<JoinPlan>(size, JoinTuning{}, context));
}

PartCounter::PartCounter(const PartCounter& other) : memory_(std::make_unique<Memory>(other.memory_->plan)) {}

PartCounter::~PartCounter() = default;

std::optional<Tally> PartCounter::count(Parts parts, const Context& context) {
  if (parts.end > countParts(memory_->plan->layout.size)) throw InputError("the count has no such parts");
  return memory_->joiner.count(parts, context);
}

Count finishCount(const Count& from, const Context& context, const CountObserver& observer) {
  validate(from);
  if (from.complete()) return from;
  const int threads = static_cast<int>(std::min<std::uint32_t>(context.threads(), from.partsLeft()));
  const PartCounter shared(from.size, context);
  Ledger ledger(from, threads);
  std::mutex ledgerMutex;
  std::atomic<bool> failed = false;
  const Context untilFailure = context.withCancel(failed);

  const auto work = [&] {
    PartCounter counter = shared;
    std::unique_lock lock(ledgerMutex);
    while (const std::optional<Parts> parts = ledger.handOut()) {
      lock.unlock();
      const std::optional<Tally> tally = counter.count(*parts, untilFailure);
      if (!tally) return;
      lock.lock();
      ledger.record(*parts, *tally);
      context.report(from.partsLeft() - ledger.count().partsLeft(), from.partsLeft());
      if (observer) observer(ledger.count());
    }
  };
  onThreads(threads, [&](int /*worker*/) {
    try {
      work();
    } catch (...) {
      failed = true;
      throw;
    }
  });
  return ledger.count();
}

}  // namespace unriddle::queens
