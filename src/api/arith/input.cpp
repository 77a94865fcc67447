#include "api/arith/input.h"

#include <algorithm>

#include "core/format.h"
#include "core/literal.h"
#include "core/saved_text.h"
#include "core/text.h"

namespace unriddle::api::arith_ops {
namespace {

void addNumbersIn(const Literal& value, std::vector<std::string>& numbers) {
  if (value.isList()) {
    for (const Literal& item : value.items()) addNumbersIn(item, numbers);
  } else if (value.isObject()) {
    const Literal* number = value.find("number");
    if (number == nullptr) throw InputError(R"(expected a JSON object with a "number")");
    addNumbersIn(*number, numbers);
  } else {
    numbers.push_back(value.text() != nullptr ? *value.text() : value.describe());
  }
}

/// -1 if it is no number.
std::int64_t numberOf(std::string_view word, Commas commas) {
  std::string digits(word);
  std::erase(digits, ',');
  const std::int64_t number = parseInteger(digits).value_or(-1);
  if (digits == word) return number;
  return commas == Commas::MarkThousands && number >= 0 && withCommas(number) == word ? number : -1;
}

}  // namespace

std::vector<std::string> numbersOn(std::string_view line) {
  std::vector<std::string> numbers;
  if (opensLiteral(line)) {
    for (const Literal& value : readLiterals(line)) addNumbersIn(value, numbers);
    return numbers;
  }
  // A comma within a word stays, as it may stand between thousands.
  for (const std::string_view field : splitWords(line.substr(0, line.find('#')), " \t\v\f;")) {
    if (const std::string_view word = trim(field, kSpreadsheetMarks); !word.empty())
      numbers.emplace_back(word);
  }
  return numbers;
}

std::string expressionOn(std::string_view line) {
  if (!trim(line).starts_with("{\"")) return std::string(line);
  const Literal record = readLiterals(line).front();
  const Literal* best = record.find("best");
  const Literal* expression = (best == nullptr ? record : *best).find("expression");
  if (expression == nullptr || expression->text() == nullptr)
    throw InputError(R"(expected a JSON object with an "expression")");
  return *expression->text();
}

std::pair<std::int64_t, std::int64_t> rangeOf(std::string_view word, Commas commas, std::int64_t line) {
  const std::size_t dots = word.find("..");
  const std::int64_t first = numberOf(word.substr(0, dots), commas);
  const std::int64_t last = dots == std::string_view::npos ? first : numberOf(word.substr(dots + 2), commas);
  if (std::min(first, last) < 0 || std::max(first, last) > arith::kMaxNumber) {
    throw InputError(format("expected a whole number from 0 to 10^18 in plain digits, or a range such as "
                            "1..100, but found {}",
                            inQuotes(word)),
                     line);
  }
  if (first > last)
    throw InputError(format("the range {} is empty; write {}..{}", inQuotes(word), last, first), line);
  return {first, last};
}

Option usingOption() {
  return Option::integer("using", "the number whose copies are used", 1, arith::kMaxDigit)
      .shownAs("K")
      .required();
}

Option fractionsOption() {
  return Option::flag("fractions", "allow fractions on the way; otherwise every division is exact");
}

arith::Rules rulesOf(const Options& options) { return {options.integer("using"), options.has("fractions")}; }

}  // namespace unriddle::api::arith_ops
