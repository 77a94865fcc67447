// Writing a number with the fewest copies of one number k, with brackets and + - * /.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "unriddle/core/context.h"

namespace unriddle::arith {

inline constexpr std::int64_t kMaxNumber = 1'000'000'000'000'000'000;
inline constexpr std::int64_t kMaxDigit = 1'000'000;
inline constexpr int kMaxEffort = 32;

struct Rules {
  std::int64_t digit = 1;  ///< the k whose copies are used; it may have several figures
  bool fractions = false;  ///< whether a division on the way may be inexact
};

struct Answer {
  std::int64_t number = 0;
  int cost = 0;        ///< the copies in the expression
  int lowerBound = 0;  ///< it is proved that no expression has fewer
  std::string expression;
  bool timedOut = false;  ///< the context stopped the search for a better one

  [[nodiscard]] bool proved() const { return cost == lowerBound; }
};

class Search;

/// Keeps what it has learned of the rules, so each further number is quicker.
class Solver {
 public:
  /// Each unit of `effort` allows up to 200 MB, and some seconds for each proof.
  explicit Solver(Rules rules, int effort = 1);
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// For a number from 0 to kMaxNumber. There is always an expression, even if the context stops the search.
  Answer solve(std::int64_t number, const Context& context = {});

  /// The values combined or looked up so far.
  [[nodiscard]] std::uint64_t work() const;

 private:
  std::unique_ptr<Search> search_;
};

}  // namespace unriddle::arith
