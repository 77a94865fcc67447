// `nonogram draw`.
#include "unriddle/nonogram/draw.h"

#include "api/nonogram/operations.h"
#include "api/nonogram/puzzles.h"
#include "api/print/pictures.h"

namespace unriddle::api::nonogram_ops {
namespace {

void drawEntry(Album& album, const nonogram::Entry& entry, const Call& call) {
  const nonogram::Puzzle& puzzle = entry.puzzle;
  // A title would give the picture away, so only the solution has one.
  if (!call.options.has("solved")) return album.add(draw(puzzle, nullptr), {}, puzzle.credits.author);
  const nonogram::Outcome outcome = solve(puzzle, {.start = entry.given}, call.context.forPuzzle());
  if (!album.accepts(outcome.verdict, outcome.reason)) return;
  album.add(draw(puzzle, &outcome.solution.value()), puzzle.credits.title,
            outcome.verdict == Verdict::Multiple ? "One of several solutions" : puzzle.credits.author);
}

void runDraw(Call& call) {
  Album album(call);
  const auto format =
      call.options.has("format") ? nonogram::formatNamed(call.options.text("format")) : std::nullopt;
  for (const Input& input : call.inputs) {
    nonogram::Reader reader(*input.source, format);
    reading(input.name, [&] {
      while (const std::optional<nonogram::Entry> entry = reader.next()) drawEntry(album, *entry, call);
    });
  }
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {.name = "draw",
          .summary = "Draw puzzles as SVG, PDF or PNG, blank or solved",
          .inputs = puzzleInputs(),
          .options = withDrawOptions({Option::flag("solved", "fill in the picture"), nonogramFormatOption()}),
          .example = {{kExamplePuzzle}, {{"solved", ""}, {"output", "boat.png"}}},
          .run = runDraw,
          .makesFile = true};
}

}  // namespace unriddle::api::nonogram_ops
