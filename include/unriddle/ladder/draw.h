#pragma once

#include "unriddle/ladder/solve.h"
#include "unriddle/scene/scene.h"

namespace unriddle::ladder {

/// A row of boxes for each rung, between two rails. Unsolved, only the ends are filled in; solved, each
/// letter that changes is shaded.
scene::Scene draw(const Ladder& ladder, bool solved, double boxSize = 30);

/// The same, with the capitals of this list: in a Turkish one, that of i is İ.
scene::Scene draw(const WordList& words, const Ladder& ladder, bool solved, double boxSize = 30);

}  // namespace unriddle::ladder
