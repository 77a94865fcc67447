#include "core/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <locale>
#include <memory>
#include <sstream>

#include "core/format.h"
#include "core/lines.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle {
namespace {

/// Damerau-Levenshtein distance (optimal string alignment): the insertions, deletions, replacements and swaps
/// of neighbours that turn one text into the other.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      const std::size_t replaced = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, replaced});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits[a.size()][b.size()];
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

std::string lowerAscii(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (isLetter(letter)) letter |= 0x20;
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (const NumberedLine line : EachLine(text)) lines.push_back(line.text);
  return lines;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " " + std::string(conjunction) + " ";
    text += items[i];
  }
  return text;
}

std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural) {
  const std::string number = withCommas(count) + ' ';
  if (count == 1) return number + std::string(singular);
  return number + (plural.empty() ? std::string(singular) + 's' : std::string(plural));
}

std::string withCommas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(end - text.size(), end, value);
  if (fault != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// libc++ has no from_chars for double, and strtod follows the locale of the program that we are part of.
std::optional<double> parseNumber(std::string_view text) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) return std::nullopt;
  return value;
}

int displayWidth(std::string_view text) {
  int columns = 0;
  while (!text.empty()) columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(takeCodePoint(text)));
  return columns;
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
      &bytes, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  if (size < 0) throw InputError(format("cannot read {}: {}", inQuotes(text), utf8proc_errmsg(size)));
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    const bool control = point < 0x20 || (point >= 0x7f && point < 0xa0);
    appendUtf8(safe, !control ? point : isBlank(static_cast<char>(point)) ? U' ' : kReplacementCharacter);
  }
  return safe;
}

std::string inQuotes(std::string_view text) {
  constexpr int kMostCharacters = 40;
  std::string_view rest = text;
  for (int taken = 0; taken < kMostCharacters && !rest.empty(); ++taken) takeCodePoint(rest);
  return "'" + printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "'" : "...'");
}

std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& names) {
  constexpr std::size_t kLongestName = 64;
  if (typed.size() > kLongestName) return std::nullopt;
  const std::string lower = lowerAscii(typed);
  std::optional<std::string> nearest;
  std::size_t fewest = (lower.size() / 3) + 2;
  for (const std::string& name : names) {
    const bool abbreviates = lower.size() >= 3 && name.starts_with(lower);
    const std::size_t edits = std::min(editDistance(lower, name), abbreviates ? 1 : kLongestName);
    if (edits < fewest && edits < name.size()) {
      fewest = edits;
      nearest = name;
    }
  }
  return nearest;
}

}  // namespace unriddle
