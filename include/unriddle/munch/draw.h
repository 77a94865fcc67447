#pragma once

#include "unriddle/munch/run.h"
#include "unriddle/scene/scene.h"

namespace unriddle::munch {

inline constexpr int kMaxDrawnNodes = 250'000;

/// The graph, and on it each muncher's path: from its number, along arrows, to a square for its black hole.
/// Uneaten nodes are hollow. Throws InputError beyond kMaxDrawnNodes.
scene::Scene draw(const Graph& graph, const Run& run = {});

}  // namespace unriddle::munch
