// `queens draw`.
#include "unriddle/queens/draw.h"

#include "api/common/common_options.h"
#include "api/print/pictures.h"
#include "api/queens/input.h"
#include "api/queens/operations.h"
#include "unriddle/queens/solve.h"

namespace unriddle::api {
namespace {

void drawQueens(Call& call) {
  Album album(call);
  const bool solved = call.options.has("solved");
  const std::vector<queens::Board> boards = queensBoardsOf(call, "drawn");
  queens::requireSize(boards.front().size, queens::kMaxDrawnSize, "drawn");
  const std::uint64_t seed = solved ? seedOf(call) : 0;
  for (const queens::Board& board : boards) {
    queens::Outcome outcome{.verdict = Verdict::Found};
    if (solved) outcome = solve(board, {.seed = seed}, call.context.forPuzzle());
    if (!album.accepts(outcome.verdict, outcome.reason)) break;
    album.add(draw(board, outcome.solution));
  }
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
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api
