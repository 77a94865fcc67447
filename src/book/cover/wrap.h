// The measurements of a cover, in points, by the printer's rules.
#pragma once

#include <string>
#include <vector>

#include "unriddle/book/cover.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

inline constexpr double kBleed = 0.125 * kInch;

struct Wrap {
  Wrap(Trim trim, int pages, const CoverDesign& design);

  double width = 0;
  double height = 0;
  // As they are once trimmed:
  scene::Box back;
  scene::Box spine;
  scene::Box front;
  /// How far text keeps from a trimmed edge or a fold.
  double margin = 0;
  /// The width that text on the spine may take; 0 if the book is too thin for any.
  double roomOnSpine = 0;
  scene::Box barcode;
  /// Why the printer would refuse it.
  std::vector<std::string> warnings;

  /// With the bleed on its three outer edges.
  [[nodiscard]] scene::Box wholeFront() const { return {front.left, 0, front.width + kBleed, height}; }
};

}  // namespace unriddle::book
