#include "unriddle/api/style.h"

#include <algorithm>

#include "unriddle/core/format.h"
#include "unriddle/core/text.h"

namespace unriddle::api {
namespace {

std::string withTrueColour(int layer, std::string_view text, std::uint32_t rgb) {
  return format("\x1b[{};2;{};{};{}m{}\x1b[0m", layer, (rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff,
                text);
}

}  // namespace

std::string Style::paint(std::string_view text, Ink ink) const {
  if (!colour || ink == Ink::Plain) return std::string(text);
  return format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
}

std::string Style::inColour(std::string_view text, std::uint32_t rgb) const {
  constexpr int kForeground = 38;
  return colour ? withTrueColour(kForeground, text, rgb) : std::string(text);
}

std::string Style::onColour(std::string_view text, std::uint32_t rgb) const {
  constexpr int kBackground = 48;
  return colour ? withTrueColour(kBackground, text, rgb) : std::string(text);
}

std::string wrapped(std::string_view text, int columns, int indent) {
  std::string lines;
  std::ptrdiff_t column = indent;
  for (const std::string_view word : splitWords(text)) {
    const auto width =
        std::count_if(word.begin(), word.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
    if (column > indent && column + 1 + width > columns) {
      lines += '\n' + std::string(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += width;
  }
  return lines;
}

}  // namespace unriddle::api
