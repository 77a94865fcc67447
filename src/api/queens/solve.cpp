// `queens solve`.
#include "unriddle/queens/solve.h"

#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/queens/input.h"
#include "api/queens/operations.h"
#include "api/queens/terminal/drawing.h"
#include "api/queens/text.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

struct QueensSolveRecord {
  const queens::Board& board;
  const queens::Outcome& outcome;
  std::uint64_t seed;
  std::optional<Effort> effort;

  [[nodiscard]] bool found() const { return outcome.verdict == Verdict::Found; }
  [[nodiscard]] Status status() const { return statusOf(outcome.verdict); }

  static void declare(Fields<QueensSolveRecord>& fields) {
    using Self = const QueensSolveRecord&;
    fields.add("size", [](Self self) { return self.board.size; });
    fields.add("verdict", [](Self self) { return self.outcome.verdict; });
    fields.add("reason",
               [](Self self) { return valueIf(self.outcome.verdict == Verdict::None, self.outcome.reason); });
    fields.add("seed", &QueensSolveRecord::seed);
    fields.add("solution",
               [](Self self) { return valueIf(self.found(), queenRowsOf(self.outcome.solution)); });
  }

  void plain(std::string& out) const {
    found() ? appendQueenRows(out, outcome.solution) : out.push_back('-');
    formatTo(out, "\t{}\n", nameOf(outcome.verdict));
  }

  void terminal(std::string& out, const Style& style) const {
    if (QueensDrawing::fits(board.size, style)) {
      QueensDrawing drawing(board);
      drawing.mark(queens::cellsOf(outcome.solution), QueensDrawing::Mark::NewQueen);
      drawing.mark(board.queens, QueensDrawing::Mark::Queen);
      out += drawing.numbered(style);
    }
    if (found()) {
      appendQueenRows(out, outcome.solution);
    } else if (outcome.verdict == Verdict::None) {
      out += wrapped(format("No solution: {}.", outcome.reason), style.columns);
    } else {
      out += "Out of time, with no solution found and none ruled out.";
    }
    out += '\n';
  }
};

void solveQueens(Call& call) {
  const std::vector<queens::Board> boards = queensBoardsOf(call, "solved");
  const std::uint64_t seed = seedOf(call);
  for (const queens::Board& board : boards) {
    if (call.context.cancelled() && &board != &boards.front()) return;
    const EffortMeter meter(call);
    const queens::Outcome outcome = queens::solve(board, {.seed = seed}, call.context.forPuzzle());
    const QueensSolveRecord record{board, outcome, seed, meter.read(outcome.nodes)};
    call.sink.add(record);
    if (call.sink.view() == View::Plain && outcome.verdict == Verdict::None) call.sink.note(outcome.reason);
    noteEffort(call.sink, record.effort);
  }
}

}  // namespace

Operation queensSolveOperation() {
  return {.name = "solve",
          .summary = "Find one solution around given queens and blocks, or prove there is none",
          .inputs = boardSizeInput(queens::kMaxSize),
          .options = withQueensBoardOptions({seedOption(), statsOption()}),
          .example = {.inputs = {"8"}, .options = {{"place", "r1c1"}, {"block", "r5c2"}, {"seed", "1"}}},
          .run = solveQueens,
          .records = recordsOf<QueensSolveRecord>()};
}

}  // namespace unriddle::api
