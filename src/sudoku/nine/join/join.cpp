#include "sudoku/nine/join/join.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace unriddle::sudoku::nine {
namespace {

/// The items that have each split, by a counting sort.
template <class Value>
class BySplit {
 public:
  /// `entryOf` gives an item's split and the value to keep for it.
  template <class Item, class EntryOf>
  BySplit(std::size_t splits, const std::vector<Item>& items, const EntryOf& entryOf)
      : ends_(splits + 2), values_(items.size()) {
    for (const Item& item : items) ++ends_[entryOf(item).first + 2];
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    for (const Item& item : items) {
      const auto [split, value] = entryOf(item);
      values_[ends_[split + 1]++] = value;
    }
  }

  std::span<const Value> operator[](std::size_t split) const {
    return {values_.data() + ends_[split], values_.data() + ends_[split + 1]};
  }

 private:
  std::vector<std::uint32_t> ends_;
  std::vector<Value> values_;
};

/// Completions with the same three column splits differ by the order within columns: there are at most 1,728.
using Completions = std::uint16_t;

/// The order of a band's boxes, which is the same in all three bands.
using Order = std::array<int, 3>;

/// A band's completions, by their column splits. Those of its first two boxes lead to a row, which has a
/// count for each split of the third.
class BandTable {
 public:
  BandTable(const Chutes& chutes, int direction, int chute, const Order& order) {
    std::vector<BySplit<SplitIndex>> columnsByRows;
    for (int place = 0; place < 3; ++place) {
      const Box& box = chutes.boxes[boxOfChute(direction, chute, order[place])];
      sizes_[place] = box.splits[1 - direction].size();
      columnsByRows.emplace_back(box.splits[direction].size(), box.fillings, [&](const Filling& filling) {
        return std::pair(filling[direction], filling[1 - direction]);
      });
    }
    const std::vector<Triple>& triples = chutes.triples[direction][chute];
    const auto forEachPair = [&](const auto& visit) {
      for (const Triple& triple : triples) {
        const auto seconds = columnsByRows[1][triple[order[1]]];
        const auto thirds = columnsByRows[2][triple[order[2]]];
        for (const SplitIndex first : columnsByRows[0][triple[order[0]]]) {
          std::uint32_t* starts = &rowStarts_[first * sizes_[1]];
          for (const SplitIndex second : seconds) visit(starts[second], thirds);
        }
      }
    };

    rowStarts_.resize(sizes_[0] * sizes_[1]);
    std::uint32_t end = sizes_[2];
    forEachPair([&](std::uint32_t& start, std::span<const SplitIndex>) {
      const bool isNew = start == 0;
      start += isNew ? end : 0;
      end += isNew ? sizes_[2] : 0;
    });
    counts_.resize(end);
    forEachPair([&](std::uint32_t start, std::span<const SplitIndex> thirds) {
      Completions* row = &counts_[start];
      for (const SplitIndex third : thirds) ++row[third];
    });
  }

  [[nodiscard]] std::size_t splitsAt(int place) const { return sizes_[place]; }

  /// By the second split. A start of 0 means that there is no completion.
  [[nodiscard]] const std::uint32_t* rowStartsFor(std::size_t first) const {
    return &rowStarts_[first * sizes_[1]];
  }
  [[nodiscard]] const Completions* rowAt(std::uint32_t start) const { return &counts_[start]; }

 private:
  std::array<std::uint32_t, 3> sizes_{};
  std::vector<std::uint32_t> rowStarts_;
  std::vector<Completions> counts_;
};

/// The splits of a stack's boxes in the two larger bands.
using Partners = std::array<SplitIndex, 2>;

std::size_t columnSplitsOf(const Chutes& chutes, int direction, int chute, int place) {
  return chutes.boxes[boxOfChute(direction, chute, place)].splits[1 - direction].size();
}

/// The bytes of the tables, if every completion had a row of its own.
std::uint64_t mostBytes(const Chutes& chutes, int direction, const std::array<std::uint64_t, 3>& completions,
                        const Order& order) {
  std::uint64_t bytes = 0;
  for (int chute = 0; chute < 3; ++chute) {
    const auto splitsAt = [&](int place) -> std::uint64_t {
      return columnSplitsOf(chutes, direction, chute, order[place]);
    };
    const std::uint64_t pairs = splitsAt(0) * splitsAt(1);
    bytes += pairs * sizeof(std::uint32_t) +
             std::min(pairs, completions[chute]) * splitsAt(2) * sizeof(Completions);
  }
  return bytes;
}

class Join {
 public:
  Join(const Chutes& chutes, const JoinPlan& plan)
      : bands_{BandTable(chutes, plan.direction, plan.chutes[0], plan.order),
               BandTable(chutes, plan.direction, plan.chutes[1], plan.order),
               BandTable(chutes, plan.direction, plan.chutes[2], plan.order)} {
    for (int place = 0; place < 3; ++place) {
      partners_.emplace_back(bands_[0].splitsAt(place), chutes.triples[1 - plan.direction][plan.order[place]],
                             [&](const Triple& triple) {
                               return std::pair(triple[plan.chutes[0]],
                                                Partners{triple[plan.chutes[1]], triple[plan.chutes[2]]});
                             });
    }
  }

