// The eight ways to turn and mirror the grid. The rules favour no direction, so a plan that wins on a graph
// wins on its image, once the loop is turned and mirrored too.
#pragma once

#include <array>
#include <vector>

#include "munch/pacer.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

struct Symmetry {
  int quarters = 0;       ///< clockwise
  bool mirrored = false;  ///< left for right, before the turn

  [[nodiscard]] Direction operator()(Direction direction) const;
  [[nodiscard]] Loop operator()(Loop loop) const;
  /// About the origin, so the image may be negative.
  [[nodiscard]] Cell operator()(Cell cell) const;
};

inline constexpr std::array<Symmetry, 8> kSymmetries{
    {{0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {1, true}, {2, true}, {3, true}}};

/// A symmetry that lays a graph on itself.
struct SelfImage {
  Symmetry symmetry;
  Cell first;  ///< the cell of the image that comes to lie on the first node

  [[nodiscard]] Node operator()(const Graph& graph, Node node) const;
};

/// Those of a connected graph, with the identity first. Some are missing if `pacer` has stopped.
std::vector<SelfImage> selfImagesOf(const Graph& graph, WorkPacer& pacer);

/// The graph turned and mirrored, and moved to the top left. Names are left out.
Graph imageOf(const Graph& graph, Symmetry symmetry);

}  // namespace unriddle::munch
