#include "queens/join/orientation.h"

#include <algorithm>
#include <bit>

namespace unriddle::queens {

/// Patterns that seldom change sides rank lowest. They are crowded, and so rare, which leaves their parts
/// next to nothing to do.
int rankOf(unsigned pattern, int size) {
  const unsigned patterns = 1U << (size / 2 - firstRankedLine(size) - 1);
  const unsigned changes = (pattern ^ pattern >> 1) & (patterns - 1);
  int rank = 0;
  for (unsigned other = 0; other < patterns; ++other)
    rank += std::pair(std::popcount(other), other) < std::pair(std::popcount(changes), changes) ? 1 : 0;
  return rank;
}

int limitOf(Columns top, int size) {
  if (size % 2 == 1) return kNoLimit;
  return std::max(rankOf(top >> firstRankedLine(size), size),
                  rankOf(mirrored(top, size) >> firstRankedLine(size), size));
}

}  // namespace unriddle::queens
