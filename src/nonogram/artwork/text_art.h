#pragma once

#include <string_view>

#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// A cell for each character of the decoded text; short lines end in blanks.
Artwork readTextArt(std::string_view text, int colours);

}  // namespace unriddle::nonogram
