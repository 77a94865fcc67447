// `queens trace`: plain backtracking, move by move.

#include "api/common/common_options.h"
#include "api/queens/drawing.h"
#include "api/queens/operations.h"
#include "api/queens/stream.h"
#include "core/format.h"
#include "unriddle/queens/list.h"

namespace unriddle::api {
namespace {

/// The queens so far, with the cells that they attack in the columns still to come.
QueensDrawing drawPruning(const queens::Event& event, int size) {
  QueensDrawing drawing(size);
  for (const Cell queen : queens::cellsOf(event.queens)) {
    drawing.mark(queen, queen == event.cell ? QueensDrawing::Mark::NewQueen : QueensDrawing::Mark::Queen);
    for (int column = event.cell.column + 1; column < size; ++column) {
      const int gap = column - queen.column;
      for (const int row : {queen.row - gap, queen.row, queen.row + gap}) {
        if (row >= 0 && row < size) drawing.mark({row, column}, QueensDrawing::Mark::Closed);
      }
    }
  }
  return drawing;
}

struct QueensEventRecord {
  const queens::Event& event;
  int size;

  void fields(JsonWriter& json) const {
    json.field("event", event.move);
    json.field("cell", event.cell);
    json.field("attacker", event.attacker);
    json.field("queens", RawJson{rows()});
  }

  /// The move, the cell, and the attacker or else the queens now on the board.
  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}\n", nameOf(event.move), nameOf(event.cell),
             event.attacker ? nameOf(*event.attacker) : rows());
  }

  void terminal(std::string& out, const Style& style) const {
    const std::string cell = nameOf(event.cell);
    if (event.attacker) {
      out += style.paint(format("Skip {}: {} attacks it.", cell, nameOf(*event.attacker)), Ink::Dim) + '\n';
    } else if (event.move == queens::Move::Remove) {
      out += style.paint(format("Take back {}: nothing is left to try after it.", cell), Ink::Yellow) + '\n';
    } else if (event.move == queens::Move::Solved) {
      out += style.paint("Solution: " + rows(), Ink::Green) + '\n';
    } else {
      formatTo(out, "Place {}.\n", cell);
      if (QueensDrawing::fits(size, style)) out += drawPruning(event, size).numbered(style);
    }
  }

  [[nodiscard]] std::string rows() const {
    std::string text;
    appendQueenRows(text, event.queens);
    return text;
  }
};

void traceQueens(Call& call) {
  const int size = boardSizeOf(call, queens::kMaxListedSize, "traced");
  const View view = call.sink.view();
  LimitedStream stream(call.sink, limitOf(call.options), std::size_t{1} << 16);
  const auto add = [&](const queens::Event& event) {
    if (!stream.admit()) return false;
    const QueensEventRecord record{event, size};
    if (view == View::Json) {
      if (stream.items() > 1) stream.text() += ',';
      JsonWriter(stream.text()).write(record);
    } else {
      view == View::Terminal ? record.terminal(stream.text(), call.sink.style())
                             : record.plain(stream.text());
    }
    stream.passOnIfFull();
    return true;
  };
  if (view == View::Json) formatTo(stream.text(), R"({{"size":{},"events":[)", size);
  const bool complete = queens::trace(size, add, call.context);
  stream.end(complete);
  stream.finish(complete, "move");
}

}  // namespace

Operation queensTraceOperation() {
  return {.name = "trace",
          .summary = "Show plain backtracking and its pruning, move by move",
          .inputs = boardSizeInput(queens::kMaxListedSize),
          .options = {limitOption("moves to show", 1000)},
          .example = {.inputs = {"4"}},
          .run = traceQueens};
}

}  // namespace unriddle::api
