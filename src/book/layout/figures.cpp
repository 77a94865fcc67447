#include "book/layout/figures.h"

#include <algorithm>
#include <cassert>

#include "book/layout/galley.h"
#include "book/layout/rules.h"
#include "core/format.h"
#include "unriddle/ladder/draw.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/draw.h"
#include "unriddle/sudoku/draw.h"

namespace unriddle::book {
namespace {

constexpr double kThickestFrame = 2.5;
/// Cage sums and other small clues have room to grow by this much.
constexpr double kSmallClueGrowth = 1.15;

double widestColumnClue(const nonogram::Puzzle& puzzle, bool letters) {
  int longest = 0;
  for (const nonogram::Clue& clue : puzzle.columns) {
    for (const nonogram::Block& block : clue) longest = std::max(longest, block.length);
  }
  return scene::roomFor(std::to_string(longest) + (letters ? "n" : ""), 1);
}

/// Swatches in rows, each with its letter and its pencil's name.
scene::Scene colourKey(const nonogram::Palette& palette, const Style& style, double width, bool letters) {
  const scene::Type type{.size = style.page.smallType()};
  const double swatch = 1.45 * type.size;
  scene::Scene key{.height = swatch};
  double x = 0;
  for (std::size_t index = 1; index < palette.size(); ++index) {
    const nonogram::Ink& ink = palette[index];
    const auto& pencils = nonogram::pencils();
    const bool isPencil = std::any_of(pencils.begin() + 1, pencils.end(), [&](const nonogram::Ink& pencil) {
      return pencil.name == ink.name && pencil.rgb == ink.rgb;
    });
    const std::string name = isPencil ? style.words(keyOf(ink.name)) : "";
    const double taken = swatch + 0.4 * type.size + style.typeface.widthOf(name, type);
    if (x > 0 && x + taken > width) {
      x = 0;
      key.height += 1.25 * swatch;
    }
    const scene::Box box{x, key.height - swatch, swatch, swatch};
    key.rectangle(box.inset(scene::kHairline / 2), {ink.rgb, scene::Pen{}}, swatch / 5);
    if (letters) {
      key.label(box.centre() - scene::Point{0, 0.08 * type.size},
                {nonogram::keyLetterOf(palette, static_cast<nonogram::Colour>(index))},
                {type.size, scene::inkOn(ink.rgb)});
    }
    key.text({box.right() + 0.4 * type.size, box.centre().y + 0.33 * type.size}, name, type);
    key.width = std::max(key.width, x + taken);
    x += taken + 1.2 * type.size;
  }
  return key;
}

}  // namespace

scene::Scene drawSudoku(const sudoku::Rules& rules, const sudoku::Board& board, double cell,
                        const sudoku::Step* step) {
  return inBlack(sudoku::draw(rules, board, {.cellSize = cell, .entryColour = scene::kBlack, .step = step}));
}

scene::Scene drawLadder(const ladder::Ladder& rungs, bool solved, double cell) {
  return inBlack(ladder::draw(rungs, solved, cell));
}

void enlargeSmallType(scene::Scene& scene, double least) {
  for (scene::Mark& mark : scene.marks) {
    auto* text = std::get_if<scene::Text>(&mark);
    if (text == nullptr || text->type.size >= least) continue;
    text->at.y += scene::kCapHeight * (least - text->type.size) / 2;
    text->type.size = least;
  }
}

Figure::Figure(const Entry& entry, const Style& style, bool withRules) : entry_(&entry), style_(&style) {
  const auto measure = [&](const scene::Scene& trial, double growth) {
    measures_.push_back({.perCell = {trial.width / kTrialCell, trial.height / kTrialCell},
                         .mostType = growth * trial.smallestType() / kTrialCell});
  };
  if (const auto* rungs = std::get_if<ladder::Ladder>(&entry.solved)) {
    measure(drawLadder(*rungs, false, kTrialCell), 1);
  } else if (const auto* grid = std::get_if<SolvedSudoku>(&entry.solved)) {
    measure(drawSudoku(grid->rules, {grid->puzzle, grid->solution}, kTrialCell),
            grid->rules.constraints.empty() ? 1 : kSmallClueGrowth);
    if (!withRules) return;
    for (const RuleSentence& rule : extraRulesOf(*grid, style.words)) rules_ += rule.text + ' ';
  } else {
    const nonogram::Puzzle& puzzle = std::get<SolvedNonogram>(entry.solved).puzzle;
    constexpr double kTrialType = 40;
    for (const bool letters : {true, false}) {
      if (letters && !isInColour(entry)) continue;
      const scene::Scene trial =
          draw(puzzle, nullptr, {.cellSize = kTrialCell, .typeSize = kTrialType, .letters = letters});
      const Room cells{static_cast<double>(puzzle.width()), static_cast<double>(puzzle.height())};
      measures_.push_back({cells,
                           {(trial.width - cells.width * kTrialCell) / kTrialType,
                            (trial.height - cells.height * kTrialCell) / kTrialType},
                           std::min(0.76, 0.93 / widestColumnClue(puzzle, letters)),
                           letters});
    }
  }
}

double Figure::pleasantCell() const {
  const PageFormat& page = style_->page;
  if (std::holds_alternative<ladder::Ladder>(entry_->solved)) return page.chosen(25.5, 36, 44);
  if (std::holds_alternative<SolvedNonogram>(entry_->solved)) return page.chosen(13, 19, 22);
  // Cages and signs leave less of a cell to write in.
  const auto& rules = std::get<SolvedSudoku>(entry_->solved).rules.constraints;
  const bool crowded = std::any_of(rules.begin(), rules.end(), isClue);
  return page.chosen(crowded ? 32 : 24, 36, 44);
}

Figure::Fit Figure::fitOf(const Measure& measure, Room room) const {
  const PageFormat& page = style_->page;
  const std::array largestCells{page.chosen(44, 58, 64), page.chosen(28, 36, 38), page.chosen(30, 46, 56)};
  const double largest = largestCells.at(entry_->solved.index());
  room = {room.width - kThickestFrame,
          room.height - kThickestFrame - legend(room.width, measure.letters).height};

  // The type keeps its usual share of the cell, unless that is too small to read or larger than it need be.
  const double share = std::min(0.62, measure.mostType);
  const double cellAtShare =
      std::min({largest, room.width / (measure.perCell.width + share * measure.perType.width),
                room.height / (measure.perCell.height + share * measure.perType.height)});
  const double type = std::clamp(share * cellAtShare, page.leastType(), page.chosen(12, 17, 20));
  const double cell = std::min({largest, (room.width - type * measure.perType.width) / measure.perCell.width,
                                (room.height - type * measure.perType.height) / measure.perCell.height});
  constexpr double kRoundingError = 1e-9;
  return {cell * measure.mostType + kRoundingError >= type ? cell : 0, type, measure.letters};
}

Figure::Fit Figure::fitIn(Room room) const {
  for (const Measure& measure : measures_) {
    if (const Fit fit = fitOf(measure, room); fit.cell > 0) return fit;
  }
  return {};
}

scene::Scene Figure::legend(double width, bool letters) const {
  scene::Scene below;
  if (isInColour(*entry_)) {
    below = colourKey(std::get<SolvedNonogram>(entry_->solved).puzzle.palette, *style_, width, letters);
  } else if (!rules_.empty()) {
    Galley galley(style_->typeface, width);
    galley.paragraph(rules_, {.size = style_->page.smallType(), .align = scene::Align::Centre});
    below = galley.whole();
  } else {
    return {};
  }
  const double gap = style_->page.smallType();
  scene::Scene spaced{.width = below.width, .height = gap + below.height};
  spaced.place(below, {0, gap});
  return spaced;
}

double Figure::comfortIn(Room room) const { return fitIn(room).cell / pleasantCell(); }

Room Figure::pleasantRoom() const {
  const Measure& measure = measures_.front();
  const double cell = pleasantCell();
  const double type = std::max(style_->page.leastType(), std::min(0.62, measure.mostType) * cell);
  const double width = measure.perCell.width * cell + measure.perType.width * type + kThickestFrame;
  return {width, measure.perCell.height * cell + measure.perType.height * type + kThickestFrame +
                     legend(width, measure.letters).height};
}

scene::Scene Figure::drawnIn(Room room, bool solved) const {
  const Fit fit = fitIn(room);
  assert(fit.cell > 0);
  scene::Scene puzzle;
  if (const auto* rungs = std::get_if<ladder::Ladder>(&entry_->solved)) {
    puzzle = drawLadder(*rungs, solved, fit.cell);
  } else if (const auto* grid = std::get_if<SolvedSudoku>(&entry_->solved)) {
    puzzle = drawSudoku(grid->rules, {grid->puzzle, solved ? grid->solution : grid->puzzle}, fit.cell);
  } else {
    const auto& picture = std::get<SolvedNonogram>(entry_->solved);
    puzzle = draw(picture.puzzle, solved ? &picture.solution : nullptr,
                  {.cellSize = fit.cell, .typeSize = fit.type, .letters = fit.letters && !solved});
  }
  enlargeSmallType(puzzle, style_->page.leastType());
  const scene::Scene below = legend(room.width, fit.letters);
  return below.marks.empty() ? puzzle : scene::tiled({puzzle, below}, 1, 0);
}

std::string describe(const Solved& solved) {
  if (const auto* grid = std::get_if<SolvedSudoku>(&solved))
    return grid->rules.samurai ? "a samurai Sudoku" : format("a {0}x{0} Sudoku", grid->puzzle.shape.size());
  if (const auto* picture = std::get_if<SolvedNonogram>(&solved))
    return format("a {}x{} nonogram", picture->puzzle.width(), picture->puzzle.height());
  return format("a ladder of {} steps", std::get<ladder::Ladder>(solved).size() - 1);
}

}  // namespace unriddle::book
