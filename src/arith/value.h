// Exact positive fractions. Zero never helps to make another number, and an expression with negative values
// on the way can have its subtractions turned round, so no others are needed. An operation that the rules
// forbid, or whose result does not fit, gives nothing; search.h accounts for what may be missed that way.
#pragma once

#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>

namespace unriddle::arith {

inline constexpr std::uint64_t kLargestTerm = std::numeric_limits<std::int64_t>::max();

/// In lowest terms, neither of them above kLargestTerm.
struct Value {
  std::uint64_t over = 0;
  std::uint64_t under = 1;

  [[nodiscard]] bool isWhole() const { return under == 1; }
  [[nodiscard]] std::uint64_t height() const { return over > under ? over : under; }
  friend bool operator==(const Value&, const Value&) = default;
};

enum class Operator : std::uint8_t { Plus, Minus, Times, Over };

class Arithmetic {
 public:
  explicit Arithmetic(bool fractions) : fractions_(fractions) {}

  [[nodiscard]] std::optional<Value> apply(Value left, Operator op, Value right) const {
    switch (op) {
      case Operator::Plus:
      case Operator::Minus:
        return sum(left, op, right);
      case Operator::Times:
        return product(left, right);
      case Operator::Over:
        break;
    }
    if (fractions_) return product(left, {right.under, right.over});
    if (left.over < right.over || left.over % right.over != 0) return std::nullopt;
    return Value{left.over / right.over};
  }

 private:
  using Wide = __uint128_t;

  static std::optional<Value> ifItFits(Wide over, Wide under) {
    if (over > kLargestTerm || under > kLargestTerm) return std::nullopt;
    return Value{static_cast<std::uint64_t>(over), static_cast<std::uint64_t>(under)};
  }

  static std::uint64_t commonFactor(std::uint64_t one, std::uint64_t other) {
    return one == 1 || other == 1 ? 1 : std::gcd(one, other);
  }

  /// Only a factor that the denominators share can cancel.
  static std::optional<Value> sum(Value left, Operator op, Value right) {
    const std::uint64_t shared = commonFactor(left.under, right.under);
    if (shared != 1) {
      left.under /= shared;
      right.under /= shared;
    }
    const Wide first = Wide{left.over} * right.under;
    const Wide second = Wide{right.over} * left.under;
    if (op == Operator::Minus && first <= second) return std::nullopt;
    const Wide over = op == Operator::Minus ? first - second : first + second;
    const Wide under = Wide{left.under} * right.under;
    if (shared == 1) return ifItFits(over, under);
    const std::uint64_t cancelled = std::gcd(static_cast<std::uint64_t>(over % shared), shared);
    return ifItFits(over / cancelled, under * (shared / cancelled));
  }

  static std::optional<Value> product(Value left, Value right) {
    if (left.isWhole() && right.isWhole()) return ifItFits(Wide{left.over} * right.over, 1);
    const std::uint64_t one = commonFactor(left.over, right.under);
    const std::uint64_t other = commonFactor(right.over, left.under);
    return ifItFits(Wide{left.over / one} * (right.over / other),
                    Wide{left.under / other} * (right.under / one));
  }

  bool fractions_;
};

}  // namespace unriddle::arith
