// Dynamic programming by cost: all the values that cost 1, 2, 3... copies. Both operands of a cheapest
// expression are cheapest themselves, so level c is whatever is new among the results from levels i and c -
// i.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <cassert>
#include "arith/value.h"
#include "unriddle/arith/solve.h"
#include "unriddle/core/random.h"

namespace unriddle::arith {

inline std::uint64_t hashOf(Value value) { return mixBits(value.over + (value.under * 0x9e3779b97f4a7c15)); }

class Levels {
 public:
  static constexpr int kNotListed = 1 << 20;

  Levels(Rules rules, std::size_t mostValues);

  /// The levels up to this cost are complete.
  [[nodiscard]] int depth() const { return static_cast<int>(ends_.size()) - 1; }
  [[nodiscard]] std::span<const Value> at(int cost) const {
    assert(cost >= 1 && cost <= depth());
    return std::span(values_).subspan(ends_[cost - 1], ends_[cost] - ends_[cost - 1]);
  }
  [[nodiscard]] std::size_t size() const { return values_.size(); }

  /// The value's cost, or kNotListed if that is above the depth.
  [[nodiscard]] int costOf(Value value) const {
    const int cost = slots_[placeOf(value)].cost;
    return cost == 0 || cost > depth() ? kNotListed : cost;
  }

  /// Whether the next level promises to fit.
  [[nodiscard]] bool canGrow() const;
  /// The pairs of values that the next level has to combine.
  [[nodiscard]] std::uint64_t pairsToGrow() const;
  /// Adds a level. False if it does not fit or the context stops it.
  bool grow(const Context& context);

 private:
  struct Slot {
    std::uint32_t index = 0;
    std::uint16_t tag = 0;  // part of the hash, which spares most look-ups a visit to the values
    std::uint8_t cost = 0;  // 0 in an empty slot
  };

  static std::uint16_t tagOf(std::uint64_t hash) { return static_cast<std::uint16_t>(hash >> 48); }

  [[nodiscard]] std::size_t placeOf(Value value) const {
    const std::uint64_t hash = hashOf(value);
    for (std::size_t place = hash;; ++place) {
      place &= slots_.size() - 1;
      const Slot slot = slots_[place];
      if (slot.cost == 0 || (slot.tag == tagOf(hash) && values_[slot.index] == value)) return place;
    }
  }

  void combine(Value small, Value large);
  void add(Value value);
  bool widen(Pacer& pacer);

  Arithmetic arithmetic_;
  std::size_t mostValues_;
  std::vector<Value> values_;         // in order of cost
  std::vector<std::size_t> ends_{0};  // of each level among the values
  std::vector<Slot> slots_;
};

}  // namespace unriddle::arith
