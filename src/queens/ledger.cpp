// Parts leave the count's list of what is left in the same step in which their tally joins its total. So the
// count is true at every moment, whatever is still with the workers, and may be saved at any.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "unriddle/queens/count.h"

namespace unriddle::queens {
namespace {

/// Enough parts to dwarf the cost of handing them out, yet well under a second's work where a part is.
std::uint32_t longestHandout(int size) { return size <= 19 ? 128 : size <= 21 ? 16 : 1; }

}  // namespace

Ledger::Ledger(Count count, int workers)
    : count_(std::move(count)),
      waiting_(count_.left.rbegin(), count_.left.rend()),
      partsWaiting_(count_.partsLeft()),
      workers_(std::max(workers, 1)) {}

std::optional<Parts> Ledger::handOut() {
  if (waiting_.empty()) return std::nullopt;
  Parts& next = waiting_.back();
  const std::uint32_t share = std::clamp(partsWaiting_ / workers_ / 8, 1U, longestHandout(count_.size));
  const Parts parts{next.first, next.first + std::min(share, next.size())};
  next.first = parts.end;
  partsWaiting_ -= parts.size();
  if (next.size() == 0) waiting_.pop_back();
  return parts;
}

void Ledger::record(Parts parts, const Tally& tally) {
  std::vector<Parts>& left = count_.left;
  auto holder = std::partition_point(left.begin(), left.end(),
                                     [&](const Parts& stretch) { return stretch.end <= parts.first; });
  if (holder == left.end() || holder->first > parts.first || holder->end < parts.end) {
    throw std::logic_error("these parts are not left to count");
  }
  const Parts before{holder->first, parts.first};
  const Parts after{parts.end, holder->end};
  holder = left.erase(holder);
  if (after.size() > 0) holder = left.insert(holder, after);
  if (before.size() > 0) left.insert(holder, before);
  count_.tally += tally;
}

}  // namespace unriddle::queens
