// `sudoku trace`: the moves of plain backtracking, up to the first solution.

#include "unriddle/sudoku/trace.h"

#include "api/common/common_options.h"
#include "api/common/record_stream.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/outcome.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

using sudoku::Move;

struct TracedMove {
  Move move;
  std::string cell;
  std::string digit;
  /// How many guesses it rests on.
  std::size_t guesses = 0;

  [[nodiscard]] std::string_view action() const {
    constexpr std::array<std::string_view, 3> kActions{"place", "stuck", "remove"};
    return kActions.at(static_cast<std::size_t>(move.kind));
  }

  static void declare(Fields<TracedMove>& fields) {
    fields.add("action", &TracedMove::action);
    fields.add("cell", &TracedMove::cell);
    fields.add("value",
               [](const TracedMove& traced) { return valueIf(traced.move.digit != 0, traced.move.digit); });
    fields.add("choices", [](const TracedMove& traced) { return traced.move.choices; });
    fields.add("depth", [](const TracedMove& traced) { return traced.move.depth; });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}\t{}\n", action(), cell, move.digit != 0 ? digit : "-", move.choices);
  }

  void terminal(std::string& out, const Style& style) const {
    constexpr std::size_t kDeepestIndent = 40;
    formatTo(out, "{}{}\n", std::string(std::min(2 * guesses, kDeepestIndent), ' '), describe(style));
  }

  [[nodiscard]] std::string describe(const Style& style) const {
    if (move.kind == Move::Kind::Stuck) return style.paint("no digit fits " + cell, Ink::Red);
    if (move.kind == Move::Kind::Remove)
      return style.paint(format("take {} back from {}", digit, cell), Ink::Dim);
    if (move.choices == 1) return format("{} = {}, the only choice", cell, digit);
    return style.paint(format("{} = {}, a guess among {}", cell, digit, move.choices), Ink::Yellow);
  }
};

/// Its moves are streamed, so the rest follows them.
struct TracedPuzzle {
  const sudoku::Puzzle* puzzle = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  /// The grid after the last move.
  sudoku::Grid reached;
  std::uint64_t moveCount = 0;
  sudoku::Trace trace;
  std::vector<std::string> remarks;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return trace.verdict ? statusOf(*trace.verdict) : Status::Ok; }
  [[nodiscard]] std::optional<std::string> solution() const {
    return trace.solution ? std::optional(toLine(*trace.solution, symbols)) : std::nullopt;
  }

  static void declare(Fields<TracedPuzzle>& fields) {
    fields.addStreamed<TracedMove>("events");
    fields.add("verdict", [](const TracedPuzzle& traced) { return traced.trace.verdict; });
    fields.add("complete", [](const TracedPuzzle& traced) { return traced.trace.complete; });
    fields.add("solution", &TracedPuzzle::solution);
    fields.add("reason", [](const TracedPuzzle& traced) {
      return valueIf(traced.trace.verdict == Verdict::None, traced.trace.reason);
    });
    fields.addIfAny("remarks", [](const TracedPuzzle& traced) {
      return valueIf(!traced.remarks.empty(), traced.remarks);
    });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}{}\n", solution().value_or("-"), trace.verdict ? nameOf(*trace.verdict) : "limit",
             effort ? effort->plain() : "");
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawGrid(*puzzle, reached, style, {}, symbols);
    out += wrapped(ending() + (effort ? effort->sentence() : ""), style.columns) + '\n';
  }

  [[nodiscard]] std::string ending() const {
    const std::string moves = counted(moveCount, "move");
    if (trace.verdict == Verdict::Found) return format("Solved in {}.", moves);
    if (trace.verdict == Verdict::None) return format("No solution, after {}: {}.", moves, trace.reason);
    return format("{} after {}.", trace.verdict ? "The time ran out" : "Stopped by --limit", moves);
  }
};

void traceOne(Call& call, const sudoku::Entry& entry, const Context& context) {
  const sudoku::Puzzle puzzle = entry.puzzle();
  TracedPuzzle record{.puzzle = &puzzle,
                      .symbols = symbolsOf(call.options),
                      .reached = puzzle.givens,
                      .remarks = entry.remarks};
  RecordStream stream(call.sink, record);
  if (call.sink.view() == View::Terminal)
    stream.batch().text() += drawGrid(puzzle, puzzle.givens, call.sink.style(), {}, symbolsOf(call.options));
  std::size_t guesses = 0;
  const auto onMove = [&](const Move& move) {
    const bool isPlaced = move.kind == Move::Kind::Place;
    if (!isPlaced && move.choices > 1) --guesses;
    stream.add(TracedMove{move, cellName(puzzle.givens.shape, move.cell), spell(move.digit, record.symbols),
                          guesses});
    if (isPlaced && move.choices > 1) ++guesses;
    record.reached.cells[move.cell] = isPlaced ? move.digit : 0;
  };
  const sudoku::TraceOptions options{.strategy = call.options.text("strategy") == "first"
                                                     ? sudoku::Strategy::First
                                                     : sudoku::Strategy::Fewest,
                                     .limit = limitOf(call.options),
                                     .onMove = onMove};
  const EffortMeter meter(call);
  record.trace = trace(puzzle.givens, options, context);
  record.effort = meter.read(record.trace.nodes);
  record.moveCount = stream.items();
  if (record.trace.verdict == Verdict::None)
    record.trace.reason = withOtherReading(record.trace.reason, puzzle, record.symbols, context);
  stream.finish(record);
}

void runTrace(Call& call) {
  answerEntries(
      call, {.ignoresMarks = true, .how = {.oneAtATime = true}},
      [&](const sudoku::Entry& entry, const Turn& turn, Batch&) { traceOne(call, entry, turn.context); });
}

}  // namespace

Operation traceOperation() {
  return {.name = "trace",
          .summary = "Show plain backtracking, move by move, up to the first solution",
          .inputs = puzzleInputs(),
          .options = withReadOptions({
              Option::choice("strategy", "fill the cell with the fewest choices next, or the first open one",
                             {"fewest", "first"})
                  .byDefault("fewest"),
              limitOption("moves to show", sudoku::TraceOptions{}.limit),
              statsOption(),
          }),
          .example = {.inputs = {"examples/sudoku/small.txt"}, .options = {{"strategy", "first"}}},
          .run = runTrace,
          .records = recordsOf<TracedPuzzle>()};
}

}  // namespace unriddle::api::sudoku_ops
