#include "api/hexapawn/input.h"

#include "api/common/choices.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "unriddle/hexapawn/train.h"

namespace unriddle::api::hexapawn_ops {

Option robotOption() {
  return Option::state("robot", "keeps what the robot has learnt; made if it is missing");
}

Option boxesOption() {
  return Option::choice("boxes", "a new robot's 24, 19 or 37 boxes", namesOfEach(kBoxSets))
      .shownAs("SET")
      .byDefault("gardner");
}

Option rewardOption() { return Option::flag("reward", "after a win, add a bead like the last one drawn"); }

Option opponentOption() {
  return Option::choice("opponent", "who plays White", namesOfEach(kOpponents))
      .shownAs("WHO")
      .byDefault("random");
}

Option toMoveOption() {
  return Option::choice("to-move", "whose turn it is", {"white", "black"}).shownAs("SIDE").byDefault("white");
}

Position startOf(const Options& options) {
  Position start(static_cast<int>(options.integer("rows")), static_cast<int>(options.integer("cols")));
  start.setToMove(options.choice<Side>("to-move"));
  return start;
}

Robot robotOf(const Options& options) {
  const auto set = options.choice<BoxSet>("boxes");
  const Document* document = options.document("robot");
  if (document == nullptr) return Robot(set);
  Robot robot = readRobot(*document);
  if (!options.has("boxes") || robot.set() == set) return robot;
  throw PlacedError(
      InputError(format("this robot has the set '{}', not '{}'; leave out --boxes, or name a new file",
                        nameOf(robot.set()), nameOf(set))),
      document->name);
}

Reward rewardOf(const Options& options) { return options.has("reward") ? Reward::Bead : Reward::None; }

}  // namespace unriddle::api::hexapawn_ops
