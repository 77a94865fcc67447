// Lists every value that exactly 1, 2, 3... copies can make, with zero and negative ones, and skips nothing.
#include "arith/plain.h"

#include <cmath>
#include <numeric>
#include <set>
#include <vector>

#include "unriddle/core/error.h"

namespace unriddle::arith::plain {
namespace {

using Fraction = std::pair<std::int64_t, std::int64_t>;

void addResults(Fraction left, Fraction right, bool fractions, std::set<Fraction>& results) {
  const auto add = [&](std::int64_t over, std::int64_t under) {
    if (under == 0 || (!fractions && over % under != 0)) return;
    const std::int64_t factor = std::gcd(over, under) * (under < 0 ? -1 : 1);
    results.emplace(over / factor, under / factor);
  };
  const auto [a, b] = left;
  const auto [c, d] = right;
  add((a * d) + (c * b), b * d);
  add((a * d) - (c * b), b * d);
  add(a * c, b * d);
  add(a * d, b * c);
}

}  // namespace

std::map<std::int64_t, int> costs(Rules rules, int mostCopies) {
  if (rules.digit < 1 || mostCopies < 1 ||
      mostCopies * std::log2(2.0 * static_cast<double>(rules.digit)) > 62) {
    throw InputError(
        "the plain search needs a positive digit, and values that fit in 64 bits; ask for fewer copies");
  }
  std::vector<std::set<Fraction>> made(mostCopies + 1);
  made[1].emplace(rules.digit, 1);
  std::map<std::int64_t, int> cheapest;
  for (int copies = 1; copies <= mostCopies; ++copies) {
    for (int onTheLeft = 1; onTheLeft < copies; ++onTheLeft) {
      for (const Fraction& left : made[onTheLeft]) {
        for (const Fraction& right : made[copies - onTheLeft])
          addResults(left, right, rules.fractions, made[copies]);
      }
    }
    for (const auto& [over, under] : made[copies]) {
      if (under == 1 && over >= 0) cheapest.emplace(over, copies);
    }
  }
  return cheapest;
}

}  // namespace unriddle::arith::plain
