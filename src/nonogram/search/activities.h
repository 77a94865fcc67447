// VSIDS: variables that took part in recent conflicts are decided first. Each conflict counts for more than
// the last, which is the same as letting all the earlier ones decay. A binary heap holds the order.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace unriddle::nonogram {

class Activities {
 public:
  using Variable = std::uint32_t;

  explicit Activities(std::size_t variables) : activities_(variables), places_(variables, kAbsent) {
    for (Variable variable = 0; variable < variables; ++variable) offer(variable);
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] Variable top() const { return heap_.front(); }
  [[nodiscard]] bool outranks(Variable one, Variable other) const {
    return activities_[one] > activities_[other];
  }

  /// Puts the variable in the heap, unless it is there.
  void offer(Variable variable) {
    if (places_[variable] != kAbsent) return;
    heap_.push_back(variable);
    siftUp(variable, heap_.size() - 1);
  }

  void pop() {
    places_[heap_.front()] = kAbsent;
    const Variable last = heap_.back();
    heap_.pop_back();
    if (heap_.empty()) return;
    std::size_t place = 0;
    for (std::size_t child = 1; child < heap_.size(); place = child, child = 2 * child + 1) {
      child += static_cast<std::size_t>(child + 1 < heap_.size() && outranks(heap_[child + 1], heap_[child]));
      if (!outranks(heap_[child], last)) break;
      put(heap_[child], place);
    }
    put(last, place);
  }

  void bump(Variable variable) {
    activities_[variable] += increment_;
    if (places_[variable] != kAbsent) siftUp(variable, places_[variable]);
  }

  void decay(double factor) {
    increment_ /= factor;
    if (increment_ < kRescaleAt) return;
    for (double& activity : activities_) activity = activity < 1 / kRescaleAt ? 0 : activity / kRescaleAt;
    increment_ /= kRescaleAt;
  }

 private:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;
  static constexpr double kRescaleAt = 1e150;

  void put(Variable variable, std::size_t place) {
    heap_[place] = variable;
    places_[variable] = static_cast<std::uint32_t>(place);
  }

  void siftUp(Variable variable, std::size_t place) {
    for (; place > 0 && outranks(variable, heap_[(place - 1) / 2]); place = (place - 1) / 2)
      put(heap_[(place - 1) / 2], place);
    put(variable, place);
  }

  std::vector<double> activities_;
  std::vector<std::uint32_t> places_;
  std::vector<Variable> heap_;
  double increment_ = 1;
};

}  // namespace unriddle::nonogram
