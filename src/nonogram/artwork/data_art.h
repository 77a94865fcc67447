// A picture as data: rows of 0 and 1, or of text, in JSON or pasted from source code; or a record of our own.
#pragma once

#include <string_view>
#include <vector>

#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// Text art may start with a bracket too, as in `[][]..[]`, but has no numbers or strings after it.
bool isDataArt(std::string_view text);

/// At least one picture. Of the options, only `colours` and `blank` are applied.
std::vector<Artwork> readDataArt(std::string_view text, const ArtworkOptions& options);

}  // namespace unriddle::nonogram
