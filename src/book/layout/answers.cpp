#include "book/layout/answers.h"

#include <algorithm>

#include "book/layout/figures.h"
#include "book/layout/galley.h"
#include "book/layout/rules.h"
#include "unriddle/nonogram/draw.h"

namespace unriddle::book {
namespace {

/// Nobody writes in an answer, so its digits may fill more of their cells.
constexpr double kDigitShareOfAnswer = 0.75;
constexpr double kFrameOfAnswer = 2.5;

/// A samurai has the least, so that two stand side by side.
double answerType(const SolvedSudoku& sudoku, const PageFormat& page) {
  return sudoku.rules.samurai ? page.leastType() : page.chosen(7.5, 11, 16);
}

double ladderAnswerType(const PageFormat& page) { return page.chosen(9.5, 13, 16); }

scene::Scene answerTo(const SolvedSudoku& sudoku, const Entry& /*entry*/, const Style& style, double width) {
  sudoku::Rules rules = sudoku.rules;
  std::erase_if(rules.constraints, isClue);
  scene::Scene grid = drawSudoku(rules, {sudoku.puzzle, sudoku.solution},
                                 (width - kFrameOfAnswer) / sudoku.puzzle.shape.size());
  enlargeSmallType(grid, answerType(sudoku, style.page));
  return grid;
}

scene::Scene answerTo(const SolvedNonogram& nonogram, const Entry& entry, const Style& style, double width) {
  const nonogram::Picture& picture = nonogram.solution;
  scene::Scene answer =
      draw(picture, nonogram.puzzle.palette, (width - 1) / std::max(picture.width(), picture.height()));
  Galley below(style.typeface, width);
  const scene::Type type{.size = style.page.smallType()};
  below.paragraph(style.clipped(entry.title, type, 2.5 * width), type);
  // The built-in pictures are credited together, on the copyright page.
  if (const std::string& author = nonogram.puzzle.credits.author; !entry.origin.empty() && !author.empty()) {
    below.paragraph(style.clipped(style.words("by", {{"author", author}}), type, 2.5 * width),
                    {.size = type.size, .colour = style.page.quietInk(), .italic = true});
  }
  if (below.height() == 0) return answer;
  answer.place(below.whole(), {0, answer.height + type.size / 4});
  answer.height += type.size / 4 + below.height();
  return answer;
}

scene::Scene answerTo(const ladder::Ladder& rungs, const Entry& /*entry*/, const Style& style,
                      double /*width*/) {
  const double size = ladderAnswerType(style.page);
  scene::Scene list;
  for (const std::string& word : rungs) {
    const scene::Type type{.size = size, .bold = &word == &rungs.front() || &word == &rungs.back()};
    // Capitals spare a language the question of which words take one.
    const std::string shown = style.language == Language::German ? inCapitals(word) : word;
    list.text({0, list.height + size}, shown, type);
    list.width = std::max(list.width, style.typeface.widthOf(shown, type));
    list.height += 1.3 * size;
  }
  return list;
}

}  // namespace

double leastWidthOfAnswer(const Entry& entry, const Style& style) {
  if (const auto* sudoku = std::get_if<SolvedSudoku>(&entry.solved))
    return sudoku->puzzle.shape.size() * answerType(*sudoku, style.page) / kDigitShareOfAnswer +
           kFrameOfAnswer;
  if (std::holds_alternative<SolvedNonogram>(entry.solved)) return style.page.chosen(88, 110, 140);
  return drawAnswer(entry, style, 0).width;
}

scene::Scene drawAnswer(const Entry& entry, const Style& style, double width) {
  return std::visit([&](const auto& puzzle) { return answerTo(puzzle, entry, style, width); }, entry.solved);
}

}  // namespace unriddle::book
