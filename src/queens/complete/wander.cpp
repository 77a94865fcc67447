#include "queens/complete/wander.h"

#include <algorithm>
#include <utility>

namespace unriddle::queens {
namespace {

/// Each queen has a number, and stands on the row and the column with that place in the position's lists.
class Wanderer {
 public:
  Wanderer(Position& position, Random& random, const Context& context)
      : position_(position),
        rows_(position.emptyRows),
        columns_(position.emptyColumns),
        settled_(rows_.size()),
        random_(random),
        pacer_(context, 1 << 14) {}

  void deal() {
    for (std::size_t left = rows_.size(); left > 1 && !pacer_.stopped(); --left) {
      std::swap(rows_[left - 1], rows_[random_.below(left)]);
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

  Wandering result() {
    Wandering wandering{.rows = Solution(position_.size()), .moves = moves_};
    for (std::size_t queen = 0; queen < rows_.size(); ++queen) {
      wandering.rows[columns_[queen]] = rows_[queen];
      if (!settled_[queen] && wandering.unsettled.size() < kMostReported)
        wandering.unsettled.push_back(cellOf(queen));
    }
    return wandering;
  }

 private:
  static constexpr std::size_t kMostReported = 256;

  [[nodiscard]] Cell cellOf(std::size_t queen) const { return {rows_[queen], columns_[queen]}; }

  bool trySettling(std::size_t queen) {
    if (!position_.allows(cellOf(queen))) return false;
    position_.toggle(cellOf(queen));
    settled_[queen] = true;
    return true;
  }

  /// `queen` is the last of those waiting.
  void tradeWithSettled(std::size_t queen, std::size_t other) {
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
  Random& random_;
  Pacer pacer_;
  std::uint64_t moves_ = 0;
};

}  // namespace

Wandering wander(Position position, std::uint64_t trades, Random& random, const Context& context) {
  Wanderer wanderer(position, random, context);
  wanderer.deal();
  wanderer.sweep();
  wanderer.trade(trades);
  return wanderer.result();
}

}  // namespace unriddle::queens
