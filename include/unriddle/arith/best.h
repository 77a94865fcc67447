// How far an average cost reaches: the largest n for which 1..n cost no more than that on average.
#pragma once

#include <cstdint>

#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"

namespace unriddle::arith {

inline constexpr int kMaxAverage = 12;
inline constexpr int kMaxDigitsCompared = 1000;

struct BestOptions {
  double average = 0;  ///< taken to six decimal places
  bool below = false;  ///< whether exactly the average is too much
  bool fractions = false;
  std::int64_t firstDigit = 1;
  std::int64_t lastDigit = 20;
};

struct Best {
  Verdict verdict = Verdict::None;  ///< Found, None if no n is within the average, or Timeout
  std::int64_t digit = 0;           ///< of several that reach as far, the cheapest and then the smallest
  std::int64_t upto = 0;
  std::int64_t copies = 0;  ///< for all of 1..upto
  bool proved = true;       ///< that none of the digits reaches further

  [[nodiscard]] double average() const { return static_cast<double>(copies) / static_cast<double>(upto); }
};

Best best(const BestOptions& options, const Context& context = {});

}  // namespace unriddle::arith
