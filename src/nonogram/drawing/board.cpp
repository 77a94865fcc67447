// A player's board, and a step on it. Tints lie under the grid's lines, and frames and numbers over them.

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "nonogram/drawing/sheet.h"

namespace unriddle::nonogram {
namespace {

class BoardDrawing {
 public:
  BoardDrawing(const Puzzle& puzzle, const DrawOptions& options)
      : puzzle_(&puzzle), sheet_(puzzle, options), scene_(sheet_.page()), side_(options.cellSize) {}

  void tintLines(const Step& step) {
    if (step.line) tint(*step.line, scene::tint(scene::kOrange, 0.22));
    for (const Link& link : step.chain) {
      if (link.line)
        tint(*link.line, link.broken ? scene::tint(scene::kRed, 0.35) : scene::tint(scene::kOrange, 0.16));
    }
  }

  void drawCells(const Board& board) {
    Picture picture(board.width(), board.height());
    std::ranges::transform(board.cells(), picture.cells().begin(),
                           [](Candidates cell) { return isDecided(cell) ? colourOf(cell) : kBlank; });
    sheet_.fill(scene_, picture);
    for (int row = 0; row < board.height(); ++row) {
      for (int column = 0; column < board.width(); ++column) {
        if (board.at(row, column) == only(kBlank)) dot({row, column}, scene::kMidGrey);
      }
    }
    sheet_.writeClues(scene_);
    sheet_.rule(scene_);
  }

  void pickOut(const Step& step) {
    for (const BlockInLine& block : step.blocks) ring(*step.line, block, step.blocks.size() == 1);
    for (const CellColour known : step.support) frame(known.cell, scene::kBlue);
    for (const CellColour known : step.ruledOut) frame(known.cell, scene::kBlue, side_ / 8);
    // The branches of a trial would hide one another, so the first stands for them all.
    for (std::size_t index = 0; index < step.chain.size() && step.chain[index].branch == 0; ++index) {
      const Link& link = step.chain[index];
      for (const auto [cell, colour] : link.place) suppose(cell, colour, index);
      for (const CellColour struck : link.eliminate) suppose(struck.cell, kBlank, index);
    }
    const bool isTried = step.technique == Technique::Contradiction;
    for (const auto [cell, colour] : step.place) {
      if (!isTried) conclude(cell, colour);
      frame(cell, scene::kGreen);
    }
    for (const CellColour struck : step.eliminate) frame(struck.cell, scene::kGreen, side_ / 8);
    numberLines();
  }

  scene::Scene finish(bool withKey) && {
    if (withKey) sheet_.addKey(scene_);
    return std::move(scene_);
  }

 private:
  [[nodiscard]] int numberOf(LineIndex line) const {
    return line.isRow ? line.index : puzzle_->height() + line.index;
  }

  void tint(LineIndex line, scene::Rgb colour) {
    scene_.rectangle(sheet_.boxOfLine(numberOf(line)), {.fill = colour});
  }

  void dot(Cell cell, scene::Rgb colour) {
    scene_.circle(sheet_.boxOf(cell).centre(), 0.1 * side_, {.fill = colour});
  }

  void frame(Cell cell, scene::Rgb colour, double dash = 0) {
    scene_.rectangle(sheet_.boxOf(cell).inset(0.07 * side_),
                     {.pen = scene::Pen{.width = 0.11 * side_, .colour = colour, .dash = dash}});
  }

  void ring(LineIndex line, const BlockInLine& block, bool withReach) {
    const scene::Pen pen{.width = 0.1 * side_, .colour = scene::kRed, .round = true};
    scene_.rectangle(sheet_.boxesOfClue(numberOf(line))[block.index].inset(0.04 * side_), {.pen = pen},
                     0.3 * side_);
    if (!withReach) return;
    const scene::Box first = sheet_.boxOf(block.first);
    const scene::Box last = sheet_.boxOf(block.last);
    const scene::Point tick = line.isRow ? scene::Point{0, 0.25 * side_} : scene::Point{0.25 * side_, 0};
    const scene::Point from =
        line.isRow ? scene::Point{first.left, first.bottom()} : scene::Point{first.right(), first.top};
    const scene::Point to{last.right(), last.bottom()};
    scene_.polyline({from, from + tick, to + tick, to}, pen);
  }

  void conclude(Cell cell, Colour colour) {
    if (colour == kBlank) return dot(cell, scene::kGreen);
    scene_.rectangle(sheet_.boxOf(cell).inset(0.22 * side_), {.fill = paintOf(puzzle_->palette, colour)});
  }

  /// A disc in the cell's colour, with the number of its link, or a question mark where the trial starts.
  void suppose(Cell cell, Colour colour, std::size_t link) {
    const scene::Rgb paint = paintOf(puzzle_->palette, colour);
    const scene::Point centre = sheet_.boxOf(cell).centre();
    scene_.circle(centre, 0.4 * side_, {.fill = paint, .pen = scene::Pen{.colour = scene::kRed}});
    scene_.label(centre, link == 0 ? "?" : std::to_string(link),
                 {.size = 0.5 * side_, .colour = scene::inkOn(paint), .bold = true});
  }

  void numberLines() {
    const scene::Type type{.size = 0.45 * side_, .colour = scene::kDarkGrey};
    for (int row = 0; row < puzzle_->height(); ++row)
      scene_.label(sheet_.boxOf({row, puzzle_->width()}).centre() + scene::Point{0.2 * side_, 0},
                   std::to_string(row + 1), type);
    for (int column = 0; column < puzzle_->width(); ++column)
      scene_.label(sheet_.boxOf({puzzle_->height(), column}).centre() + scene::Point{0, 0.2 * side_},
                   std::to_string(column + 1), type);
    scene_.width += 1.2 * side_;
    scene_.height += 1.2 * side_;
  }

  const Puzzle* puzzle_;
  Sheet sheet_;
  scene::Scene scene_;
  double side_;
};

}  // namespace

scene::Scene drawBoard(const Puzzle& puzzle, const Board& board, const Step* step,
                       const DrawOptions& options) {
  Board fitted = board;
  fitToPuzzle(fitted, puzzle);
  BoardDrawing drawing(puzzle, options);
  if (step != nullptr) drawing.tintLines(*step);
  drawing.drawCells(fitted);
  if (step != nullptr) drawing.pickOut(*step);
  return std::move(drawing).finish(options.key);
}

}  // namespace unriddle::nonogram
