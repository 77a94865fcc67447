#include "unriddle/core/encoding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>

#include "core/transcoder.h"

namespace unriddle {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff;
constexpr char32_t kZeroWidthSpace = 0x200b;
constexpr char32_t kNoBreakSpace = 0xa0;
constexpr char32_t kNarrowNoBreakSpace = 0x202f;
constexpr char32_t kLineSeparator = 0x2028;

/// The length of the character that starts the text, or a negative number if it is not valid UTF-8.
utf8proc_ssize_t readUtf8(std::string_view text, utf8proc_int32_t& point) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                          static_cast<utf8proc_ssize_t>(text.size()), &point);
}

/// Whether the bytes may be the start of a UTF-8 character whose end has not arrived.
bool isCutShort(std::string_view bytes) {
  const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
  return bytes.size() < 4 && std::all_of(bytes.begin() + 1, bytes.end(), continues);
}

/// The number of leading bytes that are ASCII and not CR. Whole blocks are tested at a time, without
/// branches, so that the compiler uses vectors: clean input passes at memory speed.
std::size_t asciiPrefix(std::string_view bytes) {
  const auto needsWork = [](char byte) { return static_cast<signed char>(byte) < 0 || byte == '\r'; };
  constexpr std::size_t kBlock = 64;
  std::size_t clean = 0;
  // Text that needs work once does so again soon, and a block that fails is wasted.
  for (; clean < std::min(kBlock / 2, bytes.size()); ++clean) {
    if (needsWork(bytes[clean])) return clean;
  }
  for (; clean + kBlock <= bytes.size(); clean += kBlock) {
    unsigned char found = 0;
    for (std::size_t i = 0; i < kBlock; ++i) found |= static_cast<unsigned char>(needsWork(bytes[clean + i]));
    if (found != 0) break;
  }
  while (clean < bytes.size() && !needsWork(bytes[clean])) ++clean;
  return clean;
}

/// The number of leading bytes that are letters from U+00C0 to U+07FF: accented Latin, Greek, Cyrillic and
/// more.
std::size_t twoBytePrefix(std::string_view bytes) {
  const auto leads = [](unsigned char byte) { return byte >= 0xc3 && byte <= 0xdf; };
  std::size_t clean = 0;
  while (clean + 1 < bytes.size() && leads(bytes[clean]) && (bytes[clean + 1] & 0xc0) == 0x80) clean += 2;
  return clean;
}

/// The number of leading bytes that decode to themselves.
std::size_t cleanPrefix(std::string_view bytes) {
  std::string_view rest = bytes;
  while (true) {
    rest.remove_prefix(asciiPrefix(rest));
    if (const std::size_t letters = twoBytePrefix(rest); letters > 0) {
      rest.remove_prefix(letters);
      continue;
    }
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length = rest.empty() || rest[0] == '\r' ? 0 : readUtf8(rest, point);
    if (length <= 0 || point == kByteOrderMark || point == kZeroWidthSpace || point == kNoBreakSpace ||
        point == kNarrowNoBreakSpace || point == kLineSeparator) {
      return bytes.size() - rest.size();
    }
    rest.remove_prefix(length);
  }
}

}  // namespace

void appendUtf8(std::string& out, char32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), length);
}

char32_t takeCodePoint(std::string_view& text) {
  assert(!text.empty());
  utf8proc_int32_t point = 0;
  const utf8proc_ssize_t length = readUtf8(text, point);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? static_cast<char32_t>(point) : kReplacementCharacter;
}

TextDecoder::Encoding TextDecoder::recognise(std::string_view start) {
  if (start.size() < 2) return Encoding::Utf8;
  if (start.starts_with("\xff\xfe") || (start[0] != 0 && start[1] == 0)) return Encoding::Utf16Little;
  if (start.starts_with("\xfe\xff") || (start[0] == 0 && start[1] != 0)) return Encoding::Utf16Big;
  return Encoding::Utf8;
}

