// `hexapawn boxes`: a robot's matchboxes, and the beads left in them.
#include "api/hexapawn/exchange.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

struct Matchboxes {
  Robot robot;

  void fields(JsonWriter& json) const {
    json.field("set", robot.set());
    json.field("total_beads", robot.beads());
    json.field("games", robot.games());
    json.field("losses", robot.losses());
    json.field("perfect", isPerfect(robot));
    json.field("boxes", robot.boxes(), [&](const Box& box) { writeBox(json, robot, box); });
  }

  void plain(std::string& out) const {
    for (const Box& box : robot.boxes()) {
      formatTo(out, "{}\t{}\t{}", box.number, box.ply, boardText(box.position));
      for (const Bead& bead : box.beads) {
        formatTo(out, "\t{} {} {}", robot.beads(box, bead.colour), nameOf(bead.colour), nameOf(bead.move));
      }
      out += '\n';
    }
  }

  void terminal(std::string& out, const Style& style) const {
    const Pen pen(style);
    out += pen.boxes(robot);
    out += pen.paragraph(format("{} boxes hold {}. The robot {}.", robot.boxes().size(),
                                counted(robot.beads(), "bead"),
                                isPerfect(robot) ? "is unbeatable" : "can be beaten"));
  }
};

}  // namespace

Operation boxesOperation() {
  return {.name = "boxes",
          .summary = "Draw the robot's matchboxes and their beads",
          .options = {boxesOption(), Option::document("robot", "show what this robot has left")},
          .example = {.options = {{"boxes", "merged"}}},
          .run = [](Call& call) { call.sink.add(Matchboxes{robotOf(call.options)}); }};
}

}  // namespace unriddle::api::hexapawn_ops
