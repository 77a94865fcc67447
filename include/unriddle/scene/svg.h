#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "unriddle/core/context.h"
#include "unriddle/scene/scene.h"

namespace unriddle::scene {

/// A whole SVG file on white, whose text stays text.
std::string toSvg(const Scene& scene);

struct SvgOptions {
  bool transparent = false;  ///< no white behind the drawing
  std::string_view font;     ///< the bytes of a font file, which the SVG then carries
};

/// Nothing if the context ran out.
std::optional<std::string> toSvg(const Scene& scene, const SvgOptions& options, const Context& context);

}  // namespace unriddle::scene
