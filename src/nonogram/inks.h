// Names and letters for colours, so that a sentence can speak of "the red block" and a row of text can show
// it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// Reads three or six hexadecimal digits, with or without `#`, or an everyday name such as "red".
std::optional<std::uint32_t> rgbOf(std::string_view text);

/// The pencil of exactly this colour, if there is one.
const Ink* pencilOf(std::uint32_t rgb);

/// The everyday name that is closest.
std::string_view nameOfRgb(std::uint32_t rgb);

/// A colour for an ink that its file does not describe: the one whose name starts with `letter` if there is
/// one, or else one that is far from those in the palette.
std::uint32_t spareRgb(char letter, const Palette& palette);

/// Gives every ink a name and a letter of its own, keeping those that will do. The blank is always `.`, and
/// the ink of a one-colour puzzle `#`.
void labelInks(Palette& palette);

/// The palette with an ASCII letter for each ink, for formats that write the letter after a number.
Palette withAsciiLetters(Palette palette);

/// The same from a to z, which is all that .non allows, unless the inks are more than that.
Palette withNonLetters(Palette palette);
inline constexpr int kMostNonLetters = 26;

}  // namespace unriddle::nonogram
