#include "arith/search.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::arith {
namespace {

constexpr std::size_t kValuesForEachEffort = 4'000'000;
constexpr std::uint64_t kProbesForEachEffort = 30'000'000;
constexpr std::size_t kMostFailures = 1 << 19;
constexpr std::uint32_t kProbesBetweenLooks = 1 << 12;

Rules checked(Rules rules, int effort) {
  if (rules.digit < 1 || rules.digit > kMaxDigit) {
    throw InputError(
        format("the number to use must be from 1 to {}, not {}", withCommas(kMaxDigit), rules.digit));
  }
  if (effort < 1 || effort > kMaxEffort)
    throw InputError(format("the effort must be from 1 to {}, not {}", kMaxEffort, effort));
  return rules;
}

/// The most by which one more copy can multiply a value's height, the larger of its two terms. For whole
/// numbers from 2 up a sum is no more than a product. A sum of fractions may be twice the product of their
/// heights.
std::uint64_t growthOf(Rules rules) {
  const auto digit = static_cast<std::uint64_t>(rules.digit);
  return rules.fractions ? 2 * digit : std::max<std::uint64_t>(digit, 2);
}

/// `from` and its products with each power of `growth`, as far as they fit.
std::vector<std::uint64_t> heightsFrom(std::uint64_t from, std::uint64_t growth) {
  std::vector<std::uint64_t> heights{from};
  while (heights.back() <= kLargestTerm / growth) heights.push_back(heights.back() * growth);
  return heights;
}

}  // namespace

Search::Search(Rules rules, int effort)
    : rules_(checked(rules, effort)),
      arithmetic_(rules.fractions),
      levels_(rules, kValuesForEachEffort * effort),
      probesForEachNumber_(kProbesForEachEffort * effort),
      heights_(heightsFrom(1, growthOf(rules))),
      failures_(1) {}

// A value on the way follows from the target and the other copies, so the same growth bounds it from that
// side.
int Search::overflowCost(std::uint64_t number) const {
  return static_cast<int>(heights_.size() +
                          heightsFrom(std::max<std::uint64_t>(number, 2), growthOf(rules_)).size());
}

bool Search::deepenTo(int depth, const Context& context) {
  while (levels_.depth() < depth) {
    const std::uint64_t pairs = levels_.pairsToGrow();
    if (!levels_.canGrow() || !levels_.grow(context)) return false;
    pairs_ += pairs;
    probesAtGrowth_ = probes_;
    failures_.assign(std::min(std::bit_ceil(levels_.size()), kMostFailures), {});
  }
  return true;
}

Search::Cost Search::costOf(std::uint64_t number, const Context& context) {
  const Value target{number};
  const std::uint64_t lastProbe = probes_ + probesForEachNumber_;
  int cost = std::min(levels_.costOf(target), levels_.depth() + 1);
  std::optional<bool> reached = decide(target, cost, lastProbe, context);
  while (reached == false) reached = decide(target, ++cost, lastProbe, context);
  return {std::min(cost, overflowCost(number)), reached ? std::optional(cost) : std::nullopt};
}

/// Whether the target costs at most `cost`, or nothing if that takes too long to tell.
std::optional<bool> Search::decide(Value target, int cost, std::uint64_t lastProbe, const Context& context) {
  constexpr std::uint64_t kProbesAsSlowAsAPair = 4;
  if (!deepenTo(cost / 2, context)) return std::nullopt;
  pacer_.emplace(context, kProbesBetweenLooks);
  while (true) {
    const std::uint64_t growAt = probesAtGrowth_ + (kProbesAsSlowAsAPair * levels_.pairsToGrow());
    lastProbe_ = levels_.canGrow() ? std::min(growAt, lastProbe) : lastProbe;
    if (reaches(target, cost)) return true;
    if (cost <= levels_.depth() || !exhausted()) return false;
    if (probes_ >= lastProbe || context.stopped()) return std::nullopt;
    deepenTo(levels_.depth() + 1, context);
  }
}

bool Search::exhausted() { return probes_ >= lastProbe_ || pacer_->stopped(); }

bool Search::reaches(Value target, int cost) {
  ++probes_;
  if (cost < std::ssize(heights_) && target.height() > heights_[cost]) return false;
  if (levels_.costOf(target) <= cost) return true;
  if (cost <= levels_.depth()) return false;

  Failure& failure = failures_[hashOf(target) & (failures_.size() - 1)];
  if (failure.value == target && failure.cost >= cost) return false;
  if (split(target, cost)) return true;
  if (!exhausted()) failure = {target, cost};
  return false;
}

std::optional<Search::Split> Search::split(Value target, int cost) {
  for (int less = 1; less <= cost / 2; ++less) {
    for (const Value known : levels_.at(less)) {
      if (exhausted()) return std::nullopt;
      if (const std::optional<Split> found = splitOff(target, cost, known, less)) return found;
    }
  }
  return std::nullopt;
}

std::optional<Search::Split> Search::splitOff(Value target, int cost, Value known, int knownCost) {
  using enum Operator;
  const int rest = cost - knownCost;
  Value other;
  const auto works = [&](Value left, Operator op, Value right) {
    const std::optional<Value> result = arithmetic_.apply(left, op, right);
    if (result) other = *result;
    return result && reaches(other, rest);
  };
  if (works(target, Over, known)) return Split{other, rest, Times, known};
  if (works(target, Minus, known)) return Split{other, rest, Plus, known};
  if (works(target, Plus, known)) return Split{other, rest, Minus, known};
  if (works(known, Minus, target)) return Split{known, knownCost, Minus, other};
  if (works(target, Times, known)) return Split{other, rest, Over, known};
  if (works(known, Over, target)) return Split{known, knownCost, Over, other};
  return std::nullopt;
}

// The splits are found again, always in the same order, so an expression does not depend on the levels'
// depth.
std::optional<Expression> Search::express(Value value, int cost, const Context& context) {
  if (cost == 1) return Expression(rules_.digit);
  lastProbe_ = UINT64_MAX;
  pacer_.emplace(context, kProbesBetweenLooks);
  const std::optional<Split> parts = split(value, cost);
  assert(parts || exhausted());
  if (!parts) return std::nullopt;
  const std::optional<Expression> left = express(parts->left, parts->leftCost, context);
  const std::optional<Expression> right = express(parts->right, cost - parts->leftCost, context);
  if (!left || !right) return std::nullopt;
  return Expression(*left, parts->op, *right);
}

}  // namespace unriddle::arith
