// Colour for terminal views. With colour off, every function returns its text unchanged.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace unriddle::api {

/// The values are the terminal's own codes.
enum class Ink : std::uint8_t {
  Plain = 0,
  Bold = 1,
  Dim = 2,
  Underlined = 4,
  Inverse = 7,
  Red = 31,
  Green = 32,
  Yellow = 33,
  Blue = 34,
  Magenta = 35,
  Cyan = 36,
};

struct Style {
  bool colour = false;
  int columns = 80;  ///< the terminal's width

  [[nodiscard]] std::string paint(std::string_view text, Ink ink) const;
  /// Colours are 0xRRGGBB.
  [[nodiscard]] std::string inColour(std::string_view text, std::uint32_t rgb) const;
  [[nodiscard]] std::string onColour(std::string_view text, std::uint32_t rgb) const;
};

/// Breaks a text at spaces into lines that fit `columns`. The text is taken to start at column `indent`, and
/// later lines are indented as far.
std::string wrapped(std::string_view text, int columns, int indent = 0);

}  // namespace unriddle::api
