// `hexapawn boxes`: a robot's matchboxes, and the beads left in them.
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/records.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

struct Matchboxes {
  Robot robot;

  static void declare(Fields<Matchboxes>& fields) {
    using Self = const Matchboxes&;
    fields.add("set", [](Self self) { return self.robot.set(); });
    fields.add("total_beads", [](Self self) { return self.robot.beads(); });
    fields.add("games", [](Self self) { return self.robot.games(); });
    fields.add("losses", [](Self self) { return self.robot.losses(); });
    fields.add("perfect", [](Self self) { return isPerfect(self.robot); });
    fields.add("boxes", [](Self self) {
      std::vector<FilledBox> boxes;
      for (const Box& box : self.robot.boxes()) boxes.push_back({&self.robot, &box});
      return boxes;
    });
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
          .run = [](Call& call) { call.sink.add(Matchboxes{robotOf(call.options)}); },
          .records = recordsOf<Matchboxes>()};
}

}  // namespace unriddle::api::hexapawn_ops
