// `ladder draw`.
#include "unriddle/ladder/draw.h"

#include "api/ladder/shared.h"
#include "api/print/pictures.h"

namespace unriddle::api::ladder_ops {
namespace {

void runDraw(Call& call) {
  const ladder::WordList words = wordListOf(call);
  const ladder::Outcome outcome = ladder::solve(words, endsOf(wordsGiven(call), words), {}, call.context);
  Album album(call);
  if (album.accepts(outcome.verdict, outcome.reason))
    album.add(ladder::draw(outcome.ladder, call.options.has("solved")));
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {
      .name = "draw",
      .summary = "Draw a shortest ladder as SVG, PDF or PNG, blank or solved",
      .inputs = endsInput("the two ends"),
      .options = withDrawOptions({Option::flag("solved", "fill in the rungs"), wordsOption(), avoidOption()}),
      .example = {{"flour", "bread"}, {{"solved", ""}, {"output", "ladder.svg"}}},
      .run = runDraw,
      .makesFile = true};
}

}  // namespace unriddle::api::ladder_ops
