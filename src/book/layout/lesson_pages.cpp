// Lessons in type and in pictures.
#include <algorithm>
#include <list>

#include "book/layout/lessons.h"
#include "core/text.h"

namespace unriddle::book {
namespace {

/// One line of a nonogram: its clue, and what is known of it, as # for shaded and x for blank.
struct LineLesson {
  std::string_view key;
  std::array<int, 2> blocks;
  std::string_view known;
};

constexpr std::array<LineLesson, 4> kLineLessons{{{"overlap", {8, 0}, "??????????"},
                                                  {"anchor", {4, 0}, "?#????????"},
                                                  {"several_blocks", {3, 5}, "??????????"},
                                                  {"gaps", {4, 0}, "???x?????x"}}};

/// Every filling of the line, found by trying them all.
std::vector<std::string> waysOf(const LineLesson& lesson) {
  std::vector<std::string> ways;
  for (unsigned bits = 0; bits < 1U << lesson.known.size(); ++bits) {
    std::string way;
    for (std::size_t cell = 0; cell < lesson.known.size(); ++cell) way += (bits >> cell & 1) != 0 ? '#' : 'x';
    const std::vector<std::string_view> blocks = splitWords(way, "x");
    const auto lengthOf = [&](std::size_t index) {
      return index < blocks.size() ? std::ssize(blocks[index]) : 0;
    };
    const bool agrees = std::equal(way.begin(), way.end(), lesson.known.begin(),
                                   [](char cell, char known) { return known == '?' || known == cell; });
    if (agrees && blocks.size() <= 2 && lengthOf(0) == lesson.blocks[0] && lengthOf(1) == lesson.blocks[1])
      ways.push_back(way);
  }
  return ways;
}

scene::Scene drawLineLesson(const LineLesson& lesson, bool inColour, const Style& style, double width) {
  const scene::Rgb certain = inColour ? scene::kBlue : scene::kDarkGrey;
  const scene::Rgb possible = inColour ? scene::tint(scene::kBlue, 0.45) : scene::kMidGrey;
  const scene::Type label{style.page.smallType(), style.page.quietInk()};
  const scene::Type clue{std::max(label.size, style.page.bodyType() - 1), scene::kBlack, scene::Align::Right,
                         true};
  double left = 0;
  for (const char* key : {"line_known", "line_ways", "line_result"})
    left = std::max(left, style.typeface.widthOf(style.words(key), label) + 3.2 * clue.size);
  const double cell =
      std::min(1.35 * clue.size, (width - left - 2) / static_cast<double>(lesson.known.size()));
  scene::Scene figure{.width = left + cell * static_cast<double>(lesson.known.size()) + 1, .height = 1};

  const auto addRow = [&](std::string_view cells, std::string_view key, scene::Rgb shade) {
    const double baseline = figure.height + (cell + scene::kCapHeight * clue.size) / 2;
    if (!key.empty()) figure.text({0, baseline}, style.words(key), label);
    const bool isWay = shade == possible;
    if (!isWay) {
      figure.text({left - clue.size / 2, baseline},
                  std::to_string(lesson.blocks[0]) +
                      (lesson.blocks[1] > 0 ? " " + std::to_string(lesson.blocks[1]) : ""),
                  clue);
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const scene::Box box{left + static_cast<double>(index) * cell, figure.height, cell, cell};
      figure.rectangle(box, {cells[index] == '#' ? shade : scene::kWhite, scene::Pen{}});
      if (cells[index] == 'x' && (!isWay || lesson.known[index] == 'x'))
        figure.circle(box.centre(), cell / 9, {.fill = scene::kBlack});
    }
    figure.height += 1.2 * cell;
  };
  const std::vector<std::string> ways = waysOf(lesson);
  std::string agreed = ways.front();
  addRow(lesson.known, "line_known", certain);
  figure.height += 0.35 * cell;
  for (const std::string& way : ways) {
    addRow(way, &way == &ways.front() ? "line_ways" : "", possible);
    std::transform(way.begin(), way.end(), agreed.begin(), agreed.begin(),
                   [](char one, char other) { return one == other ? one : '?'; });
  }
  figure.height += 0.35 * cell;
  addRow(agreed, "line_result", certain);
  return figure;
}

std::string conclusionOf(const ShownStep& shown, const Words& words) {
  const bool places = !shown.step.place.empty();
  const sudoku::Candidate first = (places ? shown.step.place : shown.step.eliminate).at(0);
  const sudoku::Shape shape = shown.board.givens.shape;
  return words(!places                                                        ? "step_removes"
               : isDirect(shown.step.technique) && !shown.board.marks.empty() ? "step_leaves"
                                                                              : "step_places",
               {{"digit", {sudoku::symbolOf(first.digit)}},
                {"row", std::to_string(shape.rowOf(first.cell) + 1)},
                {"column", std::to_string(shape.columnOf(first.cell) + 1)}}) +
         ' ' +
         words(shown.lacksClues ? "from_puzzle_in_part" : "from_puzzle",
               {{"number", std::to_string(shown.number)}});
}

class LessonSetter {
 public:
  LessonSetter(const Style& style, double width)
      : style_(&style),
        width_(width),
        body_{.size = style.page.chosen(9.5, 13, 16)},
        space_(2.2 * body_.size),
        gap_(1.3 * body_.size),
        pageHeight_(style.page.textBlock().height) {}

