// The pictures of a cover: the book's own puzzles in colour, the cards that they lie on, and a pencil.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "book/cover/parts.h"
#include "core/format.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"
#include "unriddle/ladder/draw.h"
#include "unriddle/nonogram/draw.h"
#include "unriddle/sudoku/draw.h"

namespace unriddle::book {
namespace {

/// Puzzles are drawn this small and then enlarged, which gives them the heavy lines that a thumbnail needs.
constexpr double kArtCell = 22;

/// From 0 for a grey to 1 for a pure colour.
double chromaOf(scene::Rgb colour) {
  const auto [least, most] = std::minmax({colour >> 16, colour >> 8 & 0xff, colour & 0xff});
  return (most - least) / 255.0;
}

/// Of a Sudoku: a side near 9. Of a picture: several bright colours, a side near 20, and a grid half full.
double appealOf(const Entry& entry) {
  if (const auto* sudoku = std::get_if<SolvedSudoku>(&entry.solved))
    return -std::abs(sudoku->puzzle.shape.size() - 9);
  const auto* nonogram = std::get_if<SolvedNonogram>(&entry.solved);
  if (nonogram == nullptr) return 0;
  const auto& cells = nonogram->solution.cells();
  double inked = 0;
  double chroma = 0;
  for (const nonogram::Colour colour : cells) {
    inked += colour != nonogram::kBlank ? 1 : 0;
    chroma += chromaOf(nonogram->puzzle.palette[colour].rgb);
  }
  return std::min(nonogram->puzzle.colours(), 4) + 4 * chroma / std::max(inked, 1.0) -
         std::abs(nonogram->puzzle.width() - 20) / 10.0 -
         3 * std::abs(inked / static_cast<double>(cells.size()) - 0.5);
}

scene::Scene artOf(const SolvedSudoku& sudoku, const CoverColours& colours, ArtStyle style) {
  const sudoku::Shape shape = sudoku.puzzle.shape;
  sudoku::Grid begun = sudoku.puzzle;
  Random random(shape.cellCount());
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (random.chance(sudoku.puzzle.filledCount() < shape.cellCount() / 5 ? 0.4 : 0.18))
      begun.cells[cell] = sudoku.solution.cells[cell];
  }

  scene::Scene grid =
      draw(sudoku.rules, {sudoku.puzzle, begun}, {.cellSize = kArtCell, .entryColour = colours.pen()});
  const double frame = (grid.width - shape.size() * kArtCell) / 2;
  if (frame > kArtCell / 4) return grid;  // it has clues outside

  const scene::Rgb light = scene::inkOn(colours.accent) == scene::kBlack ? colours.accent : colours.main;
  scene::Scene art{.width = grid.width, .height = grid.height};
  const std::vector<int> regions = sudoku::regionsOf({sudoku.puzzle, sudoku.rules});
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (regions[cell] == sudoku::kNoRegion) continue;
    const int row = shape.rowOf(cell);
    const int column = shape.columnOf(cell);
    const bool hasBoxes = sudoku.rules.regions.empty() && !sudoku.rules.samurai;
    const bool isOdd = hasBoxes && (row / shape.boxRows + column / shape.boxColumns) % 2 == 1;
    scene::Rgb fill =
        isOdd ? scene::kWhite : scene::tint(hasBoxes ? light : brightColour(regions[cell]), 0.42);
    if (style.mosaic)
      fill = begun.cells[cell] == 0
                 ? scene::kWhite
                 : scene::tint(brightColour(begun.cells[cell]), sudoku.puzzle.cells[cell] != 0 ? 0.68 : 0.2);
    art.rectangle({frame + column * kArtCell, frame + row * kArtCell, kArtCell, kArtCell}, {.fill = fill});
  }
  art.place(grid, {});
  return art;
}

scene::Scene artOf(const SolvedNonogram& nonogram, const CoverColours& colours, ArtStyle style) {
  nonogram::Puzzle puzzle = nonogram.puzzle;
  if (puzzle.colours() == 1) puzzle.palette.back().rgb = colours.pen();
  if (style.behind && puzzle.colours() > 1) return draw(nonogram.solution, puzzle.palette, kArtCell);
  constexpr double kCell = 2 * kArtCell;  // for lines that do not darken the picture
  return draw(puzzle, &nonogram.solution, {.cellSize = kCell, .typeSize = 0.6 * kCell, .letters = false});
}

scene::Scene artOf(const ladder::Ladder& rungs, const CoverColours& /*colours*/, ArtStyle /*style*/) {
  return ladder::draw(rungs, true, kArtCell);
}

}  // namespace

