#include "sudoku/nine/join/boxes.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace unriddle::sudoku::nine {
namespace {

constexpr Split kEveryDigitInEveryLine = (1U << 27) - 1;

/// Finds a split's index in a list, by its first two lines: each is one of the 84 sets of three digits.
class SplitFinder {
 public:
  static constexpr SplitIndex kAbsent = 0xFFFF;

  SplitFinder() { indices_.fill(kAbsent); }

  SplitIndex& operator[](Split split) {
    return indices_[kRanks[split & 511] * 84U + kRanks[split >> 9 & 511]];
  }

  /// Adds the split to the list, if it is new.
  SplitIndex indexIn(std::vector<Split>& splits, Split split) {
    SplitIndex& index = (*this)[split];
    if (index == kAbsent) {
      index = static_cast<SplitIndex>(splits.size());
      splits.push_back(split);
    }
    return index;
  }

 private:
  static constexpr auto kRanks = [] {
    std::array<std::uint8_t, 512> ranks{};
    std::uint8_t next = 0;
    for (unsigned digits = 0; digits < ranks.size(); ++digits) {
      if (std::popcount(digits) == 3) ranks[digits] = next++;
    }
    return ranks;
  }();

  std::array<SplitIndex, std::size_t{84} * 84> indices_{};
};

/// Backtracking over a box's cells, those with the fewest candidates first.
class BoxFiller {
 public:
  BoxFiller(const Position9& position, int box, std::size_t most) : most_(most) {
    for (int index = 0; index < 9; ++index) {
      const int row = index / 3;
      const int column = index % 3;
      cells_[index] = {position.candidatesOf(box / 3 * 27 + box % 3 * 3 + 9 * row + column),
                       std::uint64_t{1} << 9 * row | std::uint64_t{1} << (32 + 9 * column)};
    }
    std::ranges::stable_sort(cells_, {}, [](const Cell& cell) { return std::popcount(cell.candidates); });
  }

  std::optional<Box> run() && {
    fill<0>(Shape{}.allDigits(), 0);
    if (box_.fillings.size() > most_) return std::nullopt;
    return std::move(box_);
  }

 private:
  struct Cell {
    Digits candidates;
    /// Times a digit's bit, it is that digit in the row split and, from bit 32, in the column split.
    std::uint64_t lines;
  };

  template <std::size_t kCell>
  void fill(Digits unused, std::uint64_t splits) {
    if constexpr (kCell == 9) {
      box_.fillings.push_back({finders_[0].indexIn(box_.splits[0], static_cast<Split>(splits)),
                               finders_[1].indexIn(box_.splits[1], static_cast<Split>(splits >> 32))});
    } else {
      for (Digits left = cells_[kCell].candidates & unused; left != 0; left &= left - 1) {
        if (kCell < kLastCells && box_.fillings.size() > most_) return;
        const Digits digit = left & -left;
        fill<kCell + 1>(unused ^ digit, splits + digit * cells_[kCell].lines);
      }
    }
  }

  /// From this cell on, too few fillings are left to be worth a look at the limit.
  static constexpr std::size_t kLastCells = 5;

  std::size_t most_;
  std::array<Cell, 9> cells_{};
  std::array<SplitFinder, 2> finders_;
  Box box_;
};

/// Two splits go together if no line has a digit in both, and then they leave one split for the third box.
std::vector<Triple> triplesOf(const std::vector<Split>& firsts, const std::vector<Split>& seconds,
                              const std::vector<Split>& thirds) {
  SplitFinder finder;
  for (std::size_t index = 0; index < thirds.size(); ++index)
    finder[thirds[index]] = static_cast<SplitIndex>(index);
  std::vector<Triple> triples;
  for (std::size_t start = 0; start < seconds.size(); start += 64) {
    // Of the next 64 seconds, those that have each digit in each line.
    const std::size_t count = std::min<std::size_t>(64, seconds.size() - start);
    std::array<std::uint64_t, 27> having{};
    for (std::size_t index = 0; index < count; ++index) {
      for (Split bits = seconds[start + index]; bits != 0; bits &= bits - 1) {
        having[std::countr_zero(bits)] |= std::uint64_t{1} << index;
      }
    }
    for (std::size_t first = 0; first < firsts.size(); ++first) {
      std::uint64_t fitting = ~std::uint64_t{0} >> (64 - count);
      for (Split bits = firsts[first]; bits != 0; bits &= bits - 1)
        fitting &= ~having[std::countr_zero(bits)];
      for (; fitting != 0; fitting &= fitting - 1) {
        const std::size_t second = start + std::countr_zero(fitting);
        const SplitIndex third = finder[kEveryDigitInEveryLine ^ firsts[first] ^ seconds[second]];
        if (third == SplitFinder::kAbsent) continue;
        triples.push_back({static_cast<SplitIndex>(first), static_cast<SplitIndex>(second), third});
      }
    }
  }
  return triples;
}

/// The number of a box's fillings with each split.
std::vector<std::uint32_t> fillingsBySplit(const Box& box, int direction) {
  std::vector<std::uint32_t> counts(box.splits[direction].size());
  for (const Filling& filling : box.fillings) ++counts[filling[direction]];
  return counts;
}

}  // namespace

