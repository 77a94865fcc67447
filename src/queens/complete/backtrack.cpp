#include "queens/complete/backtrack.h"

#include <array>
#include <bit>
#include <cassert>
#include <cstdlib>

namespace unriddle::queens {
namespace {

/// Here rows and columns are numbered among the empty ones alone.
using RowSet = std::uint64_t;

/// The columns that are still empty, each with its open rows.
struct Gaps {
  int count = 0;
  RowSet emptyRows = 0;
  std::array<RowSet, kMostBacktracked> open;
  std::array<std::uint8_t, kMostBacktracked> column;
};

/// For each row, in how many columns it is open, as far as three.
struct RowTally {
  RowSet once = 0;
  RowSet twice = 0;
  RowSet thrice = 0;
  RowSet more = 0;

  void add(RowSet rows) {
    more |= thrice & rows;
    thrice |= twice & rows;
    twice |= once & rows;
    once |= rows;
  }
};

class FailFirstSearch {
 public:
  FailFirstSearch(const Position& position, std::uint64_t nodes, const Context& context)
      : position_(position),
        count_(static_cast<int>(position.emptyRows.size())),
        mostNodes_(nodes),
        pacer_(context) {
    assert(position.emptyRows.size() <= kMostBacktracked);
    for (const int column : position.emptyColumns) {
      for (const int row : position.emptyRows) {
        for (const int other : position.emptyColumns) {
          const int gap = std::abs(other - column);
          spared_.push_back(~(rowSetOf(row - gap) | rowSetOf(row) | rowSetOf(row + gap)));
        }
      }
    }
  }

  Attempt run() {
    Gaps gaps{.count = count_};
    for (int column = 0; column < count_; ++column) {
      gaps.emptyRows |= RowSet{1} << column;
      gaps.column[column] = static_cast<std::uint8_t>(column);
      for (const Cell cell :
           position_.openCells({Direction::Column, position_.emptyColumns[column]}, count_)) {
        gaps.open[column] |= rowSetOf(cell.row);
      }
    }
    const bool found = fill(gaps);
    attempt_.verdict = found ? Verdict::Found : gaveUp_ ? Verdict::Timeout : Verdict::None;
    return attempt_;
  }

 private:
  [[nodiscard]] RowSet rowSetOf(int boardRow) const {
    const std::vector<int>& rows = position_.emptyRows;
    const auto place = std::lower_bound(rows.begin(), rows.end(), boardRow);
    return place != rows.end() && *place == boardRow ? RowSet{1} << (place - rows.begin()) : 0;
  }

  bool fill(const Gaps& gaps) {
    if (gaps.count == 0) return true;
    RowTally tally;
    int tightest = 0;
    int fewest = count_ + 1;
    for (int gap = 0; gap < gaps.count; ++gap) {
      tally.add(gaps.open[gap]);
      const int choices = std::popcount(gaps.open[gap]);
      tightest = choices < fewest ? gap : tightest;
      fewest = std::min(choices, fewest);
    }
    if (tally.once != gaps.emptyRows) return false;
    const std::array fewerThan{RowSet{0}, RowSet{0}, ~tally.twice, ~tally.thrice, ~tally.more};
    for (int choices = 2; choices <= std::min(fewest, 4); ++choices) {
      const RowSet rows = gaps.emptyRows & fewerThan[choices];
      if (rows != 0) return fillRow(gaps, std::countr_zero(rows));
    }
    return fillColumn(gaps, tightest);
  }

  bool fillRow(const Gaps& gaps, int row) {
    for (int gap = 0; gap < gaps.count; ++gap) {
      if ((gaps.open[gap] >> row & 1) != 0 && fillWithQueen(gaps, gap, row)) return true;
    }
    return false;
  }

  bool fillColumn(const Gaps& gaps, int gap) {
    for (RowSet rows = gaps.open[gap]; rows != 0; rows &= rows - 1) {
      if (fillWithQueen(gaps, gap, std::countr_zero(rows))) return true;
    }
    return false;
  }

  bool fillWithQueen(const Gaps& gaps, int gap, int row) {
    gaveUp_ = gaveUp_ || ++attempt_.nodes > mostNodes_ || pacer_.stopped();
    if (gaveUp_) return false;
    const int column = gaps.column[gap];
    const RowSet* spared = &spared_[static_cast<std::size_t>(column * count_ + row) * count_];
    Gaps rest;  // NOLINT(*-member-init): only the first `count` entries are ever read
    rest.count = gaps.count - 1;
    rest.emptyRows = gaps.emptyRows ^ RowSet { 1 } << row;
    for (int kept = 0; kept < rest.count; ++kept) {
      const int from = kept == gap ? rest.count : kept;
      rest.column[kept] = gaps.column[from];
      rest.open[kept] = gaps.open[from] & spared[gaps.column[from]];
      if (rest.open[kept] == 0) return false;
    }
    if (!fill(rest)) return false;
    attempt_.queens.push_back({position_.emptyRows[row], position_.emptyColumns[column]});
    return true;
  }

  const Position& position_;
  int count_;
  std::vector<RowSet> spared_;  ///< by a queen's column and row, and another column: the rows she leaves open
  std::uint64_t mostNodes_;
  Pacer pacer_;
  bool gaveUp_ = false;
  Attempt attempt_;
};

}  // namespace

Attempt backtrackFailFirst(const Position& position, std::uint64_t nodes, const Context& context) {
  return FailFirstSearch(position, nodes, context).run();
}

}  // namespace unriddle::queens
