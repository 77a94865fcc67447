// `sudoku check` and `sudoku hint`, which both start from the player's board. Neither gives away more than
// it was asked for, in any view.

#include "unriddle/sudoku/hint.h"

#include <algorithm>

#include "api/common/common_options.h"
#include "api/sudoku/playing.h"
#include "api/sudoku/steps.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::api::sudoku_ops {
namespace {

Status statusOfCheck(const sudoku::Checked& checked) {
  return std::max(statusOf(checked.outcome.verdict), checked.mistakes.empty() ? Status::Ok : Status::No);
}

void writeChecked(JsonWriter& json, const sudoku::Checked& checked) {
  writeVerdict(json, checked.outcome);
  json.field("solved", checked.solved);
  json.field("mistakes", checked.mistakes);
  json.field("empty", checked.emptyCells);
}

std::string drawMistakes(const sudoku::Grid& puzzle, const sudoku::Board& board,
                         const sudoku::Checked& checked, const Style& style) {
  sudoku::Board shown = markedUp(puzzle, board);
  std::vector<Role> roles(puzzle.cells.size());
  for (const Mistake& mistake : checked.mistakes) {
    const int cell = puzzle.shape.cellAt(mistake.cell.row, mistake.cell.column);
    roles[cell] = Role::Struck;
    shown.filled.cells[cell] = board.filled.cells[cell];
  }
  return drawRoles(shown, style, [&](int cell) { return roles[cell]; });
}

struct CheckedBoard {
  StatsWatch stats;
  const sudoku::Grid* puzzle;
  const sudoku::Board* board;
  sudoku::Checked checked;

  [[nodiscard]] Status status() const { return statusOfCheck(checked); }
  [[nodiscard]] bool isJudged() const { return statusOf(checked.outcome.verdict) == Status::Ok; }

  void fields(JsonWriter& json) const {
    writeChecked(json, checked);
    stats.write(json, checked.outcome);
  }

  /// A line for each mistake, and a last one for the whole board.
  void plain(std::string& out) const {
    for (const Mistake& mistake : checked.mistakes)
      formatTo(out, "{}\t{}\t{}\n", nameOf(mistake.cell), nameOf(mistake.kind), mistake.text);
    const std::string_view standing = checked.solved             ? "solved"
                                      : checked.mistakes.empty() ? "unfinished"
                                                                 : "mistakes";
    formatTo(out, "{}\t{}{}\n", standing, nameOf(checked.outcome.verdict), stats.plain(checked.outcome));
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawMistakes(*puzzle, *board, checked, style);
    for (const Mistake& mistake : checked.mistakes) {
      const std::string_view kind = nameOf(mistake.kind);
      formatTo(out, "{}: {}\n", style.paint(kind, Ink::Red),
               wrapped(mistake.text, style.columns, static_cast<int>(kind.size()) + 2));
    }
    if (checked.outcome.verdict != Verdict::Unique)
      out += wrapped(verdictSentence(checked.outcome), style.columns) + '\n';
    if (checked.solved) {
      out += style.paint("Solved.", Ink::Green) + '\n';
    } else if (checked.mistakes.empty() && isJudged()) {
      formatTo(out, "No mistakes so far; {} to go.\n", counted(checked.emptyCells, "cell"));
    }
    out += stats.line(checked.outcome);
  }
};

struct GivenHint {
  StatsWatch stats;
  const sudoku::Grid* puzzle;
  const sudoku::Board* board;
  sudoku::HintLevel level;
  sudoku::Hint hint;

  [[nodiscard]] Status status() const { return statusOfCheck(hint.checked); }
  [[nodiscard]] bool showsStep() const { return hint.step && level == sudoku::HintLevel::Step; }
  [[nodiscard]] std::string words() const { return wordsOf(hint, puzzle->shape, level); }
  [[nodiscard]] std::span<const sudoku::Step> laterSteps() const {
    return std::span(hint.then).first(showsStep() ? hint.then.size() : 0);
  }

