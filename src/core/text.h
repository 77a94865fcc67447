// Small tools for taking text apart and putting it together. All text is UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle {

inline constexpr std::string_view kBlanks = " \t\r\n\v\f";

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool isLetter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }
constexpr bool isBlank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

std::string_view trim(std::string_view text, std::string_view unwanted = kBlanks);
std::string lowerAscii(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of any of the separators; none is empty.
std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators = kBlanks);
/// The lines, without their LF. A last line needs none.
std::vector<std::string_view> splitLines(std::string_view text);

template <class Texts>
std::string join(const Texts& texts, std::string_view separator) {
  std::string joined;
  bool first = true;
  for (const auto& text : texts) {
    if (!first) joined += separator;
    joined += text;
    first = false;
  }
  return joined;
}

/// "a, b or c", for the conjunction "or".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");
/// "1 cell", "1,200 cells". Give `plural` where it is not the singular with an s.
std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural = {});
/// "1,234,567".
std::string withCommas(std::uint64_t number);

/// The whole text as a decimal integer, or nothing if it is not one or does not fit.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// The whole text as a finite number.
std::optional<double> parseNumber(std::string_view text);

/// The columns that the text takes on a terminal: two for 字 or an emoji, none for a combining accent.
int displayWidth(std::string_view text);

/// With each letter and its accents as one character where Unicode has one. Throws InputError for bad UTF-8.
std::string composed(std::string_view text);

/// The text with control characters and invalid bytes replaced, so that it cannot steer a terminal.
std::string printable(std::string_view text);
/// A user's text for a message: printable, cut short if it is long, and in single quotes.
std::string inQuotes(std::string_view text);

/// The name that `typed` most likely is a slip for, if any is close.
std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& names);

}  // namespace unriddle
