#include "hexapawn/tree.h"

#include <algorithm>

#include "unriddle/hexapawn/solve.h"

namespace unriddle::hexapawn {
namespace {

const Box* boxShowing(const Position& position, const std::vector<Box>& boxes) {
  const auto shows = [&](const Box& box) { return box.position == position; };
  const auto found = std::find_if(boxes.begin(), boxes.end(), shows);
  return found == boxes.end() ? nullptr : &*found;
}

/// The quickest wins, or every bead if they all lose.
std::vector<Colour> bestBeads(const Box& box) {
  const Value value = solvePlainly(box.position);
  std::vector<Colour> best;
  for (const Bead& bead : box.beads) {
    const bool quickest = solvePlainly(box.position.after(bead.move)) == Value{value.winner, value.plies - 1};
    if (quickest || value.winner != box.position.toMove()) best.push_back(bead.colour);
  }
  return best;
}

GameNode grow(const Position& position, BoxSet set, bool mirroredGame) {
  GameNode node{.position = position, .result = position.result()};
  if (node.result) return node;

  if (position.toMove() == Side::White) {
    node.box = boxShowing(position, whiteBoxes());
    node.best = bestBeads(*node.box);
  } else {
    node.mirrored = set == BoxSet::Gardner ? mirroredGame : boxShowing(position, boxesOf(set)) == nullptr;
    node.box = boxShowing(node.mirrored ? position.mirrored() : position, boxesOf(set));
  }
  for (const Bead& bead : node.box->beads) {
    const Move move = node.turn(bead.colour).onBoard(bead);
    const bool opensOnTheRight = node.box->ply == 1 && move.from.file == 2;
    node.next.push_back(grow(position.after(move), set, mirroredGame || opensOnTheRight));
  }
  return node;
}

template <BoxSet Set>
const GameNode& grownOnce() {
  static const GameNode kRoot = grow(Position(), Set, false);
  return kRoot;
}

bool canLoseFrom(const GameNode& node, const Robot& robot, const Robot* opponent) {
  if (node.result) return node.result->winner == Side::White;
  const bool robotMoves = node.position.toMove() == Side::Black;
  if (robotMoves && robot.beads(*node.box) == 0) return true;
  const Robot* mover = robotMoves ? &robot : opponent;
  return std::any_of(node.box->beads.begin(), node.box->beads.end(), [&](const Bead& bead) {
    const bool playable = mover == nullptr || mover->beads(*node.box, bead.colour) > 0;
    return playable && canLoseFrom(node.after(bead.colour), robot, opponent);
  });
}

}  // namespace

const GameNode& gameTree(BoxSet set) {
  if (set == BoxSet::Gardner) return grownOnce<BoxSet::Gardner>();
  return set == BoxSet::Merged ? grownOnce<BoxSet::Merged>() : grownOnce<BoxSet::All>();
}

bool canLose(const Robot& robot, const Robot* opponent) {
  return canLoseFrom(gameTree(robot.set()), robot, opponent);
}

bool isPerfect(const Robot& robot) { return !canLose(robot); }

}  // namespace unriddle::hexapawn
