// `sudoku minimize`. A pipe's line starts with the minimal puzzle, so a batch is again a file of puzzles.

#include "unriddle/sudoku/minimize.h"

#include <utility>

#include "api/sudoku/input.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/playing/playing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct MinimalPuzzle {
  sudoku::Puzzle original;
  sudoku::Minimized result;
  sudoku::Symbols symbols;

  [[nodiscard]] Status status() const { return statusOf(result.outcome.verdict); }

  [[nodiscard]] std::optional<std::string> word() const {
    if (!result.givens) return std::nullopt;
    return toWord({*result.givens, original.rules}, symbols);
  }
  [[nodiscard]] std::vector<std::string> redundant() const {
    return cellNames(original.givens.shape, result.redundant);
  }

  static void declare(Fields<MinimalPuzzle>& fields) {
    using Self = const MinimalPuzzle&;
    fields.add("verdict", [](Self self) { return self.result.outcome.verdict; });
    fields.add("reason", [](Self self) {
      return valueIf(!self.result.outcome.reason.empty(), self.result.outcome.reason);
    });
    fields.add("redundant",
               [](Self self) { return valueIf(self.result.givens.has_value(), self.redundant()); });
    fields.add("puzzle", &MinimalPuzzle::word);
    fields.add("givens", [](Self self) {
      return self.result.givens ? std::optional(self.result.givens->filledCount()) : std::nullopt;
    });
    fields.include([](const MinimalPuzzle& self) { return Notation{&self.original, self.symbols}; });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}\n", word().value_or("-"), nameOf(result.outcome.verdict),
             result.redundant.empty() ? "-" : join(redundant(), ","));
  }

  void terminal(std::string& out, const Style& style) const {
    if (!result.givens) {
      out += wrapped(verdictSentence(result.outcome), style.columns) + '\n';
      return;
    }
    const std::string remark =
        result.redundant.empty()
            ? "It is minimal: no given can go."
            : format("Any one of these could go: {}. Of {}, this minimal puzzle keeps {}.",
                     listed(redundant()), counted(original.givens.filledCount(), "given"),
                     result.givens->filledCount());
    formatTo(out, "{}{}\n{}\n", drawGivens({*result.givens, original.rules}, symbols, style), *word(),
             wrapped(remark, style.columns));
  }
};

void runMinimize(Call& call) {
  constexpr std::size_t kMinimizedTogether = 8;
  const sudoku::Symbols symbols = symbolsOf(call.options);
  answerEntries(call, {.takesRules = true, .ignoresMarks = true, .longestRun = kMinimizedTogether},
                [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
                  MinimalPuzzle record{entry.puzzle(), minimize(entry.puzzle(), turn.context), symbols};
                  addOtherReading(record.result.outcome, record.original, symbols, turn.context);
                  batch.add(remarked(std::move(record), entry));
                });
}

}  // namespace

Operation minimizeOperation() {
  return {.name = "minimize",
          .summary = "Find the givens that a puzzle can do without, and a minimal puzzle",
          .inputs = puzzleInputs(),
          .options = withReadOptions({}),
          .example = {.inputs = {"examples/sudoku/wing.txt"}},
          .run = runMinimize,
          .records = recordsOf<Remarked<MinimalPuzzle>>()};
}

}  // namespace unriddle::api::sudoku_ops
