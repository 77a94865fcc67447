// The average over 1..n does not rise steadily: a run of cheap numbers can bring it back within the limit.
// But only numbers that cost no more than the limit can do that, and the levels list them all. So the count
// goes on until the average would stay too high even if every other number cost just one copy more than
// those.
#include "unriddle/arith/best.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "arith/peel.h"
#include "arith/search.h"
#include "core/format.h"
#include "core/parallel.h"
#include "unriddle/core/error.h"

namespace unriddle::arith {
namespace {

/// Copies are counted in millionths, so that an average such as 5.1 is compared exactly.
constexpr std::int64_t kParts = 1'000'000;

constexpr Best kOutOfTime{.verdict = Verdict::Timeout, .proved = false};

class Tally {
 public:
  Tally(std::int64_t digit, const BestOptions& options)
      : search_({digit, options.fractions}, 1),
        allowance_(std::llround(options.average * kParts)),
        mostExcess_(options.below ? -1 : 0),
        cheapCost_(static_cast<int>(allowance_ / kParts)),
        best_{.digit = digit} {}

  Best count(const Context& context) {
    listCheapNumbers(context);
    std::int64_t copies = 0;
    for (std::int64_t number = 1, horizon = 1; number <= horizon; ++number) {
      if (context.stopped()) return kOutOfTime;
      copies += costOf(number, context);
      const std::int64_t excess = (copies * kParts) - (number * allowance_);
      if (excess <= mostExcess_) {
        best_ = {Verdict::Found, best_.digit, number, copies, best_.proved};
        horizon = number + 1;
      } else if (number == horizon) {
        horizon = nextChance(number, excess);
      }
    }
    return best_;
  }

 private:
  struct CheapNumber {
    std::int64_t number = 0;
    std::int64_t saving = 0;
  };

  void listCheapNumbers(const Context& context) {
    best_.proved = search_.deepenTo(cheapCost_, context) && cheapCost_ < search_.overflowCost(kLargestTerm);
    if (context.stopped()) return;
    for (int cost = 1; cost <= std::min(cheapCost_, search_.levels().depth()); ++cost) {
      for (const Value value : search_.levels().at(cost)) {
        if (!value.isWhole()) continue;
        cheap_.push_back({static_cast<std::int64_t>(value.over), allowance_ - (cost * kParts)});
        allSavings_ += cheap_.back().saving;
      }
    }
    std::sort(cheap_.begin(), cheap_.end(),
              [](CheapNumber one, CheapNumber other) { return one.number < other.number; });
  }

  int costOf(std::int64_t number, const Context& context) {
    const auto [lowerBound, found] = search_.costOf(number, context);
    const int cost = found ? *found : peel(number, search_).cost;
    best_.proved = best_.proved && cost == lowerBound;
    return cost;
  }

  /// The first number after this one at which the average could be within the limit again, or 0.
  [[nodiscard]] std::int64_t nextChance(std::int64_t number, std::int64_t excess) const {
    const std::int64_t leastLoss = ((cheapCost_ + 1) * kParts) - allowance_;
    auto next = std::partition_point(cheap_.begin(), cheap_.end(),
                                     [&](CheapNumber cheap) { return cheap.number <= number; });
    for (; next != cheap_.end(); number = (next++)->number) {
      const std::int64_t dearNumbers = next->number - number - 1;
      if (dearNumbers > (allSavings_ - excess) / leastLoss) break;
      excess += (dearNumbers * leastLoss) - next->saving;
      if (excess <= mostExcess_) return next->number;
    }
    return 0;
  }

  Search search_;
  std::int64_t allowance_;
  std::int64_t mostExcess_;
  int cheapCost_;
  std::vector<CheapNumber> cheap_;
  std::int64_t allSavings_ = 0;
  Best best_;
};

void checkOptions(const BestOptions& options) {
  if (!std::isfinite(options.average) || options.average < 0 || options.average > kMaxAverage) {
    throw InputError(format("the average must be from 0 to {}, not {}", kMaxAverage, options.average));
  }
  if (options.firstDigit < 1 || options.firstDigit > options.lastDigit ||
      options.lastDigit - options.firstDigit >= kMaxDigitsCompared) {
    throw InputError(format("from 1 to {} positive numbers to use can be compared, not those from {} to {}",
                            kMaxDigitsCompared, options.firstDigit, options.lastDigit));
  }
}

}  // namespace

Best best(const BestOptions& options, const Context& context) {
  constexpr int kMostAtOnce = 4;  // each keeps levels of its own
  checkOptions(options);
  std::vector<Best> results(options.lastDigit - options.firstDigit + 1, kOutOfTime);
  parallelFor(
      results.size(), std::min(context.threads(), kMostAtOnce), [&](std::size_t index, int /*worker*/) {
        if (context.stopped()) return;
        results[index] = Tally(options.firstDigit + static_cast<std::int64_t>(index), options).count(context);
        context.report(static_cast<double>(index), static_cast<double>(results.size()));
      });

  Best winner = *std::min_element(results.begin(), results.end(), [](const Best& one, const Best& other) {
    return std::tuple(one.verdict != Verdict::Timeout, -one.upto, one.copies) <
           std::tuple(other.verdict != Verdict::Timeout, -other.upto, other.copies);
  });
  winner.proved = std::all_of(results.begin(), results.end(), [](const Best& each) { return each.proved; });
  return winner;
}

}  // namespace unriddle::arith
