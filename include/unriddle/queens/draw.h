#pragma once

#include "unriddle/queens/board.h"
#include "unriddle/scene/scene.h"

namespace unriddle::queens {

inline constexpr int kMaxDrawnSize = 500;

/// The board's own queens are black, and those that `solution` adds are white. Queens that attack each other
/// are joined by a line. Throws InputError beyond kMaxDrawnSize.
scene::Scene draw(const Board& board, const Solution& solution = {});

}  // namespace unriddle::queens
