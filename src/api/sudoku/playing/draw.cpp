// `sudoku draw`.
#include "unriddle/sudoku/draw.h"

#include "api/print/pictures.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/playing/playing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/hint.h"

namespace unriddle::api::sudoku_ops {
namespace {

void drawWithStep(Album& album, const sudoku::Rules& rules, const sudoku::Board& marked,
                  const sudoku::Step& step) {
  constexpr double kRoomForMarks = 44;
  album.add(draw(rules, marked, {.cellSize = kRoomForMarks, .step = &step}), {}, step.text);
}

void drawStepNumber(Album& album, const sudoku::Puzzle& puzzle, const Options& options,
                    const Context& context) {
  const std::size_t number = options.integer("step");
  const sudoku::Explanation explanation = explain(puzzle, context, styleOf(options));
  if (!album.accepts(explanation.outcome.verdict, explanation.outcome.reason)) return;
  if (explanation.outcome.verdict == Verdict::Multiple)
    throw InputError("a puzzle with several solutions has no steps");
  if (number > explanation.steps.size())
    throw InputError(format("this puzzle has only {}", counted(explanation.steps.size(), "step")));
  sudoku::Board marked = markedUp(puzzle, {puzzle.givens, puzzle.givens});
  for (std::size_t done = 0; done + 1 < number; ++done) carryOut(explanation.steps[done], puzzle, marked);
  drawWithStep(album, puzzle.rules, marked, explanation.steps[number - 1]);
}

void drawPuzzle(Album& album, const Call& call, const sudoku::Entry& entry, const Context& context) {
  const Options& options = call.options;
  const sudoku::Puzzle puzzle = entry.puzzle();
  sudoku::Board board = playersBoard(call, *entry.board);
  if (options.has("step")) return drawStepNumber(album, puzzle, options, context);
  if (options.has("hint")) {
    const sudoku::Hint given = hint(puzzle, board, context, styleOf(options));
    if (!album.accepts(given.checked.outcome.verdict, given.checked.outcome.reason)) return;
    if (given.step) return drawWithStep(album, puzzle.rules, markedUp(puzzle, board), *given.step);
    return album.add(draw(puzzle.rules, {puzzle.givens, board.filled, board.marks}), {},
                     wordsOf(given, puzzle.givens.shape, sudoku::HintLevel::Step));
  }
  if (options.has("solved")) {
    const sudoku::Outcome outcome = solve(puzzle, {}, context);
    if (!album.accepts(outcome.verdict, outcome.reason)) return;
    return album.add(draw(puzzle.rules, {puzzle.givens, outcome.solution.value()}), {},
                     outcome.verdict == Verdict::Multiple ? "One of several solutions" : "");
  }
  if (options.has("marks")) board = markedUp(puzzle, board);
  board.givens = puzzle.givens;
  // Some rules have no sign in the grid, so a variant is not whole without them in words.
  album.add(draw(puzzle.rules, board), {}, isClassic(puzzle) ? "" : join(sentencesOf(puzzle), " "));
}

void runDraw(Call& call) {
  Album album(call);
  for (const Input& input : call.inputs) {
    input.readWhole(Album::kLargestInput).parse([&](const std::string& text) {
      for (const sudoku::Entry& entry : sudoku::readAll(text, readOptionsOf(call.options, true))) {
        if (!entry.board) throw InputError(entry.error, entry.line);
        for (const std::string& remark : entry.remarks) call.sink.note(remark);
        drawPuzzle(album, call, entry, call.context.forPuzzle());
      }
    });
  }
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {.name = "draw",
          .summary = "Draw puzzles as SVG, PDF or PNG: blank, solved, or with a step picked out",
          .inputs = puzzleInputs(),
          .options = withDrawOptions(withReadOptions({
              Option::flag("solved", "fill in the solution"),
              Option::flag("marks", "pencil in every candidate"),
              boardOption(),
              Option::flag("hint", "pick out the simplest next step"),
              Option::integer("step", "pick out this step of the explanation", 1),
              styleOption(),
          })),
          .example = {{"examples/sudoku/wing.txt"}, {{"hint", ""}, {"output", "sudoku.svg"}}},
          .run = runDraw,
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api::sudoku_ops
