#include "ladder/formats/entries.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {
namespace {

// In bytes. Composing a word takes time that grows with the square of its accents.
constexpr std::size_t kLongestEntry = 32 * kMaxWordLength;

enum class ByteKind : std::uint8_t { InWord, Separator, Control };

constexpr std::array<ByteKind, 256> kByteKinds = [] {
  std::array<ByteKind, 256> kinds{};
  std::fill_n(kinds.begin(), ' ', ByteKind::Control);
  kinds[0x7f] = ByteKind::Control;
  // The last is the end-of-file mark that DOS tools still add.
  for (const char mark : std::string_view(" \t\r\n\v\f,;|[](){}\">\x1a")) {
    kinds[static_cast<unsigned char>(mark)] = ByteKind::Separator;
  }
  return kinds;
}();

ByteKind kindOfByte(char byte) { return kByteKinds[static_cast<unsigned char>(byte)]; }

/// The number of leading bytes that start no character which `withPlainPunctuation` changes.
std::size_t plainPrefix(std::string_view text) {
  const auto mayChange = [](unsigned char byte) {
    return byte == 0xc2 || byte == 0xd8 || byte == 0xe2 || byte == 0xe3 || byte == 0xef;
  };
  return std::find_if(text.begin(), text.end(), mayChange) - text.begin();
}

/// Puts ASCII for the punctuation of word processors and of other scripts, and drops what cannot be seen.
std::string withPlainPunctuation(std::string_view text) {
  constexpr std::u32string_view kSeparators = U"“”„«»→•，、；،\u0085\u00a0\u2028\u2029\u202f\u3000";
  constexpr std::u32string_view kInvisible = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (const std::size_t kept = plainPrefix(text); kept > 0) {
      plain += text.substr(0, kept);
      text.remove_prefix(kept);
      continue;
    }
    const char32_t point = takeCodePoint(text);
    if (point == U'‘' || point == U'’') {
      plain += '\'';
    } else if (point == U'–' || point == U'—') {
      plain += '-';
    } else if (kSeparators.find(point) != kSeparators.npos || (point >= 0x2000 && point <= 0x200a)) {
      plain += ' ';
    } else if (kInvisible.find(point) == kInvisible.npos) {
      appendUtf8(plain, point < 0xa0 ? U'\x7f' : point);  // the C1 controls are refused like any other
    }
  }
  return plain;
}

/// Takes off single quotes, and the shaft of an arrow whose head follows. Bullets and rules come out empty.
std::string_view withoutDecoration(std::string_view entry, bool beforeArrowHead) {
  if (beforeArrowHead) entry = entry.substr(0, entry.find_last_not_of("-=") + 1);
  if (entry.size() > 1 && entry.front() == '\'' && entry.back() == '\'') {
    entry = entry.substr(1, entry.size() - 2);
  }
  return entry.find_first_not_of("-=*'") == entry.npos ? std::string_view() : entry;
}

}  // namespace

bool isAscii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

void refuseEntryBeyondLimit(std::int64_t line) {
  throw InputError(
      format("a word list holds at most {} entries; split it by length", withCommas(kMaxEntries)), line);
}

std::string textOfScalar(const Literal& value) {
  if (value.text() != nullptr) return *value.text();
  if (const std::optional<std::int64_t> number = value.integer()) return std::to_string(*number);
  throw InputError(format("expected a word in quotes, but found {}", value.describe()), value.line);
}

EntryReader::EntryReader(std::string_view text, std::int64_t firstLine) : rest_(text), line_(firstLine) {
  if (text.starts_with("sep=")) rest_.remove_prefix(std::min(text.find('\n'), text.size()));  // Excel's note
  if (isAscii(rest_) || plainPrefix(rest_) == rest_.size()) return;
  plain_ = withPlainPunctuation(rest_);
  rest_ = plain_;
}

void EntryReader::skipSeparators() {
  while (!rest_.empty() && (rest_[0] == '#' || kindOfByte(rest_[0]) == ByteKind::Separator)) {
    line_ += rest_[0] == '\n' ? 1 : 0;
    rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find('\n'), rest_.size()) : 1);
  }
}

std::optional<std::string_view> EntryReader::next() {
  for (skipSeparators(); !rest_.empty(); skipSeparators()) {
    std::size_t size = 0;
    while (size < rest_.size() && kindOfByte(rest_[size]) == ByteKind::InWord) ++size;
    if (size < rest_.size() && kindOfByte(rest_[size]) == ByteKind::Control) {
      throw InputError("found a control character, so this is not a list of words; save it as plain text",
                       line_);
    }
    if (size > kLongestEntry) {
      throw InputError(
          format("{} is far longer than the {} letters that a word may have; are its separators missing?",
                 inQuotes(rest_), kMaxWordLength),
          line_);
    }
    const std::string_view entry = withoutDecoration(rest_.substr(0, size), rest_.substr(size, 1) == ">");
    rest_.remove_prefix(size);
    if (!entry.empty()) return entry;
  }
  return std::nullopt;
}

void EntryReader::refuseTooMany() {
  if (rest_.size() <= 2 * kMaxEntries) return;
  const std::pair start(rest_, line_);
  for (std::size_t entries = 0; next(); ++entries) {
    if (entries == kMaxEntries) refuseEntryBeyondLimit(line_);
  }
  std::tie(rest_, line_) = start;
}

std::vector<std::string> readEntries(std::string_view text) {
  std::vector<std::string> entries;
  EntryReader reader(text);
  reader.refuseTooMany();
  while (const auto entry = reader.next()) entries.emplace_back(*entry);
  return entries;
}

}  // namespace unriddle::ladder
