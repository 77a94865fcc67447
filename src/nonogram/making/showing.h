// How much a change of one cell shows. A step in an outline is easy to miss; a speck on bare paper, a hole in
// a solid area, and a line cut or joined are not.
#pragma once

#include "nonogram/making/draft.h"

namespace unriddle::nonogram {

inline constexpr int kMostShowing = 16;

/// From 0 to `kMostShowing`.
int showingOf(const Picture& picture, Repaint repaint);

}  // namespace unriddle::nonogram
