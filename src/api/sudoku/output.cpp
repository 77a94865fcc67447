#include "api/sudoku/output.h"

#include "api/common/common_options.h"

namespace unriddle::api::sudoku_ops {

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

}  // namespace unriddle::api::sudoku_ops