  [[nodiscard]] Galley lessonOf(const Lesson& lesson) const {
    const auto* line = std::find_if(kLineLessons.begin(), kLineLessons.end(),
                                    [&](const LineLesson& each) { return each.key == lesson.key; });
    Galley galley = lesson.shown                 ? withStep(lesson, *lesson.shown)
                    : line != kLineLessons.end() ? withLine(lesson, *line)
                                                 : textOf(lesson, width_);
    galley.keepTogether();
    galley.skip(space_);
    return galley;
  }

  /// The first, unless that needs a page of its own and a later one can fill the page before it.
  [[nodiscard]] std::list<Galley>::iterator nextAmong(std::list<Galley>& waiting, const Galley& set) const {
    if (waiting.front().height() <= pageHeight_ / 2) return waiting.begin();
    const double room = pageHeight_ - set.pages(pageHeight_).back().height - space_;
    const auto filler = std::find_if(waiting.begin(), waiting.end(),
                                     [&](const Galley& lesson) { return lesson.height() <= room; });
    return filler != waiting.end() ? filler : waiting.begin();
  }

  [[nodiscard]] const scene::Type& body() const { return body_; }

 private:
  [[nodiscard]] Galley textOf(const Lesson& lesson, double width, const std::string& more = {}) const {
    Galley galley(style_->typeface, width);
    galley.paragraph(style_->words(lesson.key), {.size = 1.15 * body_.size, .bold = true});
    galley.paragraph(style_->words(lesson.key + "_text") + ' ' + more, body_);
    return galley;
  }

  /// The widest figure that leaves a column of text beside it.
  [[nodiscard]] double widestBeside() const { return width_ - 11.5 * body_.size - gap_; }

  [[nodiscard]] Galley beside(const Lesson& lesson, const std::string& more,
                              const scene::Scene& figure) const {
    const scene::Scene text = textOf(lesson, width_ - figure.width - gap_, more).whole();
    scene::Scene row{.width = width_, .height = std::max(figure.height, text.height)};
    row.place(text, {});
    row.place(figure, {width_ - figure.width, 0});
    Galley galley(style_->typeface, width_);
    galley.figure(row);
    return galley;
  }

  [[nodiscard]] Galley withLine(const Lesson& lesson, const LineLesson& line) const {
    const scene::Scene figure = drawLineLesson(line, lesson.inColour, *style_, width_);
    if (figure.width <= widestBeside()) return beside(lesson, "", figure);
    Galley galley = textOf(lesson, width_);
    galley.skip(gap_ / 2);
    galley.figure(figure);
    return galley;
  }

  /// Two to a page if their marks stay legible, and otherwise one. A wide page has the text beside the grid.
  [[nodiscard]] Galley withStep(const Lesson& lesson, const ShownStep& shown) const {
    const std::string conclusion = conclusionOf(shown, style_->words);
    const double half = (pageHeight_ - space_) / 2 - 1;
    const double third = (pageHeight_ - 2 * space_) / 3 - 1;
    const bool isPlain = shown.board.marks.empty() && !style_->page.largePrint;
    for (const double height : {isPlain ? third : half, half}) {
      const auto figure = drawStep(shown, style_->page, std::min({height, 0.66 * width_, widestBeside()}));
      if (!figure) continue;
      if (Galley row = beside(lesson, conclusion, *figure); row.height() <= half) return row;
    }
    Galley galley = textOf(lesson, width_, conclusion);
    for (const double height : {half, pageHeight_ - 1}) {
      if (const auto figure =
              drawStep(shown, style_->page, std::min(width_, height - galley.height() - gap_ / 2))) {
        galley.skip(gap_ / 2);
        galley.figure(*figure);
        return galley;
      }
    }
    return textOf(lesson, width_);
  }

  const Style* style_;
  double width_;
  scene::Type body_;
  double space_;  ///< between lessons
  double gap_;    ///< between a text and its figure
  double pageHeight_;
};

}  // namespace

void setLessons(Galley& galley, const std::vector<Lesson>& lessons, const Style& style) {
  if (lessons.empty()) return;
  const LessonSetter setter(style, galley.width());
  galley.skip(2.4 * setter.body().size);
  galley.heading(style.words("techniques"), {.size = 1.15 * style.page.headingType(), .bold = true});
  galley.skip(0.5 * setter.body().size);
  if (std::any_of(lessons.begin(), lessons.end(),
                  [](const Lesson& lesson) { return lesson.shown.has_value(); })) {
    galley.paragraph(style.words("techniques_key"), setter.body());
    galley.skip(1.2 * setter.body().size);
  }
  std::list<Galley> waiting;
  for (const Lesson& lesson : lessons) waiting.push_back(setter.lessonOf(lesson));
  while (!waiting.empty()) {
    const auto next = setter.nextAmong(waiting, galley);
    galley.append(std::move(*next));
    waiting.erase(next);
  }
}

}  // namespace unriddle::book
