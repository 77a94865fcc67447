#include "arith/peel.h"

#include <algorithm>
#include <map>

namespace unriddle::arith {
namespace {

constexpr int kCheapCost = 5;
constexpr std::size_t kQuotientsFollowed = 24;

struct Operand {
  std::uint64_t value = 0;
  int cost = 0;
};

/// One step: the number before it is `rest * divisor`, plus or minus the remainder if that has a cost.
struct Layer {
  std::uint64_t rest = 0;
  int spent = 0;
  const Layer* outer = nullptr;
  Operand divisor;
  Operator op = Operator::Plus;
  Operand remainder;
};

class Peeler {
 public:
  explicit Peeler(Search& search) : search_(search) {
    search.deepenTo(kCheapCost, {});
    for (int cost = 1; cost <= kCheapCost; ++cost) {
      for (const Value value : search.levels().at(cost)) {
        if (value.isWhole()) cheap_.push_back({value.over, cost});
      }
    }
  }

  Peeled peel(std::uint64_t number) {
    offer({.rest = number});
    // Maps keep their entries in place, and a layer only adds to those that have spent more.
    for (const auto& [spent, layers] : beams_) {
      if (spent >= bestCost_) break;
      for (const auto& [rest, layer] : layers) peelOnce(layer);
    }
    Expression expression = express({best_.rest, bestCost_ - best_.spent});
    for (const Layer* layer = &best_; layer->outer != nullptr; layer = layer->outer) {
      expression = {expression, Operator::Times, express(layer->divisor)};
      if (layer->remainder.cost > 0) expression = {expression, layer->op, express(layer->remainder)};
    }
    return {expression, bestCost_};
  }

 private:
  Expression express(Operand operand) { return *search_.express({operand.value}, operand.cost, unlimited_); }

  void peelOnce(const Layer& outer) {
    divide(outer, outer.rest, Operator::Plus, {});
    for (const Operand remainder : cheap_) {
      if (remainder.value < outer.rest)
        divide(outer, outer.rest - remainder.value, Operator::Plus, remainder);
      divide(outer, outer.rest + remainder.value, Operator::Minus, remainder);
    }
  }

  void divide(const Layer& outer, std::uint64_t product, Operator op, Operand remainder) {
    for (const Operand divisor : cheap_) {
      if (divisor.value == 1 || product % divisor.value != 0 || product / divisor.value >= outer.rest)
        continue;
      offer({product / divisor.value, outer.spent + divisor.cost + remainder.cost, &outer, divisor, op,
             remainder});
    }
  }

  void offer(const Layer& layer) {
    if (const int cost = layer.spent + search_.levels().costOf({layer.rest}); cost < bestCost_) {
      bestCost_ = cost;
      best_ = layer;
    }
    std::map<std::uint64_t, Layer>& beam = beams_[layer.spent];
    beam.emplace(layer.rest, layer);
    if (beam.size() > kQuotientsFollowed) beam.erase(std::prev(beam.end()));
  }

  Search& search_;
  Context unlimited_;  // all that is expressed here is in the levels, and so is quick
  std::vector<Operand> cheap_;
  std::map<int, std::map<std::uint64_t, Layer>> beams_;  // by copies spent, then by what is left
  Layer best_;
  int bestCost_ = Levels::kNotListed;
};

}  // namespace

Peeled peel(std::uint64_t number, Search& search) { return Peeler(search).peel(number); }

}  // namespace unriddle::arith
