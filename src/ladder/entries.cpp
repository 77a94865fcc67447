#include "ladder/entries.h"

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {
namespace {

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

/// Puts ASCII for the punctuation of word processors and of other scripts, and drops what cannot be seen.
std::string withPlainPunctuation(std::string_view text) {
  constexpr std::u32string_view kSeparators = U"“”„«»→•，、；،\u0085\u00a0\u2028\u2029\u202f\u3000";
  constexpr std::u32string_view kInvisible = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
  std::string plain;
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (point < 0x80) {
      plain += static_cast<char>(point);
    } else if (point == U'‘' || point == U'’') {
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

EntryReader::EntryReader(std::string_view text) : rest_(text) {
  if (isAscii(text)) return;
  plain_ = withPlainPunctuation(text);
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
    const std::string_view entry = withoutDecoration(rest_.substr(0, size), rest_.substr(size, 1) == ">");
    rest_.remove_prefix(size);
    if (!entry.empty()) return entry;
  }
  return std::nullopt;
}

std::vector<std::string> readEntries(std::string_view text) {
  std::vector<std::string> entries;
  EntryReader reader(text);
  while (const auto entry = reader.next()) {
    if (entries.size() == kMaxEntries) {
      throw InputError(format("a list holds at most {} entries", withCommas(kMaxEntries)), reader.line());
    }
    entries.emplace_back(*entry);
  }
  return entries;
}

}  // namespace unriddle::ladder
