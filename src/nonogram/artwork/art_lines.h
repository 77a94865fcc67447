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
  std::string title;  ///< a first line that was left out
};

/// Throws InputError if there are far too many.
ArtLines linesOfArt(std::string_view text);

/// Every digit is a filled cell, which is seldom what the writer of such rows means.
bool looksLikeBits(const ArtLines& art);

}  // namespace unriddle::nonogram
