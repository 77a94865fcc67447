// `nonogram explain`, `hint` and `check`.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/nonogram/drawing.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/puzzles.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/nonogram/explain.h"

namespace unriddle::api::nonogram_ops {
namespace {

using nonogram::HintLevel;

/// Rows of marks, as against a path: a path that has several parts is not cut into equal ones.
bool isInlineBoard(std::string_view argument) {
  const auto rows = splitWords(argument, "/\n");
  const bool marks = argument.find_first_not_of("#.?/ \n") == std::string_view::npos;
  const bool even = rows.size() > 1 && std::all_of(rows.begin(), rows.end(),
                                                   [&](auto row) { return row.size() == rows[0].size(); });

  return marks || even || argument.find_first_of("?#") != std::string_view::npos;
}

Option boardOption() {
  return Option::document("board", "the player's cells: rows of #, . and ? joined by /, or a file",
                          isInlineBoard)
      .shownAs("BOARD");
}

std::optional<nonogram::Board> playersBoard(const Options& options, const Job& job) {
  const Document* document = options.document("board");
  if (document == nullptr) return std::nullopt;
  return reading(document->name, [&] { return readBoard(document->bytes, job.entry.puzzle); });
}

std::vector<Cell> cellsAmiss(const nonogram::Checked& checked) {
  std::vector<Cell> cells;
  cells.reserve(checked.mistakes.size());
  for (const Mistake& mistake : checked.mistakes) cells.push_back(mistake.cell);
  return cells;
}

/// What the level holds back is null or empty.
void writeStep(JsonWriter& json, const nonogram::Step& step, const std::string& text,
               const nonogram::Palette& palette, HintLevel level = HintLevel::Step) {
  json.fieldOrNull("technique", level >= HintLevel::Technique, step.technique);
  json.field("where", step.where);
  json.field("text", text);
  for (const auto& [name, cells] :
       {std::pair("place", &step.place), std::pair("eliminate", &step.eliminate)}) {
    json.field(name, std::span(*cells).first(level == HintLevel::Step ? cells->size() : 0),
               [&](const nonogram::CellColour& each) {
                 json.field("cell", each.cell);
                 json.field("value", palette[each.colour].letter);
               });
  }
}

struct ExplainedNonogram {
  const nonogram::Puzzle* puzzle;
  nonogram::Explanation explanation;

  [[nodiscard]] Status status() const { return statusOf(explanation.verdict); }

  /// What there is to say after the last step.
  [[nodiscard]] std::string ending() const {
    if (explanation.verdict == Verdict::Found) return "--limit stopped the steps here.";
    return wordsOf({.verdict = explanation.verdict, .checked = explanation.checked}, HintLevel::Step);
  }

  void fields(JsonWriter& json) const {
    json.field("verdict", explanation.verdict);
    json.field("steps", explanation.steps,
               [&](const nonogram::Step& step) { writeStep(json, step, step.text, puzzle->palette); });
    json.field("complete", explanation.complete);
    json.field("board", rowsOf(explanation.board, puzzle->palette));
    json.field("mistakes", explanation.checked.mistakes);
    json.fieldOrNull("reason", explanation.checked.verdict == Verdict::None, explanation.checked.reason);
  }

  void plain(std::string& out) const {
    for (const nonogram::Step& step : explanation.steps)
      formatTo(out, "{}\t{}\n", nameOf(step.technique), step.text);
    formatTo(out, "{}\t{}\n", nameOf(explanation.verdict), ending());
  }

  void terminal(std::string& out, const Style& style) const {
    constexpr int kIndent = 21;
    out += drawHeading(*puzzle, style);
    int number = 0;
    for (const nonogram::Step& step : explanation.steps) {
      formatTo(out, "{:>4} {} {}\n", ++number,
               style.paint(format("{:<15}", nameOf(step.technique)), Ink::Cyan),
               wrapped(step.text, style.columns, kIndent));
    }
    out += drawBoard(*puzzle, explanation.board, style, cellsAmiss(explanation.checked));
    out += wrapped(ending(), style.columns) + '\n';
  }
};

void runExplain(Call& call) {
  answerPuzzles(call, [&](const Job& job, Batch& batch, const Context& context) {
    const nonogram::ExplainOptions options{job.entry.given, playersBoard(call.options, job),
                                           limitOf(call.options)};
    batch.add(ExplainedNonogram{&job.entry.puzzle, explain(job.entry.puzzle, options, context)});
  });
}

struct NonogramHint {
  const nonogram::Puzzle* puzzle;
  nonogram::Board board;
  nonogram::Explanation hint;
  HintLevel level;

  [[nodiscard]] Status status() const { return statusOf(hint.verdict); }

