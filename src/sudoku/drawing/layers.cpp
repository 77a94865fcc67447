#include "sudoku/drawing/layers.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "sudoku/cells.h"
#include "sudoku/drawing/borders.h"

namespace unriddle::sudoku {
namespace {

/// Of cage sums and the like. A cell of 26 points then has the smallest type that print allows.
constexpr double kNoteSize = 0.27;

}  // namespace

std::map<OutsidePlace, int> littleKillersOf(const Puzzle& puzzle) {
  std::map<OutsidePlace, int> counts;
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (const auto* clue = std::get_if<LittleKiller>(&constraint))
      ++counts[placeOf(*clue, puzzle.givens.shape)];
  }
  return counts;
}

Layers::Layers(const Geometry& cells, const Puzzle& puzzle)
    : geometry(cells),
      marks(cells.shape.cellCount()),
      cagesOver_(marks.size()),
      cornerTaken_(marks.size()),
      littleKillers_(littleKillersOf(puzzle)) {}

scene::Pen Layers::pen(double width, scene::Rgb colour) const {
  return {.width = std::max(length(width), scene::kHairline), .colour = colour, .round = true};
}

scene::Point Layers::within(int cell, scene::Point fromCentre) const {
  return geometry.centreOf(cell) + fromCentre * geometry.cellSize;
}

std::vector<scene::Point> Layers::pathThrough(const std::vector<int>& cells) const {
  std::vector<scene::Point> points;
  points.reserve(cells.size() + 1);
  for (const int cell : cells) points.push_back(within(cell));
  return points;
}

scene::Point Layers::unit(scene::Point heading) const {
  const double norm = std::hypot(heading.x, heading.y);
  return norm == 0 ? scene::Point{length(1), 0} : heading * (length(1) / norm);
}

std::vector<scene::Point> Layers::chevronAt(scene::Point at, scene::Point heading, double depth,
                                            double reach) const {
  const scene::Point ahead = unit(heading);
  const scene::Point across = scene::Point{-ahead.y, ahead.x} * reach;
  const scene::Point base = at - ahead * (depth / 2);
  return {base - across, base + ahead * depth, base + across};
}

void Layers::shade(int cell, scene::Rgb colour) { shading.rectangle(geometry.boxOf(cell), {.fill = colour}); }

void Layers::chevron(scene::Point at, scene::Point heading, double depth, double reach) {
  signs.polyline(chevronAt(at, heading, depth, reach), pen(0.035, scene::kBlack));
}

void Layers::note(scene::Point centre, std::string text, scene::Rgb colour) {
  signs.label(centre, std::move(text), {.size = length(kNoteSize), .colour = colour});
}

void Layers::outline(const std::vector<int>& cells, double inset, const scene::Pen& pen,
                     scene::Scene& layer) const {
  for (std::vector<scene::Point>& loop : bordersOf(cells, geometry, inset))
    layer.polygon(std::move(loop), {.pen = pen});
}

void Layers::cage(const std::vector<int>& cells, const std::string& text) {
  int depth = 0;
  for (const int cell : cells) depth = std::max(depth, cagesOver_[cell]);
  for (const int cell : cells) cagesOver_[cell] = depth + 1;
  const double inset = 0.085 + 0.05 * std::min(depth, 4);
  outline(cells, inset, {.width = pen(0.022, 0).width, .dash = length(0.08)}, cages);

  const std::vector<std::vector<int>> pieces = piecesOf(cells, geometry.shape);
  const std::string letter = pieces.size() > 1 ? nextLetter('a') : "";
  for (const std::vector<int>& piece : pieces) {
    const std::string corner = &piece == &pieces.front() ? text + letter : letter;
    if (corner.empty()) continue;
    const double size = length(kNoteSize);
    const double width = 0.64 * size * static_cast<double>(corner.size());
    double& taken = cornerTaken_[piece.front()];
    const scene::Point at = within(piece.front(), {-0.445, -0.44}) + scene::Point{taken, 0};
    signs.rectangle({at.x, at.y, width, 0.85 * size}, {.fill = scene::kWhite});
    signs.text({at.x, at.y + 0.76 * size}, corner, {.size = size});
    taken += width + length(0.08);
  }
}

std::string Layers::nextLetter(char first) {
  constexpr int kLetters = 26;
  const int index = lettersUsed_[first]++;
  return static_cast<char>(first + index % kLetters) +
         (index < kLetters ? "" : std::to_string(index / kLetters));
}

void Layers::finish() {
  std::vector<int> covered;
  for (const std::vector<int>& cells : regions_) covered.insert(covered.end(), cells.begin(), cells.end());
  const bool areApart = piecesOf(covered, geometry.shape).size() == regions_.size() &&
                        std::all_of(regions_.begin(), regions_.end(), [&](const std::vector<int>& cells) {
                          return piecesOf(cells, geometry.shape).size() == 1;
                        });
  std::map<int, std::string> letters;
  for (std::size_t index = 0; index < regions_.size(); ++index) {
    const std::string letter = areApart ? "" : nextLetter('A');
    for (const int cell : regions_[index]) {
      shade(cell, areApart ? scene::kLightGrey : scene::tint(scene::seriesColour(index), 0.25));
      if (!areApart) letters[cell] += letter;
    }
  }
  for (const auto& [cell, text] : letters) {
    signs.text(within(cell, {-0.43, 0.42}), text, {.size = length(kNoteSize), .colour = scene::kDarkGrey});
  }
}

}  // namespace unriddle::sudoku
