#include "unriddle/nonogram/draw.h"

#include <algorithm>

#include "nonogram/drawing/sheet.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram {
namespace {

/// A box for each run of one colour other than the blank, given each place's colour and the first one's box.
template <class ColourAt>
void paintRuns(scene::Scene& scene, const Palette& palette, int places, scene::Box first, ColourAt colourAt) {
  for (int start = 0, end = 0; start < places; start = end) {
    const Colour colour = colourAt(start);
    while (end < places && colourAt(end) == colour) ++end;
    if (colour == kBlank) continue;
    // Where two areas merely touch, smoothing lets the paper show between them, so the next is painted over
    // this.
    const double overlap = end < places && colourAt(end) != kBlank ? 0.5 : 0;
    scene.rectangle(
        {first.left + start * first.width, first.top, (end - start + overlap) * first.width, first.height},
        {.fill = palette[colour].rgb});
  }
}

}  // namespace

char keyLetterOf(const Palette& palette, Colour colour) {
  if (colour == kBlank) return '.';
  const auto isPencil = [](const Ink& ink) { return pencilOf(ink.rgb) != nullptr; };
  const auto isSame = [&](const Ink& ink) { return ink.rgb == palette[colour].rgb; };
  if (std::ranges::all_of(palette, isPencil) && std::ranges::count_if(palette, isSame) == 1)
    return pencilOf(palette[colour].rgb)->letter;
  return "abcdefghijkmnpqrstuvwxyzABCDEFGH"[colour - 1];
}

scene::Scene draw(const Puzzle& puzzle, const Picture* solution, double cellSize) {
  return draw(puzzle, solution, DrawOptions{.cellSize = cellSize});
}

scene::Scene draw(const Puzzle& puzzle, const Picture* solution, const DrawOptions& options) {
  const Sheet sheet(puzzle, options);
  scene::Scene scene = sheet.page();
  if (solution != nullptr) sheet.fill(scene, *solution);
  sheet.writeClues(scene);
  sheet.rule(scene);
  if (options.key) sheet.addKey(scene);
  return scene;
}

scene::Scene draw(const Picture& picture, const Palette& palette, double cellSize) {
  const scene::Box grid{scene::kHairline / 2, scene::kHairline / 2, picture.width() * cellSize,
                        picture.height() * cellSize};
  scene::Scene scene{.width = grid.width + scene::kHairline, .height = grid.height + scene::kHairline};
  if (palette[kBlank].rgb != scene::kWhite) scene.rectangle(grid, {.fill = palette[kBlank].rgb});
  for (int row = 0; row < picture.height(); ++row) {
    const scene::Box first{grid.left, grid.top + row * cellSize, cellSize, cellSize};
    // The same overlap between this row and the next.
    const auto aboveInk = [&](int column) {
      return picture.at(row + 1, column) == kBlank ? kBlank : picture.at(row, column);
    };
    if (row + 1 < picture.height())
      paintRuns(scene, palette, picture.width(), {first.left, first.centre().y, cellSize, cellSize},
                aboveInk);
    paintRuns(scene, palette, picture.width(), first, [&](int column) { return picture.at(row, column); });
  }
  scene.rectangle(grid, {.pen = scene::Pen{.colour = scene::kMidGrey}});
  return scene;
}

}  // namespace unriddle::nonogram
