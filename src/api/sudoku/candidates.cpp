// `sudoku candidates`: the digits that each cell holds in some solution, which setters call true candidates.

#include <algorithm>
#include <bit>

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/outcome.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct CandidatesOfPuzzle {
  const sudoku::Puzzle* puzzle = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  sudoku::TrueCandidates found;
  std::string reason;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(found.verdict); }
  [[nodiscard]] bool isSolvable() const {
    return found.verdict == Verdict::Unique || found.verdict == Verdict::Multiple;
  }

  [[nodiscard]] std::vector<int> digitsAt(int cell) const {
    std::vector<int> digits;
    for (sudoku::Digits left = isSolvable() ? found.cells[cell] : 0; left != 0; left &= left - 1)
      digits.push_back(sudoku::lowestDigit(left));
    return digits;
  }

  /// Nothing after a timeout, since a digit that is left may be in no solution.
  [[nodiscard]] std::optional<std::vector<std::vector<int>>> lists() const {
    std::vector<std::vector<int>> cells(puzzle->givens.cells.size());
    for (int cell = 0; cell < std::ssize(cells); ++cell) cells[cell] = digitsAt(cell);
    return valueIf(found.verdict != Verdict::Timeout, std::move(cells));
  }

  [[nodiscard]] std::vector<std::string> texts() const {
    const bool needsCommas = symbols == sudoku::Symbols::Numbers && puzzle->digitCount() > 9;
    std::vector<std::string> cells(puzzle->givens.cells.size());
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
      for (const int digit : digitsAt(cell))
        cells[cell] += (needsCommas && !cells[cell].empty() ? "," : "") + spell(digit, symbols);
      if (cells[cell].empty()) cells[cell] = "-";
    }
    return cells;
  }

  static void declare(Fields<CandidatesOfPuzzle>& fields) {
    fields.add("verdict", [](const CandidatesOfPuzzle& self) { return self.found.verdict; });
    fields.add("candidates", &CandidatesOfPuzzle::lists);
    fields.add("reason", [](const CandidatesOfPuzzle& self) {
      return valueIf(self.found.verdict == Verdict::None, self.reason);
    });
    fields.include([](const CandidatesOfPuzzle& self) {
      return VariantAndNotation{{self.puzzle, self.symbols}};
    });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}{}\n", isSolvable() ? join(texts(), " ") : "-", nameOf(found.verdict),
             effort ? effort->plain() : "");
  }

  void terminal(std::string& out, const Style& style) const {
    if (isSolvable()) {
      const std::vector<std::string> cells = texts();
      const auto width = static_cast<int>(
          std::ranges::max(cells, {}, [](const std::string& text) { return text.size(); }).size());
      out += drawCells(*puzzle, width, style, [&](int cell) {
        const Ink ink = puzzle->givens.cells[cell] != 0          ? Ink::Bold
                        : std::has_single_bit(found.cells[cell]) ? Ink::Plain
                                                                 : Ink::Yellow;
        return style.paint(format("{:<{}}", cells[cell], width), ink);
      });
    }
    out += wrapped(format("{}: {}.{}", nameOf(found.verdict), meaning(), effort ? effort->sentence() : ""),
                   style.columns) +
           '\n';
  }

  [[nodiscard]] std::string meaning() const {
    if (found.verdict == Verdict::None) return reason;
    if (found.verdict == Verdict::Timeout) return "the time ran out before every candidate was decided";
    if (found.verdict == Verdict::Unique) return "this is the only solution";
    const auto open =
        std::ranges::count_if(found.cells, [](sudoku::Digits digits) { return std::popcount(digits) > 1; });
    return format("{} differ between the solutions", counted(open, "cell"));
  }
};

void runCandidates(Call& call) {
  const sudoku::Symbols symbols = symbolsOf(call.options);
  answerEntries(call, {.takesRules = true, .ignoresMarks = true},
                [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
                  const sudoku::Puzzle puzzle = entry.puzzle();
                  const EffortMeter meter(call);
                  CandidatesOfPuzzle record{&puzzle, symbols, candidates(puzzle, turn.context)};
                  record.effort = meter.read(record.found.nodes);
                  if (record.found.verdict == Verdict::None)
                    record.reason = withOtherReading(whyUnsolvable(puzzle), puzzle, symbols, turn.context);
                  batch.add(remarked(record, entry));
                  if (record.found.verdict == Verdict::None && batch.view() == View::Plain)
                    turn.note(batch, record.reason);
                });
}

}  // namespace

Operation candidatesOperation() {
  return {.name = "candidates",
          .summary = "Find the digits that each cell holds in some solution",
          .inputs = puzzleInputs(),
          .options = withReadOptions({statsOption()}),
          .example = {.inputs = {"examples/sudoku/several.txt"}},
          .run = runCandidates,
          .records = recordsOf<Remarked<CandidatesOfPuzzle>>()};
}

}  // namespace unriddle::api::sudoku_ops
