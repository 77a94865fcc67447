#include "api/hexapawn/records.h"

#include "api/hexapawn/robot_file.h"

namespace unriddle::api::hexapawn_ops {
namespace {

struct CountedBead {
  Bead bead;
  int count = 0;

  static void declare(Fields<CountedBead>& fields) {
    fields.add("move", [](const CountedBead& self) { return self.bead.move; });
    fields.add("colour", [](const CountedBead& self) { return self.bead.colour; });
    fields.add("count", &CountedBead::count);
    fields.add("loses", [](const CountedBead& self) { return self.bead.loses; });
  }
};

void declareTurn(Fields<Turn>& fields) {
  fields.add("move", &Turn::played);
  fields.add("box", [](const Turn& turn) { return turn.box->number; });
  fields.add("mirrored", &Turn::mirrored);
  fields.add("bead", [](const Turn& turn) { return turn.bead == nullptr ? nullptr : &turn.bead->colour; });
}

void declareResult(Fields<Result>& fields) {
  fields.add("winner", &Result::winner);
  fields.add("reason", &Result::ending);
}

void declareExchange(Fields<Exchange>& fields) {
  using Self = const Exchange&;
  fields.includeOrNull(&Exchange::turn, declareTurn);
  fields.add("opened", [](Self self) {
    return self.turn ? std::optional(FilledBox{&self.before, self.turn->box}) : std::nullopt;
  });
  fields.add("moves", &Exchange::moves);
  fields.add("board", [](Self self) { return boardText(self.position); });
  fields.add("legal", [](Self self) { return self.result ? std::vector<Move>() : self.position.moves(); });
  fields.includeOrNull(&Exchange::result, declareResult);
  fields.add(
      "lesson", [](Self self) { return valueIf(self.lesson.change != 0, self.lesson); }, declareLesson);
  fields.add("text", sentencesOf);
  fields.add("perfect", [](Self self) { return isPerfect(self.after); });
}

}  // namespace

void FilledBox::declare(Fields<FilledBox>& fields) {
  using Self = const FilledBox&;
  fields.add("box", [](Self self) { return self.box->number; });
  fields.add("ply", [](Self self) { return self.box->ply; });
  fields.add("board", [](Self self) { return boardText(self.box->position); });
  fields.add("twin", [](Self self) { return self.box->twin; });
  fields.add("beads", [](Self self) {
    std::vector<Move> left;
    for (const Bead& bead : self.box->beads) {
      if (self.robot->beads(*self.box, bead.colour) > 0) left.push_back(bead.move);
    }
    return left;
  });
  fields.add("moves", [](Self self) {
    std::vector<CountedBead> beads;
    beads.reserve(self.box->beads.size());
    for (const Bead& bead : self.box->beads)
      beads.push_back({bead, self.robot->beads(*self.box, bead.colour)});
    return beads;
  });
}

void declareLesson(Fields<Lesson>& fields) {
  fields.add("box", [](const Lesson& lesson) { return lesson.turn.box->number; });
  fields.add("colour", [](const Lesson& lesson) { return lesson.turn.bead->colour; });
  fields.add("move", [](const Lesson& lesson) { return lesson.turn.bead->move; });
  fields.add("played", [](const Lesson& lesson) { return *lesson.turn.played(); });
  fields.add("change", &Lesson::change);
}

void ExchangeRecord::declare(Fields<ExchangeRecord>& fields) {
  fields.include(&ExchangeRecord::exchange, declareExchange);
  fields.add("seed", &ExchangeRecord::seed);
  fields.add(
      "robot", [](const ExchangeRecord& self) { return self.exchange.after; }, declareRobot);
}

}  // namespace unriddle::api::hexapawn_ops
