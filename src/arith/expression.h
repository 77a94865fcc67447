// An expression in a form that has few brackets and no needless ones: a sum of products, or a product of
// sums. An operand of the same kind is spliced in, and if it is subtracted or divided by, its own subtracted
// terms or divisors go first. So no value on the way is negative, and divisions that were exact stay exact.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arith/value.h"

namespace unriddle::arith {

class Expression {
 public:
  explicit Expression(std::int64_t digit) : operands_{{std::to_string(digit)}} {}
  Expression(const Expression& left, Operator op, const Expression& right);

  [[nodiscard]] std::string text() const;

 private:
  struct Operand {
    std::string text;
    bool inverted = false;  // subtracted, or divided by
  };

  void absorb(const Expression& other, bool inverted);

  bool isSum_ = false;  // a single copy counts as a product
  std::vector<Operand> operands_;
};

}  // namespace unriddle::arith
