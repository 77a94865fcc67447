// `sudoku convert`, and the writing of many boards as one file.

#include "api/common/common_options.h"
#include "api/sudoku/solving.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

constexpr std::size_t kWrittenTogether = 256;

/// For JSON, where each puzzle is a file of its own.
struct ConvertedPuzzle {
  const sudoku::Board* board;
  sudoku::Format to;
  std::string text;

  void fields(JsonWriter& json) const {
    const sudoku::FileParts parts = partsOf(to);
    json.field("puzzle", toLine(board->givens));
    json.field("format", to);
    json.field("text", format("{}{}{}", parts.opening, text, parts.closing));
  }
  void plain(std::string& out) const { out += text; }
};

void runConvert(Call& call) {
  if (call.sink.view() != View::Json) {
    return writeBoards(call, [](const sudoku::Entry& entry, const Share&, Batch&) { return entry.board; });
  }
  const auto to = call.options.choice<sudoku::Format>("to");
  const auto convert = [to](const sudoku::Board& board, Batch& batch, const Context&) {
    batch.add(ConvertedPuzzle{&board, to, write(board, to)});
  };
  answerPuzzles(call, convert, kWrittenTogether);
}

}  // namespace

Option toSudokuOption() {
  return toOption({sudoku::kFormatNames.begin(), sudoku::kFormatNames.end()})
      .withExtension("xml", "opensudoku");
}

void writeBoards(Call& call, const BoardFor& boardFor) {
  const auto to = call.options.choice<sudoku::Format>("to");
  const sudoku::FileParts parts = partsOf(to);
  const Sharing sharing{.longestRun = kWrittenTogether, .errorsKeepTheirPlace = parts.closing.empty()};
  const std::uint64_t count = answerShares(call, sharing, [&](const Share& share, Batch& batch) {
    for (std::size_t index = 0; index < share.run.size(); ++index) {
      const sudoku::Entry entry = share.run.entry(index);
      const bool isFirst = share.firstIndex + index == 0;
      if (isFirst && !parts.opening.empty()) batch.text() += parts.opening;
      try {
        const std::optional<sudoku::Board> board = boardFor(entry, share, batch);
        if (!board) continue;
        const std::string text = write(*board, to);
        batch.text().append(isFirst ? "" : parts.separator).append(text);
      } catch (const InputError& error) {
        batch.reportError(InputError(error.what(), entry.line), share.place);
      }
    }
  });
  if (count > 0 && !parts.closing.empty()) call.sink.print(parts.closing);
}

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write puzzles in another format",
          .inputs = puzzleInputs(),
          .options = withReadOptions({toSudokuOption().byDefault("line")}),
          .example = {.inputs = {"examples/sudoku/first.txt"}, .options = {{"to", "boxed"}}},
          .run = runConvert};
}

}  // namespace unriddle::api::sudoku_ops
