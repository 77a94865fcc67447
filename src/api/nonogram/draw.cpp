// `nonogram draw`.
#include "unriddle/nonogram/draw.h"

#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/print/pictures.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

constexpr nonogram::DrawOptions kWithKey{.key = true};

/// Whether there is a step to draw, or else something to say in its place.
bool acceptsSteps(Album& album, const nonogram::Entry& entry, nonogram::Explanation& found,
                  const Context& context) {
  adviseOnOrder(found.checked.reason, entry, context);
  return album.accepts(found.verdict == Verdict::Timeout ? found.verdict : found.checked.verdict,
                       found.checked.reason);
}

void drawHint(Album& album, const nonogram::Entry& entry, const nonogram::Board& board,
              const Context& context) {
  nonogram::Explanation found = hint(entry.puzzle, {entry.given, board}, context);
  if (!acceptsSteps(album, entry, found, context)) return;
  const nonogram::Step* step = found.steps.empty() ? nullptr : &found.steps.front();
  album.add(drawBoard(entry.puzzle, board, step, kWithKey), {}, wordsOf(found, nonogram::HintLevel::Step));
}

void drawStepNumber(Album& album, const nonogram::Entry& entry, nonogram::Board board, std::uint64_t number,
                    const Context& context) {
  nonogram::Explanation found = explain(
      entry.puzzle, {.given = entry.given, .board = board, .limit = number, .withSupport = true}, context);
  if (!acceptsSteps(album, entry, found, context)) return;
  if (!found.checked.mistakes.empty())
    throw InputError(
        format("the board has a mistake, and so no steps: {}", found.checked.mistakes.front().text));
  if (found.steps.size() < number)
    throw InputError(format("this puzzle has only {}", counted(found.steps.size(), "step")));
  for (std::size_t done = 0; done + 1 < number; ++done) carryOut(found.steps[done], board);
  album.add(drawBoard(entry.puzzle, board, &found.steps.back(), kWithKey), {}, found.steps.back().text);
}

void drawEntry(Album& album, const nonogram::Entry& entry, const Options& options, const Context& context) {
  const nonogram::Puzzle& puzzle = entry.puzzle;
  const nonogram::Board board = boardOrStart(options, entry);
  if (options.has("step")) return drawStepNumber(album, entry, board, options.integer("step"), context);
  if (options.has("hint")) return drawHint(album, entry, board, context);
  // A title would give the picture away, so only the solution has one.
  if (!options.has("solved"))
    return album.add(drawBoard(puzzle, board, nullptr, kWithKey), {}, puzzle.credits.author);
  nonogram::Outcome outcome = solve(puzzle, {.start = entry.given}, context);
  adviseOnOrder(outcome.reason, entry, context);
  if (!album.accepts(outcome.verdict, outcome.reason)) return;
  album.add(draw(puzzle, &outcome.solution.value(), kWithKey), puzzle.credits.title,
            outcome.verdict == Verdict::Multiple ? "One of several solutions" : puzzle.credits.author);
}

void runDraw(Call& call) {
  Album album(call);
  for (const Input& input : call.inputs) {
    nonogram::Reader reader = readerOf(input, call.options);
    reading(input.name, [&] {
      for (auto entry = reader.next(); entry && !call.context.cancelled(); entry = reader.next())
        drawEntry(album, *entry, call.options, call.context.forPuzzle());
    });
  }
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {.name = "draw",
          .summary = "Draw puzzles as SVG, PDF or PNG: blank, solved, or with a step picked out",
          .inputs = puzzleInputs(),
          .options = withDrawOptions(
              withReadOptions({Option::flag("solved", "fill in the picture"), boardOption(),
                               Option::flag("hint", "pick out the easiest next step"),
                               Option::integer("step", "pick out this step of the explanation", 1)})),
          .example = {{kExamplePuzzle}, {{"solved", ""}, {"output", "boat.png"}}},
          .run = runDraw,
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api::nonogram_ops
