// `sudoku hint`, which starts from the player's board. It gives away no more than it was asked for, in any
// view.

#include "unriddle/sudoku/hint.h"

#include <utility>

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/playing/playing.h"
#include "api/sudoku/playing/steps.h"
#include "api/sudoku/playing/terminal.h"
#include "core/format.h"

namespace unriddle::api::sudoku_ops {
namespace {

/// The step, or as little of it as the level allows.
struct HintedStep {
  sudoku::Shape shape;
  sudoku::HintLevel level;
  sudoku::Step step;

  static void declare(Fields<HintedStep>& fields) {
    using Self = const HintedStep&;
    using enum sudoku::HintLevel;
    fields.add("technique", [](Self self) { return valueIf(self.level != Where, self.step.technique); });
    fields.add("rating",
               [](Self self) { return valueIf(self.level == Step, sudoku::toNumber(self.step.rating)); });
    fields.include([](Self self) { return NamedStep{self.shape, &self.step}; }, NamedStep::declareDetails);
  }
};

struct GivenHint {
  const sudoku::Puzzle* puzzle = nullptr;
  const sudoku::Board* board = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  sudoku::HintLevel level = sudoku::HintLevel::Step;
  sudoku::Hint hint;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOfCheck(hint.checked); }
  [[nodiscard]] bool showsStep() const { return hint.step && level == sudoku::HintLevel::Step; }
  [[nodiscard]] std::string words() const { return wordsOf(hint, puzzle->givens.shape, level); }

  [[nodiscard]] std::vector<std::string> placesToLook() const {
    std::vector<std::string> names;
    names.reserve(hint.areas.size());
    for (const sudoku::StepArea& area : hint.areas) names.push_back(area.name);
    return names;
  }
  [[nodiscard]] std::optional<HintedStep> firstStep() const {
    if (!hint.step) return std::nullopt;
    return HintedStep{
        puzzle->givens.shape, level,
        showsStep() ? *hint.step : sudoku::Step{.technique = hint.step->technique, .text = words()}};
  }
  [[nodiscard]] std::vector<NamedStep> laterSteps() const {
    return showsStep() ? named(hint.then, puzzle->givens.shape) : std::vector<NamedStep>();
  }

  static void declare(Fields<GivenHint>& fields) {
    fields.include([](const GivenHint& self) { return CheckedFields{&self.hint.checked, self.symbols}; });
    fields.add("level", [](const GivenHint& self) { return static_cast<int>(self.level); });
    fields.add("text", &GivenHint::words);
    fields.add("look", &GivenHint::placesToLook);
    fields.add("step", &GivenHint::firstStep);
    fields.add("then", &GivenHint::laterSteps);
  }

  void plain(std::string& out) const {
    out += onOneLine(words());
    for (const NamedStep& later : laterSteps()) formatTo(out, " Next: {}", onOneLine(later.step->text));
    out += effortColumns(effort) + '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    out += listRules(*puzzle, style);
    if (showsStep()) {
      drawSteps(out, style);
    } else {
      out += hint.step ? drawWhere(style) : drawMistakes(*puzzle, *board, hint.checked, style);
      out += wrapped(words(), style.columns) + '\n';
    }
    out += effortLine(effort);
  }

  void drawSteps(std::string& out, const Style& style) const {
    sudoku::Board marked = markedUp(*puzzle, *board);
    out += drawStep(*puzzle, marked, *hint.step, style);
    carryOut(*hint.step, *puzzle, marked);
    for (const sudoku::Step& step : hint.then) {
      formatTo(out, "\nNext: {}", drawStep(*puzzle, marked, step, style));
      carryOut(step, *puzzle, marked);
    }
    out += stepLegend(style);
  }

  [[nodiscard]] std::string drawWhere(const Style& style) const {
    std::vector<Role> roles(puzzle->givens.cells.size());
    for (const sudoku::StepArea& area : hint.areas) {
      for (const int cell : area.cells) roles[cell] = Role::Reason;
    }
    return drawRoles(*puzzle, markedUp(*puzzle, *board), style, [&](int cell) { return roles[cell]; });
  }
};

void runHint(Call& call) {
  const auto level = static_cast<sudoku::HintLevel>(call.options.integer("level"));
  const sudoku::HintStyle style = styleOf(call.options);
  const sudoku::Symbols symbols = symbolsOf(call.options);
  answerEntries(call, {.takesRules = true}, [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
    const sudoku::Puzzle puzzle = entry.puzzle();
    const sudoku::Board board = playersBoard(call, *entry.board);
    const EffortMeter meter(call);
    GivenHint record{&puzzle, &board, symbols, level, hint(puzzle, board, turn.context, style)};
    record.effort = meter.read(record.hint.checked.outcome.nodes);
    addOtherReading(record.hint.checked.outcome, puzzle, symbols, turn.context);
    noteSpelling(symbols, turn, batch);
    batch.add(remarked(std::move(record), entry));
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
              styleOption(),
              statsOption(),
          }),
          .example = {.inputs = {"examples/sudoku/wing.txt"},
                      .options = {{"board", "examples/sudoku/wing-board.txt"}, {"level", "2"}}},
          .run = runHint,
          .records = recordsOf<Remarked<GivenHint>>()};
}

}  // namespace unriddle::api::sudoku_ops
