#include "nonogram/formats/entities.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/text.h"
#include "unriddle/core/encoding.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr std::size_t kLongestEntity = 10;

// HTML's names for U+00A0 to U+00FF, in order.
constexpr std::string_view kLatinEntities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
    "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde "
    "Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute "
    "Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde "
    "auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute "
    "ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

constexpr auto kOtherEntities = std::to_array<std::pair<std::string_view, char32_t>>({{"amp", '&'},
                                                                                      {"lt", '<'},
                                                                                      {"gt", '>'},
                                                                                      {"quot", '"'},
                                                                                      {"apos", '\''},
                                                                                      {"ndash", 0x2013},
                                                                                      {"mdash", 0x2014},
                                                                                      {"lsquo", 0x2018},
                                                                                      {"rsquo", 0x2019},
                                                                                      {"ldquo", 0x201c},
                                                                                      {"rdquo", 0x201d},
                                                                                      {"hellip", 0x2026},
                                                                                      {"euro", 0x20ac},
                                                                                      {"trade", 0x2122}});

std::optional<char32_t> numberedEntity(std::string_view digits) {
  const bool hexadecimal = digits.starts_with('x') || digits.starts_with('X');
  if (hexadecimal) digits.remove_prefix(1);
  std::uint32_t point = 0;
  const char* last = digits.data() + digits.size();
  const char* end =
      std::from_chars(digits.data(), digits.data() + digits.size(), point, hexadecimal ? 16 : 10).ptr;
  const bool surrogate = point >= 0xd800 && point < 0xe000;
  if (end != last || point == 0 || point > 0x10ffff || surrogate) return std::nullopt;
  return point;
}

std::optional<char32_t> entityNamed(std::string_view name) {
  if (name.starts_with('#')) return numberedEntity(name.substr(1));
  for (const auto& [known, point] : kOtherEntities) {
    if (known == name) return point;
  }
  const auto names = splitWords(kLatinEntities);
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return 0xa0 + (found - names.begin());
}

}  // namespace

std::string decodeEntities(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const std::size_t end =
        text.front() == '&' ? text.substr(0, kLongestEntity).find(';') : std::string::npos;
    const auto point = end == std::string::npos ? std::nullopt : entityNamed(text.substr(1, end - 1));
    if (point) {
      appendUtf8(decoded, *point);
    } else {
      decoded += text.front();
    }
    text.remove_prefix(point ? end + 1 : 1);
  }
  return decoded;
}

std::string encodeEntities(std::string_view text, bool angleBrackets) {
  std::string encoded;
  const std::string line = printable(text);
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t letter = takeCodePoint(rest);
    if (letter == '&') {
      encoded += "&amp;";
    } else if (letter == '"') {
      encoded += "&quot;";
    } else if (angleBrackets && (letter == '<' || letter == '>')) {
      encoded += letter == '<' ? "&lt;" : "&gt;";
    } else {
      // XML has no way to write the two noncharacters at the end of the basic plane.
      appendUtf8(encoded, letter == 0xfffe || letter == 0xffff ? kReplacementCharacter : letter);
    }
  }
  return encoded;
}

}  // namespace unriddle::nonogram::formats
