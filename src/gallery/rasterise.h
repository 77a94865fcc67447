// From a master to cells. The list was chosen by looking at these very cells, so they come from here, and not
// from `nonogram::artworkOf`, which must suit any picture.
#pragma once

#include <vector>

#include "gallery/catalogue.h"
#include "unriddle/nonogram/artwork.h"

namespace unriddle::gallery {

/// One way to lay a master on the grid.
struct Fit {
  nonogram::Size box;   ///< the cells that it is stretched over
  int inkPercent = 50;  ///< a cell is inked if the picture covers this much of it
};

/// The ways that fill `size` or nearly so, the crispest first. Thinner and bolder ones come last.
std::vector<Fit> fitsOf(const Master& master, nonogram::Size size);

/// In the middle of `size`, with at most `colours` pencils, and only those in its palette.
nonogram::Artwork rasterise(const Master& master, Fit fit, nonogram::Size size, int colours);

}  // namespace unriddle::gallery
