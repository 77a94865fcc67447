// `queens trace`: plain backtracking, move by move.

#include "api/common/common_options.h"
#include "api/common/record_stream.h"
#include "api/queens/input.h"
#include "api/queens/operations.h"
#include "api/queens/streaming.h"
#include "api/queens/terminal/drawing.h"
#include "api/queens/text.h"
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

  static void declare(Fields<QueensEventRecord>& fields) {
    using Self = const QueensEventRecord&;
    fields.add("event", [](Self self) { return self.event.move; });
    fields.add("cell", [](Self self) { return self.event.cell; });
    fields.add("attacker", [](Self self) { return self.event.attacker; });
    fields.add("queens", [](Self self) { return queenRowsOf(self.event.queens); });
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

  [[nodiscard]] std::string rows() const { return queenRowsOf(event.queens).text; }
};

struct QueensTraceRecord {
  int size;
  StreamEnd end;

  [[nodiscard]] Status status() const { return end.status(); }
  static void declare(Fields<QueensTraceRecord>& fields) {
    fields.add("size", &QueensTraceRecord::size);
    fields.addStreamed<QueensEventRecord>("events");
    fields.include(&QueensTraceRecord::end);
  }
  static void plain(std::string& /*out*/) {}
};

void traceQueens(Call& call) {
  QueensTraceRecord record{boardSizeOf(call, queens::kMaxListedSize, "traced"), {limitOf(call.options)}};
  RecordStream stream(call.sink, record);
  const auto add = [&](const queens::Event& event) {
    if (!record.end.admit()) return false;
    stream.add(QueensEventRecord{event, record.size});
    return true;
  };
  record.end.complete = queens::trace(record.size, add, call.context);
  stream.finish(record);
  record.end.explain(call.sink, "move");
}

}  // namespace

Operation queensTraceOperation() {
  return {.name = "trace",
          .summary = "Show plain backtracking and its pruning, move by move",
          .inputs = boardSizeInput(queens::kMaxListedSize),
          .options = {limitOption("moves to show", 1000)},
          .example = {.inputs = {"4"}},
          .run = traceQueens,
          .records = recordsOf<QueensTraceRecord>()};
}

}  // namespace unriddle::api
