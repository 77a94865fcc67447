#pragma once

#include <cstdint>

#include "unriddle/core/verdict.h"

namespace unriddle {

struct SolutionCount {
  std::uint64_t solutions = 0;  ///< all of them if `complete`; otherwise there are at least this many
  bool complete = false;        ///< false if a limit or the timeout stopped the search
  bool timedOut = false;
  std::uint64_t nodes = 0;

  [[nodiscard]] Verdict verdict() const {
    if (timedOut) return Verdict::Timeout;
    if (solutions == 0) return Verdict::None;
    return solutions == 1 && complete ? Verdict::Unique : Verdict::Multiple;
  }
};

}  // namespace unriddle
