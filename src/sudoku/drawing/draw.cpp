#include "unriddle/sudoku/draw.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/drawing/layers.h"
#include "sudoku/drawing/step.h"

namespace unriddle::sudoku {
namespace {

/// The room for clues at the top, bottom, left and right, in cells.
std::array<double, 4> marginsOf(const Puzzle& puzzle) {
  constexpr double kClueRoom = 0.9;
  const Shape shape = puzzle.givens.shape;
  std::map<OutsidePlace, int> stacked = littleKillersOf(puzzle);
  for (auto& [place, clues] : stacked) clues = 1;
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (const auto* clue = std::get_if<OutsideClue>(&constraint)) ++stacked[placeOf(*clue, shape)];
  }
  std::array<double, 4> margins{};
  for (const auto& [place, clues] : stacked) {
    const auto [row, column] = place;
    const std::array isBeyond{row < 0, row == shape.size(), column < 0, column == shape.size()};
    for (std::size_t side = 0; side < margins.size(); ++side) {
      if (isBeyond[side]) margins[side] = std::max(margins[side], kClueRoom + clues - 1);
    }
  }
  return margins;
}

/// As square a block as holds the digits.
Shape markShapeOf(const Puzzle& puzzle) {
  if (puzzle.givens.shape.boxRows > 1) return puzzle.givens.shape;
  int columns = 1;
  while (columns * columns < puzzle.digitCount()) ++columns;
  return {(puzzle.digitCount() + columns - 1) / columns, columns};
}

class GridDrawing {
 public:
  GridDrawing(const Puzzle& puzzle, double cellSize)
      : puzzle_(&puzzle), heavy_(std::clamp(cellSize / 16, 1.5, 2.5)) {
    const Shape shape = puzzle.givens.shape;
    const auto [top, bottom, left, right] = marginsOf(puzzle);
    geometry_ = {
        shape, markShapeOf(puzzle), cellSize, {heavy_ / 2 + left * cellSize, heavy_ / 2 + top * cellSize}};
    const auto isCage = [](const Constraint& constraint) { return std::holds_alternative<Cage>(constraint); };
    if (std::ranges::any_of(puzzle.rules.constraints, isCage)) {
      geometry_.markShare = 0.6;
      geometry_.markDrop = 0.1;
    }
    scene_.width = (shape.size() + left + right) * cellSize + heavy_;
    scene_.height = (shape.size() + top + bottom) * cellSize + heavy_;
    scene_.description = format("A {0}x{0} Sudoku", shape.size());
    if (!isClassic(puzzle)) scene_.description += ". " + join(sentencesOf(puzzle), " ");
  }

  scene::Scene draw(const Board& board, const DrawOptions& options) && {
    Layers layers(geometry_, *puzzle_);
    drawConstraints(*puzzle_, layers);
    layers.finish();
    const Step step = options.step != nullptr ? *options.step : Step{};
    scene_.place(layers.shading, {});
    scene_.place(layers.symbols, {});
    drawUnder(scene_, geometry_, step);
    for (const scene::Scene* layer : {&layers.lines, &layers.bulbs, &layers.cages}) scene_.place(*layer, {});

    std::vector<Digits> marks = board.marks;
    marks.resize(layers.marks.size());
    for (std::size_t cell = 0; cell < marks.size(); ++cell)
      marks[cell] = marks[cell] != 0 ? marks[cell] : layers.marks[cell];
    for (const Candidate& placed : step.place) marks[placed.cell] &= ~only(placed.digit);
    for (const Candidate& removed : step.eliminate) marks[removed.cell] &= ~only(removed.digit);
    writeDigits(board, marks, options.entryColour);
    rule();
    scene_.place(layers.signs, {});
    drawOver(scene_, geometry_, step);
    return options.step != nullptr ? withCoordinates(scene_, geometry_) : std::move(scene_);
  }

