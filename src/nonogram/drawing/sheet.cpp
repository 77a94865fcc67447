#include "nonogram/drawing/sheet.h"

#include <algorithm>
#include <cmath>

#include "core/format.h"

namespace unriddle::nonogram {
namespace {

constexpr int kCellsBetweenHeavyLines = 5;
constexpr double kHeavyLine = 1.6;

/// Whether another of the palette, the blank included, prints as nearly the same grey.
bool isConfusable(const Palette& palette, Colour colour) {
  const auto near = [&](const Ink& other) {
    return std::abs(scene::lightnessOf(other.rgb) - scene::lightnessOf(palette[colour].rgb)) < 0.15;
  };
  return std::count_if(palette.begin(), palette.end(), near) > 1;
}

}  // namespace

scene::Rgb paintOf(const Palette& palette, Colour colour) {
  constexpr scene::Rgb kFilledOnPaper = 0x333333;
  return palette[colour].rgb == scene::kBlack ? kFilledOnPaper : palette[colour].rgb;
}

Sheet::Sheet(const Puzzle& puzzle, const DrawOptions& options)
    : puzzle_(&puzzle), options_(options), typeSize_(options.typeSize) {
  for (int colour = 0; colour <= puzzle.colours(); ++colour)
    letters_ += keyLetterOf(puzzle.palette, static_cast<Colour>(colour));
  if (typeSize_ == 0) {
    double widest = 1;
    for (int line = 0; line < puzzle.height() + puzzle.width(); ++line) {
      for (const Block block : clueAt(line)) widest = std::max(widest, scene::roomFor(labelOf(block), 1));
    }
    typeSize_ = std::min(0.64, 0.86 / widest) * options.cellSize;
  }
  grid_ = {depthOf(puzzle.rows, true), depthOf(puzzle.columns, false), puzzle.width() * options.cellSize,
           puzzle.height() * options.cellSize};
}

scene::Scene Sheet::page() const {
  return {.width = grid_.right() + kHeavyLine / 2,
          .height = grid_.bottom() + kHeavyLine / 2,
          .description = format("A {}x{} nonogram", puzzle_->width(), puzzle_->height())};
}

const Clue& Sheet::clueAt(int line) const {
  return line < puzzle_->height() ? puzzle_->rows[line] : puzzle_->columns[line - puzzle_->height()];
}

std::string Sheet::labelOf(Block block) const {
  std::string label = std::to_string(block.length);
  if (isInColour() && options_.letters && block.length > 0) label += letters_[block.colour];
  return label;
}

double Sheet::roomOf(Block block, bool inRow) const {
  if (options_.typeSize == 0) return options_.cellSize;
  return inRow ? scene::roomFor(labelOf(block), typeSize_) + 0.45 * typeSize_ : 1.25 * typeSize_;
}

double Sheet::depthOf(const std::vector<Clue>& clues, bool inRows) const {
  double deepest = roomOf({}, inRows);
  for (const Clue& clue : clues) {
    double depth = 0;
    for (const Block block : clue) depth += roomOf(block, inRows);
    deepest = std::max(deepest, depth);
  }
  return deepest + (options_.typeSize == 0 ? 0 : kHeavyLine);
}

scene::Box Sheet::boxOf(Cell cell) const {
  const double side = options_.cellSize;
  return {grid_.left + cell.column * side, grid_.top + cell.row * side, side, side};
}

scene::Box Sheet::boxOfLine(int line) const {
  if (line < puzzle_->height()) return {0, boxOf({line, 0}).top, grid_.right(), options_.cellSize};
  return {boxOf({0, line - puzzle_->height()}).left, 0, options_.cellSize, grid_.bottom()};
}

std::vector<scene::Box> Sheet::boxesOfClue(int line) const {
  const bool isRow = line < puzzle_->height();
  const Clue& clue = clueAt(line);
  std::vector<scene::Box> boxes(std::max<std::size_t>(clue.size(), 1), boxOfLine(line));
  double end = (isRow ? grid_.left : grid_.top) - (options_.typeSize == 0 ? 0 : kHeavyLine);
  for (std::size_t index = boxes.size(); index-- > 0;) {
    const double room = roomOf(clue.empty() ? Block{} : clue[index], isRow);
    end -= room;
    (isRow ? boxes[index].left : boxes[index].top) = end;
    (isRow ? boxes[index].width : boxes[index].height) = room;
  }
  return boxes;
}

void Sheet::fill(scene::Scene& scene, const Picture& picture) const {
  const Palette& palette = puzzle_->palette;
  if (palette[kBlank].rgb != scene::kWhite) scene.rectangle(grid_, {.fill = palette[kBlank].rgb});
  for (int row = 0; row < picture.height(); ++row) {
    for (int start = 0, end = 0; start < picture.width(); start = end) {
      const Colour colour = picture.at(row, start);
      while (end < picture.width() && picture.at(row, end) == colour) ++end;
      scene::Box run = boxOf({row, start});
      run.width *= end - start;
      if (colour != kBlank) scene.rectangle(run, {.fill = paintOf(palette, colour)});
    }
  }
  if (isInColour() && options_.letters) letterConfusableCells(scene, picture);
}

void Sheet::letterConfusableCells(scene::Scene& scene, const Picture& picture) const {
  const double side = options_.cellSize;
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      const Colour colour = picture.at(row, column);
      if (colour == kBlank || !isConfusable(puzzle_->palette, colour)) continue;
      scene.label(boxOf({row, column}).centre() - scene::Point{0, 0.05 * side}, {letters_[colour]},
                  {.size = 0.5 * side, .colour = scene::inkOn(puzzle_->palette[colour].rgb)});
    }
  }
}

