// `sudoku check`, which gives no digit of the solution away.

#include <utility>

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/playing/playing.h"
#include "api/sudoku/playing/terminal.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct CheckedBoard {
  const sudoku::Puzzle* puzzle = nullptr;
  const sudoku::Board* board = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  sudoku::Checked checked;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOfCheck(checked); }
  [[nodiscard]] bool isJudged() const { return statusOf(checked.outcome.verdict) == Status::Ok; }

  static void declare(Fields<CheckedBoard>& fields) {
    fields.include([](const CheckedBoard& self) { return CheckedFields{&self.checked, self.symbols}; });
  }

  /// A line for each mistake, and a last one for the whole board.
  void plain(std::string& out) const {
    for (const Mistake& mistake : checked.mistakes)
      formatTo(out, "{}\t{}\t{}\n", nameOf(mistake.cell), nameOf(mistake.kind), mistake.text);
    const std::string_view standing = checked.solved             ? "solved"
                                      : checked.mistakes.empty() ? "unfinished"
                                                                 : "mistakes";
    formatTo(out, "{}\t{}{}\n", standing, nameOf(checked.outcome.verdict), effortColumns(effort));
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawMistakes(*puzzle, *board, checked, style) + listRules(*puzzle, style);
    for (const Mistake& mistake : checked.mistakes) {
      const std::string_view kind = nameOf(mistake.kind);
      formatTo(out, "{}: {}\n", style.paint(kind, Ink::Red),
               wrapped(mistake.text, style.columns, static_cast<int>(kind.size()) + 2));
    }
    if (checked.outcome.verdict != Verdict::Unique)
      out += wrapped(verdictSentence(checked.outcome), style.columns) + '\n';
    if (checked.solved) {
      out += style.paint("Solved.", Ink::Green) + '\n';
    } else if (checked.mistakes.empty() && isJudged()) {
      formatTo(out, "No mistakes so far; {} to go.\n", counted(checked.emptyCells, "cell"));
    }
    out += effortLine(effort);
  }
};

void runCheck(Call& call) {
  const sudoku::Symbols symbols = symbolsOf(call.options);
  answerEntries(call, {.takesRules = true}, [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
    const sudoku::Puzzle puzzle = entry.puzzle();
    const sudoku::Board board = playersBoard(call, *entry.board);
    const EffortMeter meter(call);
    CheckedBoard record{&puzzle, &board, symbols, check(puzzle, board, turn.context)};
    record.effort = meter.read(record.checked.outcome.nodes);
    addOtherReading(record.checked.outcome, puzzle, symbols, turn.context);
    batch.add(remarked(std::move(record), entry));
  });
}

}  // namespace

Operation checkOperation() {
  return {.name = "check",
          .summary = "Find the mistakes on a player's board",
          .inputs = puzzleInputs(),
          .options = withReadOptions({boardOption(), statsOption()}),
          .example = {.inputs = {"examples/sudoku/wing.txt"},
                      .options = {{"board", "examples/sudoku/wing-board.txt"}}},
          .run = runCheck,
          .records = recordsOf<Remarked<CheckedBoard>>()};
}

}  // namespace unriddle::api::sudoku_ops
