#pragma once

#include <string>

#include "unriddle/scene/scene.h"

namespace unriddle::scene {

/// A whole SVG file on white, whose text stays text.
std::string toSvg(const Scene& scene);

}  // namespace unriddle::scene
