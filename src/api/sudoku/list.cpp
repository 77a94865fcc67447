// `sudoku list`: the solutions, up to a limit.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/common/counted.h"
#include "api/common/record_stream.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

/// Its solutions are streamed, so the rest follows them.
struct ListedPuzzle {
  sudoku::Count count;
  std::vector<std::string> remarks;
  std::optional<Effort> effort;
  Notation notation;

  [[nodiscard]] Status status() const { return statusOf(count.verdict()); }

  static void declare(Fields<ListedPuzzle>& fields) {
    fields.addStreamed<std::string>("solutions");
    fields.include([](const ListedPuzzle& listed) { return CountedPuzzle{listed.count}; });
    fields.addIfAny("remarks", [](const ListedPuzzle& listed) {
      return valueIf(!listed.remarks.empty(), listed.remarks);
    });
    fields.include([](const ListedPuzzle& self) { return VariantAndNotation{self.notation}; });
  }

  /// The lines of a pipe are the solutions alone.
  void plain(std::string& out) const {
    if (count.solutions == 0) formatTo(out, "-\t{}\n", nameOf(count.verdict()));
  }
  void terminal(std::string& out, const Style& style) const {
    CountedPuzzle{count, effort}.terminal(out, style);
  }
};

void listOne(Call& call, const sudoku::Entry& entry, const Turn& turn) {
  const sudoku::Puzzle puzzle = entry.puzzle();
  const sudoku::Symbols symbols = symbolsOf(call.options);
  const std::uint64_t limit = std::min<std::uint64_t>(limitOf(call.options), Option::kLargest);
  const View view = call.sink.view();
  ListedPuzzle record{.remarks = entry.remarks, .notation = {&puzzle, symbols}};
  RecordStream stream(call.sink, record);
  if (view != View::Json && turn.number > 1) stream.batch().text() += '\n';
  const auto onSolution = [&](const sudoku::Grid& solution) {
    if (stream.items() == limit) return;
    stream.addText([&](std::string& out) {
      if (view == View::Json) return JsonWriter(out).write(toLine(solution, symbols));
      out += view == View::Plain ? toLine(solution, symbols) + '\n'
                                 : drawGrid(puzzle, solution, call.sink.style(), {}, symbols);
    });
  };
  const EffortMeter meter(call);
  // Looking for one more tells a puzzle with just that many solutions from one with more.
  record.count = list(puzzle, limit + 1, turn.context, onSolution);
  record.count.solutions = stream.items();
  record.effort = meter.read(record.count.nodes);
  if (view == View::Plain && !record.count.complete && stream.items() > 0) {
    turn.note(stream.batch(),
              format("{} after {}", record.count.timedOut ? "the time ran out" : "--limit stopped the list",
                     counted(stream.items(), "solution")));
  }
  if (view == View::Plain && record.effort) stream.batch().note(std::string(trim(record.effort->sentence())));
  stream.finish(record);
}

void runList(Call& call) {
  answerEntries(call, {.takesRules = true, .ignoresMarks = true, .how = {.oneAtATime = true}},
                [&](const sudoku::Entry& entry, const Turn& turn, Batch&) { listOne(call, entry, turn); });
}

}  // namespace

Operation listOperation() {
  return {.name = "list",
          .summary = "List the solutions of each puzzle",
          .inputs = puzzleInputs(),
          .options = withReadOptions({limitOption("solutions to list", 1'000), statsOption()}),
          .example = {.inputs = {"examples/sudoku/several.txt"}},
          .run = runList,
          .records = recordsOf<ListedPuzzle>()};
}

}  // namespace unriddle::api::sudoku_ops
