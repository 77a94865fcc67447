#include "unriddle/api/style.h"

#include "api/io/columns.h"
#include "core/format.h"
#include "core/line_breaking.h"
#include "core/text.h"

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

int columnsTakenBy(std::string_view text) {
  std::string shown;
  bool inColourCode = false;
  for (const char byte : text) {
    if (!inColourCode && byte != '\x1b') shown += byte;
    inColourCode = byte == '\x1b' || (inColourCode && byte != 'm');
  }
  return displayWidth(shown);
}

std::string wrapped(std::string_view text, int columns, int indent) {
  const auto fits = [&](std::string_view line) { return indent + columnsTakenBy(line) <= columns; };
  return join(fillLines(text, fits), '\n' + std::string(indent, ' '));
}

}  // namespace unriddle::api
