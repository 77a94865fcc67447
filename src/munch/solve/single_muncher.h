// Connectivity and dead-end pruning, as in a search for a Hamiltonian path. One muncher's trial is lost when
// the uneaten nodes fall apart, or when it leaves behind a dead end on which the path cannot finish. Both are
// seen in constant time a move. The graph is drawn in the plane, so all the faces that the path has touched
// have merged into one, and eating a node parts its uneaten neighbours exactly when one face lies between
// them twice.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "munch/eaten_trail.h"

namespace unriddle::munch {

class SingleMuncherTrial {
 public:
  /// The graph must be connected.
  explicit SingleMuncherTrial(std::span<const Links> links);

  bool wins(Plan plan);

  /// How far the last trial came.
  [[nodiscard]] std::size_t eaten() const { return trail_.size(); }

 private:
  void traceFace(Node node, Direction direction);
  int touchFaces(Node node, Ways open);
  bool leavesOnlyTheEnd(Node node, Ways passedOver);

  std::span<const Links> links_;
  EatenTrail trail_;
  std::vector<std::array<int, 4>> faces_;  // the face on the right of each edge, as one leaves the node
  std::vector<std::uint32_t> touchedIn_;   // for each face, the last trial that touched it
  std::uint32_t trial_ = 0;
  Node end_ = kNoNode;  // the dead end on which this trial has to finish
};

}  // namespace unriddle::munch
