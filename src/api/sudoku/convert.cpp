// `sudoku convert`, and the writing of many boards as one file.

#include <memory>

#include "api/common/common_options.h"
#include "api/sudoku/in_place.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/solving.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

constexpr std::size_t kWrittenTogether = 256;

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
      reading(input.name, [&] { requireNoLoss(text, readOptionsOf(call.options), to); });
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

Option toSudokuOption() {
  return toOption({sudoku::kFormatNames.begin(), sudoku::kFormatNames.end()})
      .withExtension("xml", "opensudoku");
}

void writeFileOf(Call& call, sudoku::Format to, bool ignoresMarks, const TextFor& textFor) {
  const sudoku::FileParts parts = partsOf(to);
  const Answering how{.errorsKeepTheirPlace = parts.closing.empty(),
                      .opening = std::string(parts.opening),
                      .separator = std::string(parts.separator),
                      .closing = std::string(parts.closing)};
  answerEntries(
      call, {.takesRules = true, .ignoresMarks = ignoresMarks, .longestRun = kWrittenTogether, .how = how},
      [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
        try {
          const std::string text = textFor(entry, turn, batch);
          // The loop puts the separator between runs, and this within one.
          if (!text.empty())
            batch.text().append(batch.rendered().empty() ? "" : parts.separator).append(text);
        } catch (const InputError& error) {
          batch.reportError(InputError(error.what(), entry.line), turn.place);
        }
      });
}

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
