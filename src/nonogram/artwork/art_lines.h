// What an editor or a spreadsheet adds to text art is no part of the picture.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle::nonogram {

struct ArtLine {
  std::string text;
  std::int64_t number = 0;
};

struct ArtLines {
  std::vector<ArtLine> rows;
  std::vector<std::string> remarks;  ///< on what was left out
};

/// A dot or a space; a middle dot, a wide space, a braille pattern with no dots and two white squares too.
bool isUsualBlank(char32_t mark);

/// What stands for the blank in a picture that has no usual one, the likeliest first: after the dash and the
/// underscore come light shades, and white circles and squares.
inline constexpr std::u32string_view kOtherBlanks = U"\u2591-_0\u26aa\u25cb\u25fb\u25fd\u25ab\u2592\u2593";

/// `blank` is the mark that the user named, if any. Throws InputError if there are far too many lines.
ArtLines linesOfArt(std::string_view text, std::string_view blank);

}  // namespace unriddle::nonogram
