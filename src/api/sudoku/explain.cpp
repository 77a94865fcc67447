// `sudoku explain`.

#include "api/common/common_options.h"
#include "api/sudoku/playing.h"
#include "api/sudoku/steps.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct ExplainedPuzzle {
  StatsWatch stats;
  const sudoku::Grid* puzzle;
  sudoku::Explanation explanation;

  [[nodiscard]] Status status() const { return statusOf(explanation.outcome.verdict); }
  [[nodiscard]] bool isComplete() const { return explanation.outcome.verdict == Verdict::Unique; }

  void fields(JsonWriter& json) const {
    writeVerdict(json, explanation.outcome);
    if (explanation.grade) json.field("solution", toLine(explanation.outcome.solution.value()));
    writeGrade(json, explanation.grade);
    json.field("steps", explanation.steps,
               [&](const sudoku::Step& step) { writeStep(json, puzzle->shape, step); });
    json.field("complete", isComplete());
    stats.write(json, explanation.outcome);
  }

  /// A line for each step, and a last one as `solve` gives it.
  void plain(std::string& out) const {
    for (int number = 0; const sudoku::Step& step : explanation.steps)
      formatTo(out, "{}\t{}", ++number, stepLine(step));
    formatTo(out, "{}\t{}{}\n", isComplete() ? toLine(explanation.outcome.solution.value()) : "-",
             nameOf(explanation.outcome.verdict), stats.plain(explanation.outcome));
  }

  void terminal(std::string& out, const Style& style) const {
    sudoku::Board board = markedUp(*puzzle, {*puzzle, *puzzle});
    if (!explanation.steps.empty()) formatTo(out, "On the grids: {}\n", stepLegend(style));
    for (int number = 0; const sudoku::Step& step : explanation.steps) {
      formatTo(out, "{}. {}\n", ++number, drawStep(board, step, style));
      carryOut(step, board);
    }
    if (!isComplete()) out += wrapped(verdictSentence(explanation.outcome), style.columns) + '\n';
    if (explanation.grade) out += describeGrade(*explanation.grade, style);
    out += stats.line(explanation.outcome);
  }
};

void runExplain(Call& call) {
  answerPuzzles(call, [&](const sudoku::Board& board, Batch& batch, const Context& context) {
    batch.add(ExplainedPuzzle{StatsWatch(call), &board.givens, explain(board.givens, context)});
  });
}

}  // namespace

Operation explainOperation() {
  return {.name = "explain",
          .summary = "Solve puzzles the way a person would, with the reason for every step",
          .inputs = puzzleInputs(),
          .options = withReadOptions({statsOption()}),
          .example = {.inputs = {"examples/sudoku/wing.txt"}},
          .run = runExplain};
}

}  // namespace unriddle::api::sudoku_ops
