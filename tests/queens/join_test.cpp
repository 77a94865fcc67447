#include "queens/join/join.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>

#include "oracle.h"
#include "queens/join/orientation.h"
#include "queens/join/parts.h"
#include "unriddle/core/random.h"

namespace unriddle::queens {
namespace {

std::uint64_t joinAll(int size, const JoinTuning& tuning) {
  const JoinPlan plan(size, tuning);
  return Joiner(plan).count({0, countParts(size)}, {}).value_or(Tally{}).all;
}

TEST(Join, GivesTheSameOnEveryInstructionSetAndInTheWaysOfLargeBoards) {
  for (const InstructionSet instructions : supportedInstructionSets()) {
    for (int size = 1; size <= 13; ++size) {
      EXPECT_EQ(joinAll(size, {.instructions = instructions}), kAllSolutions[size]) << size;
      if (size > 12) continue;
      EXPECT_EQ(joinAll(size, {.instructions = instructions, .batchSize = 16, .largestWithSharedBands = 0}),
                kAllSolutions[size])
          << size;
    }
  }
}

/// Queens scattered over some of these rows.
std::vector<Cell> randomHalf(int size, int first, int end, Random& random) {
  std::vector<Cell> queens;
  for (int row = first; row < end; ++row) {
    if (random.chance(0.3)) queens.push_back({row, random.below(size)});
  }
  return queens;
}

/// The matches that two halves stand for, from the geometry alone.
std::uint64_t plainWeight(const std::vector<Cell>& top, const std::vector<Cell>& bottom, int size) {
  for (const Cell a : top) {
    for (const Cell b : bottom) {
      if (b.row - a.row == std::abs(a.column - b.column)) return 0;
    }
  }
  if (size % 2 == 0) return 2;
  return std::count(bottom.begin(), bottom.end(), Cell{size / 2, size / 2}) > 0 ? 1 : 4;
}

// Whole counts of these sizes take too long, so their shadows and matcher are tested on made-up halves.
TEST(Join, MatchesHalvesOfEveryLargeSize) {
  Random random(1);
  for (int size = 18; size <= kMaxCountedSize; ++size) {
    const ShadowLayout layout(size);
    const auto shadowOf = [&](const std::vector<Cell>& half) {
      Shadow shadow = 0;
      for (const Cell queen : half) shadow |= layout.shadowOf(queen.row, queen.column);
      return shadow;
    };
    std::vector<std::vector<Cell>> tops(300);
    std::vector<std::vector<Cell>> bottoms(320);
    for (auto& top : tops) top = randomHalf(size, 0, size / 2, random);
    for (auto& bottom : bottoms) bottom = randomHalf(size, size / 2, size, random);
    std::uint64_t expected = 0;
    for (const auto& top : tops) {
      for (const auto& bottom : bottoms) expected += plainWeight(top, bottom, size);
    }
    // Copies make enough blocks for the matcher to take samples.
    constexpr int kCopies = 8;
    std::vector<Shadow> topShadows;
    std::vector<Shadow> bottomShadows;
    for (int copy = 0; copy < kCopies; ++copy) {
      std::ranges::transform(tops, std::back_inserter(topShadows), shadowOf);
      std::ranges::transform(bottoms, std::back_inserter(bottomShadows), shadowOf);
    }
    const Context context;
    Pacer pacer(context);
    MatchMemory memory;
    for (const InstructionSet instructions : supportedInstructionSets()) {
      const auto match = UNRIDDLE_KERNEL_FOR(instructions, countMatches);
      EXPECT_EQ(match(layout, {topShadows}, {bottomShadows}, memory, pacer), kCopies * kCopies * expected)
          << size;
    }
  }
}

/// No attacks, and on an odd board the middle column's queen no farther out than the middle row's.
bool mayShareBottom(const std::vector<Cell>& upper, const std::vector<Cell>& lower, int size) {
  const int middle = size / 2;
  for (const Cell a : upper) {
    for (const Cell b : lower) {
      if (a.row >= b.row) continue;
      const bool farther =
          a.row == middle && b.column == middle && b.row - middle > std::abs(a.column - middle);
      if (attack(a, b) || (size % 2 == 1 && farther)) return false;
    }
  }
  return true;
}

std::vector<std::vector<Cell>> plainBands(std::vector<int> columns, int firstRow, int size) {
  std::vector<std::vector<Cell>> bands;
  std::sort(columns.begin(), columns.end());
  for (bool more = true; more; more = std::next_permutation(columns.begin(), columns.end())) {
    std::vector<Cell> band(columns.size());
    for (std::size_t i = 0; i < band.size(); ++i) band[i] = {firstRow + static_cast<int>(i), columns[i]};
    if (mayShareBottom(band, band, size)) bands.push_back(band);
  }
  return bands;
}

/// Ranked bands are sorted, and each is found again by its shadow. Their ranks are checked on the way.
void putInOrderOf(const BandTable& table, const ShadowLayout& layout, std::vector<std::vector<Cell>>& plain) {
  const Bands bands = table.upTo(kNoLimit)[0];
  std::map<Shadow, std::vector<Cell>> byShadow;
  for (const std::vector<Cell>& band : plain) {
    Shadow shadow = 0;
    for (const Cell queen : band) shadow |= layout.shadowOf(queen.row, queen.column);
    byShadow[shadow] = band;
  }
  ASSERT_EQ(byShadow.size(), bands.count);
  for (std::size_t index = 0; index < bands.count; ++index) {
    plain[index] = byShadow.at(bands.shadows[index]);
    unsigned pattern = 0;
    for (const Cell queen : plain[index]) pattern = 2 * pattern + (queen.column < layout.size / 2 ? 1 : 0);
    const Bands upToItsRank = table.upTo(rankOf(pattern, layout.size))[0];
    EXPECT_GE(index, upToItsRank.ordinary);
    EXPECT_LT(index, upToItsRank.count);
  }
}

TEST(Join, PairsTheBandsOfTheLargestSizes) {
  constexpr int kRows = 7;
  const Context context;
  Pacer pacer(context);
  Random random(2);
  std::size_t halvesMade = 0;
  for (const int size : {27, 27, 27, 28}) {
    std::vector<int> columns(size);
    std::iota(columns.begin(), columns.end(), 0);
    random.shuffle(columns);
    std::iter_swap(columns.begin(), std::find(columns.begin(), columns.end(), size / 2));
    const std::vector outerColumns(columns.begin(), columns.begin() + kRows);
    const std::vector innerColumns(columns.end() - kRows, columns.end());
    const auto setOf = [](const std::vector<int>& some) {
      return std::accumulate(some.begin(), some.end(), 0U,
                             [](Columns set, int one) { return set | 1U << one; });
    };
    const ShadowLayout layout(size);
    const int seam = size - kRows;
    const BandTable outer(layout, {seam, kRows, seam, true}, setOf(outerColumns), pacer);
    const BandTable inner(layout, {seam - kRows, kRows, seam, false}, setOf(innerColumns), pacer);
    const auto plainOuter = plainBands(outerColumns, seam, size);
    auto plainInner = plainBands(innerColumns, seam - kRows, size);
    if (size % 2 == 0) putInOrderOf(inner, layout, plainInner);
    const Pairing all{outer.upTo(kNoLimit)[0], inner.upTo(kNoLimit)[0]};
    ASSERT_EQ(all.outer.count, plainOuter.size());
    ASSERT_EQ(all.inner.count, plainInner.size());

    // More than one turn's worth of each kind of band, but few enough for plain geometry.
    Pairing some = all;
    some.outer.count = std::min(some.outer.count, 70U);
    some.inner.count = std::min(some.inner.count, 300U);
    std::vector<Shadow> expected;
    for (std::size_t a = 0; a < some.inner.count; ++a) {
      for (std::size_t b = 0; b < some.outer.count; ++b) {
        if (mayShareBottom(plainInner[a], plainOuter[b], size))
          expected.push_back(some.inner.shadows[a] | some.outer.shadows[b]);
      }
    }
    std::ranges::sort(expected);
    halvesMade += expected.size();
    for (const InstructionSet instructions : supportedInstructionSets()) {
      std::span<const Pairing> pairings(&some, 1);
      std::vector<Shadow> halves;
      const std::size_t count = UNRIDDLE_KERNEL_FOR(instructions, pairBands)(size, pairings, 1, halves);
      halves.resize(count);
      std::ranges::sort(halves);
      EXPECT_EQ(halves, expected) << size;
    }
  }
  EXPECT_GT(halvesMade, 100);
}

}  // namespace
}  // namespace unriddle::queens
