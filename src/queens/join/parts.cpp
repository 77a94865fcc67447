// Columns that lie close together leave fewer ways to fill a half, so crowding foretells a part's work, as
// does its limit (see orientation.h). The parts are sorted by them and then visited in strides of the golden
// ratio, which spreads every stretch of the order evenly from the lightest to the heaviest. That makes shards
// equal, and the time left predictable.

#include "queens/join/parts.h"

#include <bit>
#include <map>
#include <numeric>

#include "queens/join/orientation.h"

namespace unriddle::queens {
namespace {

/// The pairs of cells in these columns of a half that share a diagonal.
int crowdingOf(Columns columns, int rows) {
  int pairs = 0;
  for (int gap = 1; gap < rows; ++gap) pairs += (rows - gap) * std::popcount(columns & columns >> gap);
  return pairs;
}

std::uint64_t goldenStride(std::uint64_t count) {
  std::uint64_t stride = count * 618'033'989 / 1'000'000'000;
  while (std::gcd(stride, count) != 1) ++stride;
  return stride;
}

}  // namespace

int imagesOf(Columns top, int size) {
  const Columns mirror = mirrored(top, size);
  if (mirror < top) return 0;
  if (size % 2 == 1) return (top >> (size / 2) & 1) != 0 ? 0 : mirror == top ? 1 : 2;
  const Columns others = allColumns(size) ^ top;
  const Columns othersMirror = allColumns(size) ^ mirror;
  if (others < top || othersMirror < top) return 0;
  return mirror == top || othersMirror == top ? 2 : 4;
}

/// By Burnside's lemma: the mean, over the symmetries, of the sets that each leaves as they are.
std::uint32_t countParts(int size) {
  const int half = size / 2;
  const std::uint64_t kept = choices(2 * half, half) + (half % 2 == 0 ? choices(half, half / 2) : 0);
  return static_cast<std::uint32_t>(size % 2 == 1 ? kept / 2 : (kept + (1U << half)) / 4);
}

std::vector<Columns> listParts(int size, Pacer& pacer) {
  const int rows = size / 2;
  std::map<std::pair<int, int>, std::vector<Columns>> byWork;
  forEachChoice(size, rows, [&](Columns top) {
    if (pacer.stopped() || imagesOf(top, size) == 0) return;
    byWork[{limitOf(top, size), crowdingOf(top, rows) + crowdingOf(allColumns(size) ^ top, rows)}].push_back(
        top);
  });
  std::vector<Columns> sorted;
  for (const auto& [work, alike] : byWork) sorted.insert(sorted.end(), alike.begin(), alike.end());

  std::vector<Columns> parts(sorted.size());
  const std::uint64_t stride = goldenStride(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = sorted[i * stride % parts.size()];
  return parts;
}

}  // namespace unriddle::queens
