#include "unriddle/sudoku/draw.h"

#include <algorithm>

#include "core/format.h"

namespace unriddle::sudoku {
namespace {

class GridDrawing {
 public:
  GridDrawing(Shape shape, double cellSize)
      : shape_(shape), cell_(cellSize), heavy_(std::clamp(cellSize / 16, 1.5, 2.5)) {
    scene_.width = scene_.height = shape.size() * cellSize + heavy_;
    scene_.description = format("A {0}x{0} Sudoku", shape.size());
  }

  void shade(int cell, scene::Rgb colour) { scene_.rectangle(boxOf(cell), {.fill = colour}); }

  void writeDigit(int cell, int digit, scene::Rgb colour, bool bold) {
    scene_.label(boxOf(cell).centre(), {symbolOf(digit)},
                 {.size = digitSizeIn(cell_), .colour = colour, .bold = bold});
  }

  void writeMark(Candidate mark, scene::Rgb colour, bool bold = false) {
    scene_.label(centreOf(mark), {symbolOf(mark.digit)},
                 {.size = 0.85 * markPitch(), .colour = colour, .bold = bold});
  }

  void ring(Candidate mark) {
    scene_.circle(centreOf(mark), 0.55 * markPitch(), {.fill = scene::kBlue});
    writeMark(mark, scene::kWhite, true);
  }

  void strike(Candidate mark) {
    const scene::Point reach = scene::Point{0.42, -0.42} * markPitch();
    scene_.circle(centreOf(mark), 0.55 * markPitch(), {.fill = scene::tint(scene::kRed, 0.35)});
    scene_.line(centreOf(mark) - reach, centreOf(mark) + reach, {1.2, scene::kRed, true});
    writeMark(mark, scene::kBlack, true);
  }

  scene::Scene ruled() && {
    const scene::Box grid{heavy_ / 2, heavy_ / 2, shape_.size() * cell_, shape_.size() * cell_};
    for (const bool heavy : {false, true}) {
      const scene::Pen pen = heavy ? scene::Pen{.width = heavy_} : scene::Pen{.colour = scene::kDarkGrey};
      for (int line = 1; line < shape_.size(); ++line) {
        const double at = grid.left + line * cell_;
        if ((line % shape_.boxRows == 0) == heavy) scene_.line({grid.left, at}, {grid.right(), at}, pen);
        if ((line % shape_.boxColumns == 0) == heavy) scene_.line({at, grid.top}, {at, grid.bottom()}, pen);
      }
    }
    scene_.rectangle(grid, {.pen = scene::Pen{.width = heavy_}});
    return std::move(scene_);
  }

 private:
  [[nodiscard]] scene::Box boxOf(int cell) const {
    return {heavy_ / 2 + shape_.columnOf(cell) * cell_, heavy_ / 2 + shape_.rowOf(cell) * cell_, cell_,
            cell_};
  }

  /// Marks stand in a cell as cells stand in a box.
  [[nodiscard]] double markPitch() const {
    return 0.88 * cell_ / std::max(shape_.boxRows, shape_.boxColumns);
  }

  [[nodiscard]] scene::Point centreOf(Candidate mark) const {
    const int row = (mark.digit - 1) / shape_.boxColumns;
    const int column = (mark.digit - 1) % shape_.boxColumns;
    const scene::Point offset{column - (shape_.boxColumns - 1) / 2.0, row - (shape_.boxRows - 1) / 2.0};
    return boxOf(mark.cell).centre() + offset * markPitch();
  }

  Shape shape_;
  double cell_;
  double heavy_;
  scene::Scene scene_;
};

}  // namespace

scene::Scene draw(const Board& board, const DrawOptions& options) {
  const Shape shape = board.givens.shape;
  const Step step = options.step != nullptr ? *options.step : Step{};
  GridDrawing drawing(shape, options.cellSize);
  for (const int cell : step.cells) drawing.shade(cell, scene::tint(scene::kOrange, 0.4));

  std::vector<Digits> marks = board.marks;
  marks.resize(shape.cellCount());
  for (const Candidate& placed : step.place) marks[placed.cell] &= ~only(placed.digit);
  for (const Candidate& removed : step.eliminate) marks[removed.cell] &= ~only(removed.digit);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    const bool given = board.givens.cells[cell] != 0;
    if (const int digit = board.filled.cells[cell]; digit != 0) {
      drawing.writeDigit(cell, digit, given ? scene::kBlack : options.entryColour, given);
      continue;
    }
    for (Digits left = marks[cell]; left != 0; left &= left - 1)
      drawing.writeMark({cell, lowestDigit(left)}, scene::kDarkGrey);
  }
  for (const Candidate& placed : step.place) drawing.ring(placed);
  for (const Candidate& removed : step.eliminate) drawing.strike(removed);
  return std::move(drawing).ruled();
}

}  // namespace unriddle::sudoku
