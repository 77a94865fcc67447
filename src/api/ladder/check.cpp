// `ladder check`.
#include "api/ladder/attempt.h"
#include "api/ladder/input.h"
#include "api/ladder/operations.h"

namespace unriddle::api::ladder_ops {
namespace {

void runCheck(Call& call) {
  const ladder::WordList words = wordListOf(call);
  const bool hasBoard = call.options.has("board");
  if (hasBoard) ignoreImpliedInput(call);
  const Given given = givenTo(call, words);
  const std::vector<std::string> rungs = hasBoard ? rungsGiven(call) : given.words;
  if (hasBoard && (!given.empty() || words.numberEnds())) {
    for (const ladder::Ends& ends : given.puzzles(words)) {
      call.sink.add(AttemptRecord{{words, ends, rungs, call.context.forPuzzle()}});
    }
  } else if (given.records.empty()) {
    call.sink.add(AttemptRecord{ladder::Attempt::ofWholeLadder(words, rungs, call.context.forPuzzle())});
  } else {
    for (const ladder::ListedPuzzle& record : given.records) {
      call.sink.add(AttemptRecord{{words, record.ends, record.rungs, call.context.forPuzzle()}});
    }
  }
}

}  // namespace

Operation checkOperation() {
  return {.name = "check",
          .summary = "Name a player's first bad rung, or score the ladder against par",
          .inputs = endsInput("the two ends; without --board, a whole ladder"),
          .options = withWordsOptions({boardOption()}),
          .example = {{"cold", "warm"}, {{"board", "cord card ward warm"}}},
          .run = runCheck,
          .records = recordsOf<AttemptRecord>()};
}

}  // namespace unriddle::api::ladder_ops
