#include "core/base64.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle {
namespace {

constexpr std::string_view kBase64Alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string toBase64(std::string_view bytes) {
  std::string text;
  unsigned waiting = 0;
  int bits = 0;
  for (const char byte : bytes) {
    waiting = waiting << 8 | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += kBase64Alphabet[(waiting >> (bits - 6)) & 63];
  }
  if (bits > 0) text += kBase64Alphabet[(waiting << (6 - bits)) & 63];
  text.append((4 - text.size() % 4) % 4, '=');
  return text;
}

std::string fromBase64(std::string_view text) {
  std::string bytes;
  unsigned waiting = 0;
  int bits = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    if (isBlank(letter)) continue;
    const std::size_t value = kBase64Alphabet.find(letter);
    if (value == std::string_view::npos)
      throw InputError(format("{} has no place in base64", inQuotes({&letter, 1})));
    waiting = waiting << 6 | static_cast<unsigned>(value);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(waiting >> bits);
  }
  return bytes;
}

}  // namespace unriddle
