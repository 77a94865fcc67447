#include "book/layout/examples.h"

#include <algorithm>

#include "book/layout/figures.h"
#include "book/layout/rules.h"
#include "core/text.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/draw.h"

namespace unriddle::book {
namespace {

constexpr std::string_view kUsualSolution = "1234341221434321";
constexpr std::string_view kDiagonalSolution = "1234341243212143";

SudokuExample exampleOf(std::string rule, std::string name, std::string_view givens,
                        std::string_view solution, sudoku::Rules rules) {
  const auto gridOf = [](std::string_view digits) {
    sudoku::Grid grid(sudoku::Shape{2, 2});
    for (std::size_t cell = 0; cell < digits.size(); ++cell)
      grid.cells[cell] = isDigit(digits[cell]) ? digits[cell] - '0' : 0;
    return grid;
  };
  return {std::move(rule),
          std::move(name),
          {gridOf(givens), gridOf(solution), std::move(rules)},
          static_cast<int>(givens.find('?'))};
}

/// None is left out, so the example also obeys a section whose rules say that all are shown.
std::vector<sudoku::Constraint> everyDotOf(std::string_view solution) {
  using Kind = sudoku::PairClue::Kind;
  std::vector<sudoku::Constraint> dots;
  const auto addDot = [&](int one, int other) {
    const auto [low, high] = std::minmax({solution[one] - '0', solution[other] - '0'});
    if (high == 2 * low) {
      dots.emplace_back(sudoku::PairClue{Kind::Ratio, one, other, 2});
    } else if (high == low + 1) {
      dots.emplace_back(sudoku::PairClue{Kind::Difference, one, other, 1});
    }
  };
  constexpr int kSide = 4;
  for (int cell = 0; cell < kSide * kSide; ++cell) {
    if (cell % kSide + 1 < kSide) addDot(cell, cell + 1);
    if (cell / kSide + 1 < kSide) addDot(cell, cell + kSide);
  }
  return dots;
}

scene::Scene beside(const scene::Scene& puzzle, const scene::Scene& answer, double cell) {
  const double gap = 1.4 * cell;
  scene::Scene pair = scene::tiled({puzzle, answer}, 2, gap);
  const scene::Point middle{pair.width / 2, pair.height / 2};
  pair.arrow(middle - scene::Point{0.3 * gap, 0}, middle + scene::Point{0.3 * gap, 0},
             {1.5, scene::kDarkGrey});
  return pair;
}

scene::Scene sudokuExample(const SudokuExample& example, double cell) {
  const SolvedSudoku& sudoku = example.sudoku;
  scene::Scene puzzle = drawSudoku(sudoku.rules, {sudoku.puzzle, sudoku.puzzle}, cell);
  if (example.asked >= 0) {
    const sudoku::Shape shape = sudoku.puzzle.shape;
    const double frame = (puzzle.width - shape.size() * cell) / 2;
    puzzle.label({frame + (shape.columnOf(example.asked) + 0.5) * cell,
                  frame + (shape.rowOf(example.asked) + 0.52) * cell},
                 "?", {.size = 0.62 * cell});
  }
  return beside(puzzle, drawSudoku(sudoku.rules, {sudoku.puzzle, sudoku.solution}, cell), cell);
}

/// The five grids, box by box.
scene::Scene samuraiExample(double box) {
  scene::Scene plan{.width = 7 * box + 2, .height = 7 * box + 2};
  const auto square = [&](int row, int column, int side) {
    return scene::Box{1 + column * box, 1 + row * box, side * box, side * box};
  };
  for (const int row : {2, 4}) {
    for (const int column : {2, 4})
      plan.rectangle(square(row, column, 1), {.fill = scene::tint(scene::kBlack, 0.3)});
  }
  for (const auto& [top, left] : {std::pair{0, 0}, {0, 4}, {4, 0}, {4, 4}, {2, 2}}) {
    for (int index = 0; index < 9; ++index)
      plan.rectangle(square(top + index / 3, left + index % 3, 1), {.pen = scene::Pen{}});
    plan.rectangle(square(top, left, 3), {.pen = scene::Pen{.width = 2}});
  }
  return plan;
}

scene::Scene nonogramExample(bool inColour, double cell, double type) {
  nonogram::Palette palette = nonogram::blackAndWhite();
  if (inColour) {
    palette.resize(1);
    for (const std::string_view name : {"red", "green"}) {
      const auto& pencils = nonogram::pencils();
      palette.push_back(*std::find_if(pencils.begin(), pencils.end(),
                                      [&](const nonogram::Ink& pencil) { return pencil.name == name; }));
    }
  }
  // A tulip or a heart, row by row.
  const std::string_view colours = inColour ? "0101001110202020222000200" : "0101011111111110111000100";
  nonogram::Picture picture(5, 5);
  std::transform(colours.begin(), colours.end(), picture.cells().begin(),
                 [](char digit) { return static_cast<nonogram::Colour>(digit - '0'); });
  const nonogram::Puzzle puzzle = nonogram::puzzleOf(picture, palette);
  const nonogram::DrawOptions options{.cellSize = cell, .typeSize = type, .letters = false};
  return beside(draw(puzzle, nullptr, options), draw(puzzle, &picture, options), cell);
}

ladder::Ladder ladderExample(Language language) {
  const std::array<ladder::Ladder, kLanguages.size()> ladders{{{"cat", "cot", "dot", "dog"},
                                                               {"hund", "hand", "wand", "wald"},
                                                               {"gato", "pato", "pata", "pala"},
                                                               {"lire", "lime", "lame", "dame"}}};
  return ladders.at(static_cast<std::size_t>(language));
}

/// `drawAt(cell)` as large as is wanted and fits. Left out if it would not be legible.
template <class Draw>
void setExample(Galley& galley, const Style& style, double wantedCell, const Draw& drawAt,
                const std::string& caption) {
  const PageFormat& page = style.page;
  scene::Scene figure = drawAt(wantedCell);
  if (figure.width > galley.width()) figure = drawAt(wantedCell * (galley.width() - 6) / figure.width);
  constexpr double kMostGrowth = 1.3;
  if (figure.width > galley.width() || kMostGrowth * figure.smallestType() < page.leastType()) return;
  enlargeSmallType(figure, page.leastType());
  Galley example(style.typeface, galley.width());
  example.skip(1.6 * page.bodyType());
  example.figure(figure);
  example.skip(0.8 * page.bodyType());
  example.paragraph(caption, {.size = std::max(page.smallType(), page.bodyType() - 1.5),
                              .colour = page.quietInk(),
                              .align = scene::Align::Centre,
                              .italic = !page.largePrint && !page.children});
  example.keepTogether();
  galley.append(std::move(example));
}

void setSudokuExamples(Galley& galley, const Section& section, const Style& style) {
  std::vector<std::string> rules;
  for (const Entry& entry : section.entries) {
    for (const RuleSentence& rule : extraRulesOf(std::get<SolvedSudoku>(entry.solved), style.words))
      rules.push_back(rule.key == "odd" ? "even" : rule.key == "difference" ? "ratio" : rule.key);
  }
  const auto uses = [&](const std::string& key) {
    return std::find(rules.begin(), rules.end(), key) != rules.end();
  };
  const double before = galley.height();
  for (const SudokuExample& example : variantExamples()) {
    if (!uses(example.rule)) continue;
    setExample(
        galley, style, style.page.chosen(32, 38, 54),
        [&](double cell) { return sudokuExample(example, cell); }, style.words(example.name + "_example"));
  }
  if (uses("samurai"))
    setExample(galley, style, style.page.chosen(20, 24, 28), samuraiExample, style.words("samurai_example"));
  if (galley.height() > before) return;
  const SudokuExample classic = exampleOf("", "", "1..4.4....4.4.21", kUsualSolution, {});
  setExample(
      galley, style, style.page.chosen(24, 27, 40), [&](double cell) { return sudokuExample(classic, cell); },
      style.words("example"));
}

}  // namespace

std::vector<SudokuExample> variantExamples() {
  using namespace sudoku;
  using Grid = GridRule::Kind;
  using Pair = PairClue::Kind;
  using Parity = CellClue::Kind;
  const auto with = [](std::vector<Constraint> constraints) {
    return Rules{.constraints = std::move(constraints)};
  };
  return {
      exampleOf("diagonal", "diagonal", "1....4....?..143", kDiagonalSolution,
                with({GridRule{Grid::RisingDiagonal}, GridRule{Grid::FallingDiagonal}})),
      exampleOf("windoku", "windoku", ".....41..3?..1.3", kDiagonalSolution, with({GridRule{Grid::Windoku}})),
      exampleOf("jigsaw", "jigsaw", "123.?1...4....4.", "1234412334122341",
                {.regions = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3}}),
      exampleOf("killer", "killer", "?.......2......1", kUsualSolution,
                with({Cage{{0, 1}, 3}, Cage{{2, 3, 7}, 9}, Cage{{4, 8}, 5}, Cage{{5, 6}, 5},
                      Cage{{9, 12, 13}, 8}, Cage{{10, 14}, 6}, Cage{{11, 15}, 4}})),
      exampleOf("anti_knight", "anti_knight", "1?.4....3......3", "1234432134122143",
                with({GridRule{Grid::AntiKnight}})),
      exampleOf("even", "even_odd", "1?.4......4....1", kUsualSolution,
                with({CellClue{Parity::Even, 1}, CellClue{Parity::Odd, 6}, CellClue{Parity::Odd, 11},
                      CellClue{Parity::Even, 12}})),
      exampleOf("greater_than", "greater_than", "1?.4........4..1", kUsualSolution,
                with({PairClue{Pair::Less, 1, 2}, PairClue{Pair::Less, 6, 5}, PairClue{Pair::Less, 8, 12},
                      PairClue{Pair::Less, 15, 11}})),
      exampleOf("ratio", "kropki", "1?..........4..1", kUsualSolution, with(everyDotOf(kUsualSolution))),
      exampleOf("thermometer", "thermometer", "1?3..........3.1", kUsualSolution,
                with({LineClue{.cells = {0, 1, 2}}, LineClue{.cells = {15, 14, 13}}})),
      exampleOf("arrow", "arrow", "12..?.........21", kUsualSolution,
                with({Arrow{{4}, {0, 1}}, Arrow{{11}, {15, 14}}})),
  };
}

void setExamples(Galley& galley, const Section& section, const Style& style) {
  if (section.kind == Kind::Sudoku) return setSudokuExamples(galley, section, style);
  const auto drawAt = [&](double cell) {
    if (section.kind == Kind::Nonogram) return nonogramExample(isInColour(section), cell, 0.6 * cell);
    const ladder::Ladder rungs = ladderExample(style.language);
    return beside(drawLadder(rungs, false, cell), drawLadder(rungs, true, cell), cell);
  };
  setExample(galley, style, style.page.chosen(20, 28, 32), drawAt, style.words("example"));
}

}  // namespace unriddle::book