void Sheet::writeClues(scene::Scene& scene) const {
  for (int line = 0; line < puzzle_->height() + puzzle_->width(); ++line) {
    const Clue& clue = clueAt(line);
    const std::vector<scene::Box> boxes = boxesOfClue(line);
    if (clue.empty()) scene.label(boxes.front().centre(), "0", {.size = typeSize_});
    for (std::size_t index = clue.size(); index-- > 0;) {
      scene::Rgb ink = scene::kBlack;
      if (isInColour()) {
        const scene::Rgb paint = paintOf(puzzle_->palette, clue[index].colour);
        scene.rectangle(boxes[index].inset(0.03 * options_.cellSize), {.fill = paint});
        ink = scene::inkOn(paint);
      }
      scene.label(boxes[index].centre(), labelOf(clue[index]), {.size = typeSize_, .colour = ink});
    }
  }
}

/// The lines run on from the grid, between the clues.
void Sheet::rule(scene::Scene& scene) const {
  const auto isHeavy = [](int line, int last) { return line % kCellsBetweenHeavyLines == 0 || line == last; };
  for (const bool heavy : {false, true}) {
    const scene::Pen pen = heavy ? scene::Pen{.width = kHeavyLine} : scene::Pen{.colour = scene::kMidGrey};
    for (int line = 0; line <= puzzle_->height(); ++line) {
      const double y = boxOf({line, 0}).top;
      if (isHeavy(line, puzzle_->height()) == heavy) scene.line({0, y}, {grid_.right(), y}, pen);
    }
    for (int line = 0; line <= puzzle_->width(); ++line) {
      const double x = boxOf({0, line}).left;
      if (isHeavy(line, puzzle_->width()) == heavy) scene.line({x, 0}, {x, grid_.bottom()}, pen);
    }
  }
  scene.rectangle(grid_, {.pen = scene::Pen{.width = kHeavyLine}});
}

void Sheet::addKey(scene::Scene& scene) const {
  if (!isInColour()) return;
  const double size = std::max(typeSize_, 9.0);
  const double swatch = 1.5 * size;
  scene::Point corner{0, scene.height + size};
  for (int index = 1; index <= puzzle_->colours(); ++index) {
    const auto colour = static_cast<Colour>(index);
    const std::string& name = puzzle_->palette[colour].name;
    const double width = swatch + 0.5 * size + scene::roomFor(name, size);
    if (corner.x > 0 && corner.x + width > scene.width) corner = {0, corner.y + swatch + size / 2};
    const scene::Box box{corner.x, corner.y, swatch, swatch};
    const scene::Rgb paint = paintOf(puzzle_->palette, colour);
    scene.rectangle(box.inset(scene::kHairline / 2),
                    {.fill = paint, .pen = scene::Pen{.colour = scene::kMidGrey}});
    if (options_.letters)
      scene.label(box.centre(), {letters_[colour]}, {.size = size, .colour = scene::inkOn(paint)});
    scene.text({box.right() + 0.5 * size, box.centre().y + scene::kCapHeight * size / 2}, name,
               {.size = size});
    scene.width = std::max(scene.width, corner.x + width);
    corner.x += width + size;
  }
  scene.height = corner.y + swatch;
}

}  // namespace unriddle::nonogram
