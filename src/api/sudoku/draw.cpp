// `sudoku draw`.
#include "unriddle/sudoku/draw.h"

#include "api/print/pictures.h"
#include "api/sudoku/playing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/hint.h"

namespace unriddle::api::sudoku_ops {
namespace {

void drawWithStep(Album& album, const sudoku::Board& marked, const sudoku::Step& step) {
  constexpr double kRoomForMarks = 44;
  album.add(draw(marked, {.cellSize = kRoomForMarks, .step = &step}), {}, step.text);
}

void drawStepNumber(Album& album, const sudoku::Grid& puzzle, std::size_t number, const Context& context) {
  const sudoku::Explanation explanation = explain(puzzle, context);
  if (!album.accepts(explanation.outcome.verdict, explanation.outcome.reason)) return;
  if (explanation.outcome.verdict == Verdict::Multiple)
    throw InputError("a puzzle with several solutions has no steps");
  if (number > explanation.steps.size())
    throw InputError(format("this puzzle has only {}", counted(explanation.steps.size(), "step")));
  sudoku::Board marked = markedUp(puzzle, {puzzle, puzzle});
  for (std::size_t done = 0; done + 1 < number; ++done) carryOut(explanation.steps[done], marked);
  drawWithStep(album, marked, explanation.steps[number - 1]);
}

void drawPuzzle(Album& album, const Call& call, const sudoku::Board& read, const Context& context) {
  const Options& options = call.options;
  const sudoku::Grid& puzzle = read.givens;
  sudoku::Board board = playersBoard(call, read);
  if (options.has("step")) return drawStepNumber(album, puzzle, options.integer("step"), context);
  if (options.has("hint")) {
    const sudoku::Hint given = hint(puzzle, board, context);
    if (!album.accepts(given.checked.outcome.verdict, given.checked.outcome.reason)) return;
    if (given.step) return drawWithStep(album, markedUp(puzzle, board), *given.step);
    return album.add(sudoku::draw({puzzle, board.filled, board.marks}), {},
                     wordsOf(given, puzzle.shape, sudoku::HintLevel::Step));
  }
  if (options.has("solved")) {
    const sudoku::Outcome outcome = solve(puzzle, {}, context);
    if (!album.accepts(outcome.verdict, outcome.reason)) return;
    return album.add(sudoku::draw({puzzle, outcome.solution.value()}), {},
                     outcome.verdict == Verdict::Multiple ? "One of several solutions" : "");
  }
  if (options.has("marks")) board = markedUp(puzzle, board);
  board.givens = puzzle;
  album.add(draw(board));
}

void runDraw(Call& call) {
  Album album(call);
  for (const Input& input : call.inputs) {
    input.readWhole(Album::kLargestInput).parse([&](const std::string& text) {
      for (const sudoku::Entry& entry : sudoku::readAll(text, readOptionsOf(call.options))) {
        if (!entry.board) throw InputError(entry.error, entry.line);
        drawPuzzle(album, call, *entry.board, call.context.forPuzzle());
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
          })),
          .example = {{"examples/sudoku/wing.txt"}, {{"hint", ""}, {"output", "sudoku.svg"}}},
          .run = runDraw,
          .makesFile = true};
}

}  // namespace unriddle::api::sudoku_ops