 private:
  void writeDigits(const Board& board, const std::vector<Digits>& marks, scene::Rgb entryColour) {
    for (int cell = 0; cell < std::ssize(marks); ++cell) {
      if (!puzzle_->hasCell(cell)) continue;
      const bool given = board.givens.cells[cell] != 0;
      if (const int digit = board.filled.cells[cell]; digit != 0) {
        scene_.label(geometry_.centreOf(cell), {symbolOf(digit)},
                     {.size = digitSizeIn(geometry_.cellSize),
                      .colour = given ? scene::kBlack : entryColour,
                      .bold = given});
        continue;
      }
      for (Digits left = marks[cell]; left != 0; left &= left - 1)
        writeMark({cell, lowestDigit(left)}, scene::kDarkGrey);
    }
  }

  void writeMark(Candidate mark, scene::Rgb colour) {
    scene_.label(geometry_.centreOfMark(mark.cell, mark.digit), {symbolOf(mark.digit)},
                 {.size = 0.85 * geometry_.markPitch(), .colour = colour});
  }

  enum class Edge : std::uint8_t { None, Thin, Heavy };

  /// The lines between cells, each as long as it can be, and then the frame.
  void rule() {
    const Shape shape = geometry_.shape;
    const std::vector<int> regions = regionsOf(*puzzle_);
    for (const Edge weight : {Edge::Thin, Edge::Heavy}) {
      for (int line = 0; line <= shape.size(); ++line) {
        ruleLine(regions, weight, line, true);
        ruleLine(regions, weight, line, false);
      }
    }
    if (puzzle_->rules.samurai) return;
    const double side = shape.size() * geometry_.cellSize;
    scene_.rectangle({geometry_.origin.x, geometry_.origin.y, side, side},
                     {.pen = scene::Pen{.width = heavy_}});
  }

  void ruleLine(const std::vector<int>& regions, Edge weight, int line, bool isLevel) {
    const Shape shape = geometry_.shape;
    const auto edgeAt = [&](int along) {
      const auto cellAt = [&](int across) {
        if (across < 0 || across == shape.size() || along == shape.size()) return -1;
        return isLevel ? shape.cellAt(across, along) : shape.cellAt(along, across);
      };
      const int sides = static_cast<int>(puzzle_->hasCell(cellAt(line - 1))) +
                        static_cast<int>(puzzle_->hasCell(cellAt(line)));
      if (sides < 2) return sides == 1 && puzzle_->rules.samurai ? Edge::Heavy : Edge::None;
      return regions[cellAt(line - 1)] == regions[cellAt(line)] ? Edge::Thin : Edge::Heavy;
    };
    const auto pointAt = [&](double along) {
      return geometry_.origin +
             (isLevel ? scene::Point{along, 1.0 * line} : scene::Point{1.0 * line, along}) *
                 geometry_.cellSize;
    };
    for (int start = 0, end = 0; start < shape.size(); start = ++end) {
      while (edgeAt(end) == weight) ++end;
      if (end == start) continue;
      // A heavy line that ends short of the frame runs on a little, to close its corners.
      const bool meetsFrame = end - start == shape.size() && !puzzle_->rules.samurai;
      const double extra = weight == Edge::Thin || meetsFrame ? 0 : heavy_ / 2 / geometry_.cellSize;
      scene_.line(
          pointAt(start - extra), pointAt(end + extra),
          weight == Edge::Heavy ? scene::Pen{.width = heavy_} : scene::Pen{.colour = scene::kDarkGrey});
    }
  }

  const Puzzle* puzzle_;
  double heavy_;
  Geometry geometry_;
  scene::Scene scene_;
};

}  // namespace

scene::Scene draw(const Board& board, const DrawOptions& options) { return draw(Rules{}, board, options); }

scene::Scene draw(const Rules& rules, const Board& board, const DrawOptions& options) {
  const Puzzle puzzle{board.givens, rules};
  validate(puzzle);
  return GridDrawing(puzzle, options.cellSize).draw(board, options);
}

}  // namespace unriddle::sudoku
