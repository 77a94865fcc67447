// Reads a printed expression back and works it out in exact fractions, sharing nothing with the solver.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace unriddle::arith {

class Evaluation {
 public:
  using Wide = __int128_t;

  /// Throws on bad syntax, another number than `digit`, an overflow or a division by zero.
  Evaluation(std::string text, std::int64_t digit) : text_(std::move(text)), digit_(std::to_string(digit)) {
    value_ = sum();
    if (place_ != text_.size()) throw std::runtime_error("cannot read " + text_);
  }

  [[nodiscard]] bool equals(std::int64_t number) const { return value_.under == 1 && value_.over == number; }
  [[nodiscard]] int copies() const { return copies_; }
  [[nodiscard]] bool stayedWhole() const { return stayedWhole_; }

 private:
  struct Exact {
    Wide over = 0;
    Wide under = 1;
  };

  static Wide times(Wide one, Wide other) {
    Wide product = 0;
    if (__builtin_mul_overflow(one, other, &product)) throw std::overflow_error("too large to check");
    return product;
  }

  Exact reduced(Wide over, Wide under) {
    if (under == 0) throw std::domain_error("division by zero");
    Wide factor = over;
    for (Wide rest = under; rest != 0;) factor = std::exchange(rest, factor % rest);
    if ((factor < 0) != (under < 0)) factor = -factor;
    stayedWhole_ = stayedWhole_ && under == factor;
    return {over / factor, under / factor};
  }

  bool take(const std::string& token) {
    if (text_.compare(place_, token.size(), token) != 0) return false;
    place_ += token.size();
    return true;
  }

  Exact sum() {
    for (Exact left = product();;) {
      const bool plus = take("+");
      if (!plus && !take("-")) return left;
      const Exact right = product();
      left = reduced(times(left.over, right.under) + times(plus ? right.over : -right.over, left.under),
                     times(left.under, right.under));
    }
  }

  Exact product() {
    for (Exact left = operand();;) {
      const bool divide = take("/");
      if (!divide && !take("*")) return left;
      Exact right = operand();
      if (divide) std::swap(right.over, right.under);
      left = reduced(times(left.over, right.over), times(left.under, right.under));
    }
  }

  Exact operand() {
    if (take(digit_)) {
      ++copies_;
      return {std::stoll(digit_)};
    }
    if (!take("(")) throw std::runtime_error("no operand in " + text_);
    const Exact inner = sum();
    if (!take(")")) throw std::runtime_error("no closing bracket in " + text_);
    return inner;
  }

  std::string text_;
  std::string digit_;
  std::size_t place_ = 0;
  Exact value_;
  int copies_ = 0;
  bool stayedWhole_ = true;
};

}  // namespace unriddle::arith
