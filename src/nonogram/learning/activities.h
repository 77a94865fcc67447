// VSIDS: variables that took part in recent conflicts are decided first. Each conflict counts for more than
// the last, which is the same as letting all the earlier ones decay. A binary heap holds the order,
// and a variable joins it at its first conflict.

#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace unriddle::nonogram {

class Activities {
 public:
  using Variable = std::uint32_t;

  explicit Activities(std::size_t variables) : activities_(variables), places_(variables, kAbsent) {}

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] Variable top() const { return variableOf(heap_.front()); }
  [[nodiscard]] bool outranks(Variable one, Variable other) const { return keyOf(one) > keyOf(other); }

  /// Puts the variable in the heap, unless it is there.
  void offer(Variable variable) {
    if (places_[variable] != kAbsent) return;
    heap_.push_back(0);
    siftUp(keyOf(variable), heap_.size() - 1);
  }

  /// The hole sinks to the bottom without a branch, and the last key, which belongs about there, fills it.
  void pop() {
    places_[top()] = kAbsent;
    std::size_t hole = 0;
    for (std::size_t child = 1; child + 1 < heap_.size(); hole = child, child = 2 * child + 1) {
      child += static_cast<std::size_t>(heap_[child + 1] > heap_[child]);
      put(heap_[child], hole);
    }
    if (hole + 1 < heap_.size()) siftUp(heap_.back(), hole);
    heap_.pop_back();
  }

  void bump(Variable variable) {
    const bool isNew = std::exchange(activities_[variable], activities_[variable] + increment_) == 0;
    if (places_[variable] != kAbsent) {
      siftUp(keyOf(variable), places_[variable]);
    } else if (isNew) {
      offer(variable);
    }
  }

  void decay(double factor) {
    increment_ /= factor;
    if (increment_ < kRescaleAt) return;
    increment_ /= kRescaleAt;
    for (double& activity : activities_) activity = activity < 1 / kRescaleAt ? 0 : activity / kRescaleAt;
    for (const Key key : std::exchange(heap_, {})) {
      places_[variableOf(key)] = kAbsent;
      if (activities_[variableOf(key)] > 0) offer(variableOf(key));
    }
  }

 private:
  /// The high half of an activity's bits, and below them the variable.
  using Key = std::uint64_t;

  static constexpr std::uint32_t kAbsent = UINT32_MAX;
  static constexpr double kRescaleAt = 1e150;

  static Variable variableOf(Key key) { return static_cast<Variable>(key); }
  [[nodiscard]] Key keyOf(Variable variable) const {
    return (std::bit_cast<Key>(activities_[variable]) & ~Key{UINT32_MAX}) | variable;
  }

  void put(Key key, std::size_t place) {
    heap_[place] = key;
    places_[variableOf(key)] = static_cast<std::uint32_t>(place);
  }

  void siftUp(Key key, std::size_t place) {
    for (; place > 0 && key > heap_[(place - 1) / 2]; place = (place - 1) / 2)
      put(heap_[(place - 1) / 2], place);
    put(key, place);
  }

  std::vector<double> activities_;
  std::vector<std::uint32_t> places_;
  std::vector<Key> heap_;
  double increment_ = 1;
};

}  // namespace unriddle::nonogram