  void writeWithheldStep(JsonWriter& json) const {
    json.fieldOrNull("technique", level == sudoku::HintLevel::Technique, hint.step->technique);
    json.field("rating", nullptr);
    json.field("text", words());
    for (const std::string_view list : {"place", "eliminate", "cells"}) json.field(list, RawJson{"[]"});
  }

  void fields(JsonWriter& json) const {
    writeChecked(json, hint.checked);
    json.field("level", static_cast<int>(level));
    json.field("text", words());
    json.field("look", houseNames(puzzle->shape, hint.houses));
    json.fieldOrNull("step", hint.step.has_value(), [&] {
      showsStep() ? writeStep(json, puzzle->shape, *hint.step) : writeWithheldStep(json);
    });
    json.field("then", laterSteps(), [&](const sudoku::Step& step) { writeStep(json, puzzle->shape, step); });
    stats.write(json, hint.checked.outcome);
  }

  void plain(std::string& out) const {
    out += words();
    for (const sudoku::Step& step : laterSteps()) formatTo(out, " Next: {}", step.text);
    out += stats.plain(hint.checked.outcome) + '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    if (showsStep()) {
      drawSteps(out, style);
    } else {
      out += hint.step ? drawWhere(style) : drawMistakes(*puzzle, *board, hint.checked, style);
      out += wrapped(words(), style.columns) + '\n';
    }
    out += stats.line(hint.checked.outcome);
  }

  void drawSteps(std::string& out, const Style& style) const {
    sudoku::Board marked = markedUp(*puzzle, *board);
    out += drawStep(marked, *hint.step, style);
    carryOut(*hint.step, marked);
    for (const sudoku::Step& step : hint.then) {
      formatTo(out, "\nNext: {}", drawStep(marked, step, style));
      carryOut(step, marked);
    }
    out += stepLegend(style);
  }

  [[nodiscard]] std::string drawWhere(const Style& style) const {
    const sudoku::Houses houses(puzzle->shape);
    std::vector<Role> roles(puzzle->cells.size());
    for (const int house : hint.houses) {
      for (const int cell : houses.cellsOf(house)) roles[cell] = Role::Reason;
    }
    return drawRoles(markedUp(*puzzle, *board), style, [&](int cell) { return roles[cell]; });
  }
};

void runCheck(Call& call) {
  answerPuzzles(call, [&](const sudoku::Board& puzzle, Batch& batch, const Context& context) {
    const sudoku::Board board = playersBoard(call, puzzle);
    batch.add(CheckedBoard{StatsWatch(call), &puzzle.givens, &board, check(puzzle.givens, board, context)});
  });
}

void runHint(Call& call) {
  const auto level = static_cast<sudoku::HintLevel>(call.options.integer("level"));
  answerPuzzles(call, [&](const sudoku::Board& puzzle, Batch& batch, const Context& context) {
    const sudoku::Board board = playersBoard(call, puzzle);
    batch.add(
        GivenHint{StatsWatch(call), &puzzle.givens, &board, level, hint(puzzle.givens, board, context)});
  });
}

}  // namespace

Operation hintOperation() {
  return {.name = "hint",
          .summary = "Give the simplest next step from a player's board, or its mistakes first",
          .inputs = puzzleInputs(),
          .options = withReadOptions({
              boardOption(),
              Option::integer("level", "1 says where to look, 2 names the technique, 3 gives the step", 1, 3)
                  .byDefault("3"),
              statsOption(),
          }),
          .example = {.inputs = {"examples/sudoku/wing.txt"},
                      .options = {{"board", "examples/sudoku/wing-board.txt"}, {"level", "2"}}},
          .run = runHint};
}

Operation checkOperation() {
  return {.name = "check",
          .summary = "Find the mistakes on a player's board",
          .inputs = puzzleInputs(),
          .options = withReadOptions({boardOption(), statsOption()}),
          .example = {.inputs = {"examples/sudoku/wing.txt"},
                      .options = {{"board", "examples/sudoku/wing-board.txt"}}},
          .run = runCheck};
}

}  // namespace unriddle::api::sudoku_ops
