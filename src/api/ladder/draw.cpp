// `ladder draw`.
#include "unriddle/ladder/draw.h"

#include "api/ladder/input.h"
#include "api/ladder/operations.h"
#include "api/print/pictures.h"

namespace unriddle::api::ladder_ops {
namespace {

void runDraw(Call& call) {
  const ladder::WordList words = wordListOf(call);
  Album album(call);
  for (const ladder::Ends& ends : givenTo(call, words).puzzles(words)) {
    const ladder::Outcome outcome = ladder::solve(words, ends, {}, call.context.forPuzzle());
    if (!album.accepts(outcome.verdict, outcome.reason)) break;
    album.add(ladder::draw(words, outcome.ladder, call.options.has("solved")));
  }
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {.name = "draw",
          .summary = "Draw a shortest ladder as SVG, PDF or PNG, blank or solved",
          .inputs = endsInput("the two ends"),
          .options =
              withDrawOptions(withWordsOptions({Option::flag("solved", "fill in the rungs"), avoidOption()})),
          .example = {{"flour", "bread"}, {{"solved", ""}, {"output", "ladder.svg"}}},
          .run = runDraw,
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api::ladder_ops
