// `nonogram check`.

#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "api/nonogram/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct CheckedNonogram {
  const nonogram::Puzzle* puzzle;
  nonogram::Board board;
  nonogram::Checked checked;

  [[nodiscard]] Status status() const {
    return checked.mistakes.empty() ? statusOf(checked.verdict) : Status::No;
  }

  [[nodiscard]] std::string summary() const {
    if (checked.verdict == Verdict::Timeout) return "The time ran out before the board was checked.";
    if (checked.verdict == Verdict::None) return format("The puzzle has no solution: {}.", checked.reason);
    if (checked.solved) return "Solved: the picture fits every clue.";
    return format("No mistakes so far, with {} open.", counted(checked.openCells, "cell"));
  }

  static void declare(Fields<CheckedNonogram>& fields) {
    using Self = CheckedNonogram;
    fields.add("solved", [](const Self& self) { return self.checked.solved; });
    fields.add("mistakes", [](const Self& self) { return self.checked.mistakes; });
    fields.add("open", [](const Self& self) { return self.checked.openCells; });
    fields.add("verdict", [](const Self& self) { return self.checked.verdict; });
    fields.add("reason", [](const Self& self) { return reasonIn(self.checked); });
  }

  void plain(std::string& out) const {
    for (const auto& [cell, kind, text] : checked.mistakes)
      formatTo(out, "{}\t{}\t{}\n", nameOf(cell), nameOf(kind), text);
    if (checked.mistakes.empty()) out += summary() + '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawBoard(*puzzle, board, style, cellsAmiss(checked));
    for (const Mistake& mistake : checked.mistakes) out += wrapped(mistake.text, style.columns) + '\n';
    if (checked.mistakes.empty()) out += wrapped(summary(), style.columns) + '\n';
  }
};

void runCheck(Call& call) {
  answerPuzzles(call, [&](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    const nonogram::Board board = boardOrStart(call.options, entry);
    CheckedNonogram record{&entry.puzzle, board, check(entry.puzzle, board, turn.context, entry.given)};
    adviseOnOrder(record.checked.reason, entry, turn.context);
    batch.add(record);
  });
}

}  // namespace

Operation checkOperation() {
  return {.name = "check",
          .summary = "Find the mistakes on a player's board",
          .inputs = puzzleInputs(),
          .options = withReadOptions({boardOption().required()}),
          .example = {.inputs = {"3x2:2/1/1/1.1/2"}, .options = {{"board", "#.#/#??"}}},
          .run = runCheck,
          .records = recordsOf<CheckedNonogram>()};
}

}  // namespace unriddle::api::nonogram_ops
