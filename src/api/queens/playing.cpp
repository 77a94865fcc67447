// `queens solve` and `queens check`, which both take a board with queens and blocked cells.

#include "api/common/common_options.h"
#include "api/queens/drawing.h"
#include "api/queens/operations.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/queens/check.h"
#include "unriddle/queens/solve.h"

namespace unriddle::api {
namespace {

using QueensMark = QueensDrawing::Mark;

QueensDrawing drawQueensBoard(const queens::Board& board) {
  QueensDrawing drawing(board.size);
  drawing.mark(board.blocked, QueensMark::Closed);
  drawing.mark(board.queens, QueensMark::Queen);
  return drawing;
}

struct QueensSolveRecord {
  const queens::Board& board;
  const queens::Outcome& outcome;
  std::uint64_t seed;
  std::optional<double> seconds;

  [[nodiscard]] bool found() const { return outcome.verdict == Verdict::Found; }
  [[nodiscard]] Status status() const { return statusOf(outcome.verdict); }

  void fields(JsonWriter& json) const {
    std::string rows;
    appendQueenRows(rows, outcome.solution);
    json.field("size", board.size);
    json.field("verdict", outcome.verdict);
    json.fieldOrNull("reason", outcome.verdict == Verdict::None, outcome.reason);
    json.field("seed", seed);
    if (seconds) writeStats(json, outcome.nodes, *seconds);
    json.fieldOrNull("solution", found(), RawJson{rows});
  }

  void plain(std::string& out) const {
    found() ? appendQueenRows(out, outcome.solution) : out.push_back('-');
    formatTo(out, "\t{}\n", nameOf(outcome.verdict));
  }

  void terminal(std::string& out, const Style& style) const {
    if (QueensDrawing::fits(board.size, style)) {
      QueensDrawing drawing = drawQueensBoard(board);
      drawing.mark(queens::cellsOf(outcome.solution), QueensMark::NewQueen);
      drawing.mark(board.queens, QueensMark::Queen);
      out += drawing.numbered(style);
    }
    if (found()) {
      appendQueenRows(out, outcome.solution);
    } else if (outcome.verdict == Verdict::None) {
      out += wrapped(format("No solution: {}.", outcome.reason), style.columns);
    } else {
      out += "Out of time, with no solution found and none ruled out.";
    }
    out += '\n';
  }
};

void solveQueens(Call& call) {
  const queens::Board board = queensBoardOf(call, "solved");
  const std::uint64_t seed = seedOf(call);
  const Stopwatch stopwatch;
  const queens::Outcome outcome = queens::solve(board, {.seed = seed}, call.context);
  const double seconds = stopwatch.seconds();
  const bool stats = call.options.has("stats");
  call.sink.add(QueensSolveRecord{board, outcome, seed, stats ? std::optional(seconds) : std::nullopt});
  if (call.sink.view() == View::Plain && outcome.verdict == Verdict::None) call.sink.note(outcome.reason);
  if (stats) noteSearchStats(call, outcome.nodes, seconds);
}

struct QueensCheckRecord {
  const queens::Board& board;
  queens::Checked check;

  [[nodiscard]] Status status() const { return check.conflicts.empty() ? Status::Ok : Status::No; }

  void fields(JsonWriter& json) const {
    json.field("size", board.size);
    json.field("solved", check.solved);
    json.field("queens", check.queens);
    json.field("mistakes", check.conflicts, [&](const queens::Conflict& conflict) {
      json.field("cell", conflict.queen);
      json.field("kind", MistakeKind::Conflict);
      json.field("text", describe(conflict));
      json.field("attacks", conflict.attacks);
    });
  }

  void plain(std::string& out) const {
    for (const queens::Conflict& conflict : check.conflicts) out += describe(conflict) + '\n';
    if (check.solved) {
      out += "solved\n";
    } else if (check.conflicts.empty()) {
      formatTo(out, "no attacks; {} to go\n", counted(board.size - check.queens, "queen"));
    }
  }

  void terminal(std::string& out, const Style& style) const {
    if (QueensDrawing::fits(board.size, style)) {
      QueensDrawing drawing = drawQueensBoard(board);
      for (const queens::Conflict& conflict : check.conflicts)
        drawing.mark(conflict.queen, QueensMark::FaultyQueen);
      out += drawing.numbered(style);
    }
    plain(out);
  }
};

void checkQueens(Call& call) {
  const queens::Board board = queensBoardOf(call, "checked");
  call.sink.add(QueensCheckRecord{board, queens::check(board)});
}

}  // namespace

Operation queensSolveOperation() {
  return {.name = "solve",
          .summary = "Find one solution around given queens and blocks, or prove there is none",
          .inputs = boardSizeInput(queens::kMaxSize),
          .options = withQueensBoardOptions({seedOption(), statsOption()}),
          .example = {.inputs = {"8"}, .options = {{"place", "r1c1"}, {"block", "r5c2"}, {"seed", "1"}}},
          .run = solveQueens};
}

Operation queensCheckOperation() {
  return {.name = "check",
          .summary = "Name the queens that attack each other",
          .inputs = boardSizeInput(queens::kMaxSize),
          .options = withQueensBoardOptions({}),
          .example = {.inputs = {"4"}, .options = {{"board", "[2,4,1,3]"}}},
          .run = checkQueens};
}

}  // namespace unriddle::api
