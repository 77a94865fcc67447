#include "hexapawn/search/table.h"

#include <sys/mman.h>

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>
#include <utility>

namespace unriddle::hexapawn {
namespace {

constexpr std::size_t kFirstBuckets = 256;
constexpr std::size_t kGrowth = 4;
constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::uint32_t kBucketsBetweenLooks = 1 << 15;
constexpr int kMostEffort = 31;

}  // namespace

Table::Entry::Entry(Pawns key, Finding finding) {
  const auto bits =
      static_cast<std::uint64_t>(std::min(finding.effort, kMostEffort) << 11 |
                                 static_cast<int>(finding.reached) << 10 | (finding.score + kWon));
  high_ = key.mine | (bits >> 8) << 56;
  low_ = key.theirs | (bits & 0xff);
}

void Table::Release::operator()(Bucket* buckets) const { std::free(buckets); }

/// Null if the system has not that much, or the context stops the clearing of it.
Table::Buckets Table::allocate(std::size_t size, const Context& context) {
  const std::size_t bytes = size * sizeof(Bucket);
  void* memory = nullptr;
  if (posix_memalign(&memory, bytes >= kHugePage ? kHugePage : sizeof(Bucket), bytes) != 0) return nullptr;
#ifdef MADV_HUGEPAGE
  // Nearly every look-up lands on another page, and small pages would miss the address cache too.
  if (bytes >= kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  Buckets buckets(static_cast<Bucket*>(memory));
  Pacer pacer(context, kBucketsBetweenLooks);
  for (Bucket& bucket : std::span(buckets.get(), size)) {
    if (pacer.stopped()) return nullptr;
    std::construct_at(&bucket);
  }
  return buckets;
}

Table::Table(std::size_t mostBytes)
    : mostBuckets_(std::max(mostBytes / sizeof(Bucket), kFirstBuckets)),
      size_(kFirstBuckets),
      buckets_(allocate(size_, {})) {
  if (!buckets_) throw std::bad_alloc();
}

void Table::store(Pawns key, Finding finding, const Context& context) {
  assert(finding.effort > 0);  // an effort of 0 marks an empty entry
  place({key, finding});
  if (canGrow_ && filled_ > 2 * size_) grow(context);
}

void Table::place(Entry entry) {
  Bucket& bucket = bucketOf(entry.key());
  Entry* slot = bucket.data();
  for (Entry& other : bucket) {
    if (other.key() == entry.key()) {
      slot = &other;
      break;
    }
    if (other.effort() < slot->effort()) slot = &other;
  }
  if (slot->effort() == 0) ++filled_;
  *slot = entry;
}

/// If the context stops it, some entries are forgotten.
void Table::grow(const Context& context) {
  const std::size_t size = std::min(kGrowth * size_, mostBuckets_ - size_);
  Buckets larger = size > size_ ? allocate(size, context) : nullptr;
  canGrow_ = larger != nullptr;
  if (!canGrow_) return;

  const Buckets old = std::exchange(buckets_, std::move(larger));
  filled_ = 0;
  Pacer pacer(context, kBucketsBetweenLooks);
  for (const Bucket& bucket : std::span(old.get(), std::exchange(size_, size))) {
    if (pacer.stopped()) return;
    for (const Entry& entry : bucket) {
      if (entry.effort() != 0) place(entry);
    }
  }
}

}  // namespace unriddle::hexapawn
