#include "unriddle/nonogram/draw.h"

#include <algorithm>
#include <cmath>

#include "core/format.h"

namespace unriddle::nonogram {
namespace {

constexpr int kCellsBetweenHeavyLines = 5;
constexpr double kHeavyLine = 1.6;
constexpr scene::Rgb kFilledOnPaper = 0x333333;  // lighter than the heavy lines, which must show across it

std::string keyLetter(Colour colour) { return {"abcdefghijkmnpqrstuvwxyzABCDEFGH"[colour - 1]}; }

bool isInColour(const Palette& palette) { return palette.size() > 2; }

scene::Rgb paintOf(const Palette& palette, Colour colour) {
  return palette[colour].rgb == scene::kBlack ? kFilledOnPaper : palette[colour].rgb;
}

/// Whether another of the palette, the blank included, prints as nearly the same grey.
bool isConfusable(const Palette& palette, Colour colour) {
  const auto near = [&](const Ink& other) {
    return std::abs(scene::lightnessOf(other.rgb) - scene::lightnessOf(palette[colour].rgb)) < 0.15;
  };
  return std::count_if(palette.begin(), palette.end(), near) > 1;
}

void fillCells(scene::Scene& scene, const scene::Box& grid, const Picture& picture, const Palette& palette) {
  const double cell = grid.width / picture.width();
  if (palette[kBlank].rgb != scene::kWhite) scene.rectangle(grid, {.fill = palette[kBlank].rgb});
  for (int row = 0; row < picture.height(); ++row) {
    for (int start = 0, end = 0; start < picture.width(); start = end) {
      const Colour colour = picture.at(row, start);
      while (end < picture.width() && picture.at(row, end) == colour) ++end;
      if (colour == kBlank) continue;
      scene.rectangle({grid.left + start * cell, grid.top + row * cell, (end - start) * cell, cell},
                      {.fill = paintOf(palette, colour)});
    }
  }
}

void letterConfusableCells(scene::Scene& scene, const scene::Box& grid, const Picture& picture,
                           const Palette& palette) {
  const double cell = grid.width / picture.width();
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      const Colour colour = picture.at(row, column);
      if (colour == kBlank || !isConfusable(palette, colour)) continue;
      scene.label({grid.left + (column + 0.5) * cell, grid.top + (row + 0.45) * cell}, keyLetter(colour),
                  {.size = 0.5 * cell, .colour = scene::inkOn(palette[colour].rgb)});
    }
  }
}

/// The lines run on from the grid to `reach`, between the clues.
void ruleGrid(scene::Scene& scene, const scene::Box& grid, int columns, int rows, scene::Point reach,
              double heavyLine) {
  const double cell = grid.width / columns;
  for (const bool heavy : {false, true}) {
    const scene::Pen pen = heavy ? scene::Pen{.width = heavyLine} : scene::Pen{.colour = scene::kMidGrey};
    const auto isHeavy = [](int line, int last) {
      return line % kCellsBetweenHeavyLines == 0 || line == last;
    };
    for (int line = 0; line <= rows; ++line) {
      const double y = grid.top + line * cell;
      if (isHeavy(line, rows) == heavy) scene.line({reach.x, y}, {grid.right(), y}, pen);
    }
    for (int line = 0; line <= columns; ++line) {
      const double x = grid.left + line * cell;
      if (isHeavy(line, columns) == heavy) scene.line({x, reach.y}, {x, grid.bottom()}, pen);
    }
  }
  scene.rectangle(grid, {.pen = scene::Pen{.width = heavyLine}});
}

class ClueWriter {
 public:
  ClueWriter(const Puzzle& puzzle, double cell) : palette_(&puzzle.palette), cell_(cell) {
    double widest = 1;
    for (const auto* clues : {&puzzle.rows, &puzzle.columns}) {
      for (const Clue& clue : *clues) {
        for (const Block& block : clue) widest = std::max(widest, scene::roomFor(labelOf(block), 1));
      }
    }
    typeSize_ = std::min(0.64, 0.86 / widest) * cell;
  }

  /// The room that the longest of the clues takes.
  [[nodiscard]] double depthOf(const std::vector<Clue>& clues) const {
    std::size_t most = 1;
    for (const Clue& clue : clues) most = std::max(most, clue.size());
    return static_cast<double>(most) * cell_;
  }

  /// The last block stands at `nearest`, and the others lead away from the grid by `outward`.
  void write(scene::Scene& scene, const Clue& clue, scene::Point nearest, scene::Point outward) const {
    if (clue.empty()) scene.label(nearest, "0", {.size = typeSize_});
    for (auto block = clue.rbegin(); block != clue.rend(); ++block, nearest = nearest + outward) {
      scene::Rgb ink = scene::kBlack;
      if (isInColour(*palette_)) {
        const scene::Rgb paint = paintOf(*palette_, block->colour);
        scene.rectangle(scene::Box{nearest.x, nearest.y}.inset(-0.47 * cell_), {.fill = paint});
        ink = scene::inkOn(paint);
      }
      scene.label(nearest, labelOf(*block), {.size = typeSize_, .colour = ink});
    }
  }

 private:
  [[nodiscard]] std::string labelOf(const Block& block) const {
    return std::to_string(block.length) + (isInColour(*palette_) ? keyLetter(block.colour) : "");
  }

  const Palette* palette_;
  double cell_;
  double typeSize_ = 0;
};

}  // namespace

scene::Scene draw(const Puzzle& puzzle, const Picture* solution, double cellSize) {
  const ClueWriter clues(puzzle, cellSize);
  const scene::Box grid{clues.depthOf(puzzle.rows), clues.depthOf(puzzle.columns), puzzle.width() * cellSize,
                        puzzle.height() * cellSize};
  scene::Scene scene{.width = grid.right() + kHeavyLine / 2,
                     .height = grid.bottom() + kHeavyLine / 2,
                     .description = format("A {}x{} nonogram", puzzle.width(), puzzle.height())};
  if (solution != nullptr) {
    fillCells(scene, grid, *solution, puzzle.palette);
    if (isInColour(puzzle.palette)) letterConfusableCells(scene, grid, *solution, puzzle.palette);
  }
  for (int row = 0; row < puzzle.height(); ++row) {
    clues.write(scene, puzzle.rows[row], {grid.left - cellSize / 2, grid.top + (row + 0.5) * cellSize},
                {-cellSize, 0});
  }
  for (int column = 0; column < puzzle.width(); ++column) {
    clues.write(scene, puzzle.columns[column],
                {grid.left + (column + 0.5) * cellSize, grid.top - cellSize / 2}, {0, -cellSize});
  }
  ruleGrid(scene, grid, puzzle.width(), puzzle.height(), {0, 0}, kHeavyLine);
  return scene;
}

scene::Scene draw(const Picture& picture, const Palette& palette, double cellSize) {
  constexpr double kSmallestRuledCell = 3.5;
  const scene::Box grid{scene::kHairline / 2, scene::kHairline / 2, picture.width() * cellSize,
                        picture.height() * cellSize};
  scene::Scene scene{.width = grid.width + scene::kHairline, .height = grid.height + scene::kHairline};
  fillCells(scene, grid, picture, palette);
  if (cellSize >= kSmallestRuledCell) {
    ruleGrid(scene, grid, picture.width(), picture.height(), {grid.left, grid.top}, scene::kHairline);
  } else {
    scene.rectangle(grid, {.pen = scene::Pen{}});
  }
  return scene;
}

}  // namespace unriddle::nonogram
