// Meet in the middle, with iterative deepening. One operand of a cheapest expression has at most half its
// copies, so it is in the levels, and together with the target it fixes the other. That one is looked up, or
// split again if it may cost more than the levels hold. The levels grow whenever splitting has taken as long
// as a new level would.
//
// Values that do not fit in 63 bits are dropped. Such a value takes many copies to make and many more to
// bring back to the target, and no cost above that sum is called proved.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "arith/expression.h"
#include "arith/levels.h"

namespace unriddle::arith {

class Search {
 public:
  struct Cost {
    int lowerBound = 1;
    std::optional<int> found;  ///< the least among expressions whose values fit, unless the search gave up
  };

  Search(Rules rules, int effort);

  Cost costOf(std::uint64_t number, const Context& context);
  /// `cost` must be the value's cost, as the levels or costOf gave it. Above the levels' depth this repeats
  /// part of the search, and gives nothing if the context stops it.
  std::optional<Expression> express(Value value, int cost, const Context& context);

  /// False if the levels cannot be grown so far.
  bool deepenTo(int depth, const Context& context);
  /// The fewest copies in any expression for this number that has a value that does not fit.
  [[nodiscard]] int overflowCost(std::uint64_t number) const;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Levels& levels() const { return levels_; }
  [[nodiscard]] std::uint64_t work() const { return pairs_ + probes_; }

 private:
  struct Split {
    Value left;
    int leftCost = 0;
    Operator op = Operator::Plus;
    Value right;
  };

  struct Failure {
    Value value;
    int cost = 0;
  };

  std::optional<bool> decide(Value target, int cost, std::uint64_t lastProbe, const Context& context);
  bool reaches(Value target, int cost);
  std::optional<Split> split(Value target, int cost);
  std::optional<Split> splitOff(Value target, int cost, Value known, int knownCost);
  bool exhausted();

  Rules rules_;
  Arithmetic arithmetic_;
  Levels levels_;
  std::uint64_t probesForEachNumber_;
  std::vector<std::uint64_t> heights_;  // no value of cost c is higher than entry c, where there is one
  std::vector<Failure> failures_;       // a cache of values that are proved to cost more than so much
  std::uint64_t pairs_ = 0;
  std::uint64_t probes_ = 0;
  std::uint64_t probesAtGrowth_ = 0;
  std::uint64_t lastProbe_ = 0;  // where the present attempt gives up
  std::optional<Pacer> pacer_;
};

}  // namespace unriddle::arith
