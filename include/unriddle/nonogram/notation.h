// Areas and cells as a command line or a book's spec names them. Both functions throw InputError.
#pragma once

#include <string_view>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// `WxH+X+Y`.
Area areaNamed(std::string_view text);

/// Cells such as r3c7 and rectangles such as r1c1:r4c5, between commas or spaces.
std::vector<Cell> cellsNamed(std::string_view text);

}  // namespace unriddle::nonogram
