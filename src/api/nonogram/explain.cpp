// `nonogram explain`.

#include "api/common/common_options.h"
#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "api/nonogram/steps.h"
#include "api/nonogram/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct ExplainedNonogram {
  const nonogram::Puzzle* puzzle;
  nonogram::Explanation explanation;

  [[nodiscard]] Status status() const { return statusOf(explanation.verdict); }

  /// What there is to say after the last step.
  [[nodiscard]] std::string ending() const {
    if (explanation.verdict == Verdict::Found) return "--limit stopped the steps here.";
    return wordsOf({.verdict = explanation.verdict, .checked = explanation.checked},
                   nonogram::HintLevel::Step);
  }

  static void declare(Fields<ExplainedNonogram>& fields) {
    using Self = ExplainedNonogram;
    fields.add("verdict", [](const Self& self) { return self.explanation.verdict; });
    fields.add("steps",
               [](const Self& self) { return viewsOf(self.explanation.steps, self.puzzle->palette); });
    fields.add("complete", [](const Self& self) { return self.explanation.complete; });
    fields.add("board",
               [](const Self& self) { return rowsOf(self.explanation.board, self.puzzle->palette); });
    fields.add("mistakes", [](const Self& self) { return self.explanation.checked.mistakes; });
    fields.add("reason", [](const Self& self) { return reasonIn(self.explanation.checked); });
  }

  void plain(std::string& out) const {
    for (const nonogram::Step& step : explanation.steps)
      formatTo(out, "{}\t{}\n", nameOf(step.technique), step.text);
    formatTo(out, "{}\t{}\n", nameOf(explanation.verdict), ending());
  }

  void terminal(std::string& out, const Style& style) const {
    constexpr int kIndent = 21;
    out += drawHeading(*puzzle, style);
    int number = 0;
    for (const nonogram::Step& step : explanation.steps) {
      formatTo(out, "{:>4} {} {}\n", ++number,
               style.paint(format("{:<15}", nameOf(step.technique)), Ink::Cyan),
               wrapped(step.text, style.columns, kIndent));
    }
    out += drawBoard(*puzzle, explanation.board, style, cellsAmiss(explanation.checked));
    out += wrapped(ending(), style.columns) + '\n';
  }
};

void runExplain(Call& call) {
  answerPuzzles(call, [&](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    const nonogram::ExplainOptions options{.given = entry.given,
                                           .board = playersBoard(call.options, entry.puzzle),
                                           .limit = limitOf(call.options),
                                           .withSupport = batch.view() == View::Json};
    ExplainedNonogram record{&entry.puzzle, explain(entry.puzzle, options, turn.context)};
    adviseOnOrder(record.explanation.checked.reason, entry, turn.context);
    batch.add(record);
  });
}

}  // namespace

Operation explainOperation() {
  return {.name = "explain",
          .summary = "Solve a puzzle step by step, with the reason for each",
          .inputs = puzzleInputs(),
          .options = withReadOptions({boardOption(), limitOption("steps", 100'000)}),
          .example = {.inputs = {kExamplePuzzle}},
          .run = runExplain,
          .records = recordsOf<ExplainedNonogram>()};
}

}  // namespace unriddle::api::nonogram_ops
