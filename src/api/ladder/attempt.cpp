#include "api/ladder/attempt.h"

#include <algorithm>

#include "api/ladder/terminal/drawing.h"

namespace unriddle::api::ladder_ops {
namespace {

void declareBadRung(Fields<ladder::BadRung>& fields) {
  using ladder::BadRung;
  fields.add("cell", &BadRung::cell);
  fields.add("kind", [](const BadRung&) { return MistakeKind::Conflict; });
  fields.add("text", &BadRung::text);
  fields.add("rung", [](const BadRung& bad) { return bad.cell.row + 1; });
  fields.add("word", &BadRung::word);
  fields.add("fault", &BadRung::fault);
}

Verdict verdictOf(const AttemptRecord& record) {
  return record.hint ? record.hint->verdict : record.attempt.best.verdict;
}

}  // namespace

Status AttemptRecord::status() const {
  return std::max(statusOf(verdictOf(*this)), attempt.mistake ? Status::No : Status::Ok);
}

void AttemptRecord::declare(Fields<AttemptRecord>& fields) {
  using Self = const AttemptRecord&;
  fields.add("start", [](Self self) { return self.attempt.ends.start; });
  fields.add("end", [](Self self) { return self.attempt.ends.end; });
  fields.addIfAny("verdict",
                  [](Self self) { return valueIf(verdictOf(self) != Verdict::Found, verdictOf(self)); });
  fields.addIfAny("reason", [](Self self) {
    const std::string& reason = self.hint ? self.hint->text : self.attempt.best.reason;
    return valueIf(verdictOf(self) != Verdict::Found && !reason.empty(), reason);
  });
  fields.add("par", [](Self self) { return self.attempt.par(); });
  fields.add("solved", [](Self self) { return self.attempt.solved(); });
  fields.add("steps", [](Self self) { return self.attempt.game.steps(); });
  fields.add("ladder", [](Self self) { return self.attempt.game.rungs(); });
  fields.add(
      "mistakes",
      [](Self self) {
        return self.attempt.mistake ? std::vector{*self.attempt.mistake} : std::vector<ladder::BadRung>();
      },
      declareBadRung);
}

void AttemptRecord::plain(std::string& out) const { out += (hint ? hint->text : attempt.standing()) + '\n'; }

void AttemptRecord::terminal(std::string& out, const Style& style) const {
  out += drawAttempt(attempt, style);
  plain(out);
}

}  // namespace unriddle::api::ladder_ops
