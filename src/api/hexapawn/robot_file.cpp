// Each box is stored with its board and its moves, so that a person can read the file, and so that a file
// which does not fit the derived boxes is noticed instead of being misread.
#include "api/hexapawn/robot_file.h"

#include <algorithm>
#include <set>

#include "api/io/stored.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

using namespace unriddle::hexapawn;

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

Robot robotOfJson(const nlohmann::json& stored) {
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

std::string robotInRecords(std::string_view text) {
  std::string robot(text);
  for (const auto [line, number] : EachLine(text)) {
    if (!line.starts_with('{') || !trim(line).ends_with('}') || !nlohmann::json::accept(line)) continue;
    const nlohmann::json record = parseJson(line);
    if (record.contains("robot") && !record.contains("format")) robot = record["robot"].dump();
  }
  return robot;
}

struct StoredBox {
  const Robot* robot;
  const Box* box;

  static void declare(Fields<StoredBox>& fields) {
    fields.add("box", [](const StoredBox& self) { return self.box->number; });
    fields.add("board", [](const StoredBox& self) { return boardText(self.box->position); });
    fields.add(
        "beads", [](const StoredBox& self) { return self; }, declareCounts);
  }

  /// A field for each move that some box has.
  static void declareCounts(Fields<StoredBox>& fields) {
    static const std::set<Move> kMoves = [] {
      std::set<Move> moves;
      for (const Box& box : boxesOf(BoxSet::All)) {
        for (const Bead& bead : box.beads) moves.insert(bead.move);
      }
      return moves;
    }();
    for (const Move move : kMoves) {
      fields.addIfAny(nameOf(move), [move](const StoredBox& self) {
        const auto bead = std::ranges::find(self.box->beads, move, &Bead::move);
        return bead == self.box->beads.end() ? std::nullopt
                                             : std::optional(self.robot->beads(*self.box, bead->colour));
      });
    }
  }
};

}  // namespace

Robot readRobot(const Document& document) {
  return readStored({document.name, document.parse(robotInRecords)}, "a robot", kRobotFormat, robotOfJson);
}

void saveRobot(const Robot& robot, Sink& sink) {
  std::vector<std::string> boxes;
  for (const Box& box : robot.boxes()) {
    std::vector<std::string> beads;
    beads.reserve(box.beads.size());
    for (const Bead& bead : box.beads) {
      beads.push_back(format(R"("{}": {})", nameOf(bead.move), robot.beads(box, bead.colour)));
    }
    boxes.push_back(format(R"(  {{"box": {}, "board": "{}", "beads": {{{}}}}})", box.number,
                           boardText(box.position), join(beads, ", ")));
  }
  sink.save("robot",
            format("{{\"format\": {}, \"set\": \"{}\", \"games\": {}, \"losses\": {}, \"boxes\": [\n{}]}}\n",
                   kRobotFormat, nameOf(robot.set()), robot.games(), robot.losses(), join(boxes, ",\n")));
}

void declareRobot(Fields<Robot>& fields) {
  fields.add("format", [](const Robot&) { return kRobotFormat; });
  fields.add("set", &Robot::set);
  fields.add("games", &Robot::games);
  fields.add("losses", &Robot::losses);
  fields.add("boxes", [](const Robot& robot) {
    std::vector<StoredBox> boxes;
    for (const Box& box : robot.boxes()) boxes.push_back({&robot, &box});
    return boxes;
  });
}

}  // namespace unriddle::api::hexapawn_ops
