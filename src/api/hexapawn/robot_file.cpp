// Each box is stored with its board and its moves, so that a person can read the file, and so that a file
// which does not fit the derived boxes is noticed instead of being misread.
#include "api/hexapawn/robot_file.h"

#include "api/io/stored.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

constexpr int kRobotFormat = 1;

InputError damagedRobot(const std::string& cause) {
  return InputError(
      format("this robot is damaged: {}; mend the file, or name a new one to start afresh", cause));
}

std::int64_t storedCount(const nlohmann::json& value, const std::string& what, std::int64_t most) {
  if (value.is_number_unsigned() && value.get<std::uint64_t>() <= static_cast<std::uint64_t>(most))
    return value;
  throw damagedRobot(format("{} must be a whole number from 0 to {}", what, withCommas(most)));
}

void readBeads(const nlohmann::json& stored, const Box& box, Robot& robot) {
  if (stored.at("box") != box.number || stored.at("board") != boardText(box.position)) {
    throw damagedRobot(
        format("entry {0} must be box {0}, with the board {1}", box.number, boardText(box.position)));
  }
  const nlohmann::json& beads = stored.at("beads");
  for (const Bead& bead : box.beads) {
    const std::string move = nameOf(bead.move);
    const std::string what = format("the count of {} in box {}", move, box.number);
    if (!beads.contains(move)) throw damagedRobot(what + " is missing");
    robot.setBeads(box, bead.colour, static_cast<int>(storedCount(beads[move], what, kMaxBeads)));
  }
  if (beads.size() != box.beads.size())
    throw damagedRobot(format("box {} lists a move that is not its own", box.number));
}

Robot readRobot(const nlohmann::json& stored) {
  const std::optional<BoxSet> set = boxSetNamed(stored.at("set").get<std::string>());
  if (!set) throw damagedRobot("its set must be gardner, merged or all");
  Robot robot(*set);
  const nlohmann::json& boxes = stored.at("boxes");
  if (!boxes.is_array() || boxes.size() != robot.boxes().size()) {
    throw damagedRobot(format("its set has a list of {} boxes", robot.boxes().size()));
  }
  for (const Box& box : robot.boxes()) readBeads(boxes[box.number - 1], box, robot);
  const std::int64_t games = storedCount(stored.at("games"), "its games", Option::kLargest);
  robot.setRecord(games, storedCount(stored.at("losses"), "its losses", games));
  return robot;
}

/// `lineEnd` is what stands between the lines of the stored form.
std::string robotText(const Robot& robot, std::string_view lineEnd) {
  std::vector<std::string> boxes;
  for (const Box& box : robot.boxes()) {
    std::vector<std::string> beads;
    beads.reserve(box.beads.size());
    for (const Bead& bead : box.beads) {
      beads.push_back(format(R"("{}": {})", nameOf(bead.move), robot.beads(box, bead.colour)));
    }
    boxes.push_back(format(R"({}{{"box": {}, "board": "{}", "beads": {{{}}}}})", lineEnd, box.number,
                           boardText(box.position), join(beads, ", ")));
  }
  return format(R"({{"format": {}, "set": "{}", "games": {}, "losses": {}, "boxes": [{}]}})", kRobotFormat,
                nameOf(robot.set()), robot.games(), robot.losses(), join(boxes, ","));
}

}  // namespace

Option robotOption() {
  return Option::state("robot", "keeps what the robot has learnt; made if it is missing");
}

Option boxesOption() {
  std::vector<std::string> names;
  names.reserve(kBoxSets.size());
  for (const BoxSet set : kBoxSets) names.emplace_back(nameOf(set));
  return Option::choice("boxes", "a new robot's 24, 19 or 37 boxes", names)
      .shownAs("SET")
      .byDefault("gardner");
}

Option rewardOption() { return Option::flag("reward", "after a win, add a bead like the last one drawn"); }

Robot robotOf(const Options& options) {
  const auto set = options.choice<BoxSet>("boxes");
  const Document* document = options.document("robot");
  if (document == nullptr) return Robot(set);
  return readStored(*document, "a robot", kRobotFormat, [&](const nlohmann::json& stored) {
    Robot robot = readRobot(stored);
    if (!options.has("boxes") || robot.set() == set) return robot;
    throw InputError(format("this robot has the set '{}', not '{}'; leave out --boxes, or name a new file",
                            nameOf(robot.set()), nameOf(set)));
  });
}

Reward rewardOf(const Options& options) { return options.has("reward") ? Reward::Bead : Reward::None; }

std::string robotJson(const Robot& robot) { return robotText(robot, ""); }

void saveRobot(const Robot& robot, Sink& sink) { sink.save("robot", robotText(robot, "\n  ") + '\n'); }

}  // namespace unriddle::api::hexapawn_ops
