#include "arith/expression.h"

#include <string_view>

namespace unriddle::arith {

Expression::Expression(const Expression& left, Operator op, const Expression& right)
    : isSum_(op == Operator::Plus || op == Operator::Minus) {
  absorb(left, false);
  absorb(right, op == Operator::Minus || op == Operator::Over);
}

void Expression::absorb(const Expression& other, bool inverted) {
  if (other.isSum_ != isSum_) {
    operands_.push_back({other.isSum_ ? '(' + other.text() + ')' : other.text(), inverted});
  } else if (!inverted) {
    operands_.insert(operands_.end(), other.operands_.begin(), other.operands_.end());
  } else {
    for (const bool wasInverted : {true, false}) {
      for (const Operand& operand : other.operands_) {
        if (operand.inverted == wasInverted) operands_.push_back({operand.text, !wasInverted});
      }
    }
  }
}

std::string Expression::text() const {
  const std::string_view signs = isSum_ ? "+-" : "*/";
  std::string written;
  for (const Operand& operand : operands_) {
    if (!written.empty()) written += signs[operand.inverted ? 1 : 0];
    written += operand.text;
  }
  return written;
}

}  // namespace unriddle::arith
