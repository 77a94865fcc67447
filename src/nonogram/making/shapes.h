// Random figures: a body, limbs that bend and end in knobs, and a few holes. Most are mirrored, as the eye
// takes almost any mirrored blot for a creature or a thing.
#pragma once

#include "unriddle/core/random.h"
#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// `bulk` runs from 0, for a spindly figure, to 1, for a stout one. The figure reaches all four sides.
Picture drawFigure(Size size, double bulk, Random& random);

}  // namespace unriddle::nonogram
