// Which variable to guess next (VSIDS): the one that has been in the most conflicts, with recent ones
// counting most. The variables wait in a binary heap.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/masks/learning/trail.h"

namespace unriddle::sudoku::learning {

class Order {
 public:
  explicit Order(const Trail& trail)
      : activities_(trail.variableCount()), places_(trail.variableCount(), kAbsent) {
    for (int variable = 0; variable < trail.variableCount(); ++variable) {
      // Until there are conflicts, the cells with the fewest candidates come first.
      activities_[variable] =
          1.0F / static_cast<float>(trail.membersOf(trail.candidateOf(variable).groups[0]).size());
      restore(variable);
    }
  }

  void bump(Variable variable) {
    activities_[variable] += bump_;
    if (places_[variable] != kAbsent) siftUp(variable, places_[variable]);
  }
  /// Later bumps grow, which is the same as all activities fading.
  void decay() {
    constexpr float kGrowth = 1.02F;
    constexpr float kLargest = 1e30F;
    bump_ *= kGrowth;
    if (bump_ < kLargest) return;
    for (float& activity : activities_) activity /= kLargest;
    bump_ /= kLargest;
  }

  /// For a variable that is open again.
  void restore(Variable variable) {
    if (places_[variable] != kAbsent) return;
    heap_.push_back(variable);
    siftUp(variable, heap_.size() - 1);
  }
  /// Some variable must be open.
  Variable mostActive(const Trail& trail) {
    while (!trail.isOpen(heap_[0])) pop();
    return heap_[0];
  }

 private:
  static constexpr std::uint16_t kAbsent = UINT16_MAX;

  void put(Variable variable, std::size_t place) {
    heap_[place] = variable;
    places_[variable] = place;
  }

  void siftUp(Variable variable, std::size_t place) {
    for (; place > 0 && activities_[heap_[(place - 1) / 2]] < activities_[variable];
         place = (place - 1) / 2) {
      put(heap_[(place - 1) / 2], place);
    }
    put(variable, place);
  }

  /// The gap sinks to the bottom, and the last variable rises from there.
  void pop() {
    places_[heap_[0]] = kAbsent;
    std::size_t gap = 0;
    for (std::size_t child = 1; child + 1 < heap_.size(); child = 2 * gap + 1) {
      child += activities_[heap_[child]] < activities_[heap_[child + 1]] ? 1 : 0;
      put(heap_[child], gap);
      gap = child;
    }
    if (gap + 1 != heap_.size()) siftUp(heap_.back(), gap);
    heap_.pop_back();
  }

  std::vector<float> activities_;
  std::vector<Variable> heap_;
  std::vector<std::uint16_t> places_;
  float bump_ = 1;
};

}  // namespace unriddle::sudoku::learning
