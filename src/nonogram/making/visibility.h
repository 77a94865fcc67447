// How visible a change of one cell is. A step in an outline is easy to miss; a speck on bare paper, a hole in
// a solid area, and a line cut or joined are not.
#pragma once

#include "nonogram/making/draft.h"

namespace unriddle::nonogram {

inline constexpr int kMostVisible = 16;

/// From 0 to `kMostVisible`.
int visibilityOf(const Picture& picture, Repaint repaint);

}  // namespace unriddle::nonogram
