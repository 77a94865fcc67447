// `nonogram hint`.

#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/steps.h"
#include "api/nonogram/terminal/drawing.h"

namespace unriddle::api::nonogram_ops {
namespace {

using nonogram::HintLevel;

struct NonogramHint {
  const nonogram::Puzzle* puzzle;
  nonogram::Board board;
  nonogram::Explanation hint;
  HintLevel level;

  [[nodiscard]] Status status() const {
    return hint.checked.mistakes.empty() ? statusOf(hint.verdict) : Status::No;
  }

  [[nodiscard]] std::optional<StepView> step() const {
    return hint.steps.empty() ? std::nullopt
                              : std::optional(StepView{&hint.steps.front(), &puzzle->palette, level});
  }

  [[nodiscard]] std::vector<StepView> groundwork() const {
    return level == HintLevel::Step ? viewsOf(hint.groundwork, puzzle->palette) : std::vector<StepView>();
  }

  [[nodiscard]] std::optional<CellLetter> choice() const {
    if (!hint.choice) return std::nullopt;
    return CellLetter{hint.choice->cell, puzzle->palette[hint.choice->colour].letter};
  }

  static void declare(Fields<NonogramHint>& fields) {
    using Self = NonogramHint;
    fields.add("step", &Self::step);
    fields.add("text", [](const Self& self) { return wordsOf(self.hint, self.level); });
    fields.add("level", [](const Self& self) { return static_cast<int>(self.level); });
    fields.add("solved", [](const Self& self) { return self.hint.checked.solved; });
    fields.add("mistakes", [](const Self& self) { return self.hint.checked.mistakes; });
    fields.add("verdict", [](const Self& self) {
      return self.hint.checked.solved || self.step() ? Verdict::Found : self.hint.verdict;
    });
    fields.add("groundwork", &Self::groundwork);
    fields.add("choice", &Self::choice);
  }

  void plain(std::string& out) const { out += wordsOf(hint, level) + '\n'; }

  void terminal(std::string& out, const Style& style) const {
    const bool shown = level == HintLevel::Step;
    std::vector<Cell> marked = shown ? cellsAmiss(hint.checked) : std::vector<Cell>{};
    if (shown && !hint.steps.empty()) {
      for (const auto& placed : hint.steps.front().place) marked.push_back(placed.cell);
    }
    out += drawBoard(*puzzle, shown ? hint.board : board, style, marked) +
           wrapped(wordsOf(hint, level), style.columns) + '\n';
  }
};

void runHint(Call& call) {
  const auto level = static_cast<HintLevel>(call.options.integer("level"));
  answerPuzzles(call, [&](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    const nonogram::Board board = boardOrStart(call.options, entry);
    NonogramHint record{&entry.puzzle, board, hint(entry.puzzle, {entry.given, board}, turn.context), level};
    adviseOnOrder(record.hint.checked.reason, entry, turn.context);
    batch.add(record);
  });
}

}  // namespace

Operation hintOperation() {
  return {.name = "hint",
          .summary = "Give the easiest next step from a player's board",
          .inputs = puzzleInputs(),
          .options = withReadOptions(
              {boardOption(),
               Option::integer("level", "how much to give away: where to look, what to look for, or the step",
                               1, 3)
                   .byDefault("3")}),
          .example = {.inputs = {kExamplePuzzle}, .options = {{"level", "2"}}},
          .run = runHint,
          .records = recordsOf<NonogramHint>()};
}

}  // namespace unriddle::api::nonogram_ops
