#include "arith/levels.h"

#include <algorithm>
#include <utility>

namespace unriddle::arith {

Levels::Levels(Rules rules, std::size_t mostValues)
    : arithmetic_(rules.fractions), mostValues_(mostValues), slots_(64) {
  add({static_cast<std::uint64_t>(rules.digit)});
  ends_.push_back(values_.size());
}

bool Levels::canGrow() const {
  // Levels grow by a steady factor, so the last two foretell the next.
  const std::size_t last = at(depth()).size();
  const std::size_t foretold =
      depth() == 1 ? last : last * last / std::max<std::size_t>(1, at(depth() - 1).size());
  return std::max(values_.size(), ends_.back() + foretold) < mostValues_;
}

std::uint64_t Levels::pairsToGrow() const {
  const int cost = depth() + 1;
  std::uint64_t pairs = 0;
  for (int less = 1; less <= cost / 2; ++less) pairs += at(less).size() * at(cost - less).size();
  return pairs;
}

// What an unfinished level has listed is right, so it stays for the next attempt.
bool Levels::grow(const Context& context) {
  const int cost = depth() + 1;
  Pacer pacer(context, 1 << 14);
  for (int less = 1; less <= cost / 2; ++less) {
    const int more = cost - less;
    for (std::size_t small = ends_[less - 1]; small < ends_[less]; ++small) {
      for (std::size_t large = std::max(small, ends_[more - 1]); large < ends_[more]; ++large) {
        if (pacer.stopped() || values_.size() >= mostValues_) return false;
        if (2 * values_.size() > slots_.size() && !widen(pacer)) return false;
        combine(values_[small], values_[large]);
      }
    }
  }
  ends_.push_back(values_.size());
  return true;
}

void Levels::combine(Value small, Value large) {
  const auto offer = [&](Value left, Operator op, Value right) {
    if (const std::optional<Value> result = arithmetic_.apply(left, op, right)) add(*result);
  };
  offer(large, Operator::Plus, small);
  offer(large, Operator::Minus, small);
  offer(small, Operator::Minus, large);
  offer(large, Operator::Times, small);
  offer(large, Operator::Over, small);
  offer(small, Operator::Over, large);
}

void Levels::add(Value value) {
  Slot& slot = slots_[placeOf(value)];
  if (slot.cost != 0) return;
  slot = {static_cast<std::uint32_t>(values_.size()), tagOf(hashOf(value)),
          static_cast<std::uint8_t>(depth() + 1)};
  values_.push_back(value);
}

/// Doubles the hash table, unless the pacer stops that.
bool Levels::widen(Pacer& pacer) {
  std::vector<Slot> narrow = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  std::size_t cost = 1;
  for (std::size_t index = 0; index < values_.size(); ++index) {
    if (pacer.stopped()) {
      slots_ = std::move(narrow);
      return false;
    }
    while (cost < ends_.size() && index >= ends_[cost]) ++cost;
    slots_[placeOf(values_[index])] = {static_cast<std::uint32_t>(index), tagOf(hashOf(values_[index])),
                                       static_cast<std::uint8_t>(cost)};
  }
  return true;
}

}  // namespace unriddle::arith
