// Lempel-Ziv-Welch coding of UTF-16 units, as lz-string does it. The table starts empty: codes 0 and 1 bring
// in a new unit of 8 or 16 bits, and code 2 ends the text. A code is as wide as the table's size is in
// binary. Numbers go lowest bit first into base64 characters, which fill from their highest bit.

#include "sudoku/formats/variants/lz_string.h"

#include <bit>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kBitsInCharacter = 6;
constexpr std::uint32_t kEndCode = 2;
constexpr char32_t kHighSurrogate = 0xD800;
constexpr char32_t kLowSurrogate = 0xDC00;
constexpr char32_t kFirstPaired = 0x10000;

int widthFor(std::size_t tableSize) { return static_cast<int>(std::bit_width(tableSize)); }

[[noreturn]] void refuseDamage() {
  throw InputError("the link is damaged or cut short; copy all of it again");
}

class BitReader {
 public:
  explicit BitReader(std::string_view payload) : payload_(payload) {}

  std::uint32_t take(int width) {
    std::uint32_t number = 0;
    for (int bit = 0; bit < width; ++bit) {
      if (left_ == 0) {
        if (payload_.empty()) refuseDamage();
        bits_ = kBase64.find(payload_.front());
        if (bits_ == std::string_view::npos) refuseDamage();
        payload_.remove_prefix(1);
        left_ = kBitsInCharacter;
      }
      number |= static_cast<std::uint32_t>(bits_ >> --left_ & 1U) << bit;
    }
    return number;
  }

 private:
  std::string_view payload_;
  std::size_t bits_ = 0;
  int left_ = 0;
};

class BitWriter {
 public:
  void put(std::uint32_t number, int width) {
    for (int bit = 0; bit < width; ++bit) {
      bits_ = bits_ << 1 | (number >> bit & 1U);
      if (++filled_ < kBitsInCharacter) continue;
      payload_ += kBase64[bits_];
      bits_ = 0;
      filled_ = 0;
    }
  }

  std::string finish() {
    put(0, kBitsInCharacter - filled_);
    return payload_ + std::string((4 - payload_.size() % 4) % 4, '=');
  }

 private:
  std::string payload_;
  std::size_t bits_ = 0;
  int filled_ = 0;
};

std::u16string unitsOf(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (point >= kFirstPaired)
      units += static_cast<char16_t>(kHighSurrogate + ((point - kFirstPaired) >> 10));
    units += static_cast<char16_t>(point >= kFirstPaired ? kLowSurrogate + (point & 0x3FF) : point);
  }
  return units;
}

std::string textOfUnits(std::u16string_view units) {
  const auto isHalf = [&](std::size_t at, char32_t half) {
    return at < units.size() && (units[at] & 0xFC00U) == half;
  };
  std::string text;
  for (std::size_t at = 0; at < units.size(); ++at) {
    char32_t point = units[at];
    if (isHalf(at, kHighSurrogate) && isHalf(at + 1, kLowSurrogate)) {
      point = kFirstPaired + ((point - kHighSurrogate) << 10) + (char32_t{units[++at]} - kLowSurrogate);
    } else if (isHalf(at, kHighSurrogate) || isHalf(at, kLowSurrogate)) {
      point = U'\uFFFD';
    }
    appendUtf8(text, point);
  }
  return text;
}

}  // namespace

std::string packLzString(std::string_view text) {
  const std::u16string units = unitsOf(text);
  // An entry is known by the code of all but its last unit, or 0, and that unit.
  std::unordered_map<std::uint64_t, std::uint32_t> codes;
  const auto keyOf = [](std::uint64_t code, char16_t unit) { return code << 16 | unit; };
  BitWriter out;
  std::uint32_t size = kEndCode + 1;
  std::uint32_t previous = 0;
  for (std::size_t at = 0; at < units.size();) {
    const int width = widthFor(size);
    const char16_t unit = units[at++];
    const auto [single, isNew] = codes.try_emplace(keyOf(0, unit), size);
    std::uint32_t code = single->second;
    if (isNew) ++size;
    if (previous != 0) codes.emplace(keyOf(previous, unit), size++);
    if (isNew) {
      out.put(unit < 256 ? 0 : 1, width);
      out.put(unit, unit < 256 ? 8 : 16);
    } else {
      for (; at < units.size() && codes.contains(keyOf(code, units[at])); ++at)
        code = codes[keyOf(code, units[at])];
      out.put(code, width);
    }
    previous = code;
  }
  out.put(kEndCode, widthFor(size));
  return out.finish();
}

std::string unpackLzString(std::string_view payload, std::size_t limit) {
  struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  BitReader in(payload);
  std::u16string units;
  std::vector<Stretch> table(kEndCode + 1);
  std::optional<Stretch> previous;
  for (std::uint32_t code = 0; (code = in.take(widthFor(table.size()))) != kEndCode;) {
    const std::size_t start = units.size();
    if (code < kEndCode) {
      units += static_cast<char16_t>(in.take(code == 0 ? 8 : 16));
      table.push_back({start, 1});
    }
    // What was written last, and the first unit of what comes now, which may be this very entry.
    if (previous) table.push_back({previous->start, previous->length + 1});
    if (code >= table.size()) refuseDamage();
    for (std::size_t unit = 0; unit < table[code].length; ++unit) units += units[table[code].start + unit];
    if (units.size() > limit) {
      throw InputError(format("the link unpacks to more than the limit of {} characters", withCommas(limit)));
    }
    previous = {start, units.size() - start};
  }
  return textOfUnits(units);
}

}  // namespace unriddle::sudoku::formats
