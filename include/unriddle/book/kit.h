#pragma once

#include <vector>

#include "unriddle/book/trim.h"
#include "unriddle/hexapawn/boxes.h"
#include "unriddle/media/typeface.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

/// The pages from which a class builds the Hexapawn robot: instructions, labels at matchbox size, the beads
/// for each box, a board, and a sheet for the results. The paper is A4 or Letter.
std::vector<scene::Scene> matchboxKit(hexapawn::BoxSet set, Trim paper, const media::Typeface& typeface);

}  // namespace unriddle::book
