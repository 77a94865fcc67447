#include "munch/solve/single_muncher.h"

#include <bit>

namespace unriddle::munch {
namespace {

constexpr int kNoFace = -1;

Direction firstOf(Ways ways) { return static_cast<Direction>(std::countr_zero(ways)); }

}  // namespace

SingleMuncherTrial::SingleMuncherTrial(std::span<const Links> links)
    : links_(links), trail_(links), faces_(links.size(), {kNoFace, kNoFace, kNoFace, kNoFace}) {
  for (Node node = 0; node < std::ssize(links); ++node) {
    for (const Direction direction : kDirections) {
      if (links[node][direction] != kNoNode && faces_[node][direction] == kNoFace) traceFace(node, direction);
    }
  }
}

/// Walks round a new face, always taking the rightmost edge.
void SingleMuncherTrial::traceFace(Node node, Direction direction) {
  const auto face = static_cast<int>(touchedIn_.size());
  touchedIn_.push_back(0);
  while (faces_[node][direction] == kNoFace) {
    faces_[node][direction] = face;
    node = links_[node][direction];
    direction = turned(direction, 1);
    while (links_[node][direction] == kNoNode) direction = turned(direction, 3);
  }
}

bool SingleMuncherTrial::wins(Plan plan) {
  ++trial_;
  end_ = kNoNode;
  trail_.restore(0);
  trail_.eat(plan.start);
  // After the first move, the face that the muncher came through is always met once.
  for (int allowed = 0; trail_.left() != 0; allowed = 1) {
    const Ways open = trail_.open(plan.start);
    if (open == 0 || touchFaces(plan.start, open) > allowed) return false;
    const Loop::Move move = plan.loop.move(open);
    if (!leavesOnlyTheEnd(plan.start, open & ~way(move.direction))) return false;
    plan = {links_[plan.start][move.direction], move.next};
    trail_.eat(plan.start);
  }
  return true;
}

/// Touches the faces between a node's open ways, and counts those that were touched already.
int SingleMuncherTrial::touchFaces(Node node, Ways open) {
  int met = 0;
  for (; open != 0; open &= open - 1) {
    std::uint32_t& touched = touchedIn_[faces_[node][firstOf(open)]];
    met += touched == trial_ ? 1 : 0;
    touched = trial_;
  }
  return met;
}

/// A neighbour that is passed over with one way left has to be the last node. It has the colour of the next
/// node, so the number of nodes left must be odd.
bool SingleMuncherTrial::leavesOnlyTheEnd(Node node, Ways passedOver) {
  for (; passedOver != 0; passedOver &= passedOver - 1) {
    const Node neighbour = links_[node][firstOf(passedOver)];
    const Ways ways = trail_.open(neighbour);
    if ((ways & (ways - 1)) != 0) continue;
    if (end_ != kNoNode || trail_.left() % 2 == 0) return false;
    end_ = neighbour;
  }
  return true;
}

}  // namespace unriddle::munch
