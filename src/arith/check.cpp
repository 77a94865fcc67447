// Recursive descent over sums, products and operands. A player may pass through zero and negative values, so
// each value here is a sign beside the solver's positive fraction.
#include "unriddle/arith/check.h"

#include "arith/value.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::arith {
namespace {

struct Signed {
  int sign = 0;
  Value size;
};

std::optional<Signed> signedSum(Signed left, Signed right) {
  if (left.sign == 0 || right.sign == 0) return left.sign == 0 ? right : left;
  const Arithmetic exact(true);
  if (left.sign == right.sign) {
    const std::optional<Value> size = exact.apply(left.size, Operator::Plus, right.size);
    return size ? std::optional(Signed{left.sign, *size}) : std::nullopt;
  }
  if (left.size == right.size) return Signed{};
  if (const auto size = exact.apply(left.size, Operator::Minus, right.size)) return Signed{left.sign, *size};
  if (const auto size = exact.apply(right.size, Operator::Minus, left.size)) return Signed{right.sign, *size};
  return std::nullopt;
}

std::optional<Signed> signedProduct(Signed left, Operator op, Signed right) {
  if (left.sign == 0 || right.sign == 0) return Signed{};
  const std::optional<Value> size = Arithmetic(true).apply(left.size, op, right.size);
  return size ? std::optional(Signed{left.sign * right.sign, *size}) : std::nullopt;
}

class ExpressionReader {
 public:
  ExpressionReader(std::string_view text, Rules rules) : text_(text), rest_(trim(text)), rules_(rules) {}

  Checked read() {
    const Signed value = sum(0);
    if (!rest_.empty())
      refuse(rest_, rest_[0] == ')' ? "this bracket closes nothing" : "expected one of + - * /");
    return {value.sign * static_cast<std::int64_t>(value.size.over),
            static_cast<std::int64_t>(value.size.under), copies_};
  }

 private:
  [[noreturn]] void refuse(std::string_view place, std::string_view cause) const {
    if (place.empty()) throw InputError(format("at the end of the expression: {}", cause));
    int column = 1;
    for (auto before = text_.substr(0, place.data() - text_.data()); !before.empty(); ++column)
      takeCodePoint(before);
    throw InputError(format("at character {}, {}: {}", column, inQuotes(place), cause));
  }

  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_ = trim(rest_.substr(token.size()));
    return true;
  }

  [[nodiscard]] Signed fitted(std::optional<Signed> value, std::string_view place) const {
    if (!value) refuse(place, "the value here does not fit in 63 bits; keep the values on the way smaller");
    return *value;
  }

  Signed sum(int nesting) {
    for (Signed left = product(nesting);;) {
      const std::string_view place = rest_;
      const bool minus = take("-") || take("−");
      if (!minus && !take("+")) return left;
      Signed right = product(nesting);
      if (minus) right.sign = -right.sign;
      left = fitted(signedSum(left, right), place);
    }
  }

  Signed product(int nesting) {
    for (Signed left = operand(nesting);;) {
      const std::string_view place = rest_;
      const bool over = take("/") || take("÷");
      if (!over && !take("*") && !take("×") && !take("x") && !take("X")) return left;
      const Signed right = operand(nesting);
      if (over && right.sign == 0) refuse(place, "this divides by zero");
      left = fitted(signedProduct(left, over ? Operator::Over : Operator::Times, right), place);
      if (!rules_.fractions && !left.size.isWhole()) {
        refuse(place, "this division is not exact; multiply first, or allow fractions");
      }
    }
  }

  Signed operand(int nesting) {
    const std::string_view place = rest_;
    if (take("(")) {
      if (nesting == kMaxNesting)
        refuse(place, format("brackets may be nested at most {} deep", kMaxNesting));
      const Signed inner = sum(nesting + 1);
      if (!take(")")) refuse(rest_, "expected one of + - * / or a closing bracket");
      return inner;
    }
    const std::string_view figures = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    if (figures.empty()) refuse(place, format("expected {} or an opening bracket", rules_.digit));
    if (parseInteger(figures) != rules_.digit)
      refuse(place, format("only copies of {} may be used", rules_.digit));
    take(figures);
    ++copies_;
    return {rules_.digit == 0 ? 0 : 1, {static_cast<std::uint64_t>(rules_.digit)}};
  }

  std::string_view text_;
  std::string_view rest_;
  Rules rules_;
  int copies_ = 0;
};

}  // namespace

std::optional<std::int64_t> Checked::number() const {
  return denominator == 1 && numerator >= 0 && numerator <= kMaxNumber ? std::optional(numerator)
                                                                       : std::nullopt;
}

std::string Checked::value() const {
  return denominator == 1 ? std::to_string(numerator) : format("{}/{}", numerator, denominator);
}

Checked check(std::string_view expression, Rules rules) { return ExpressionReader(expression, rules).read(); }

}  // namespace unriddle::arith
