// `queens check`.
#include "unriddle/queens/check.h"

#include "api/common/answer_each.h"
#include "api/queens/input.h"
#include "api/queens/operations.h"
#include "api/queens/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

void declareConflict(Fields<queens::Conflict>& fields) {
  using queens::Conflict;
  fields.add("cell", &Conflict::queen);
  fields.add("kind", [](const Conflict&) { return MistakeKind::Conflict; });
  fields.add("text", [](const Conflict& conflict) { return describe(conflict); });
  fields.add("attacks", &Conflict::attacks);
}

struct QueensCheckRecord {
  const queens::Board& board;
  queens::Checked check;

  [[nodiscard]] Status status() const { return check.conflicts.empty() ? Status::Ok : Status::No; }

  static void declare(Fields<QueensCheckRecord>& fields) {
    using Self = const QueensCheckRecord&;
    fields.add("size", [](Self self) { return self.board.size; });
    fields.add("solved", [](Self self) { return self.check.solved; });
    fields.add("queens", [](Self self) { return self.check.queens; });
    fields.add(
        "mistakes", [](Self self) { return std::span(self.check.conflicts); }, declareConflict);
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
      QueensDrawing drawing(board);
      for (const queens::Conflict& conflict : check.conflicts)
        drawing.mark(conflict.queen, QueensDrawing::Mark::FaultyQueen);
      out += drawing.numbered(style);
    }
    plain(out);
  }
};

void checkQueens(Call& call) {
  const std::vector<queens::Board> boards = queensBoardsOf(call, "checked");
  answerEach(call, boards.size(), [&](std::uint64_t index, Batch& batch, const Context& /*context*/) {
    batch.add(QueensCheckRecord{boards[index], queens::check(boards[index])});
  });
}

}  // namespace

Operation queensCheckOperation() {
  return {.name = "check",
          .summary = "Name the queens that attack each other",
          .inputs = boardSizeInput(queens::kMaxSize),
          .options = withQueensBoardOptions({}),
          .example = {.inputs = {"4"}, .options = {{"board", "[2,4,1,3]"}}},
          .run = checkQueens,
          .records = recordsOf<QueensCheckRecord>()};
}

}  // namespace unriddle::api
