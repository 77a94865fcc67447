// `sudoku convert`.

#include <memory>

#include "api/common/common_options.h"
#include "api/sudoku/in_place.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/output.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

/// For JSON, where each puzzle is a file of its own.
struct ConvertedPuzzle {
  std::string puzzle;
  sudoku::Format to = sudoku::Format::Line;
  std::string text;
  Notation notation;

  static void declare(Fields<ConvertedPuzzle>& fields) {
    fields.add("puzzle", &ConvertedPuzzle::puzzle);
    fields.add("format", &ConvertedPuzzle::to);
    fields.add("text", &ConvertedPuzzle::text);
    fields.include([](const ConvertedPuzzle& self) { return self.notation; });
  }
  void plain(std::string& out) const { out += text; }
};

void runConvert(Call& call) {
  const auto to = call.options.choice<sudoku::Format>("to");
  const sudoku::Symbols symbols = symbolsOf(call.options);
  if (call.mustLoseNothing) {
    for (Input& input : call.inputs) {
      std::string text = decodeText(input.readWhole().bytes);
      reading(input.name, [&] { requireNoLoss(text, readOptionsOf(call.options, true), to); });
      input.source = std::make_unique<StringSource>(std::move(text));
    }
  }
  if (call.sink.view() != View::Json) {
    return writeFileOf(call, to, false, [&](const sudoku::Entry& entry, const Turn&, Batch&) {
      return writeEntry(entry, to, symbols);
    });
  }
  const sudoku::FileParts parts = partsOf(to);
  answerEntries(
      call, {.takesRules = true, .longestRun = kWrittenTogether},
      [&](const sudoku::Entry& entry, const Turn&, Batch& batch) {
        std::string text = format("{}{}{}", parts.opening, writeEntry(entry, to, symbols), parts.closing);
        const sudoku::Puzzle puzzle = entry.puzzle();
        batch.add(remarked(ConvertedPuzzle{toWord(puzzle, symbols), to, std::move(text), {&puzzle, symbols}},
                           entry));
      });
}

}  // namespace

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write puzzles in another format",
          .inputs = puzzleInputs(),
          .options = withReadOptions({toSudokuOption().byDefault("line")}),
          .example = {.inputs = {"examples/sudoku/first.txt"}, .options = {{"to", "boxed"}}},
          .run = runConvert,
          .records = recordsOf<Remarked<ConvertedPuzzle>>(),
          .convertsInPlace = true};
}

}  // namespace unriddle::api::sudoku_ops
