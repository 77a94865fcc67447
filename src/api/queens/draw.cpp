// `queens draw`.
#include "unriddle/queens/draw.h"

#include "api/common/common_options.h"
#include "api/print/pictures.h"
#include "api/queens/operations.h"
#include "unriddle/queens/solve.h"

namespace unriddle::api {
namespace {

void drawQueens(Call& call) {
  const queens::Board board = queensBoardOf(call, "drawn");
  queens::requireSize(board.size, queens::kMaxDrawnSize, "drawn");
  Album album(call);
  queens::Outcome outcome{.verdict = Verdict::Found};
  if (call.options.has("solved")) outcome = solve(board, {.seed = seedOf(call)}, call.context);
  if (album.accepts(outcome.verdict, outcome.reason)) album.add(draw(board, outcome.solution));
  album.write();
}

}  // namespace

Operation queensDrawOperation() {
  return {.name = "draw",
          .summary = "Draw a board as SVG, PDF or PNG, with its attacks or a solution",
          .inputs = boardSizeInput(queens::kMaxDrawnSize),
          .options = withDrawOptions(
              withQueensBoardOptions({Option::flag("solved", "complete the board"), seedOption()})),
          .example = {{"8"}, {{"place", "r4c2"}, {"solved", ""}, {"output", "queens.svg"}}},
          .run = drawQueens,
          .makesFile = true};
}

}  // namespace unriddle::api
