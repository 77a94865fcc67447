// `ladder hint`.
#include "api/ladder/attempt.h"
#include "api/ladder/input.h"
#include "api/ladder/operations.h"

namespace unriddle::api::ladder_ops {
namespace {

struct PlacedLetter {
  Cell cell;
  std::string letter;

  static void declare(Fields<PlacedLetter>& fields) {
    fields.add("cell", &PlacedLetter::cell);
    fields.add("value", &PlacedLetter::letter);
  }
};

struct LadderStep {
  ladder::Hint hint;
  bool full = true;

  static void declare(Fields<LadderStep>& fields) {
    using Self = const LadderStep&;
    fields.add("technique", [](Self self) { return self.hint.technique; });
    fields.add("text", [](Self self) { return self.hint.text; });
    fields.add("place", [](Self self) {
      return std::vector(self.full ? 1 : 0, PlacedLetter{self.hint.cell, self.hint.letter});
    });
    fields.add("eliminate", [](Self) { return std::vector<PlacedLetter>(); });
    fields.add("word",
               [](Self self) { return valueIf(self.full && !self.hint.word.empty(), self.hint.word); });
    fields.add("steps_left", [](Self self) { return self.hint.stepsLeft; });
  }
};

struct HintRecord : AttemptRecord {
  bool full = true;

  static void declare(Fields<HintRecord>& fields) {
    fields.include([](const HintRecord& self) -> const AttemptRecord& { return self; });
    fields.add("step", [](const HintRecord& self) {
      const ladder::Hint step = self.hint.value_or(ladder::Hint());
      return valueIf(step.verdict == Verdict::Found, LadderStep{step, self.full});
    });
  }
};

void runHint(Call& call) {
  const ladder::WordList words = wordListOf(call);
  const auto level = static_cast<int>(call.options.integer("level"));
  for (const ladder::Ends& ends : givenTo(call, words).puzzles(words)) {
    const Context context = call.context.forPuzzle();
    const ladder::Attempt attempt(words, ends, rungsGiven(call), context);
    call.sink.add(HintRecord{{attempt, attempt.hint(level, context)}, level == ladder::kFullHint});
  }
}

}  // namespace

Operation hintOperation() {
  return {.name = "hint",
          .summary = "Give the next step from a player's own rungs",
          .inputs = endsInput("the two ends"),
          .options = withWordsOptions({boardOption(), levelOption(), avoidOption()}),
          .example = {{"cold", "warm"}, {{"board", "cord"}}},
          .run = runHint,
          .records = recordsOf<HintRecord>()};
}

}  // namespace unriddle::api::ladder_ops
