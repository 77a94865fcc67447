#include "book/isbn.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

/// For 9 digits modulo 11, and for 12 modulo 10.
char checkDigitOf(std::string_view digits) {
  int sum = 0;
  for (int place = 0; place < std::ssize(digits); ++place)
    sum += (digits[place] - '0') * (digits.size() == 9 ? place + 1 : place % 2 == 0 ? 9 : 7);
  return std::string_view("0123456789X")[sum % (digits.size() == 9 ? 11 : 10)];
}

}  // namespace

std::string digitsOfIsbn(std::string_view isbn) {
  std::string digits = join(splitWords(isbn, "- "), "");
  if (digits.ends_with('x')) digits.back() = 'X';
  const std::string body = digits.substr(0, std::max<std::size_t>(digits.size(), 1) - 1);
  const bool isLong = digits.size() == 13 && (digits.starts_with("978") || digits.starts_with("979"));
  if ((!isLong && digits.size() != 10) || !std::all_of(body.begin(), body.end(), isDigit))
    throw InputError(format("the ISBN {} must have 13 digits, from 978 or 979, or else 10", inQuotes(isbn)));
  if (digits.back() != checkDigitOf(body)) {
    throw InputError(format("the ISBN {} has a wrong digit: its check digit, the last, would be {}",
                            inQuotes(isbn), checkDigitOf(body)));
  }
  return isLong ? digits : "978" + body + checkDigitOf("978" + body);
}

}  // namespace unriddle::book
