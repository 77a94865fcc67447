#include "queens/join/orientation.h"

#include <algorithm>
#include <array>

#include "unriddle/queens/count.h"

namespace unriddle::queens {

namespace {

constexpr int kMostChanges = kMaxCountedSize / 2 - firstRankedLine(kMaxCountedSize) - 1;

/// By the number of places where the side may change, and then by the set of those where it does. Patterns
/// that seldom change sides rank lowest. They are crowded, and so rare, which leaves their parts next to
/// nothing to do.
constexpr auto kRanks = [] {
  std::array<std::array<std::uint8_t, 1 << kMostChanges>, kMostChanges + 1> ranks{};
  for (int places = 0; places <= kMostChanges; ++places) {
    for (int count = 0, rank = 0; count <= places; ++count)
      forEachChoice(places, count, [&](Columns changes) { ranks[places][changes] = rank++; });
  }
  return ranks;
}();

}  // namespace

int rankOf(unsigned pattern, int size) {
  const int places = size / 2 - firstRankedLine(size) - 1;
  return kRanks[places][(pattern ^ pattern >> 1) & allColumns(places)];
}

int limitOf(Columns top, int size) {
  if (size % 2 == 1) return kNoLimit;
  return std::max(rankOf(top >> firstRankedLine(size), size),
                  rankOf(mirrored(top, size) >> firstRankedLine(size), size));
}

}  // namespace unriddle::queens