void TextDecoder::decode(std::string& bytes, bool last) {
  bytes.insert(0, waiting_);
  waiting_.clear();
  // Two bytes tell the encoding, but an empty line typed at a prompt must not wait for a second.
  if (encoding_ == Encoding::Unknown && (last || bytes.size() >= 2 || bytes == "\n"))
    encoding_ = recognise(bytes);
  if (encoding_ == Encoding::Utf8 && !afterReturn_ && cleanPrefix(bytes) == bytes.size()) return;
  bytes = decoded(bytes, last);
}

std::string TextDecoder::decoded(std::string_view bytes, bool last) {
  std::string out;
  out.reserve(encoding_ == Encoding::Utf8 ? bytes.size() : bytes.size() / 2);
  if (encoding_ == Encoding::Utf8) {
    decodeUtf8(bytes, last, out);
  } else if (encoding_ != Encoding::Unknown) {
    decodeUtf16(bytes, last, out);
  }
  waiting_ = bytes;
  return out;
}

void TextDecoder::decodeUtf8(std::string_view& bytes, bool last, std::string& out) {
  std::optional<Transcoder> windows1252;
  while (!bytes.empty()) {
    if (const std::size_t clean = afterReturn_ ? 0 : cleanPrefix(bytes); clean > 0) {
      out += bytes.substr(0, clean);
      bytes.remove_prefix(clean);
      continue;
    }
    if (!afterReturn_ && bytes.starts_with("\r\n")) {
      bytes.remove_prefix(1);
      continue;
    }
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length = readUtf8(bytes, point);
    if (length < 0 && !last && isCutShort(bytes)) return;
    if (length < 0) {
      if (!windows1252) windows1252.emplace("WINDOWS-1252", 1);
      metWindows1252_ = true;
      std::string_view byte = bytes.substr(0, 1);
      readUtf8(windows1252->take(byte, true), point);
    }
    emit(static_cast<char32_t>(point), out);
    bytes.remove_prefix(length > 0 ? length : 1);
  }
}

void TextDecoder::decodeUtf16(std::string_view& bytes, bool last, std::string& out) {
  const std::string converted =
      Transcoder(encoding_ == Encoding::Utf16Little ? "UTF-16LE" : "UTF-16BE", 2).take(bytes, last);
  std::string_view text = converted;
  decodeUtf8(text, true, out);
}

std::string_view TextDecoder::encodingMet() const {
  if (encoding_ == Encoding::Utf16Little || encoding_ == Encoding::Utf16Big) return "UTF-16";
  return metWindows1252_ ? "Windows-1252" : "UTF-8";
}

void TextDecoder::emit(char32_t point, std::string& out) {
  const bool endsReturn = afterReturn_ && point == '\n';
  afterReturn_ = point == '\r';
  if (endsReturn || point == kByteOrderMark || point == kZeroWidthSpace) return;
  if (point == '\r' || point == kLineSeparator) {
    out += '\n';
  } else if (point == kNoBreakSpace || point == kNarrowNoBreakSpace) {
    out += ' ';
  } else if (point < 0x80) {
    out += static_cast<char>(point);
  } else {
    appendUtf8(out, point);
  }
}

std::string decodeText(std::string_view bytes) {
  TextDecoder decoder;
  decoder.encoding_ = TextDecoder::recognise(bytes);
  return decoder.decoded(bytes, true);
}

std::string_view encodingOf(std::string_view bytes) {
  TextDecoder decoder;
  decoder.encoding_ = TextDecoder::recognise(bytes);
  if (decoder.encoding_ == TextDecoder::Encoding::Utf8 && cleanPrefix(bytes) < bytes.size())
    decoder.decoded(bytes, true);
  return decoder.encodingMet();
}

bool isDecoded(std::string_view bytes) {
  return TextDecoder::recognise(bytes) == TextDecoder::Encoding::Utf8 && cleanPrefix(bytes) == bytes.size();
}

}  // namespace unriddle