  void fields(JsonWriter& json) const {
    const std::string text = wordsOf(hint, level);
    json.fieldOrNull("step", !hint.steps.empty(),
                     [&] { writeStep(json, hint.steps.front(), text, puzzle->palette, level); });
    json.field("text", text);
    json.field("level", static_cast<int>(level));
    json.field("solved", hint.checked.solved);
    json.field("mistakes", hint.checked.mistakes);
    json.field("verdict", hint.checked.solved || hint.steps.size() == 1 ? Verdict::Found : hint.verdict);
  }

  void plain(std::string& out) const { out += wordsOf(hint, level) + '\n'; }

  void terminal(std::string& out, const Style& style) const {
    const bool shown = level == HintLevel::Step;
    std::vector<Cell> marked = shown ? cellsAmiss(hint.checked) : std::vector<Cell>{};
    if (shown && !hint.steps.empty()) {
      for (const auto& placed : hint.steps.front().place) marked.push_back(placed.cell);
    }
    out += drawBoard(*puzzle, shown ? hint.board : board, style, marked) +
           wrapped(wordsOf(hint, level), style.columns) + '\n';
  }
};

void runHint(Call& call) {
  const auto level = static_cast<HintLevel>(call.options.integer("level"));
  answerPuzzles(call, [&](const Job& job, Batch& batch, const Context& context) {
    const nonogram::Puzzle& puzzle = job.entry.puzzle;
    const auto board = playersBoard(call.options, job).value_or(job.entry.given.value_or(openBoard(puzzle)));
    batch.add(NonogramHint{&puzzle, board, hint(puzzle, {job.entry.given, board}, context), level});
  });
}

struct CheckedNonogram {
  const nonogram::Puzzle* puzzle;
  nonogram::Board board;
  nonogram::Checked checked;

  [[nodiscard]] Status status() const {
    return checked.mistakes.empty() ? statusOf(checked.verdict) : Status::No;
  }

  [[nodiscard]] std::string summary() const {
    if (checked.verdict == Verdict::Timeout) return "The time ran out before the board was checked.";
    if (checked.verdict == Verdict::None) return format("The puzzle has no solution: {}.", checked.reason);
    if (checked.solved) return "Solved: the picture fits every clue.";
    return format("No mistakes so far, with {} open.", counted(checked.openCells, "cell"));
  }

  void fields(JsonWriter& json) const {
    json.field("solved", checked.solved);
    json.field("mistakes", checked.mistakes);
    json.field("open", checked.openCells);
    json.field("verdict", checked.verdict);
    json.fieldOrNull("reason", checked.verdict == Verdict::None, checked.reason);
  }

  void plain(std::string& out) const {
    for (const auto& [cell, kind, text] : checked.mistakes)
      formatTo(out, "{}\t{}\t{}\n", nameOf(cell), nameOf(kind), text);
    if (checked.mistakes.empty()) out += summary() + '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawBoard(*puzzle, board, style, cellsAmiss(checked));
    for (const Mistake& mistake : checked.mistakes) out += wrapped(mistake.text, style.columns) + '\n';
    if (checked.mistakes.empty()) out += wrapped(summary(), style.columns) + '\n';
  }
};

void runCheck(Call& call) {
  answerPuzzles(call, [&](const Job& job, Batch& batch, const Context& context) {
    const nonogram::Board board = playersBoard(call.options, job).value_or(nonogram::Board());
    batch.add(
        CheckedNonogram{&job.entry.puzzle, board, check(job.entry.puzzle, board, context, job.entry.given)});
  });
}

}  // namespace

Operation explainOperation() {
  return {.name = "explain",
          .summary = "Solve a puzzle step by step, with the reason for each",
          .inputs = puzzleInputs(),
          .options = {nonogramFormatOption(), boardOption(), limitOption("steps", 100'000)},
          .example = {.inputs = {kExamplePuzzle}},
          .run = runExplain};
}

Operation hintOperation() {
  return {
      .name = "hint",
      .summary = "Give the easiest next step from a player's board",
      .inputs = puzzleInputs(),
      .options = {nonogramFormatOption(), boardOption(),
                  Option::integer("level",
                                  "how much to give away: where to look, what to look for, or the step", 1, 3)
                      .byDefault("3")},
      .example = {.inputs = {kExamplePuzzle}, .options = {{"level", "2"}}},
      .run = runHint};
}

Operation checkOperation() {
  return {.name = "check",
          .summary = "Find the mistakes on a player's board",
          .inputs = puzzleInputs(),
          .options = {nonogramFormatOption(), boardOption().required()},
          .example = {.inputs = {"3x2:2/1/1/1.1/2"}, .options = {{"board", "#.#/#??"}}},
          .run = runCheck};
}

}  // namespace unriddle::api::nonogram_ops