std::vector<const Entry*> puzzlesToShow(const Book& book, const CoverDesign& design) {
  std::vector<const Section*> sections;
  std::vector<const Entry*> shown;
  int number = 0;
  for (const Section& section : book.sections) {
    if (!section.entries.empty()) sections.push_back(&section);
    for (const Entry& entry : section.entries) {
      if (++number == design.puzzle) shown.push_back(&entry);
    }
  }
  if (design.puzzle > number || number == 0)
    throw InputError(format("the cover cannot show puzzle {}: the book has {}", design.puzzle, number));
  std::sort(sections.begin(), sections.end(), [](const Section* one, const Section* other) {
    return std::pair(other->entries.size(), one) <
           std::pair(one->entries.size(), other);  // largest, then earliest
  });
  const auto isShown = [&](const Entry& entry) {
    return std::find(shown.begin(), shown.end(), &entry) != shown.end();
  };
  const auto addBestOf = [&](const Section* section) {
    const auto best = std::max_element(
        section->entries.begin(), section->entries.end(), [&](const Entry& one, const Entry& other) {
          return std::pair(!isShown(one), appealOf(one)) < std::pair(!isShown(other), appealOf(other));
        });
    if (shown.size() < 3 && !isShown(*best)) shown.push_back(&*best);
  };
  // One of each kind comes first, then one of each section, and then any.
  for (const Section* section : sections) {
    const auto isOfItsKind = [&](const Entry* entry) {
      return entry->solved.index() == static_cast<std::size_t>(section->kind);
    };
    if (std::none_of(shown.begin(), shown.end(), isOfItsKind)) addBestOf(section);
  }
  for (std::size_t turn = 1; turn <= 3; ++turn) addBestOf(sections[turn % sections.size()]);
  return shown;
}

scene::Scene drawArt(const Entry& entry, const CoverColours& colours, double side, ArtStyle style) {
  const scene::Scene small =
      std::visit([&](const auto& puzzle) { return artOf(puzzle, colours, style); }, entry.solved);
  const double scale = side / std::max(small.width, small.height);
  scene::Scene art{.width = small.width * scale, .height = small.height * scale};
  art.place(small, {}, scale);
  return art;
}

void placeTurned(scene::Scene& cover, const scene::Scene& scene, scene::Point centre, double angle,
                 double scale) {
  const double turn = angle * std::numbers::pi / 180;
  const scene::Point half = scene::Point{scene.width, scene.height} * (scale / 2);
  cover.place(scene,
              centre - scene::Point{half.x * std::cos(turn) - half.y * std::sin(turn),
                                    half.x * std::sin(turn) + half.y * std::cos(turn)},
              scale, angle);
}

void addCard(scene::Scene& cover, const scene::Scene& art, scene::Point centre, double side, double angle,
             scene::Rgb shadow) {
  const double rim = 0.035 * side;
  const double scale = (side - 2 * rim) / std::max(art.width, art.height);
  scene::Scene card{.width = art.width * scale + 2 * rim, .height = art.height * scale + 2 * rim};
  card.rectangle({0.5 * rim, 0.7 * rim, card.width, card.height}, {.fill = shadow}, rim);
  card.rectangle({0, 0, card.width, card.height}, {.fill = scene::kWhite}, rim);
  card.place(art, {rim, rim}, scale);
  placeTurned(cover, card, centre, angle);
}

void addPencil(scene::Scene& cover, scene::Point tip, double length, double angle,
               const CoverColours& colours) {
  constexpr scene::Rgb kPaint = 0xffb300;
  constexpr scene::Rgb kWood = 0xf6d7a7;
  const scene::Pen edge{0.7, colours.deep, true};
  // 100 long and 10 thick, with its tip at the origin.
  scene::Scene pencil;
  pencil.rectangle({88, -5, 12, 10}, {0xf2708a, edge}, 2.5);
  pencil.rectangle({15, -5, 70, 10}, {.fill = kPaint});
  pencil.rectangle({15, -5, 70, 3.3}, {.fill = mixed(kPaint, scene::kWhite, 0.4)});
  pencil.rectangle({15, 1.7, 70, 3.3}, {.fill = mixed(kPaint, 0xc04000, 0.4)});
  pencil.polygon(
      {{0, 0}, {16, -5}, {17.5, -3.3}, {16, -1.7}, {17.5, 0}, {16, 1.7}, {17.5, 3.3}, {16, 5}, {14, 4.4}},
      {.fill = kWood});
  pencil.polygon({{0, 0}, {6, -1.9}, {6, 1.9}}, {.fill = colours.deep});
  pencil.rectangle({84, -5, 8, 10}, {0xd5d9e0, edge});
  for (const double x : {86.7, 89.3}) pencil.line({x, -5}, {x, 5}, {0.4, colours.deep});
  pencil.polyline({{84, -5}, {16, -5}, {0, 0}, {16, 5}, {84, 5}}, edge);
  cover.place(pencil, tip, length / 100, angle);
}

}  // namespace unriddle::book
