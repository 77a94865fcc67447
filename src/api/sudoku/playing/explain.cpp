// `sudoku explain`.

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/playing/playing.h"
#include "api/sudoku/playing/steps.h"
#include "api/sudoku/playing/terminal.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct ExplainedPuzzle {
  const sudoku::Puzzle* puzzle = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  sudoku::Explanation explanation;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(explanation.outcome.verdict); }
  [[nodiscard]] bool isComplete() const { return explanation.outcome.verdict == Verdict::Unique; }

  static void declare(Fields<ExplainedPuzzle>& fields) {
    using Self = const ExplainedPuzzle&;
    fields.include([](Self self) {
      return VerdictFields{&self.explanation.outcome, self.symbols, self.explanation.grade.has_value()};
    });
    fields.includeOrNull([](Self self) { return self.explanation.grade; }, declareGrade);
    fields.add("steps", [](Self self) { return named(self.explanation.steps, self.puzzle->givens.shape); });
    fields.add("complete", &ExplainedPuzzle::isComplete);
    fields.include([](const ExplainedPuzzle& self) {
      return VariantAndNotation{{self.puzzle, self.symbols}};
    });
  }

  /// A line for each step, and a last one as `solve` gives it.
  void plain(std::string& out) const {
    for (int number = 0; const sudoku::Step& step : explanation.steps) {
      formatTo(out, "{}\t{}\t{:.1f}\t{}\n", ++number, nameOf(step.technique), sudoku::toNumber(step.rating),
               onOneLine(step.text));
    }
    formatTo(out, "{}\t{}{}\n", isComplete() ? toLine(explanation.outcome.solution.value(), symbols) : "-",
             nameOf(explanation.outcome.verdict), effortColumns(effort));
  }

  void terminal(std::string& out, const Style& style) const {
    sudoku::Board board = markedUp(*puzzle, {puzzle->givens, puzzle->givens});
    out += listRules(*puzzle, style);
    if (!explanation.steps.empty()) formatTo(out, "On the grids: {}\n", stepLegend(style));
    for (int number = 0; const sudoku::Step& step : explanation.steps) {
      formatTo(out, "{}. {}\n", ++number, drawStep(*puzzle, board, step, style));
      carryOut(step, *puzzle, board);
    }
    if (!isComplete()) out += wrapped(verdictSentence(explanation.outcome), style.columns) + '\n';
    if (explanation.grade) out += describeGrade(*explanation.grade, style);
    out += effortLine(effort);
  }
};

void runExplain(Call& call) {
  const sudoku::HintStyle style = styleOf(call.options);
  const sudoku::Symbols symbols = symbolsOf(call.options);
  answerEntries(call, {.takesRules = true, .ignoresMarks = true},
                [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
                  const EffortMeter meter(call);
                  const sudoku::Puzzle puzzle = entry.puzzle();
                  ExplainedPuzzle record{&puzzle, symbols, explain(puzzle, turn.context, style)};
                  record.effort = meter.read(record.explanation.outcome.nodes);
                  addOtherReading(record.explanation.outcome, puzzle, symbols, turn.context);
                  noteSpelling(symbols, turn, batch);
                  batch.add(remarked(std::move(record), entry));
                });
}

}  // namespace

Operation explainOperation() {
  return {.name = "explain",
          .summary = "Solve puzzles the way a person would, with the reason for every step",
          .inputs = puzzleInputs(),
          .options = withReadOptions({styleOption(), statsOption()}),
          .example = {.inputs = {"examples/sudoku/wing.txt"}},
          .run = runExplain,
          .records = recordsOf<Remarked<ExplainedPuzzle>>()};
}

}  // namespace unriddle::api::sudoku_ops