std::optional<Box> fillingsOf(const Position9& position, int box, std::size_t most) {
  return BoxFiller(position, box, most).run();
}

Chutes::Chutes(std::array<Box, 9> filled) : boxes(std::move(filled)) {
  for (int direction = 0; direction < 2; ++direction) {
    for (int chute = 0; chute < 3; ++chute) {
      const auto splitsAt = [&](int place) -> auto& {
        return boxes[boxOfChute(direction, chute, place)].splits[direction];
      };
      triples[direction][chute] = triplesOf(splitsAt(0), splitsAt(1), splitsAt(2));
    }
  }
  while (dropUnmatched()) {
  }
}

/// One pass of arc consistency. True if it dropped enough to be worth another.
bool Chutes::dropUnmatched() {
  std::size_t before = 0;
  std::size_t after = 0;
  for (int index = 0; index < 9; ++index) {
    Box& box = boxes[index];
    std::array<std::vector<std::uint8_t>, 2> matched;
    for (int direction = 0; direction < 2; ++direction) {
      const int chute = direction == 0 ? index / 3 : index % 3;
      const int place = direction == 0 ? index % 3 : index / 3;
      matched[direction].resize(box.splits[direction].size());
      for (const Triple& triple : triples[direction][chute]) matched[direction][triple[place]] = 1;
    }
    std::size_t kept = 0;
    for (const Filling filling : box.fillings) {
      box.fillings[kept] = filling;
      kept += matched[0][filling[0]] & matched[1][filling[1]];
    }
    before += box.fillings.size();
    after += kept;
    box.fillings.resize(kept);
  }
  for (int chute = 0; chute < 6; ++chute) renumber(chute / 3, chute % 3);
  constexpr std::size_t kWorthwhileShare = 8;
  return (before - after) * kWorthwhileShare > before;
}

/// Drops the splits that no filling has, and their triples.
void Chutes::renumber(int direction, int chute) {
  std::array<std::vector<SplitIndex>, 3> renumbered;
  for (int place = 0; place < 3; ++place) {
    Box& box = boxes[boxOfChute(direction, chute, place)];
    std::vector<Split> kept;
    renumbered[place].assign(box.splits[direction].size(), SplitFinder::kAbsent);
    for (Filling& filling : box.fillings) {
      SplitIndex& index = renumbered[place][filling[direction]];
      if (index == SplitFinder::kAbsent) {
        index = static_cast<SplitIndex>(kept.size());
        kept.push_back(box.splits[direction][filling[direction]]);
      }
      filling[direction] = index;
    }
    box.splits[direction] = std::move(kept);
  }
  std::vector<Triple>& list = triples[direction][chute];
  for (Triple& triple : list) {
    for (int place = 0; place < 3; ++place) triple[place] = renumbered[place][triple[place]];
  }
  std::erase_if(list, [](const Triple& triple) { return std::ranges::max(triple) == SplitFinder::kAbsent; });
}

std::uint64_t Chutes::completionsOf(int direction, int chute) const {
  std::array<std::vector<std::uint32_t>, 3> counts;
  for (int place = 0; place < 3; ++place) {
    counts[place] = fillingsBySplit(boxes[boxOfChute(direction, chute, place)], direction);
  }
  std::uint64_t completions = 0;
  for (const Triple& triple : triples[direction][chute]) {
    completions += std::uint64_t{counts[0][triple[0]]} * counts[1][triple[1]] * counts[2][triple[2]];
  }
  return completions;
}

}  // namespace unriddle::sudoku::nine