  /// Walks the rows of the smallest band.
  Count run(std::uint64_t limit, const Context& context) {
    constexpr std::uint32_t kRowsBetweenClocks = 64;
    Pacer pacer(context, kRowsBetweenClocks);
    Count count;
    for (std::size_t first = 0; first < bands_[0].splitsAt(0); ++first) {
      const std::uint32_t* starts = bands_[0].rowStartsFor(first);
      for (std::size_t second = 0; second < bands_[0].splitsAt(1); ++second) {
        if (starts[second] == 0) continue;
        count.solutions += sumOver(bands_[0].rowAt(starts[second]), matchRows(first, second));
        if (count.solutions >= limit) return count;
        count.timedOut = pacer.stopped();
        if (count.timedOut) return count;
      }
    }
    count.complete = true;
    return count;
  }

 private:
  using RowStarts = std::array<std::uint32_t, 2>;

  /// The rows of the other two bands that complete the first two stacks.
  std::span<const RowStarts> matchRows(std::size_t first, std::size_t second) {
    const std::span<const Partners> seconds = partners_[1][second];
    std::size_t count = 0;
    for (const Partners firsts : partners_[0][first]) {
      const std::uint32_t* middle = bands_[1].rowStartsFor(firsts[0]);
      const std::uint32_t* largest = bands_[2].rowStartsFor(firsts[1]);
      for (const Partners partners : seconds) {
        const RowStarts starts{middle[partners[0]], largest[partners[1]]};
        matches_[count] = starts;
        count += static_cast<std::size_t>(std::min(starts[0], starts[1]) != 0);
      }
    }
    return std::span(matches_).first(count);
  }

  [[nodiscard]] std::uint64_t sumOver(const Completions* row, std::span<const RowStarts> matches) const {
    if (matches.empty()) return 0;
    std::uint64_t sum = 0;
    for (std::size_t third = 0; third < bands_[0].splitsAt(2); ++third) {
      if (row[third] == 0) continue;
      std::uint64_t others = 0;
      for (const Partners partners : partners_[2][third]) {
        const Completions* middle = bands_[1].rowAt(partners[0]);
        const Completions* largest = bands_[2].rowAt(partners[1]);
        for (const RowStarts& starts : matches)
          others += std::uint64_t{middle[starts[0]]} * largest[starts[1]];
      }
      sum += row[third] * others;
    }
    return sum;
  }

  /// A split has 56 ways to complete its stack.
  static constexpr std::size_t kMostPartners = 56;

  std::array<BandTable, 3> bands_;
  /// For each stack, by the split of the smallest band.
  std::vector<BySplit<Partners>> partners_;
  std::array<RowStarts, kMostPartners * kMostPartners> matches_{};
};

JoinPlan planFor(const Chutes& chutes, int direction) {
  JoinPlan plan{.direction = direction, .chutes = {0, 1, 2}, .order = {0, 1, 2}};
  std::array<std::uint64_t, 3> completions{};
  for (int chute = 0; chute < 3; ++chute) {
    completions[chute] = chutes.completionsOf(direction, chute);
    plan.completions += completions[chute];
  }
  std::ranges::stable_sort(plan.chutes, {}, [&](int chute) { return completions[chute]; });
  // The third box's splits are the length of a row, and the rows are fewest if it has the most.
  std::ranges::stable_sort(
      plan.order, {}, [&](int stack) { return columnSplitsOf(chutes, direction, plan.chutes[2], stack); });
  plan.bytes = mostBytes(chutes, direction, completions, plan.order);
  return plan;
}

}  // namespace

JoinPlan planJoin(const Chutes& chutes) {
  const JoinPlan bands = planFor(chutes, 0);
  const JoinPlan stacks = planFor(chutes, 1);
  return stacks.completions < bands.completions ? stacks : bands;
}

Count join(const Chutes& chutes, const JoinPlan& plan, std::uint64_t limit, const Context& context) {
  if (chutes.completionsOf(plan.direction, plan.chutes[0]) == 0) return {.complete = true};
  return Join(chutes, plan).run(limit, context);
}

}  // namespace unriddle::sudoku::nine
