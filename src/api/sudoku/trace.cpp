// `sudoku trace`: the moves of plain backtracking, up to the first solution.

#include "unriddle/sudoku/trace.h"

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

using sudoku::Move;

std::string_view actionOf(const Move& move) {
  constexpr std::array<std::string_view, 3> kActions{"place", "stuck", "remove"};
  return kActions.at(static_cast<std::size_t>(move.kind));
}

struct TracedPuzzle {
  const sudoku::Grid* givens = nullptr;
  sudoku::Trace trace;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return trace.verdict ? statusOf(*trace.verdict) : Status::Ok; }
  [[nodiscard]] std::string cellOf(const Move& move) const { return cellName(givens->shape, move.cell); }

  void fields(JsonWriter& json) const {
    json.field("verdict", trace.verdict);
    json.field("complete", trace.complete);
    json.fieldOrNull("solution", trace.solution.has_value(), trace.solution ? toLine(*trace.solution) : "");
    json.fieldOrNull("reason", trace.verdict == Verdict::None, trace.reason);
    json.field("events", trace.moves, [&](const Move& move) {
      json.field("action", actionOf(move));
      json.field("cell", cellOf(move));
      json.fieldOrNull("value", move.digit != 0, move.digit);
      json.field("choices", move.choices);
      json.field("depth", move.depth);
    });
  }

  void plain(std::string& out) const {
    for (const Move& move : trace.moves) {
      formatTo(out, "{}\t{}\t{}\t{}\n", actionOf(move), cellOf(move),
               move.digit != 0 ? sudoku::symbolOf(move.digit) : '-', move.choices);
    }
    formatTo(out, "{}\t{}{}\n", trace.solution ? toLine(*trace.solution) : "-",
             trace.verdict ? nameOf(*trace.verdict) : "limit", effort ? effort->plain() : "");
  }

  /// Moves are indented by the guesses that they rest on.
  void terminal(std::string& out, const Style& style) const {
    constexpr std::size_t kDeepestIndent = 40;
    out += drawGrid(*givens, *givens, style);
    sudoku::Grid reached = *givens;
    std::size_t guesses = 0;
    for (const Move& move : trace.moves) {
      const bool isPlaced = move.kind == Move::Kind::Place;
      if (!isPlaced && move.choices > 1) --guesses;
      formatTo(out, "{}{}\n", std::string(std::min(2 * guesses, kDeepestIndent), ' '), describe(move, style));
      if (isPlaced && move.choices > 1) ++guesses;
      reached.cells[move.cell] = isPlaced ? move.digit : 0;
    }
    out += drawGrid(*givens, reached, style);
    out += wrapped(ending() + (effort ? effort->sentence() : ""), style.columns) + '\n';
  }

  [[nodiscard]] std::string describe(const Move& move, const Style& style) const {
    const std::string cell = cellOf(move);
    const char digit = sudoku::symbolOf(move.digit);
    if (move.kind == Move::Kind::Stuck) return style.paint("no digit fits " + cell, Ink::Red);
    if (move.kind == Move::Kind::Remove)
      return style.paint(format("take {} back from {}", digit, cell), Ink::Dim);
    if (move.choices == 1) return format("{} = {}, the only choice", cell, digit);
    return style.paint(format("{} = {}, a guess among {}", cell, digit, move.choices), Ink::Yellow);
  }

  [[nodiscard]] std::string ending() const {
    const std::string moves = counted(trace.moves.size(), "move");
    if (trace.verdict == Verdict::Found) return format("Solved in {}.", moves);
    if (trace.verdict == Verdict::None) return format("No solution, after {}: {}.", moves, trace.reason);
    return format("{} after {}.", trace.verdict ? "The time ran out" : "Stopped by --limit", moves);
  }
};

void runTrace(Call& call) {
  const sudoku::TraceOptions options{.strategy = call.options.text("strategy") == "first"
                                                     ? sudoku::Strategy::First
                                                     : sudoku::Strategy::Fewest,
                                     .limit = limitOf(call.options)};
  answerPuzzles(call, [&](const sudoku::Board& board, Batch& batch, const Context& context) {
    const Stopwatch watch;
    TracedPuzzle record{&board.givens, trace(board.givens, options, context)};
    if (call.options.has("stats")) record.effort = {record.trace.nodes, watch.seconds()};
    batch.add(record);
  });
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
          .run = runTrace};
}

}  // namespace unriddle::api::sudoku_ops
