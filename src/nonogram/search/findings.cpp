#include "nonogram/search/findings.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "nonogram/search/swap.h"

namespace unriddle::nonogram {

void Findings::addSolution(const Picture& solution) {
  assert(std::ranges::equal(board_->cells(), solution.cells(), allows));
  const std::scoped_lock lock(mutex_);
  if (done_ || std::ranges::find(solutions_, solution) != solutions_.end()) return;
  solutions_.push_back(solution);
  nearMiss_.reset();
  if (solutions_.size() == 1) {
    if (auto other = swapped(solution, *board_)) solutions_.push_back(std::move(*other));
  }
  if (solutions_.size() > 1) done_ = true;
}

void Findings::addNearMiss(const Picture& picture) {
  const std::scoped_lock lock(mutex_);
  if (solutions_.empty()) nearMiss_ = picture;
}

std::optional<Picture> Findings::takeNearMiss() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(nearMiss_, std::nullopt);
}

void Findings::addProof() { done_ = true; }

std::vector<Picture> Findings::solutions() const {
  const std::scoped_lock lock(mutex_);
  return solutions_;
}

bool Findings::hasSolution() const {
  const std::scoped_lock lock(mutex_);
  return !solutions_.empty();
}

}  // namespace unriddle::nonogram
