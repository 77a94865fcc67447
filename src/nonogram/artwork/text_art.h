// Text art: a cell for each character.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// The text is decoded. Short lines end in blanks. Of the options, only `colours` and `blank` are applied.
Artwork readTextArt(std::string_view text, const ArtworkOptions& options);

/// The same, from rows that are cut into marks already.
Artwork artworkOfMarks(const std::vector<std::u32string>& rows, const ArtworkOptions& options);

/// Throws InputError for a line that is too long, or is not text.
std::u32string marksOf(std::string_view line, std::int64_t number);

}  // namespace unriddle::nonogram
