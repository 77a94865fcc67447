// `sudoku canonical`.

#include "unriddle/sudoku/canonical.h"

#include <unordered_set>
#include <utility>

#include "api/sudoku/input.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct CanonicalForm {
  std::string puzzle;
  /// Nothing if the time ran out.
  std::optional<std::string> canonical;
  /// Whether a line is the puzzle itself, as in a filter.
  bool keepsPuzzle = false;
  Notation notation;

  [[nodiscard]] Status status() const { return canonical ? Status::Ok : Status::Timeout; }

  static void declare(Fields<CanonicalForm>& fields) {
    fields.add("puzzle", &CanonicalForm::puzzle);
    fields.add("canonical", &CanonicalForm::canonical);
    fields.include([](const CanonicalForm& self) { return self.notation; });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}{}\n", keepsPuzzle ? puzzle : canonical.value_or("-"), canonical ? "" : "\ttimeout");
  }
};

void runCanonical(Call& call) {
  constexpr std::size_t kFormedTogether = 256;
  const bool distinct = call.options.has("distinct");
  const sudoku::Symbols symbols = symbolsOf(call.options);
  std::unordered_set<std::string> seen;
  // Which puzzle of a class is the first shows only in order.
  answerEntries(call, {.ignoresMarks = true, .longestRun = kFormedTogether, .how = {.oneAtATime = distinct}},
                [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
                  const sudoku::Puzzle puzzle = entry.puzzle();
                  const sudoku::Grid& givens = puzzle.givens;
                  CanonicalForm record{.puzzle = toLine(givens, symbols),
                                       .keepsPuzzle = distinct,
                                       .notation = {&puzzle, symbols}};
                  if (const std::optional<sudoku::Grid> form = canonical(givens, turn.context)) {
                    record.canonical = toLine(*form, symbols);
                    if (distinct && !seen.insert(*record.canonical).second) return;
                  }
                  batch.add(remarked(std::move(record), entry));
                });
}

}  // namespace

Operation canonicalOperation() {
  return {.name = "canonical",
          .summary = "Give each puzzle's row-minlex form, which all its disguised copies share",
          .inputs = puzzleInputs(),
          .options = withReadOptions({Option::flag("distinct", "keep only the first puzzle of each form")}),
          .example = {.inputs = {"examples/sudoku/wing.txt"}},
          .run = runCanonical,
          .records = recordsOf<Remarked<CanonicalForm>>()};
}

}  // namespace unriddle::api::sudoku_ops
