#include "queens/complete/local_search.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <utility>

namespace unriddle::queens {
namespace {

/// Each queen has a number, and stands on the row and the column with that place in the position's lists.
class LocalSearch {
 public:
  LocalSearch(Position& position, Random& random, const Context& context)
      : position_(position),
        rows_(position.emptyRows),
        columns_(position.emptyColumns),
        settled_(rows_.size()),
        random_(random),
        pacer_(context, 1 << 12) {}

  /// Rows in a wholly random order would send each move on a huge board to another page of memory. So there
  /// they are shuffled in runs, and then within windows of a few runs, whose diagonals share their cache
  /// lines.
  void shuffleRows() {
    if (rows_.size() <= kMostShuffledSingly) return shuffleRuns<1>();
    shuffleRuns<kRun>();
    for (std::size_t first = 0; first < rows_.size() && !pacer_.stopped(); first += kWindow) {
      std::span window = std::span(rows_).subspan(first, std::min(kWindow, rows_.size() - first));
      random_.shuffle(window);
    }
  }

  /// The rows are in random order, so taking the next ones is as good as drawing lots, and kind to the cache.
  void sweep() {
    constexpr int kTries = 64;
    constexpr std::size_t kLookahead = 16;
    std::size_t other = 0;
    for (std::size_t queen = 0; queen < rows_.size(); ++queen) {
      for (int tries = 0; tries < kTries && !settled_[queen]; ++tries, ++moves_) {
        other = other + 1 < rows_.size() ? std::max(other + 1, queen) : queen;
        position_.expect({rows_[std::min(other + kLookahead, rows_.size() - 1)], columns_[queen]});
        std::swap(rows_[queen], rows_[other]);
        trySettling(queen);
      }
      if (!settled_[queen]) waiting_.push_back(queen);
      if (pacer_.stopped()) return;
    }
    swept_ = true;
  }

  void trade(std::uint64_t trades) {
    for (; trades > 0 && !waiting_.empty() && !pacer_.stopped(); --trades, ++moves_) {
      std::swap(waiting_[random_.below(waiting_.size())], waiting_.back());
      const std::size_t queen = waiting_.back();
      const std::size_t other = random_.below(rows_.size());
      if (trySettling(queen)) {
        waiting_.pop_back();
      } else if (settled_[other]) {
        tradeWithSettled(queen, other);
      } else {
        std::swap(rows_[queen], rows_[other]);
      }
    }
  }

  [[nodiscard]] bool succeeded() const { return swept_ && waiting_.empty(); }
  [[nodiscard]] std::uint64_t moves() const { return moves_; }

  Placement result() {
    Placement placement{.rows = Solution(position_.size()), .moves = moves_};
    for (std::size_t queen = 0; queen < rows_.size(); ++queen) {
      placement.rows[columns_[queen]] = rows_[queen];
      if (!settled_[queen] && placement.unsettled.size() < kMostReported)
        placement.unsettled.push_back(cellOf(queen));
    }
    return placement;
  }

 private:
  static constexpr std::size_t kMostReported = 256;
  static constexpr std::size_t kMostShuffledSingly = 1 << 24;
  static constexpr std::size_t kRun = 64;
  static constexpr std::size_t kWindow = 16 * kRun;

  /// A Fisher-Yates shuffle that draws its lots in batches, so that their trips to memory overlap.
  template <std::size_t Length>
  void shuffleRuns() {
    std::array<int*, 32> lots{};
    for (std::size_t left = rows_.size() / Length; left > 1 && !pacer_.stopped();) {
      const std::size_t batch = std::min(lots.size(), left - 1);
      for (std::size_t lot = 0; lot < batch; ++lot) {
        lots[lot] = &rows_[Length * random_.below(left - lot)];
        __builtin_prefetch(lots[lot]);
      }
      for (int* const run : std::span(lots).first(batch)) {
        int* const last = &rows_[Length * --left];
        if (run != last) std::swap_ranges(run, run + Length, last);
      }
    }
  }

  [[nodiscard]] Cell cellOf(std::size_t queen) const { return {rows_[queen], columns_[queen]}; }

  bool trySettling(std::size_t queen) {
    if (!position_.allows(cellOf(queen))) return false;
    position_.toggle(cellOf(queen));
    settled_[queen] = true;
    return true;
  }

  void tradeWithSettled(std::size_t queen, std::size_t other) {
    assert(queen == waiting_.back() && settled_[other]);
    position_.toggle(cellOf(other));
    settled_[other] = false;
    std::swap(rows_[queen], rows_[other]);
    if (trySettling(queen)) {
      waiting_.back() = other;
    } else if (!trySettling(other)) {
      std::swap(rows_[queen], rows_[other]);
      trySettling(other);
    }
  }

  Position& position_;
  std::vector<int>& rows_;
  const std::vector<int>& columns_;
  std::vector<bool> settled_;
  std::vector<std::size_t> waiting_;
  bool swept_ = false;
  Random& random_;
  Pacer pacer_;
  std::uint64_t moves_ = 0;
};

}  // namespace

Placement localSearch(Position position, std::uint64_t trades, Random& random, const Context& context) {
  LocalSearch search(position, random, context);
  search.shuffleRows();
  search.sweep();
  search.trade(trades);
  return context.stopped() && !search.succeeded() ? Placement{.moves = search.moves()} : search.result();
}

}  // namespace unriddle::queens
